"""Counting a table by a reading. What cannot be right is reported, and the rest is kept."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from operator import itemgetter

from ...core.errors import DataError, quote
from ..codes import MOST_ROLLS
from ..dice import DiceSet
from . import words
from .cells import damage, is_blank
from .duplicates import gather
from .groups import column_groups, row_groups
from .pool import EVERYONE, MOST_GROUPS, Entry, Pool, Problem
from .reading import Reading, Role
from .report import described, passed_over
from .table import Column, Table


@dataclass
class Counted:
    pool: Pool = field(default_factory=Pool)
    kept: int = 0  # rolls, or counts in a tally
    slips: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    wrong_sums: dict[tuple[int, int], str] = field(default_factory=dict)


def count(table: Table, reading: Reading, dice_set: DiceSet) -> Counted:
    """Raises DataError if the roles do not make sense together."""
    return _Counter(table, reading, dice_set).counted


class _Slip(Exception):
    """Its arguments are a column, and what is wrong in it."""


class _Counter:
    def __init__(self, table: Table, reading: Reading, dice_set: DiceSet) -> None:
        self.table, self.reading, self.dice_set = table, reading, dice_set
        self.rows = table.kept(reading.left_out)
        self.columns = table.columns(reading.left_out, self.rows)
        self.dice, self.totals, self.counts = (
            reading.having(role, self.columns) for role in (Role.DIE, Role.TOTAL, Role.COUNT)
        )
        self.is_across = bool(self.counts and not self.totals)
        self.has_weightless_face = 0 in dice_set.weights
        self.counted = counted = Counted()
        entries = list(self._entries())
        if len({entry.group for entry in entries}) > MOST_GROUPS:
            entries = [entry._replace(group=EVERYONE) for entry in entries]
        counted.kept, pool = len(entries), counted.pool
        slips = (counted.slips | counted.wrong_sums).items()
        pool.problems += [Problem(table.line(*cell), text) for cell, text in slips]
        pool.problems += passed_over(table, reading, self.columns)
        pool.reading = described(table, reading, self.columns)
        gather(entries, dice_set, bool(self.counts), pool)

    def _entries(self) -> Iterator[Entry]:
        sets, labels = self._sets(), row_groups(self.table, self.reading)
        names = [EVERYONE] * len(sets) if self.is_across else column_groups(sets, bool(self.dice))
        if self.is_across and not self.dice and self.rows[1:] and not any(labels):
            labels = [f"Row {self.table.line(row)}" for row in self.rows]
        order = list(product(range(len(self.rows)), range(len(sets))))
        if not any(labels) and names[0] != EVERYONE:
            order.sort(key=itemgetter(1))  # so that the groups keep the sheet's order
        read = self._count if self.counts else self._throw if self.dice else self._roll
        for n, place in order:
            columns, row = sets[place], self.rows[n]
            try:
                if found := read(n, place, columns):
                    line = self.table.line(row, columns[-1].place)
                    yield Entry(line, labels[n] or names[place], *found)
            except _Slip as slip:
                column, text = slip.args
                where = f"{names[place]}: " if names[place] != EVERYONE else ""
                self.counted.slips[row, column.place] = f"{where}{text}. It was left out."

    def _sets(self) -> list[list[Column]]:
        """The columns that are read together."""
        dice, totals, counts, size = self.dice, self.totals, self.counts, self.dice_set.count
        if counts and dice and (totals or len(dice) != size - 1):
            raise DataError("Counts go with a column of totals, and not with dice.")
        if counts and totals:
            places = [column.place for column in totals]
            return [[totals[max(0, bisect(places, c.place) - 1)], c] for c in counts]
        if counts:
            self.counted_totals = self._totals_across()
            return [[*dice, column] for column in counts]
        sets = [dice[start : start + size] for start in range(0, len(dice), size)]
        if len(dice) % size:
            raise DataError(f"A roll needs a column for each of {self.dice_set.name}.")
        if dice and totals and len(totals) != len(sets):
            raise DataError("Beside dice, a column of totals must be their sum.")
        if not dice and not totals:
            raise DataError("No column is marked as holding rolls.")
        return sets or [[column] for column in totals]

    def _totals_across(self) -> list[int]:
        headed = [words.total_in(column.heading) for column in self.counts]
        if len(set(headed) - {None}) == len(headed):
            return [total or 0 for total in headed]
        span = self.dice_set.faces if self.dice else self.dice_set.span
        if len(self.counts) != len(span):
            raise DataError(
                f"Counts need a column of totals, or totals as their headings, or {len(span)} "
                "columns in order."
            )
        return list(span)

    def _roll(self, n: int, place: int, columns: list[Column]) -> tuple[int, int] | None:
        return None if is_blank(columns[0].cells[n]) else (self._total(n, columns[0]), 1)

    def _count(self, n: int, place: int, columns: list[Column]) -> tuple[int, int] | None:
        *keys, counts = columns
        if is_blank(counts.cells[n]) or counts.values[n] == 0:
            return None
        times = self._whole(n, counts, range(MOST_ROLLS + 1), "a count")
        if not self.is_across:
            return self._total(n, keys[0]), times
        total = self.counted_totals[place] + sum(self._face(n, die) for die in keys)
        if not self.dice_set.ways.get(total):
            raise _Slip(counts, f"These dice cannot make {total}")
        return total, times

    def _throw(self, n: int, place: int, dice: list[Column]) -> tuple[int, int] | None:
        check = self.totals[place] if self.totals else None
        if dice[0].values[n] is None and all(is_blank(die.cells[n]) for die in dice):
            return self._roll(n, place, [check]) if check and check.values[n] else None
        throw = tuple([self._face(n, die) for die in dice])
        if self.has_weightless_face and not self.dice_set.weight(throw):
            raise _Slip(dice[0], f"These dice cannot show {throw}")
        if check and check.values[n] != sum(throw) and not is_blank(cell := check.cells[n]):
            added = f"{' + '.join(map(str, throw))} is {sum(throw)}, not {quote(cell)}"
            said = f"{quote(cell)} is {damage(cell)}" if damage(cell) else added
            self.counted.wrong_sums[self.rows[n], check.place] = f"{said}. The dice were kept."
        return sum(throw), 1

    def _face(self, n: int, column: Column) -> int:
        return self._whole(n, column, self.dice_set.faces, "a face of a die")

    def _total(self, n: int, column: Column) -> int:
        total = self._whole(n, column, self.dice_set.span, "a total of {}")
        if not self.dice_set.ways[total]:
            raise _Slip(column, f"These dice cannot make {total}")
        return total

    def _whole(self, n: int, column: Column, allowed: range, what: str) -> int:
        value, cell = column.values[n], column.cells[n]
        if value is not None and value.is_integer() and int(value) in allowed:
            return int(value)
        shown = "A blank" if not cell else quote(cell) if value is None else cell
        wanted = f"not {what.format(self.dice_set.name)}, which is {allowed[0]} to {allowed[-1]:,}"
        raise _Slip(column, f"{shown} is {damage(cell) or wanted}")
