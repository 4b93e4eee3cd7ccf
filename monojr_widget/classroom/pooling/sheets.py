"""One paste, file or sheet of a workbook, with its plan. A correction makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from ...core.errors import label, switch, whole
from ..dice import DiceSet
from .cells import is_text
from .choosing import Hints, choose
from .code_list import CodeList
from .plan import Role, SheetPlan
from .rows import MOST_BYTES, Row
from .table import Table, Why

LONGEST_NAME = 400
_TEXTS, _SWITCHES = ("encoding", "renamed_from"), ("may_be_copy", "removed")


class Doubt(StrEnum):
    LAYOUT = auto()
    ANOTHER_TAB = auto()  # of its workbook has rolls too


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    plan: SheetPlan
    doubt: Doubt | None = None
    encoding: str = ""  # if it is in doubt
    renamed_from: str = ""  # if another sheet had that name
    may_be_copy: bool = False  # of another sheet, until a teacher has said
    removed: bool = False

    @property
    def rows(self) -> list[Row]:
        return self.plan.table.source

    @property
    def has_codes(self) -> bool:
        return isinstance(self.plan, CodeList)

    @property
    def is_waiting(self) -> bool:
        makes_sense = self.has_codes or self.plan.sets
        return not self.removed and bool(self.doubt or self.may_be_copy or not makes_sense)

    @cached_property
    def answers(self) -> list[SheetPlan]:
        """Its own plan, as a teacher may have corrected it, and then the others."""
        if not self.doubt or self.has_codes:
            return [self.plan] if self.doubt else []
        others = choose(self.rows, self.plan.dice_set, Hints()).plans
        plans = [self.plan, *(p for p in others if p.pool.counts != self.plan.pool.counts)]
        return [plan for plan in plans if plan.pool.groups]

    def with_role(self, place: int, role: Role) -> "Sheet":
        roles = tuple(role if n == place else old for n, old in enumerate(self.plan.roles))
        return replace(self, plan=replace(self.plan, roles=roles))

    def with_row(self, row: int, counted: bool) -> "Sheet":
        """The top row becomes the headings, if it has words or counts up and there are none yet."""
        plan, table = self.plan, self.plan.table
        left_out = {n: why for n, why in plan.left_out.items() if n != row}
        if not counted:
            top = [table.values[column.place][row] or 0 for column in plan.used]
            has_words = any(is_text(table.cells[column.place][row]) for column in plan.used)
            could_head = has_words or (len(top) > 2 and top == sorted({*top}))
            is_top = all(left_out.get(n) == Why.TITLE for n in range(row))
            left_out[row] = Why.HEADINGS if is_top and could_head else Why.BY_HAND
        return replace(self, plan=replace(plan, left_out=left_out))

    def swapped(self) -> "Sheet":
        hints = Hints(swapped=not self.plan.table.swapped)
        _, plan, is_certain = choose(self.rows, self.plan.dice_set, hints)
        return replace(self, plan=plan, doubt=self.doubt or (None if is_certain else Doubt.LAYOUT))

    def saved(self) -> dict[str, object]:
        saved = {key: getattr(self, key) for key in ("name", "doubt", "rows", *_TEXTS, *_SWITCHES)}
        plan, left_out = self.plan, sorted(self.plan.left_out.items())
        if self.has_codes:
            return saved | {"kind": "codes", "dropped": [self.rows[n].line for n, _ in left_out]}
        saved |= {"kind": "table", "swapped": plan.table.swapped}
        return saved | {"roles": plan.roles, "left_out": left_out}


def restored_sheet(saved: Mapping[str, Any], dice_set: DiceSet) -> Sheet:
    """Its plan is the teacher's answer, and is never chosen again."""
    rows = [Row(whole(n, "A row", 1, MOST_BYTES), [*map(str, row)]) for n, row in saved["rows"]]
    table = Table(rows, switch(saved.get("swapped", False), "swapped"))
    plan: SheetPlan
    if saved["kind"] == "codes":
        dropped = {n: Why.BY_HAND for n, row in enumerate(rows) if row.line in saved["dropped"]}
        plan = CodeList(table, dice_set, (), dropped)
    elif len(saved["roles"]) == table.width:
        out = {whole(n, "A row", 0, table.height - 1): Why(why) for n, why in saved["left_out"]}
        plan = SheetPlan(table, dice_set, tuple(map(Role, saved["roles"])), out)
    else:
        raise ValueError("a sheet needs a role for each column")
    if (doubt := saved["doubt"]) not in (None, *Doubt):  # before version 3, it was a sentence
        doubt = Doubt.ANOTHER_TAB if str(doubt).startswith("An earlier sheet") else Doubt.LAYOUT
    fields: dict[str, Any] = {key: str(saved.get(key, "")) for key in _TEXTS}
    fields |= {key: switch(saved.get(key, False), key) for key in _SWITCHES}
    return Sheet(label(saved["name"], "name", LONGEST_NAME), plan, doubt and Doubt(doubt), **fields)
