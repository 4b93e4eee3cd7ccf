"""What an expression can stand for: a C value of some kind, or an object known while building."""

from dataclasses import dataclass, is_dataclass
from enum import Enum, EnumType, Flag
from typing import Any, NamedTuple, TypeAlias

from monojr_widget.core.plain import Listed, Wide, parts_of


@dataclass(frozen=True)
class Number:
    """An integer or a truth value; with `enum`, a member of that plain enum may take its place."""

    name: str  # in prelude.c
    meaning: str
    enum: Any = None


WORD, WIDE = Number("word", "an integer"), Number("wide", "a wide integer")
# Python would give it endless high bits that C has dropped, and `&` with a wide one clears them.
MASK = Number("wide", "a wide integer that may be negative, which only `&` can use")


@dataclass(frozen=True)
class Data:
    """A pointer to a dataclass, so that all who hold it see each change."""

    of: type


@dataclass(frozen=True)
class Items:
    """A pointer to the first item of a dataclass's list."""

    item: "Kind"
    room: int


@dataclass(frozen=True)
class Record:
    """A tuple, named or not. It never changes, so it is copied freely."""

    of: type
    parts: tuple["Kind", ...]


Kind: TypeAlias = Number | Data | Items | Record


class Value(NamedTuple):
    kind: Kind
    code: str  # a C expression with no effects


@dataclass(frozen=True, eq=False)
class Known:
    """A constant, a function, a class, or None."""

    value: Any


Operand: TypeAlias = Value | Known


def kind_of(form: Any) -> Kind:
    """From one of the forms that `parts_of` gives."""
    if isinstance(form, Listed):
        return Items(kind_of(form.item), form.room)
    if isinstance(form, EnumType):
        return Number("word", f"an integer or a {form.__name__}", form)
    if is_dataclass(form):
        assert isinstance(form, type)
        return Data(form)
    if issubclass(form, tuple):
        return Record(form, tuple(map(kind_of, parts_of(form).values())))
    return WIDE if form is Wide else WORD


def is_constant(value: object) -> bool:
    """Whether C can hold it."""
    if isinstance(value, tuple):
        return all(map(is_constant, value))
    if isinstance(value, Enum) and not isinstance(value, Flag):  # a flag's `~` is its own
        return is_constant(value.value)
    return type(value) in (int, bool, Wide)


def can_be_packed(kind: Kind) -> bool:
    """A tuple only points to a list or a dataclass, so a field's tuple may hold neither."""
    match kind:
        case Number(enum=enum):
            return is_constant(tuple(enum or ()))
        case Items(item):
            return can_be_packed(item)
        case Record(parts=parts):
            return all(isinstance(each, Number | Record) and can_be_packed(each) for each in parts)
    return True


def joined(one: Kind, other: Kind) -> Kind:
    """The kind that can hold both, if either can."""
    return other if one == WORD and isinstance(other, Number) else one


def describe(what: Kind | Operand) -> str:
    match what:
        case Known(value):
            return getattr(value, "__name__", None) or repr(value)
        case Value(kind):
            return describe(kind)
        case Data(of) | Record(of):
            return f"a {of.__name__}"
        case Items():
            return "a list"
    return what.meaning
