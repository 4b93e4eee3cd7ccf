"""Plain data as NumPy records, with the layout derived from its dataclass."""

from dataclasses import fields
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

_SMALL = 2048  # bytes


class Field(NamedTuple):
    """Places and sizes are in words of 64 bits."""

    name: str
    label: str  # only a dataclass's lists of one kind share one, so a variable may hold either
    offset: int
    item: Any  # int or a dataclass
    words: int  # to an item
    room: int  # 0 if it is no list


def to_records(data: Any, copies: int = 1) -> NDArray[np.void]:
    """An array of like records. Lists are padded with zeros to their full `Room`."""
    kind: Any = type(data)
    words = np.zeros((copies, _dtype(kind).itemsize // 8), np.int64)
    _fill(words[0], 0, data, kind)
    words[1:] = words[0]
    return words.reshape(-1).view(_dtype(kind))


@cache
def layout(kind: Any) -> list[Field]:
    found, offset = [], 0
    for field in fields(kind):
        item: Any = field.type
        room = 0
        if get_origin(item) is Annotated:
            item, room = get_args(get_args(item)[0])[0], get_args(item)[1].items
        alike = f"{room} of {item.__name__}" if room else field.name
        label, words = f"{kind.__module__}.{kind.__name__}: {alike}", _dtype(item).itemsize // 8
        found.append(Field(field.name, label, offset, item, words, room))
        offset += words * (room or 1)
    return found


@cache
def _dtype(kind: Any) -> np.dtype[Any]:
    if kind is int:
        return np.dtype(np.int64)
    parts = [(f.name, _dtype(f.item), (f.room,) if f.room else ()) for f in layout(kind)]
    size = np.dtype(parts).itemsize
    if size <= _SMALL:  # padded to a power of two, so that its place in a list is a shift
        parts.append(("padding", np.dtype(np.int8), ((1 << (size - 1).bit_length()) - size,)))
    return np.dtype(parts, align=True)


def _fill(words: NDArray[np.int64], start: int, data: Any, kind: Any) -> None:
    """A record is filled as a flat array, which is far quicker than by name."""
    for name, _, offset, item, step, room in layout(kind):
        value, place = getattr(data, name), start + offset
        if item is not int:
            for number, each in enumerate(value if room else [value]):
                _fill(words, place + number * step, each, item)
        elif room:
            words[place : place + len(value)] = value
        else:
            words[place] = value
