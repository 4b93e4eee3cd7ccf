"""All that a class has handed in, and which sheet of it is on show. A change makes a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from ...core.errors import DataError, one_of
from ..dice import DiceSet
from .choosing import Hints
from .copies import corrected_like, group_name, is_same_file, originals, without_dropped_codes
from .opening import open_sheets
from .plan import SheetPlan
from .pool import MOST_GROUPS, Pool, Problem
from .rows import MOST_CELLS
from .sheets import Doubt, Sheet
from .table import Table, listed

MOST_POOLED = 100_000_000


@dataclass(frozen=True, eq=False)
class ClassRolls:
    """A sheet that is removed stays here, uncounted, so that it can be put back."""

    sheets: tuple[Sheet, ...] = ()
    pool: Pool = field(default_factory=Pool)
    last_answer: str | None = None  # a layout
    shown: int = 0
    first_row: int = 0  # on show
    notices: tuple[str, ...] = ()  # about the files that have just been added

    def with_sheets(self, given: Sequence[Sheet], shown: int = 0) -> "ClassRolls":
        sheets = list(given)
        cells = sum(len(row.cells) for sheet in sheets for row in sheet.rows)
        if len(sheets) > MOST_GROUPS or cells > 2 * MOST_CELLS:
            raise DataError(
                f"A class holds at most {MOST_GROUPS} pastes and files, and {2 * MOST_CELLS:,} "
                "cells. That includes the sheets that were removed, until the lab starts again."
            )
        for number, sheet in enumerate(sheets):
            if sheet.may_be_copy and not originals(sheet, sheets):
                sheets[number] = replace(sheet, may_be_copy=False)
        first_row = self.first_row if shown == self.shown else 0
        return ClassRolls(tuple(sheets), _joined(sheets), self.last_answer, shown, first_row)

    def _changed(self, numbers: Sequence[int], **changes: Any) -> list[Sheet]:
        return [replace(s, **changes) if n in numbers else s for n, s in enumerate(self.sheets)]

    def adding(self, sources: Sequence[tuple[str, str | bytes]], dice_set: DiceSet) -> "ClassRolls":
        """No sheet is replaced. A file that cannot be read does not hold up the rest."""
        sheets, repeated, notices = list(self.sheets), [], []
        for given, data in sources:
            taken = {sheet.name for sheet in sheets}
            name = given or next(name for n in count(1) if (name := f"Paste {n}") not in taken)
            try:
                opened = open_sheets(name, data, dice_set, Hints())
            except DataError as error:
                if len(sources) == 1:
                    raise
                opened = [Sheet(name, SheetPlan(Table([]), dice_set, (), {}), Doubt.LAYOUT)]
                notices.append(f"{name}: {error}")
            for new in opened:
                if same := [n for n, old in enumerate(sheets) if is_same_file(new, old)]:
                    repeated.append(same[0])
                else:
                    new = reduce(without_dropped_codes, sheets, _named_apart(new, taken))
                    sheets.append(replace(new, may_be_copy=True))
        rolls, added = self.with_sheets(sheets), range(len(self.sheets), len(sheets))
        # A whole folder that is added again must not bring back what was weeded out of it.
        if repeated and len(sources) == 1 and all(sheets[n].removed for n in repeated):
            rolls = rolls.putting_back(repeated)
        elif names := list(dict.fromkeys(sheets[n].name for n in repeated)):
            notices.append(f"Here already, and not added again: {listed(names)}.")
        for new in (rolls.sheets[n] for n in added):
            if (old := new.renamed_from) and not new.may_be_copy:
                notices.append(f"There was a different {old} already, so this one is {new.name}.")
        shown = min(added or repeated, key=lambda n: _order_of_checking(rolls.sheets[n]))
        return replace(rolls, shown=shown, first_row=0, notices=tuple(notices))

    def corrected(self, number: int, sheet: Sheet) -> "ClassRolls":
        return self.with_sheets([*self.sheets[:number], sheet, *self.sheets[number + 1 :]], number)

    def settled(self, number: int, plan: SheetPlan) -> "ClassRolls":
        """With the answer to a sheet's question, and the next question on show."""
        rolls = self.with_sheets(self._changed([number], plan=plan, doubt=None))
        shown = next((n for n, s in enumerate(rolls.sheets) if s.is_waiting and s.rows), number)
        return replace(rolls, shown=shown, first_row=0, last_answer=plan.layout)

    def numbers_of(self, name: object) -> list[int]:
        """Codes among typed lines make two sheets of one name."""
        if not self.sheets:
            raise ValueError("Nothing has been added to the class yet.")
        one_of(name, "The sheet", dict.fromkeys(sheet.name for sheet in self.sheets))
        return [n for n, sheet in enumerate(self.sheets) if sheet.name == name]

    def removing(self, numbers: Sequence[int]) -> "ClassRolls":
        return self.with_sheets(self._changed(numbers, removed=True, may_be_copy=False), numbers[0])

    def putting_back(self, numbers: Sequence[int]) -> "ClassRolls":
        """A copy may have taken its place meanwhile."""
        removed = [n for n in numbers if self.sheets[n].removed]
        return self.with_sheets(self._changed(removed, removed=False, may_be_copy=True), numbers[0])

    def answering(self, number: int, replaces: bool) -> "ClassRolls":
        """Whether a sheet that could be a copy replaces its originals, or counts beside them."""
        copy = self.sheets[number]
        if not copy.may_be_copy:
            raise ValueError(f"Nothing asks whether {copy.name} is a copy.")
        replaced = originals(copy, self.sheets) if replaces else []
        sheets = self._changed(replaced, removed=True)
        for n in replaced:
            copy = corrected_like(copy, sheets[n])
        sheets[number] = replace(copy, may_be_copy=False)
        return self.with_sheets(sheets, number)


def _joined(sheets: Sequence[Sheet]) -> Pool:
    pool, readings = Pool(), []
    several = len({sheet.name for sheet in sheets if not sheet.removed}) > 1
    for number, sheet in enumerate(sheets, 1):
        if not (sheet.removed or sheet.is_waiting):
            part, source = sheet.plan.pool, group_name(sheet.name, number) if several else ""
            problems = [*sorted(part.problems), *(Problem(0, t) for t in pool.join(part, source))]
            pool.problems += [Problem(0, f"{sheet.name}: {p}") if several else p for p in problems]
            readings.append(f"{sheet.name}: {part.reading}" if several else part.reading)
    if pool.counts.total() > MOST_POOLED:
        raise DataError(f"These counts add up to more than {MOST_POOLED:,} rolls.")
    return replace(pool, reading=" ".join(readings))


def _named_apart(sheet: Sheet, taken: set[str]) -> Sheet:
    if sheet.name not in taken:
        return sheet
    suffix = PurePosixPath(sheet.name).suffix
    names = (f"{sheet.name.removesuffix(suffix)} ({n}){suffix}" for n in count(2))
    return replace(sheet, name=next(n for n in names if n not in taken), renamed_from=sheet.name)


def _order_of_checking(sheet: Sheet) -> tuple[bool, ...]:
    return not sheet.rows, not sheet.is_waiting, not sheet.plan.pool.problems, sheet.has_codes
