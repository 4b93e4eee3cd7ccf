"""Plain data: dataclasses that hold only integers, other plain data, and lists of either.

Such data can be laid out as a NumPy record, so the functions that use it can be compiled.
A list declares its most items, `Annotated[list[int], Room(120)]`. Compiled, it always has that
many, so rules take a length from a field such as `board.size`, never from `len`.
"""

from typing import Any, NamedTuple, TypeVar

Plain = TypeVar("Plain")


class Room(NamedTuple):
    """The most items that a list can hold."""

    items: int


def clone(data: Plain) -> Plain:
    """A deep copy, many times quicker than `copy.deepcopy`."""
    fields: Any = data
    if isinstance(data, list):
        flat = not data or isinstance(data[0], int)
        return data[:] if flat else [clone(x) for x in data]  # type: ignore[return-value]
    values = (getattr(data, name) for name in fields.__dataclass_fields__)
    return type(data)(*[x if isinstance(x, int) else clone(x) for x in values])
