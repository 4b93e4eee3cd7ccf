"""The arguments that settle what the data cannot."""

from dataclasses import dataclass

from ...core.errors import one_of, quote
from ..dice import DiceSet
from .reading import LAYOUTS


@dataclass(frozen=True)
class Hints:
    dice_set: DiceSet
    layout: str | None = None
    columns: tuple[str, ...] | None = None
    group: str | None = None
    sheet: tuple[str, ...] | None = None
    encoding: str | None = None


def read_hints(
    dice_set: DiceSet,
    layout: object = None,
    columns: object = None,
    group: object = None,
    sheet: object = None,
    encoding: object = None,
) -> Hints:
    for name, value in (("group", group), ("encoding", encoding)):
        if not isinstance(value, str | None):
            raise ValueError(f"{name} must be text, not {quote(value)}.")
    return Hints(
        dice_set,
        None if layout is None else one_of(layout, "layout", LAYOUTS),
        _names(columns, "columns", 'headings or letters, such as ["Red", "Blue"] or ["B", "C"]'),
        None if group is None else str(group),
        _names(sheet, "sheet", "a sheet's name, or a list of them"),
        None if encoding is None else str(encoding),
    )


def _names(value: object, what: str, wanted: str) -> tuple[str, ...] | None:
    if value is None:
        return None
    names = tuple(value) if isinstance(value, list | tuple) else (value,)
    if not names or not all(isinstance(name, str) for name in names):
        raise ValueError(f"{what} must be {wanted}; not {quote(value)}.")
    return tuple(dict.fromkeys(map(str, names)))
