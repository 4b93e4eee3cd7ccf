"""Rows as a rectangle, either way round, and its columns under their headings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from ...core.errors import DataError
from . import words
from .cells import is_text, letter, numbers
from .reading import Why
from .rows import MOST_CELLS, Row

MOST_COLUMNS = 2_000


@dataclass(eq=False)
class Column:
    place: int
    heading: str
    cells: list[str]
    values: list[float | None]

    @cached_property
    def numbers(self) -> list[float]:
        return [value for value in self.values if value is not None]

    @cached_property
    def is_numeric(self) -> bool:
        rest = (cell for cell, value in zip(self.cells, self.values, strict=True) if value is None)
        return len(self.numbers) >= max(1, sum(map(is_text, rest)))

    @property
    def meaning(self) -> str | None:
        return words.meaning(self.heading)

    @property
    def name(self) -> str:
        return self.heading or f"Column {letter(self.place)}"

    def share_in(self, allowed: range) -> float:
        inside = sum(value.is_integer() and int(value) in allowed for value in self.numbers)
        return inside / max(1, len(self.numbers))


class Table:
    def __init__(self, rows: list[Row], swapped: bool = False) -> None:
        widest = max((len(row.cells) for row in rows), default=0)
        if len(rows) * widest > 4 * MOST_CELLS:
            raise DataError("The rows differ too much in length. Put one roll on each row.")
        self.source, self.swapped = rows, swapped
        self.cells: list[Sequence[str]]  # by column
        if swapped:
            self.cells = [row.cells + [""] * (widest - len(row.cells)) for row in rows]
        else:
            self.cells = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
        self.values = [numbers(column) for column in self.cells]
        self.width, self.height = len(self.cells), widest if swapped else len(rows)

    def row(self, row: int) -> list[str]:
        return [column[row] for column in self.cells]

    def line(self, row: int, place: int = 0) -> int:
        """Where a cell is in the user's file."""
        return self.source[place if self.swapped else row].line

    def kept(self, left_out: Mapping[int, Why]) -> list[int]:
        return [row for row in range(self.height) if row not in left_out]

    def columns(self, left_out: Mapping[int, Why], rows: Sequence[int]) -> list[Column]:
        each = zip(self.headings(left_out), self.cells, self.values, strict=True)
        return [
            Column(place, heading, [cells[n] for n in rows], [values[n] for n in rows])
            for place, (heading, cells, values) in enumerate(each)
        ]

    def headings(self, left_out: Mapping[int, Why]) -> list[str]:
        """Those that repeat take a group's name from the merged cell above them."""
        row = min((row for row, why in left_out.items() if why == Why.HEADINGS), default=None)
        if row is None:
            return [""] * self.width
        headings, above = self.row(row), self.row(row - 1) if row else []
        repeated = {text for text, times in Counter(headings).items() if text and times > 1}
        if repeated and left_out.get(row - 1) == Why.TITLE and sum(map(bool, above)) > 1:
            over = ""
            for n, heading in enumerate(headings):
                over = above[n] or over
                headings[n] = f"{over} {heading}".strip() if heading in repeated else heading
        return headings


def listed(names: Sequence[str]) -> str:
    """A long name loses its middle, since files' names often differ only at one end."""
    short = [name if len(name) <= 60 else f"{name[:30]}…{name[-20:]}" for name in names[:4]]
    short += [f"{len(names) - 4} more"] * (len(names) > 4)
    return " and ".join(filter(None, [", ".join(short[:-1]), *short[-1:]]))
