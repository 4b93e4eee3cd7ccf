"""Plain data as it lies in a module's memory: a row of 64-bit words, with the fields in order."""

from array import array
from collections.abc import Iterator, Sized
from enum import EnumType
from functools import cache
from typing import Any

from ..core.plain import Listed, Wide, parts_of

WORD = 8  # bytes


def pack(data: Any, wide_words: int = 2, padding: int = 0) -> bytes:
    """Lists are padded to their full `Room`. A number that does not fit is an error."""
    kind: Any = type(data)
    words = array("q", [padding]) * words_in(kind, wide_words)
    _filler(kind, wide_words)(memoryview(words), data)
    return words.tobytes()


@cache
def words_in(form: Any, wide_words: int = 2) -> int:
    if form in (int, Wide) or isinstance(form, EnumType):
        return wide_words if form is Wide else 1
    if isinstance(form, Listed):
        return form.room * words_in(form.item, wide_words)
    return sum(words_in(part, wide_words) for part in parts_of(form).values())


@cache
def _filler(kind: Any, wide_words: int) -> Any:
    """A review packs thousands of positions, so each class's fields are written out as code."""
    names = {"array": array, "fitted": _fitted}
    lines = ["def fill(words, data):", *_lines("data", kind, "0", wide_words), "return"]
    exec("\n ".join(lines), names)
    return names["fill"]


def _lines(value: str, form: Any, at: str, wide_words: int) -> Iterator[str]:
    """Statements that put the expression `value` into `words`, from the word `at`."""
    if form is int:
        yield f"words[{at}] = {value}"
    elif form is Wide:
        split = f"array('q', {value}.to_bytes({WORD * wide_words}, 'little'))"
        yield f"words[{at} : {at} + {wide_words}] = {split}"
    elif isinstance(form, EnumType):
        yield f"words[{at}] = getattr({value}, 'value', {value})"
    elif not isinstance(form, Listed):
        offset = 0
        for name, part in parts_of(form).items():
            yield from _lines(f"{value}.{name}", part, f"{at} + {offset}", wide_words)
            offset += words_in(part, wide_words)
    elif form.item is int:
        yield f"words[{at} : {at} + fitted({value}, {form.room})] = array('q', {value})"
    else:
        place, step = f"n{value.count('[')}", words_in(form.item, wide_words)
        yield f"for {place} in range(fitted({value}, {form.room})):"
        inside = _lines(f"{value}[{place}]", form.item, f"{at} + {place} * {step}", wide_words)
        yield from (f" {line}" for line in inside)


def _fitted(items: Sized, room: int) -> int:
    """How many there are."""
    if len(items) > room:
        raise ValueError(f"A list with room for {room} has {len(items)} items.")
    return len(items)
