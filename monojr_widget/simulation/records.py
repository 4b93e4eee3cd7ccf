"""Plain data as NumPy records, with the layout derived from its dataclass."""

from dataclasses import fields
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from numpy.typing import NDArray


def to_records(data: Any) -> NDArray[np.void]:
    """An array of one record. Lists are padded with zeros to their full `Room`."""
    records: NDArray[np.void] = np.zeros(1, _dtype(type(data)))
    _fill(records[0], data)
    return records


def _dtype(kind: Any) -> np.dtype[Any]:
    if kind is int:
        return np.dtype(np.int64)
    if get_origin(kind) is Annotated:
        items, room = get_args(kind)
        return np.dtype((_dtype(get_args(items)[0]), (room.items,)))
    return np.dtype([(field.name, _dtype(field.type)) for field in fields(kind)], align=True)


def _fill(record: Any, data: Any) -> None:
    items = enumerate(data) if isinstance(data, list) else _named(data)
    for place, value in items:
        if isinstance(value, int):
            record[place] = value
        else:
            _fill(record[place], value)


def _named(data: Any) -> list[tuple[str, Any]]:
    return [(field.name, getattr(data, field.name)) for field in fields(data)]
