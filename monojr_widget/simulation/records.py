"""Plain data as NumPy records, with the layout derived from its dataclass."""

from dataclasses import fields
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from numpy.typing import NDArray


def to_records(data: Any, copies: int = 1) -> NDArray[np.void]:
    """An array of like records. Lists are padded with zeros to their full `Room`."""
    kind: Any = type(data)
    words = np.zeros((copies, dtype_of(kind).itemsize // 8), np.int64)
    _fill(words[0], 0, data, kind)
    words[1:] = words[0]
    return words.reshape(-1).view(dtype_of(kind))


@cache
def dtype_of(kind: Any) -> np.dtype[Any]:
    if kind is int:
        return np.dtype(np.int64)
    if get_origin(kind) is Annotated:
        items, room = get_args(kind)
        return np.dtype((dtype_of(get_args(items)[0]), (room.items,)))
    return np.dtype([(name, dtype_of(each)) for name, each in _kinds(kind)], align=True)


def _fill(words: NDArray[np.int64], start: int, data: Any, kind: Any) -> None:
    """Every field is one word, so a record is filled as a flat array, which is far quicker."""
    for name, offset, item, step in _layout(kind):
        value, place = getattr(data, name), start + offset
        if item is int:
            words[place : place + (len(value) if step else 1)] = value
        else:
            for number, each in enumerate(value if step else [value]):
                _fill(words, place + number * step, each, item)


@cache
def _layout(kind: Any) -> list[tuple[str, int, Any, int]]:
    """Each field's name, first word, kind of item, and words to an item: 0 if it is no list."""
    layout, offset = [], 0
    for name, each in _kinds(kind):
        listed = get_origin(each) is Annotated
        item = get_args(get_args(each)[0])[0] if listed else each
        layout.append((name, offset, item, dtype_of(item).itemsize // 8 if listed else 0))
        offset += dtype_of(each).itemsize // 8
    return layout


def _kinds(kind: Any) -> list[tuple[str, Any]]:
    return [(field.name, field.type) for field in fields(kind)]
