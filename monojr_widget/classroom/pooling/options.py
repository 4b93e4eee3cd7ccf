"""A plan that a table allows, and how far it can be trusted."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from .cells import GROUP, ROLL, damage, is_text
from .plan import Role, SheetPlan
from .table import Column, Why

BY_LUCK = 6  # so many rolls may count up, or list the totals, by luck
_UNCUT = re.compile(r"(?:\b\d\d?[ ,;]+){2}\d\d?\b")  # rolls that share a cell


class Standing(IntEnum):
    SPARE = auto()  # offered if there is a question, but prompts none
    POSSIBLE = auto()  # never counted unasked; and if it fits, nothing else is
    PLAIN = auto()
    HEADED = auto()  # plain, and its headings say so


class Option(NamedTuple):
    plan: SheetPlan
    standing: Standing


@dataclass
class Body:
    """The rows and columns that may hold rolls."""

    blank: SheetPlan  # it leaves rows out, but gives no column a role
    numeric: list[Column]
    is_chosen: bool  # the user has named the `numeric` columns
    group: Column | None  # if the user has named it

    @cached_property
    def labels(self) -> list[Column]:
        return [] if self.is_chosen else list(filter(self.is_label, self.numeric[:2]))

    @cached_property
    def is_untidy(self) -> bool:
        """Some numbers are left over, whatever the layout."""
        table, whys = self.blank.table, {*self.blank.left_out.values()}
        return (
            bool(whys & {Why.STATISTIC, Why.OTHER_TABLE})
            or any(
                c.numbers and c.is_wordy and not GROUP.search(c.heading)
                for c in self.blank.columns[1:]
            )
            or any(_UNCUT.search(cell) for cells in table.cells for cell in set(cells))
        )

    def option(self, standing: Standing, roles: Mapping[Column, Role]) -> Option:
        every = dict.fromkeys(self.blank.columns, Role.IGNORED)
        if group := self.group or self._names(roles):
            every[group] = Role.GROUP
        plan = replace(self.blank, roles=tuple((every | dict(roles)).values()))
        return Option(plan, min(standing, Standing.POSSIBLE) if self.is_untidy else standing)

    def is_label(self, column: Column) -> bool:
        """It numbers the rows or the groups, or has dates as a spreadsheet keeps them."""
        found, highest = column.numbers, self.blank.dice_set.span[-1]
        counts_up = all(b == a + 1 or b == 1 < a - 1 for a, b in pairwise(found))
        if found[2:] and counts_up and (found[0] < 2 or found[-1] > highest + BY_LUCK):
            return True
        return found == [1, 2] or column.is_in_runs or 30_000 < min(found) <= max(found) < 60_000

    def totals_listed(self, numbers: Iterable[float]) -> int:
        """How many, if these are all the totals, or some of them in order, and each only once."""
        found, span = list(numbers), self.blank.dice_set.span
        known = len({*found} & {*span})
        is_orderly = known == len(span) or found == sorted(found)
        return known if is_orderly and len({*found}) == len(found) <= span[-1] + 1 else 0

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
