"""What the lab's page can ask for. Each checks its value before it changes anything."""

from collections.abc import Callable

from ..classroom.grid import Cells
from ..classroom.lab import Lab
from ..classroom.pooling.hints import read_hints
from ..classroom.pooling.pool import MOST_GROUPS
from ..classroom.pooling.several import Source, read_several
from ..core.errors import one_of, only_keys, switch, whole
from ..view.lab.event import named_events


def _seed(lab: Lab, typed: object) -> None:
    digits = isinstance(typed, str) and typed.strip().isdecimal() and len(typed) < 30
    lab.reseed(int(str(typed)) if digits else str(typed))


def _reveal(lab: Lab, value: object) -> None:
    lab.revealed = switch(value, "reveal")


def _test(lab: Lab, value: object) -> None:
    lab.tested = len(lab.sample.cells)


def _simulate(lab: Lab, value: object) -> None:
    lab.simulations += 1


def _mark(lab: Lab, value: object) -> None:
    """One square is switched on or off, or a named event replaces them all."""
    fields = only_keys(value, "a mark", ["part", "cell", "name"])
    part, named = one_of(fields.get("part"), "part", ["event", "given"]), named_events(lab.grid)
    cells: Cells = frozenset()
    if "cell" in fields:
        cells = getattr(lab, part) ^ {whole(fields["cell"], "cell", 0, len(lab.grid.outcomes) - 1)}
    elif fields.get("name"):
        cells = named[one_of(fields["name"], "name", named)]
    setattr(lab, part, cells)


def _pool(lab: Lab, value: object) -> None:
    """Whatever was pasted or opened. With nothing at all, the class is cleared."""
    if not isinstance(value, list) or len(value) > MOST_GROUPS:
        raise ValueError(f"Paste some rolls, or add up to {MOST_GROUPS} files.")
    lab.pool = read_several([_source(lab, each) for each in value]) if value else None


def _source(lab: Lab, value: object) -> Source:
    fields = only_keys(value, "the class's rolls", ["name", "data", "layout", "columns", "sheet"])
    name, data = fields.pop("name", None), fields.pop("data", None)
    if not isinstance(name, str) or not isinstance(data, str | bytes):
        raise ValueError("Paste some rolls, or add a file.")
    return Source(name, data, read_hints(lab.known, **fields))


ACTIONS: dict[str, Callable[[Lab, object], object]] = {
    "predict": Lab.predict,
    "roll": Lab.roll,
    "tap": Lab.tap,
    "undo": lambda lab, _: lab.undo_tap(),
    "real": lambda lab, value: lab.use_real_dice(switch(value, "real")),
    "again": lambda lab, _: lab.start_again(),
    "seed": _seed,
    "reveal": _reveal,
    "test": _test,
    "mark": _mark,
    "pool": _pool,
    "simulate": _simulate,
}
