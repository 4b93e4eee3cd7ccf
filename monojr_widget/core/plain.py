"""Plain data: dataclasses of integers, named tuples of integers, other plain data, and lists.

Such data has a fixed layout in memory, so the functions that use it can be compiled. A list
declares its most items, `Annotated[list[int], Room(120)]`. Compiled, it always has that many, so
rules take a length from a field such as `board.size`, never from `len`.
"""

from dataclasses import is_dataclass
from enum import EnumType, IntEnum
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

Plain = TypeVar("Plain")


class Room(NamedTuple):
    """The most items that a list can hold."""

    items: int


class Wide(int):
    """Compiled, an integer has 64 bits. One of these, and all that is made from it, has 128."""


def wrapped(number: int) -> int:
    """Its low 64 bits, the top one as a sign. Compiled, `+`, `-` and `*` may overflow only here."""
    return (number + 2**63 & 2**64 - 1) - 2**63


class Listed(NamedTuple):
    item: Any
    room: int


@cache
def parts_of(kind: Any) -> dict[str, Any]:
    """Each field's form: `int`, `Wide`, a `Listed`, a dataclass, a named tuple or a plain enum.

    The last holds one of its members or an integer, as an `Account` does.
    """
    return {name: _form(hint) for name, hint in get_type_hints(kind, include_extras=True).items()}


def _form(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        inner, mark = get_args(hint)
        return Wide if mark is Wide else Listed(_form(get_args(inner)[0]), mark.items)
    for each in get_args(hint) or [hint]:
        if isinstance(each, EnumType) and not issubclass(each, IntEnum):
            return each
    return hint if is_dataclass(hint) or hasattr(hint, "_fields") else int


def clone(data: Plain) -> Plain:
    """A deep copy. Odds make thousands, so each class gets a copier with its fields written out."""
    kind: Any = type(data)
    copy: Plain = _copier(kind)(data)
    return copy


def overwrite(target: Any, source: Any) -> None:
    """Make one a deep copy of the other, in place as compiled code does: it makes no new data."""
    kind: Any = type(target)
    for name, form in parts_of(kind).items():
        setattr(target, name, _refilled(getattr(target, name), getattr(source, name), form))


def _refilled(old: Any, new: Any, form: Any) -> Any:
    if isinstance(form, Listed):
        pairs = zip(old, new, strict=True)
        old[:] = new if form.item is int else [_refilled(*pair, form.item) for pair in pairs]
    elif form is not int and is_dataclass(form):
        overwrite(old, new)
    else:
        return new
    return old


@cache
def _copier(kind: Any) -> Any:
    classes: dict[str, Any] = {}
    return eval(f"lambda data: {_copy_of('data', kind, classes)}", classes)


def _copy_of(source: str, form: Any, classes: dict[str, Any]) -> str:
    if isinstance(form, Listed):
        each = _copy_of("each", form.item, classes)
        return f"{source}[:]" if each == "each" else f"[{each} for each in {source}]"
    if not (isinstance(form, type) and is_dataclass(form)):
        return source
    classes[form.__name__] = form
    copies = (_copy_of(f"{source}.{name}", part, classes) for name, part in parts_of(form).items())
    return f"{form.__name__}({', '.join(copies)})"
