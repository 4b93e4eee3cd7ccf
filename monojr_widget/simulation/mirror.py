"""A Python copy of plain data that lies in a module's memory. It is `packing` in reverse."""

from collections.abc import Callable
from enum import EnumType
from functools import partial
from struct import Struct
from typing import Any, Generic

from ..core.plain import Listed, Plain, Wide, clone, parts_of
from .packing import WORD, words_in

Reader = Callable[[bytes], Any]
_integer = partial(int.from_bytes, byteorder="little", signed=True)


class Mirror(Generic[Plain]):
    """Little changes between one look and the next, so only the parts that did are read again."""

    def __init__(self, like: Plain, wide_words: int) -> None:
        """Its lists have the lengths of those in `like`."""
        kind: Any = type(like)
        self._wide_words = wide_words
        self.size = WORD * words_in(kind, wide_words)
        self.read: Callable[[bytes], Plain] = self._reader(kind, clone(like))

    def _reader(self, form: Any, like: Any) -> Reader:
        if form is Wide:
            return lambda data: int.from_bytes(data, "little")
        if form is int:
            return _integer
        if isinstance(form, EnumType):
            members = {each.value: each for each in list[Any](form)}
            return lambda data: members.get(number := _integer(data), number)
        if isinstance(form, Listed) and form.item is int:
            unpack = Struct(f"<{len(like)}q").unpack_from
            return lambda data: list(unpack(data))
        if isinstance(form, Listed):
            return self._parts([(form.item, each) for each in like])
        forms = parts_of(form)
        if set(forms.values()) == {int}:
            unpack = Struct(f"<{len(forms)}q").unpack_from
            return lambda data: form(*unpack(data))
        parts = self._parts([(each, getattr(like, n)) for n, each in forms.items()])
        return lambda data: form(*parts(data))

    def _parts(self, forms: list[tuple[Any, Any]]) -> Reader:
        """Each has its form and its present value."""
        places, start = [], 0
        for place, (form, like) in enumerate(forms):
            span = slice(start, start := start + WORD * words_in(form, self._wide_words))
            places.append((place, span, self._reader(form, like)))
        values, seen = [like for _, like in forms], [b""] * len(forms)

        def read_all(data: bytes) -> list[Any]:
            for place, span, read in places:
                if (part := data[span]) != seen[place]:
                    seen[place], values[place] = part, read(part)
            return values

        return read_all
