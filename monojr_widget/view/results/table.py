"""A result's table: its figures, and how they read."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeAlias

from ...editions.squares import Square
from ..figures.chances import bounds
from ..text.assumptions import ASSUMED
from ..text.wording import told_apart
from .cells import CHANCES, cell_text
from .html import table_html

MOST_ROWS = 121  # any board fits, with its prisoners; a longer table shows its two ends

Row: TypeAlias = Sequence[Any]


@dataclass(frozen=True)
class Table:
    """The rows hold whole figures. A function among the options takes a row and a column's name."""

    caption: str
    columns: Sequence[str]
    rows: Sequence[Row]
    style: str | Callable[[Row, str], str | None] | None = None  # the format of floats
    special: Callable[[Row, str], str | None] | None = None  # a cell's text, if not the usual
    squares: Sequence[Square] = ()  # of the board, if each row starts with a square's number
    doubt: Fraction = Fraction(0)  # what each chance may be short by
    caveat: str | None = None  # goes right under the figures
    assumed: Sequence[str] = ()
    folds: Mapping[str, Sequence[str]] = field(default_factory=dict)  # more lists, by their titles

    def html(self) -> str:
        words = [self._is_words(number) for number in range(len(self.columns))]
        folds = {ASSUMED: self.assumed, **self.folds}
        return table_html(self.caption, self.columns, self.texts(), words, folds, self.caveat)

    def text(self) -> str:
        return summary(self.caption, *("  ".join(row) for row in self.texts()), self.caveat)

    def texts(self) -> list[list[str]]:
        if len(self.rows) <= MOST_ROWS:
            return list(map(self.cells, self.rows))
        gap = ["…"] * len(self.columns)
        return [*map(self.cells, self.rows[:10]), gap, *map(self.cells, self.rows[-10:])]

    def cells(self, row: Row) -> list[str]:
        return [self._cell(row, row[number], column) for number, column in enumerate(self.columns)]

    def _cell(self, row: Row, value: Any, column: str) -> str:
        if self.special and (text := self.special(row, column)) is not None:
            return text
        if self.doubt and column in CHANCES:
            return bounds(value, self.doubt)
        if self.squares and column == "name" and isinstance(row[0], int):
            return told_apart(self.squares, row[0])
        style = self.style(row, column) if callable(self.style) else self.style
        return cell_text(value, column, style)

    def _is_words(self, number: int) -> bool:
        """The square "jail" stands among numbers."""
        words = (isinstance(row[number], str | list) for row in self.rows)
        return self.columns[number] != "square" and any(words)


def summary(*lines: str | None) -> str:
    """A result as text: its caption, with the other lines indented under it."""
    return "\n  ".join(filter(None, lines))


def square_table(
    caption: str,
    squares: Sequence[Square],
    columns: Iterable[str],
    figures: Mapping[Any, Any],
    **options: Any,
) -> Table:
    """A row has a square's number and name, and then its figure or its tuple of them."""
    rows: list[Row] = []
    for square, each in figures.items():
        name = "In jail" if square == "jail" else squares[square].name
        rows.append((square, name, *(each if isinstance(each, tuple) else [each])))
    return Table(caption, ("square", "name", *columns), rows, squares=squares, **options)
