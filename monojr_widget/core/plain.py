"""Plain data: dataclasses that hold only integers, other plain data, and lists of either.

Such data can be laid out as a NumPy record, so the functions that use it can be compiled.
A list declares its most items, `Annotated[list[int], Room(120)]`. Compiled, it always has that
many, so rules take a length from a field such as `board.size`, never from `len`.
"""

from dataclasses import fields
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

Plain = TypeVar("Plain")


class Room(NamedTuple):
    """The most items that a list can hold."""

    items: int


def clone(data: Plain) -> Plain:
    """A deep copy. Odds make thousands, so each class gets a copier with its fields written out."""
    kind: Any = type(data)
    copy: Plain = _copier(kind)(data)
    return copy


@cache
def _copier(kind: Any) -> Any:
    classes: dict[str, Any] = {}
    return eval(f"lambda data: {_copy_of('data', kind, classes)}", classes)


def _copy_of(source: str, kind: Any, classes: dict[str, Any]) -> str:
    if kind is int:
        return source
    if get_origin(kind) is Annotated:
        (item,) = get_args(get_args(kind)[0])
        each = _copy_of("each", item, classes)
        return f"{source}[:]" if item is int else f"[{each} for each in {source}]"
    classes[kind.__name__] = kind
    copies = (_copy_of(f"{source}.{field.name}", field.type, classes) for field in fields(kind))
    return f"{kind.__name__}({', '.join(copies)})"
