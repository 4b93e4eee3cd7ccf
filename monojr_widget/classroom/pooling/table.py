"""Rows as a rectangle, either way round, and its columns under their headings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import groupby, zip_longest

from ...core import words
from ...core.errors import DataError
from .cells import is_text, numbers
from .rows import MOST_CELLS, Row


class Why(StrEnum):
    """Why a row is left out."""

    TITLE = auto()
    HEADINGS = auto()
    NAME = auto()  # of the group whose rows follow
    SUM = auto()
    STATISTIC = auto()
    OTHER_TABLE = auto()
    MISFIT = auto()  # a line of counts with one too few or too many
    BY_HAND = auto()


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
    def filled(self) -> list[float]:
        return [value or 0 for value in self.values]

    @cached_property
    def is_in_runs(self) -> bool:
        """As the numbers of groups are: 1, 1, 1, 2, 2, 2."""
        runs = [(value, len(list(run))) for value, run in groupby(self.numbers)]
        return len(runs) > 1 and all(v == n and size > 2 for n, (v, size) in enumerate(runs, 1))

    @cached_property
    def is_wordy(self) -> bool:
        others = (c for c, value in zip(self.cells, self.values, strict=True) if value is None)
        return sum(map(is_text, others)) > len(self.numbers)

    @property
    def is_whole(self) -> bool:
        """Mostly whole numbers, and not words, shares, or tally marks typed as ones."""
        found = self.numbers
        fractions = sum(not value.is_integer() for value in found)
        are_marks = max(found, default=0) > 99 and set("".join(self.cells)) <= set("1 |/")
        are_shares = fractions > 1 and 2 * fractions >= sum(map(bool, found))
        return bool(found) and not (self.is_wordy or are_marks or are_shares)

    @property
    def name(self) -> str:
        return self.heading or f"Column {letter(self.place)}"


class Table:
    def __init__(self, rows: list[Row], swapped: bool = False) -> None:
        if len(rows) * max((len(row.cells) for row in rows), default=0) > 4 * MOST_CELLS:
            raise DataError("The rows differ too much in length. Put one roll on each row.")
        self.source, self.swapped = rows, swapped
        columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
        self.cells = list(zip(*columns, strict=True)) if swapped else columns
        self.values = [numbers(column) for column in self.cells]
        self.width, self.height = len(self.cells), len(columns if swapped else rows)

    def row(self, row: int) -> list[str]:
        return [column[row] for column in self.cells]

    def line(self, row: int, place: int = 0) -> int:
        """Where a cell is in the user's file."""
        return self.source[place if self.swapped else row].line

    def columns(self, left_out: Mapping[int, Why]) -> list[Column]:
        rows = [row for row in range(self.height) if row not in left_out]
        each = zip(self._headings(left_out), self.cells, self.values, strict=True)
        return [
            Column(place, heading, [cells[n] for n in rows], [values[n] for n in rows])
            for place, (heading, cells, values) in enumerate(each)
        ]

    def _headings(self, left_out: Mapping[int, Why]) -> list[str]:
        """Those that repeat take a group's name from the merged cell above them."""
        row = min((row for row, why in left_out.items() if why == Why.HEADINGS), default=None)
        if row is None:
            return [""] * self.width
        headings, above = self.row(row), self.row(row - 1)
        if left_out.get(row - 1) == Why.TITLE and sum(map(bool, above)) > 1:
            over, times = "", Counter(filter(None, headings))
            for n, heading in enumerate(headings):
                over = above[n] or over
                headings[n] = f"{over} {heading}".strip() if times[heading] > 1 else heading
        return headings


def added(columns: Sequence[Column]) -> list[float]:
    return list(map(sum, zip(*(column.filled for column in columns), strict=True)))


def letter(place: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def listed(names: Sequence[str]) -> str:
    """A long name loses its middle, since files' names often differ only at one end."""
    short = [name if len(name) <= 60 else f"{name[:30]}…{name[-20:]}" for name in names[:4]]
    if len(names) > 4:
        short.append(f"{len(names) - 4} more")
    return words.listed(short)
