"""A sheet as a grid: each column's role, and each row that was left out."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from ...classroom.pooling.asking import question
from ...classroom.pooling.class_rolls import ClassRolls
from ...classroom.pooling.copies import download_tag, origin, originals
from ...classroom.pooling.plan import Role, SheetPlan
from ...classroom.pooling.sheets import Sheet
from ...classroom.pooling.table import Why, letter, listed
from ...protocol.pooling import SheetAnswer, SheetCounts, SheetGrid, SheetPage, SheetRow, ShownSheet
from . import words

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 100, 120, 80
_ANSWERS = {"dice": "One die each", "totals": "Rolls", "tally": "Counts"}
_WHY = {
    Why.TITLE: "A title or a remark",
    Why.HEADINGS: "The headings",
    Why.NAME: "A group's name",
    Why.SUM: "A sum of the rows",
    Why.STATISTIC: "A summary",
    Why.OTHER_TABLE: "Not in the main table",
    Why.MISFIT: "A count too few or too many",
    Why.BY_HAND: "Left out by you",
}


def status(sheet: Sheet) -> str:
    return "removed" if sheet.removed else "not counted yet" if sheet.is_waiting else "counted"


def tab_name(sheet: Sheet) -> str:
    about = status(sheet) if sheet.removed or sheet.is_waiting else words.pooled(sheet.plan.pool)
    return f"{sheet.name}{' (codes)' if sheet.has_codes else ''}: {about}"


def shown_sheet(rolls: ClassRolls) -> ShownSheet:
    sheet, first = rolls.sheets[rolls.shown], rolls.first_row
    plan, table, answers = sheet.plan, sheet.plan.table, sheet.answers
    rows, width = range(first, min(table.height, first + MOST_ROWS)), len(plan.roles)
    copied = originals(sheet, rolls.sheets) if sheet.may_be_copy else []
    counting = [each for each in rolls.sheets if not (each.removed or each.may_be_copy)]
    namesakes = [each for each in counting if origin(each) == origin(sheet)]
    like_last = [each for each in answers if each.layout == rolls.last_answer]
    return {
        "number": rolls.shown,
        "grid": _codes(plan, rows) if sheet.has_codes else _table(plan, rows),
        "page": _page(rows, table.height, width),
        "counted": None if sheet.removed or sheet.is_waiting else _counts(plan),
        "question": question(sheet) if sheet.is_waiting else None,
        "answers": [_answer(each, answers, [each] == like_last) for each in answers],
        "copyOf": listed([rolls.sheets[n].name for n in copied]) or None,
        "answersForName": not download_tag(sheet) and len(namesakes) == 1,
        "removed": sheet.removed,
        "wantsChecking": bool(sheet.is_waiting or plan.pool.problems or width),
    }


def _table(plan: SheetPlan, page: range) -> SheetGrid:
    """The first page also has the later rows that were left out, so that none is overlooked."""
    table, slips = plan.table, defaultdict[int, dict[int, str]](dict)
    for row, place, text in plan.slips:
        slips[row][place] = text
    later = sorted(row for row in {*plan.left_out, *slips} if row >= page.stop and not page.start)

    def shown(row: int) -> SheetRow:
        why = plan.left_out.get(row)
        return {
            "row": row,
            "label": letter(row) if table.swapped else str(table.line(row)),
            "cells": [cell[:LONGEST_CELL] for cell in table.row(row)[:MOST_COLUMNS]],
            "counted": why is None,
            "slips": list(slips[row]),
            "note": _WHY[why] if why else next(iter(slips[row].values()), ""),
        }

    return {
        "columns": [
            {
                "letter": str(table.line(0, c.place)) if table.swapped else letter(c.place),
                "name": c.name[:LONGEST_CELL],
                "role": plan.roles[c.place].value,  # type: ignore[typeddict-item]
            }
            for c in plan.columns[:MOST_COLUMNS]
        ],
        "rows": list(map(shown, [*page, *later[:MOST_ROWS]])),
    }


def _codes(plan: SheetPlan, rows: range) -> SheetGrid:
    notes = dict(plan.pool.problems)

    def shown(row: int) -> SheetRow:
        line, cells = plan.table.source[row]
        return {
            "row": row,
            "label": str(line),
            "cells": [", ".join(filter(None, cells))[: 3 * LONGEST_CELL]],
            "counted": row not in plan.left_out,
            "slips": [0] if line in notes else [],
            "note": _WHY[Why.BY_HAND] if row in plan.left_out else notes.get(line, ""),
        }

    return {"columns": [], "rows": list(map(shown, rows))}


def _counts(plan: SheetPlan) -> SheetCounts:
    return {"summary": words.pooled(plan.pool), "counts": sorted(plan.pool.counts.items())}


def _answer(plan: SheetPlan, answers: Sequence[SheetPlan], suggested: bool) -> SheetAnswer:
    note = f"{len(plan.pool.problems):,} left out" if plan.pool.problems else ""
    return {**_counts(plan), "label": _label(plan, answers), "note": note, "suggested": suggested}


def _label(plan: SheetPlan, answers: Sequence[SheetPlan]) -> str:
    """It says what sets this answer apart from the others."""
    label, alike = _ANSWERS[plan.layout], [each for each in answers if each.layout == plan.layout]
    if len(alike) == 1:
        return label if answers[1:] else f"Yes: {label.lower()}"
    if len({_has_groups_in_rows(each) for each in alike}) > 1:
        label += f", a {'row' if _has_groups_in_rows(plan) else 'column'} for each group"
    alike = [each for each in alike if _has_groups_in_rows(each) == _has_groups_in_rows(plan)]
    ours, *every = ([column.name for column in each.used] for each in [plan, *alike])
    names = [name for name in dict.fromkeys(chain(*every)) if any(name not in e for e in every)]
    if without := [name for name in names if name not in ours]:
        return f"{label}, without {listed(without)}"
    return f"{label}, with {listed(names)}" if names else label


def _has_groups_in_rows(plan: SheetPlan) -> bool:
    """In the teacher's own sheet, if it is a tally."""
    return plan.layout == "tally" and (Role.TOTAL in plan.roles) == plan.table.swapped


def _page(rows: range, height: int, width: int) -> SheetPage | None:
    if len(rows) == height and width <= MOST_COLUMNS:
        return None
    cut = f", and the first {MOST_COLUMNS} of {width:,} columns" if width > MOST_COLUMNS else ""
    return {
        "text": f"Rows {rows.start + 1:,} to {rows.stop:,} of {height:,}{cut}",
        "earlier": max(0, rows.start - MOST_ROWS) if rows.start else None,
        "later": rows.stop if rows.stop < height else None,
    }
