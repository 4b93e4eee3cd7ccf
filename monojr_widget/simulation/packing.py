"""Plain data as it lies in a module's memory: a row of 64-bit words, with the fields in order."""

from array import array
from enum import EnumType
from functools import cache
from itertools import accumulate
from typing import Any

from ..core.plain import Listed, Wide, parts_of

WORD = 8  # bytes


def pack(data: Any, wide_words: int = 2, padding: int = 0) -> bytes:
    """Lists are padded to their full `Room`. A number that does not fit is an error."""
    kind: Any = type(data)
    words = array("q", [padding]) * words_in(kind, wide_words)
    _fill(memoryview(words), 0, data, kind, wide_words)
    return words.tobytes()


@cache
def words_in(form: Any, wide_words: int = 2) -> int:
    if form in (int, Wide) or isinstance(form, EnumType):
        return wide_words if form is Wide else 1
    if isinstance(form, Listed):
        return form.room * words_in(form.item, wide_words)
    return sum(words_in(part, wide_words) for part in parts_of(form).values())


def _fill(words: memoryview, start: int, value: Any, form: Any, wide_words: int) -> None:
    if form is Wide:
        words[start : start + wide_words] = array("q", value.to_bytes(WORD * wide_words, "little"))
    elif isinstance(form, EnumType):
        words[start] = value.value if type(value) is form else value
    elif not isinstance(form, Listed):
        for name, offset, part in _fields(form, wide_words):
            if part is int:
                words[start + offset] = getattr(value, name)
            else:
                _fill(words, start + offset, getattr(value, name), part, wide_words)
    elif len(value) > form.room:
        raise ValueError(f"A list with room for {form.room} has {len(value)} items.")
    elif form.item is int:
        words[start : start + len(value)] = array("q", value)
    else:
        step = words_in(form.item, wide_words)
        for place, item in enumerate(value):
            _fill(words, start + place * step, item, form.item, wide_words)


@cache
def _fields(kind: Any, wide_words: int) -> list[tuple[str, int, Any]]:
    """Each one's name, first word and form."""
    forms = parts_of(kind)
    offsets = accumulate((words_in(form, wide_words) for form in forms.values()), initial=0)
    return list(zip(forms, offsets, forms.values(), strict=False))
