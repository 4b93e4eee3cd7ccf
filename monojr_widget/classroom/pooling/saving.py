"""A class's sheets in a lab's autosave file. How each was read is kept, and not guessed again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...core.errors import label, switch, whole
from ..dice import DiceSet
from .guessing.doubts import Doubt
from .hints import Hints
from .reading import Reading, Role, Why
from .rows import MOST_BYTES, Row
from .sheets import CodeSheet, Sheet, TableSheet
from .table import Table

LONGEST_NAME = 400


def saved_sheet(sheet: Sheet) -> dict[str, object]:
    saved: dict[str, object] = {
        "name": sheet.name,
        "encoding": sheet.encoding,
        "doubt": sheet.doubt and sheet.doubt.cause,
        "renamed_from": sheet.renamed_from,
        "may_be_copy": sheet.may_be_copy,
        "removed": sheet.removed,
        "rows": sheet.rows,
    }
    if isinstance(sheet, CodeSheet):
        return saved | {"kind": "codes", "dropped": sorted(sheet.dropped)}
    return saved | {
        "kind": "table",
        "swapped": sheet.reading.swapped,
        "roles": sheet.reading.roles,
        "left_out": sorted(sheet.reading.left_out.items()),
        "doubted": sorted(sheet.reading.doubted),
    }


def restored_sheet(saved: Mapping[str, Any], dice_set: DiceSet) -> Sheet:
    name, rows = label(saved["name"], "name", LONGEST_NAME), list(map(_row, saved["rows"]))
    sheet: Sheet
    if saved["kind"] == "codes":
        sheet = CodeSheet(name, rows, dice_set, frozenset(saved["dropped"]))
    else:
        table = Table(rows, switch(saved["swapped"], "swapped"))
        sheet = TableSheet.read_as(name, table, dice_set, _reading(saved, table))
    doubt = None if saved["doubt"] is None else Doubt(str(saved["doubt"]))
    if doubt and isinstance(sheet, TableSheet):  # for the readings that it was asking about
        again = TableSheet.guessed(name, rows, Hints(dice_set), sheet.reading.swapped)
        doubt = again.doubt if again.doubt and again.doubt.cause == doubt.cause else doubt
    return replace(
        sheet,
        doubt=doubt,
        encoding=str(saved["encoding"]),
        renamed_from=str(saved.get("renamed_from", "")),
        may_be_copy=switch(saved.get("may_be_copy", False), "may_be_copy"),
        removed=switch(saved.get("removed", False), "removed"),
    )


def _row(saved: list[Any]) -> Row:
    line, cells = saved
    return Row(whole(line, "A row's number", 1, MOST_BYTES), list(map(str, cells)))


def _reading(saved: Mapping[str, Any], table: Table) -> Reading:
    roles = tuple(map(Role, saved["roles"]))
    if len(roles) != table.width:
        raise ValueError("a sheet needs a role for each column")
    left_out = {whole(n, "A row", 0, table.height - 1): Why(why) for n, why in saved["left_out"]}
    return Reading(roles, left_out, table.swapped, frozenset(saved["doubted"]))
