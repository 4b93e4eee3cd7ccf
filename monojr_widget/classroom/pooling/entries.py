"""Reads each row by the layout. A row that cannot be right is reported, and the rest are kept."""

from collections.abc import Iterator
from itertools import product

from ...core.errors import quote
from ..codes import MOST_ROLLS
from ..dice import Handful
from . import words
from .cells import is_blank, number
from .columns import counts_up
from .hints import Hints
from .layout import Layout
from .pool import EVERYONE, Entry, Problem, unused
from .table import Column, Table

Found = Iterator[Entry | Problem]


def entries(table: Table, layout: Layout, handful: Handful) -> Found:
    sets = _sets(layout, handful)
    rows = len(layout.columns[0].cells)
    names = _names(sets, layout, rows)
    labels = list(_labels(layout.group, rows))
    order = list(product(range(rows), range(len(sets))))
    if layout.group is None and names[0] != EVERYONE:
        order.sort(key=lambda cell: cell[1])  # so that the groups keep the sheet's order
    for row, place in order:
        columns, name = sets[place], names[place]
        line = table.line(row, columns[-1])
        cells = _Cells(row, line, labels[row] or name, handful, name if len(sets) > 1 else "")
        try:
            if layout.kind == "dice":
                yield from cells.dice(columns, layout.checks[place : place + 1])
            else:
                yield from (cells.tally if layout.kind == "tally" else cells.total)(*columns)
        except ValueError as error:
            yield Problem(line, f"{cells.where}{error}. It was left out.")


def passed_over(table: Table, layout: Layout, hints: Hints) -> Iterator[Problem]:
    """A column that was not read, but might be a group's."""
    used = {*layout.columns, layout.group}
    for column in table.columns if layout.kind == "totals" and not hints.columns else []:
        unknown = column.meaning in (None, words.GROUP) and not counts_up(column, 2)
        if column not in used and unknown and column.share_in(hints.handful.span):
            text = f"{column.name} was left out. If it holds rolls, name it with columns=."
            yield Problem(table.lines[0], text)


class _Cells:
    """One roll, or one line of a tally."""

    def __init__(self, row: int, line: int, group: str, handful: Handful, column: str) -> None:
        self.row, self.line, self.group, self.handful = row, line, group, handful
        self.where = f"{column}: " if column and column != EVERYONE else ""

    def total(self, column: Column) -> Found:
        if not self._blank(column):
            yield Entry(self.line, self.group, self._total(column))

    def tally(self, totals: Column, counts: Column) -> Found:
        if self._blank(counts) or counts.values[self.row] == 0:
            return
        times = self._whole(counts, range(MOST_ROLLS + 1), "a count")
        yield Entry(self.line, self.group, self._total(totals), times)

    def dice(self, dice: list[Column], checks: list[Column]) -> Found:
        if all(map(self._blank, dice)):
            for check in (check for check in checks if check.values[self.row]):
                yield from self.total(check)
            return
        throw = tuple(self._whole(die, self.handful.faces, "a face of a die") for die in dice)
        if not self.handful.weight(throw):
            raise ValueError(f"these dice cannot show {throw}")
        yield Entry(self.line, self.group, sum(throw))
        for check in checks:
            if not self._blank(check) and check.values[self.row] != sum(throw):
                added = f"{' + '.join(map(str, throw))} is {sum(throw)}"
                wrong = quote(check.cells[self.row])
                yield Problem(self.line, f"{self.where}{added}, not {wrong}. The dice were kept.")

    def _total(self, column: Column) -> int:
        what = f"a total of {self.handful.name}"
        total = self._whole(column, self.handful.span, what)
        if not self.handful.ways[total]:
            raise ValueError(f"these dice cannot make {total}")
        return total

    def _whole(self, column: Column, allowed: range, what: str) -> int:
        value = column.values[self.row]
        if value is None or not value.is_integer() or int(value) not in allowed:
            cell = column.cells[self.row]
            shown = "A blank" if not cell else quote(cell) if value is None else cell
            raise ValueError(f"{shown} is not {what}, which is {allowed[0]} to {allowed[-1]:,}")
        return int(value)

    def _blank(self, column: Column) -> bool:
        return is_blank(column.cells[self.row])


def _sets(layout: Layout, handful: Handful) -> list[list[Column]]:
    """The columns that are read together."""
    columns = layout.columns
    if layout.kind == "tally":
        return [[columns[0], counts] for counts in columns[1:]]
    size = handful.count if layout.kind == "dice" else 1
    return [columns[start : start + size] for start in range(0, len(columns), size)]


def _names(sets: list[list[Column]], layout: Layout, rows: int) -> list[str]:
    headed = any(column.heading for column in layout.columns)
    numbered = all(each[-1].meaning == words.ROLL for each in sets)
    if len(sets) == 1 or numbered or (not headed and len(sets) > rows):
        return [EVERYONE] * len(sets)
    names: list[str] = []
    for n, columns in enumerate(sets, 1):
        name = _shared_name(columns) if layout.kind == "dice" else columns[-1].name
        names.append(unused(name or f"Group {n}", names))
    return names


def _shared_name(dice: list[Column]) -> str:
    """Of "Ana die 1" and "Ana die 2"."""
    shared = [w for w in dice[0].heading.split() if all(w in d.heading.split() for d in dice)]
    return " ".join(word for word in shared if words.meaning(word) != words.DIE)


def _labels(group: Column | None, rows: int) -> Iterator[str]:
    """A name holds until the next, as in a merged cell. "ana" and "Ana" are one group."""
    label, spellings = "", dict[str, str]()
    for cell in group.cells if group else [""] * rows:
        if cell:
            value = number(cell)
            name = cell if value is None else f"Group {value:g}"
            label = spellings.setdefault(name.casefold(), name)
        yield label
