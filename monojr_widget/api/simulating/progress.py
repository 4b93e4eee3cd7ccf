"""Saying what a long calculation is doing. A short one says nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from ...classroom.lessons import ON_A_PAGE
from ...core.words import several

QUIET_SECONDS = 2.0


@contextmanager
def progress(total: int, unit: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how many are done. The wait is timed from its first call."""
    bar: Any = None
    started: float | None = None

    def tell(done: int) -> None:
        nonlocal bar, started
        started = started or monotonic()
        if bar is not None:
            bar.update(done - bar.n)
        elif monotonic() - started >= QUIET_SECONDS and not ON_A_PAGE.get():
            bar = _bar(total, done, unit)

    try:
        yield tell
    finally:
        if bar is not None:
            bar.close()


def _bar(total: int, done: int, unit: str) -> Any:
    from tqdm.auto import tqdm

    # Its monitor is a thread, and a browser has none.
    threadless = type("Bar", (tqdm,), {"monitor_interval": 0})
    return threadless(
        total=total, initial=done, unit=f" {unit}", unit_scale=total > 999, leave=False
    )


def games_played(done: int, asked: int) -> str:
    if done < asked:
        return f"Interrupted after {done:,} of {asked:,} games"
    return several(done, "game")


def off_a_page(words: str) -> str:
    """A seed or an engine, for a caption. On a lesson's page, a pupil has no use for either."""
    return "" if ON_A_PAGE.get() else f", {words}"
