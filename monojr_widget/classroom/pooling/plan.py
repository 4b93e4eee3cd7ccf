"""What each column of a table is, which rows are left out, and the count that follows."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from ...core.errors import quote
from ..codes import MOST_ROLLS
from ..dice import DiceSet
from .cells import DIE, ROLL, damage, is_blank, number
from .pool import EVERYONE, Entry, Pool, unused
from .table import Column, Table, Why, listed

LAYOUTS = {
    "dice": "a column for each die",
    "totals": "a total in each cell",
    "tally": "a tally of total and count",
}
_REPORTED = {
    Why.STATISTIC: "It looks like a summary, though it is no sum, so it was left out.",
    Why.OTHER_TABLE: "It is not part of the main table, so it was left out.",
    Why.MISFIT: "It needs a count for each total, with 0 where there were none. It was left out.",
}


class Role(StrEnum):
    DIE = auto()
    TOTAL = auto()  # a roll; or beside dice, their sum; or beside counts, what was counted
    COUNT = auto()  # of the total in its row, or else in its heading, or else in order
    GROUP = auto()
    IGNORED = auto()


class Slip(NamedTuple):
    row: int
    place: int
    text: str


@dataclass(frozen=True, eq=False)
class SheetPlan:
    table: Table
    dice_set: DiceSet
    roles: tuple[Role, ...]
    left_out: Mapping[int, Why]  # by row, from 0

    @cached_property
    def layout(self) -> str:
        if Role.COUNT in self.roles:
            return "tally"
        return "dice" if Role.DIE in self.roles else "totals"

    @cached_property
    def columns(self) -> list[Column]:
        return self.table.columns(self.left_out)

    def having(self, *roles: Role) -> list[Column]:
        return [
            self.columns[n] for role in roles for n, its in enumerate(self.roles) if its == role
        ]

    @cached_property
    def used(self) -> list[Column]:
        return self.having(Role.DIE, Role.TOTAL, Role.COUNT)

    @cached_property
    def sets(self) -> list[tuple[int, list[Column]]]:
        """The columns that are read together, each with the total that their heading adds.

        There are none if the roles make no sense together.
        """
        dice, totals, counts = map(self.having, (Role.DIE, Role.TOTAL, Role.COUNT))
        size, places = self.dice_set.count, [column.place for column in totals]
        if counts and totals:
            keys = [] if dice else [totals[max(0, bisect(places, c.place) - 1)] for c in counts]
            return [(0, [key, column]) for key, column in zip(keys, counts, strict=False)]
        if counts:
            headed = [total_in(column.heading) for column in counts]
            if len({*headed} - {None}) < len(counts):
                headed = list(self.dice_set.faces if dice else self.dice_set.span)
            fit = len(headed) == len(counts) and len(dice) in (0, size - 1)
            return [(t or 0, [*dice, c]) for t, c in zip(headed, counts, strict=False) if fit]
        if dice and (len(dice) % size or len(totals) not in (0, len(dice) // size)):
            return []
        throws = [dice[start : start + size] for start in range(0, len(dice), size)]
        return [(0, columns) for columns in throws or [[column] for column in totals]]

    @cached_property
    def found(self) -> list[Entry | Slip]:
        return list(self.read())

    @cached_property
    def slips(self) -> list[Slip]:
        return [each for each in self.found if isinstance(each, Slip)]

    @cached_property
    def pool(self) -> Pool:
        pool = Pool(reading=f"Read as {LAYOUTS[self.layout]} ({_names(self.used)}).")
        if ignored := [column for column in self.having(Role.IGNORED) if column.numbers]:
            pool.reading += f" Not used: {_names(ignored)}."
        for column in self.having(Role.IGNORED):
            if column.cells and column.cells[0].startswith("=") and damage(column.cells[0]):
                pool.report(0, f"{column.name} was left out: it has {damage(column.cells[0])}.")
        for row, place, text in self.slips:
            pool.report(self.table.line(row, place), text)
        for row in (row for row, why in self.left_out.items() if why in _REPORTED):
            pool.report(self.table.line(row), _REPORTED[self.left_out[row]])
        entries = [each for each in self.found if isinstance(each, Entry)]
        pool.gather(entries, self.dice_set, self.layout == "tally")
        return pool

    def read(self) -> Iterator[Entry | Slip]:
        """Each roll or count in turn, or what is wrong with it."""
        groups, sets = self.row_groups(), list(enumerate(self.sets))
        names, sums = self._set_names(), self.having(Role.TOTAL) if self.layout == "dice" else []
        if (is_tally := self.layout == "tally") and not self.having(
            Role.TOTAL, Role.DIE, Role.GROUP
        ):
            lines = {row: f"Row {self.table.line(row)}" for row in groups if len(groups) > 1}
            groups = {row: group or lines.get(row, "") for row, group in groups.items()}
        order = ((row, each) for row in enumerate(groups) for each in sets)
        if not any(groups.values()) and set(names) != {EVERYONE}:  # keep the groups in order
            order = ((row, each) for each in sets for row in enumerate(groups))
        for (n, row), (k, (total, columns)) in order:
            check = sums[k] if sums and sums[k].values[n] else None
            if check and all(is_blank(column.cells[n]) for column in columns):
                columns = [check]
            cells = [column.cells[n] for column in columns[-1 if is_tally else 0 :]]
            if all(map(is_blank, cells)) or (is_tally and columns[-1].values[n] == 0):
                continue
            if faults := [(c.place, fault) for c in columns if (fault := self._fault(c, n))]:
                yield Slip(row, faults[0][0], f"{faults[0][1]}. It was left out.")
                continue
            values = [int(column.filled[n]) for column in columns]
            times, place = values.pop() if is_tally else 1, columns[-1].place
            if not self.dice_set.ways.get(total := total + sum(values)):
                yield Slip(row, place, f"These dice cannot make {total}. It was left out.")
                continue
            if check and check.values[n] != total:
                text = f"The dice add up to {total}, not {check.cells[n]}. They were kept."
                yield Slip(row, check.place, text)
            yield Entry(self.table.line(row, place), groups[row] or names[k], total, times)

    def row_groups(self) -> dict[int, str]:
        """For each row that is kept. A name holds until the next, as in a merged cell."""
        named = [self.table.cells[column.place] for column in self.having(Role.GROUP)]
        groups, group, spellings = {}, "", dict[str, str]()  # "ana" and "Ana" are one
        for row in range(self.table.height):
            why = self.left_out.get(row)
            cells = [self.table.cells[0]] if why == Why.NAME else [] if why else named
            if name := " ".join([column[row] for column in cells]).strip():
                group = spellings.setdefault(name.casefold(), _as_name(name))
            if not why:
                groups[row] = group
        return groups

    def _set_names(self) -> list[str]:
        lasts = [columns[-1] for _, columns in self.sets]
        is_a_block = all(not c.heading and len(lasts) > len(c.cells) for c in lasts)
        is_across = self.layout == "tally" and Role.TOTAL not in self.roles
        if (
            len(lasts) < 2
            or is_a_block
            or is_across
            or all(ROLL.fullmatch(c.heading) for c in lasts)
        ):
            return [EVERYONE] * len(lasts)
        names: dict[str, None] = {}
        for n, (_, columns) in enumerate(self.sets, 1):
            name = _as_name(columns[-1].name)
            if self.layout == "dice":  # what "Ana die 1" and "Ana die 2" share
                words = [w for w in name.split() if all(w in c.heading.split() for c in columns)]
                name = " ".join(words[:-1] if words and DIE.fullmatch(words[-1]) else words)
            names[unused(name or f"Group {n}", names)] = None
        return list(names)

    @cached_property
    def _allowed(self) -> dict[Role, tuple[range, str]]:
        return {
            Role.DIE: (self.dice_set.faces, "a face of a die"),
            Role.TOTAL: (self.dice_set.span, f"a total of {self.dice_set.name}"),
            Role.COUNT: (range(MOST_ROLLS + 1), "a count"),
        }

    def _fault(self, column: Column, n: int) -> str | None:
        role, value, cell = self.roles[column.place], column.values[n], column.cells[n]
        allowed, what = self._allowed[role]
        if value is None or not value.is_integer() or int(value) not in allowed:
            shown = "A blank" if not cell else quote(cell) if value is None else cell
            wanted = f"not {what}, which is {allowed[0]} to {allowed[-1]:,}"
            return f"{shown} is {damage(cell) or wanted}"
        is_weightless = role is Role.DIE and not self.dice_set.weights[int(value) - 1]
        return f"These dice cannot show {cell}" if is_weightless else None


def total_in(heading: str) -> int | None:
    """A form asks "How many 7s?", but "Roll 7" is no total."""
    found = re.findall(r"\d+", heading[:200].removesuffix(".0"))
    return int(found[0]) if len(found) == 1 and not ROLL.fullmatch(heading) else None


def _as_name(text: str) -> str:
    value = number(text)
    return text if value is None or text.startswith("0") else f"Group {value:g}"


def _names(columns: list[Column]) -> str:
    return listed([column.name for column in columns])
