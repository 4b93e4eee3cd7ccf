"""Keeping Ctrl+C, and a kernel's interrupt, out of work that must not be left half done."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread


@contextmanager
def uninterrupted() -> Iterator[None]:
    """An interrupt takes effect afterwards, so this is only for short work."""
    if current_thread() is not main_thread():  # no other is ever interrupted
        yield
        return
    came: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: came.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual or signal.SIG_DFL)
        if came:
            signal.raise_signal(signal.SIGINT)
