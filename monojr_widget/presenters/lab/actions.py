"""What the lab's page can ask for. Each checks its value before it changes anything."""

from collections.abc import Callable
from typing import get_args

from ...classroom.fresh_start import bring_back, start_afresh
from ...classroom.grid import Cells, named_events
from ...classroom.lab import Lab
from ...core.errors import one_of, switch, whole
from ...protocol.lab import MarkForm, Part, RepeatForm
from .pooling import POOLING


def _predict(lab: Lab, bars: list[tuple[int, float]]) -> None:
    lab.predict(bars)


def _roll(lab: Lab, times: int) -> None:
    lab.roll(times)


def _tap(lab: Lab, faces: list[int]) -> None:
    lab.tap(faces)


def _undo_tap(lab: Lab) -> None:
    if lab.was_behind:
        raise ValueError("Another tab has changed these rolls. Look at them, and then try again.")
    lab.undo_tap()


def _real(lab: Lab, value: bool) -> None:
    lab.use_real_dice(switch(value, "real"))


def _seed(lab: Lab, typed: str) -> None:
    digits = isinstance(typed, str) and typed.strip().isdecimal() and len(typed) < 30
    lab.choose_seed(int(typed) if digits else str(typed))


def _reveal(lab: Lab, value: bool) -> None:
    lab.revealed = switch(value, "reveal")


def _test(lab: Lab) -> None:
    lab.tested = len(lab.sample.cells)


def _simulate(lab: Lab) -> None:
    lab.simulations += 1


def _mark(lab: Lab, form: MarkForm) -> None:
    part, named = one_of(form["part"], "part", get_args(Part)), named_events(lab.grid)
    cells: Cells = frozenset()
    if "cell" in form:
        cells = getattr(lab, part) ^ {whole(form["cell"], "cell", 0, len(lab.grid.outcomes) - 1)}
    elif form.get("name"):
        cells = named[one_of(form["name"], "name", named)]
    setattr(lab, part, cells)


def _ask(lab: Lab, form: RepeatForm) -> None:
    lab.attempts.ask(**form)


def _predict_runs(lab: Lab, bars: list[tuple[int, float]]) -> None:
    lab.attempts.predict(bars)


def _run(lab: Lab, times: int) -> None:
    lab.attempts.run(times, lab.seed)


def _reveal_runs(lab: Lab, value: bool) -> None:
    if lab.secret:
        raise ValueError("These dice are a mystery. Reveal their secret under Experiment first.")
    lab.attempts.attempt.revealed = switch(value, "reveal")


ACTIONS: dict[str, Callable[..., object]] = {
    "predict": _predict,
    "roll": _roll,
    "tap": _tap,
    "undo": _undo_tap,
    "real": _real,
    "afresh": start_afresh,
    "bringBack": bring_back,
    "keepThis": Lab.keep_this_copy,
    "seed": _seed,
    "reveal": _reveal,
    "test": _test,
    "mark": _mark,
    "question": _ask,
    "predictRuns": _predict_runs,
    "run": _run,
    "revealRuns": _reveal_runs,
    **POOLING,
    "simulate": _simulate,
}
