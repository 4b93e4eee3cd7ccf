"""Adding to the class's rolls, and correcting how they were read."""

from collections.abc import Callable
from dataclasses import replace

from ...classroom.lab import Lab
from ...classroom.pooling.class_rolls import ClassRolls
from ...classroom.pooling.plan import Role
from ...classroom.pooling.pool import MOST_GROUPS
from ...classroom.pooling.sheets import LONGEST_NAME, Sheet
from ...core.errors import label, one_of, only_keys, switch, whole
from ...protocol.pooling import CopyForm, RoleForm, RollsSource, RowForm, SettleForm, ShowSheetForm


def _add(lab: Lab, sources: list[RollsSource]) -> None:
    if not isinstance(sources, list) or not 0 < len(sources) <= MOST_GROUPS:
        raise ValueError(f"Paste some rolls, or add up to {MOST_GROUPS} files.")
    lab.class_rolls = (lab.class_rolls or ClassRolls()).adding(
        list(map(_source, sources)), lab.known
    )


def _source(value: object) -> tuple[str, str | bytes]:
    fields = only_keys(value, "the class's rolls", RollsSource.__annotations__)
    name, data = fields.get("name"), fields.get("data")
    if not isinstance(data, str | bytes):
        raise ValueError("Paste some rolls, or add a file.")
    return "" if name == "" else label(name, "A file's name", LONGEST_NAME - 100), data


def _find(lab: Lab, number: int) -> tuple[ClassRolls, Sheet]:
    if lab.class_rolls is None:
        raise ValueError("Add some rolls first.")
    return lab.class_rolls, lab.class_rolls.sheets[
        whole(number, "sheet", 0, len(lab.class_rolls.sheets) - 1)
    ]


def _find_table(lab: Lab, number: int) -> tuple[ClassRolls, Sheet]:
    rolls, sheet = _find(lab, number)
    if sheet.has_codes:
        raise ValueError("Hand-in codes have no columns.")
    return rolls, sheet


def _show(lab: Lab, form: ShowSheetForm) -> None:
    rolls, sheet = _find(lab, form["sheet"])
    first = whole(form["first"], "first", 0, max(0, sheet.plan.table.height - 1))
    lab.class_rolls = replace(rolls, shown=form["sheet"], first_row=first)


def _role(lab: Lab, form: RoleForm) -> None:
    rolls, sheet = _find_table(lab, form["sheet"])
    place = whole(form["column"], "column", 0, sheet.plan.table.width - 1)
    role = Role(one_of(form["role"], "role", Role))
    lab.class_rolls = rolls.corrected(form["sheet"], sheet.with_role(place, role))


def _row(lab: Lab, form: RowForm) -> None:
    rolls, sheet = _find(lab, form["sheet"])
    row, counted = (
        whole(form["row"], "row", 0, sheet.plan.table.height - 1),
        switch(form["counted"], "counted"),
    )
    lab.class_rolls = rolls.corrected(form["sheet"], sheet.with_row(row, counted))


def _swap(lab: Lab, number: int) -> None:
    rolls, sheet = _find_table(lab, number)
    lab.class_rolls = replace(rolls.corrected(number, sheet.swapped()), first_row=0)


def _settle(lab: Lab, form: SettleForm) -> None:
    rolls, sheet = _find(lab, form["sheet"])
    if not sheet.answers:
        raise ValueError("There is no question about this sheet.")
    plan = sheet.answers[whole(form["answer"], "answer", 0, len(sheet.answers) - 1)]
    lab.class_rolls = rolls.settled(form["sheet"], plan)


def _copy(lab: Lab, form: CopyForm) -> None:
    rolls, _ = _find(lab, form["sheet"])
    lab.class_rolls = rolls.answering(form["sheet"], switch(form["replaces"], "replaces"))


def _remove(lab: Lab, number: int) -> None:
    rolls, _ = _find(lab, number)
    lab.class_rolls = rolls.removing([number])


def _put_back(lab: Lab, number: int) -> None:
    rolls, _ = _find(lab, number)
    lab.class_rolls = rolls.putting_back([number])


POOLING: dict[str, Callable[..., object]] = {
    "pool": _add,
    "sheet": _show,
    "role": _role,
    "row": _row,
    "swap": _swap,
    "settle": _settle,
    "copy": _copy,
    "remove": _remove,
    "putBack": _put_back,
}
