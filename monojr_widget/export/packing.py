"""JSON with each distinct value written once, and then zipped. js/src/page/unpack.ts reads it.

One position differs little from the last, so this keeps a file's size in step with its game.
"""

import gzip
import json
import marshal
from base64 import b64encode
from typing import Any, NamedTuple, TypeVar, cast

Value = TypeVar("Value")

MOST_KEY_BYTES = 600  # a larger part is seldom repeated, and its key would only take up memory
ZIP_LEVEL = 6  # the highest takes twice as long, to save 1%


class Packed(NamedTuple):
    place: int


class Packer:
    """It keeps a list of entries. An array or an object lists the places of its parts.

    An array starts with -1, and an object with the place of its keys.
    """

    def __init__(self) -> None:
        self._places: dict[object, int] = {}
        self._entries: list[object] = []
        self._small_parts: dict[bytes, int] = {}

    def add(self, value: Value) -> Value:
        """What this returns is only its place, but can stand for it inside a later value."""
        return cast(Value, Packed(self._place(value)))

    def finish(self, whole: object) -> str:
        self.add(whole)
        text = json.dumps(self._entries, separators=(",", ":"), ensure_ascii=False)
        return b64encode(gzip.compress(text.encode(), ZIP_LEVEL, mtime=0)).decode()

    def _place(self, part: object) -> int:
        """Most parts have been seen before, and one look-up saves going through them again."""
        key = _key_if_small(part)
        if key is None:
            return self._enter(part)
        if key not in self._small_parts:
            self._small_parts[key] = self._enter(part)
        return self._small_parts[key]

    def _enter(self, part: Any) -> int:
        kind = type(part)
        if kind is Packed:
            return int(part.place)
        if kind is dict:
            part = (self._place(tuple(part)), *map(self._place, part.values()))
        elif kind is list or isinstance(part, tuple):
            part = (-1, *map(self._place, part))
        elif kind is float:
            part = float(f"{part:.12g}")
        key = repr(part).encode() if kind is bool else part  # since True == 1
        place = self._places.setdefault(key, len(self._entries))
        if place == len(self._entries):
            self._entries.append(part)
        return place


def _key_if_small(part: Any) -> bytes | None:
    try:
        key = marshal.dumps(part, 2)  # later versions also record which objects are shared
    except ValueError:  # it holds something that is not built in, such as a `Packed`
        return None
    return key if len(key) <= MOST_KEY_BYTES else None
