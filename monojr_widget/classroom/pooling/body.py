"""The part of a table that may hold rolls, from which each layout makes its plans."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from .cells import GROUP, ROLL, damage, is_text
from .plan import Role, SheetPlan
from .table import Column, Why

BY_LUCK = 6  # so many rolls may count up, or list the totals, by luck
_UNCUT = re.compile(r"(?:\b\d\d?[ ,;]+){2}\d\d?\b")  # rolls that share a cell
_WORDS_AND_NUMBER = re.compile(r"(.+ (?=\d+$)|)(\d{1,4})( \D+)?")


class Option(NamedTuple):
    plan: SheetPlan
    is_plain: bool  # if not, it is never counted unasked; and if it fits, nothing else is


@dataclass
class Body:
    blank: SheetPlan  # it leaves rows out, but gives no column a role
    numeric: list[Column]
    is_chosen: bool  # the user has named the `numeric` columns
    group: Column | None  # if the user has named it

    def __post_init__(self) -> None:
        self.dice_set, self.swapped = self.blank.dice_set, self.blank.table.swapped
        self.labels = [] if self.is_chosen else list(filter(self.is_label, self.numeric[:2]))
        notes = [c for c in self.blank.columns[1:] if c.is_wordy and not GROUP.search(c.heading)]
        self.has_numbers_left_over = (
            Why.STATISTIC in self.blank.left_out.values()
            or any(column.numbers for column in notes)
            or any(_UNCUT.search(cell) for cells in self.blank.table.cells for cell in set(cells))
        )

    def without_labels(self) -> Iterator[list[Column]]:
        """And with them too: a few rolls may count up by luck, and many may have been sorted."""
        if data := [column for column in self.numeric if column not in self.labels]:
            yield data
        for label in self.labels[::-1]:
            if len(label.cells) <= BY_LUCK or (
                label.is_in_runs and not GROUP.search(label.heading)
            ):
                yield (data := [c for c in self.numeric if c is label or c in data])

    def option(self, roles: Mapping[Column, Role], is_plain: bool) -> Option:
        every = dict.fromkeys(self.blank.columns, Role.IGNORED)
        if group := self.group or self._names(roles):
            every[group] = Role.GROUP
        plan = replace(self.blank, roles=tuple((every | dict(roles)).values()))
        is_whole = not (self.has_numbers_left_over or (group and self._ends_in_rolls(group)))
        return Option(plan, is_plain and is_whole)

    def options_with(
        self,
        roles: dict[Column, Role],
        role: Role,
        data: list[Column],
        rolled: list[Column],
        is_plain: bool,
    ) -> Iterator[Option]:
        """With `role` for all of `data`; and if only some of it looks `rolled`, for just that."""
        is_sure = self.is_chosen or rolled == data
        if rolled and not is_sure:
            yield self.option(roles | dict.fromkeys(rolled, role), is_plain=False)
        yield self.option(roles | dict.fromkeys(data, role), is_plain and is_sure)

    def is_label(self, column: Column) -> bool:
        """It numbers the rows or the groups, or has dates as a spreadsheet keeps them."""
        found, highest = column.numbers, self.dice_set.span[-1]
        counts_up = all(b == a + 1 or b == 1 < a - 1 for a, b in pairwise(found))
        if found[2:] and counts_up and (found[0] < 2 or found[-1] > highest + BY_LUCK):
            return True
        return found == [1, 2] or column.is_in_runs or 30_000 < min(found) <= max(found) < 60_000

    def totals_listed(self, numbers: Iterable[float]) -> int:
        """How many, if these are all the totals, or some of them in order, and each only once."""
        found, span = list(numbers), self.dice_set.span
        known = len({*found} & {*span})
        is_orderly = known == len(span) or found == sorted(found)
        return known if is_orderly and len({*found}) == len(found) <= span[-1] + 1 else 0

    def _ends_in_rolls(self, names: Column) -> bool:
        """As "Ana 3" does when "Ana 3, 5, 2" is cut at its commas, and "2 times" of "2 times 1"."""
        ends = [_WORDS_AND_NUMBER.fullmatch(name) for name in dict.fromkeys(names.cells) if name]
        found = [end for end in ends if end and not (end[0].isdigit() or GROUP.search(end[1]))]
        count_up = all(end[1] and int(end[2]) == n for n, end in enumerate(found, 1))
        could_be = all(not end[1] or int(end[2]) in self.dice_set.span for end in found)
        return found == ends and could_be and not count_up

    def _names(self, roles: Mapping[Column, Role]) -> Column | None:
        """They stand before the numbers, unless their heading says what they are."""
        rest = [column for column in self.blank.columns if column not in roles and column.cells[0]]
        first = min(column.place for column in roles)
        names = [c for c in rest if (GROUP.search if c.is_wordy else GROUP.fullmatch)(c.heading)]
        names += [c for c in rest if c.place < first and is_text(c.cells[0])]
        names += [
            c for c in rest if c in self.labels and (c.is_in_runs or len(c.cells) < len(roles))
        ]
        if {Role.COUNT, Role.TOTAL} <= {*roles.values()}:  # each name must have several rows
            names = [c for c in names if len({*c.cells} - {""}) <= len(c.cells) / 2]
        return next(
            (c for c in names if not (ROLL.fullmatch(c.cells[0]) or damage(c.cells[0]))), None
        )
