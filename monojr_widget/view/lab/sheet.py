"""A sheet as a grid: each column's role, and each row that was left out."""

from collections import defaultdict
from collections.abc import Sequence

from ...classroom.pooling.cells import letter
from ...classroom.pooling.class_rolls import ClassRolls
from ...classroom.pooling.copies import namesakes
from ...classroom.pooling.file_names import download_tag
from ...classroom.pooling.reading import LAYOUTS, Why
from ...classroom.pooling.sheets import CodeSheet, Sheet, TableSheet
from ...classroom.pooling.table import listed
from ...protocol.pooling import ReadingChoice, SheetGrid, SheetPage, SheetRow, ShownSheet
from . import words

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 100, 120, 80
PREVIEW_ROWS, PREVIEW_COLUMNS = 5, 13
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


def tab_name(sheet: Sheet) -> str:
    kind = " (codes)" if isinstance(sheet, CodeSheet) else ""
    about = words.pooled(sheet.pool) if sheet.status == "counted" else sheet.status
    return f"{sheet.name}{kind}: {about}"


def shown_sheet(rolls: ClassRolls) -> ShownSheet:
    sheet, first = rolls.sheets[rolls.shown], rolls.first_row
    rows, doubt = range(first, min(sheet.height, first + MOST_ROWS)), sheet.doubt
    if isinstance(sheet, CodeSheet):
        grid, choices, width = _codes(sheet, rows), [], 0
    else:
        grid, width = _table(sheet, _with_flagged(sheet, rows), MOST_COLUMNS), sheet.table.width
        choices = [_choice(sheet.with_reading(each)) for each in (doubt.choices if doubt else ())]
    return {
        "number": rolls.shown,
        "grid": grid,
        "page": _page(rows, sheet.height, width),
        "summary": words.pooled(sheet.pool),
        "counts": sorted(sheet.pool.counts.items()),
        "doubt": doubt.cause if doubt else None,
        "copyOf": listed([rolls.sheets[n].name for n in rolls.originals(rolls.shown)]) or None,
        "answersForName": not download_tag(sheet.given_name)
        and len(namesakes(sheet, rolls.sheets)) == 1,
        "removed": sheet.removed,
        "acceptable": bool(sheet.pool.groups),
        "choices": choices,
        "wantsChecking": bool(doubt or sheet.pool.problems or width),
    }


def _with_flagged(sheet: TableSheet, rows: range) -> list[int]:
    """The first page also has the later rows that were left out, so that none is overlooked."""
    flagged = {*sheet.reading.left_out, *(row for row, _ in sheet.counted.slips)}
    later = sorted(row for row in flagged if row >= rows.stop and rows.start == 0)
    return [*rows, *later[:MOST_ROWS]]


def _table(sheet: TableSheet, rows: Sequence[int], most_columns: int) -> SheetGrid:
    table, reading = sheet.table, sheet.reading
    slips = defaultdict[int, dict[int, str]](dict)
    for (row, place), text in (sheet.counted.slips | sheet.counted.wrong_sums).items():
        slips[row][place] = text

    def shown(row: int) -> SheetRow:
        why = reading.left_out.get(row)
        return {
            "row": row,
            "label": letter(row) if table.swapped else str(table.line(row)),
            "cells": [cell[:LONGEST_CELL] for cell in table.row(row)[:most_columns]],
            "counted": why is None,
            "slips": list(slips[row]),
            "note": _WHY[why] if why else next(iter(slips[row].values()), ""),
        }

    return {
        "columns": [
            {
                "letter": str(table.line(0, c.place)) if table.swapped else letter(c.place),
                "name": c.name[:LONGEST_CELL],
                "role": reading.roles[c.place].value,  # type: ignore[typeddict-item]
            }
            for c in table.columns(reading.left_out, [])[:most_columns]
        ],
        "rows": list(map(shown, rows)),
    }


def _codes(sheet: CodeSheet, rows: range) -> SheetGrid:
    notes = {problem.row: words.for_the_lab(problem.text) for problem in sheet.pool.problems}

    def shown(row: int) -> SheetRow:
        line, cells = sheet.rows[row]
        return {
            "row": row,
            "label": str(line),
            "cells": [", ".join(filter(None, cells))[: 3 * LONGEST_CELL]],
            "counted": line not in sheet.dropped,
            "slips": [0] * (line in notes),
            "note": _WHY[Why.BY_HAND] if line in sheet.dropped else notes.get(line, ""),
        }

    return {"columns": [], "rows": list(map(shown, rows))}


def _choice(sheet: TableSheet) -> ReadingChoice:
    return {
        "label": LAYOUTS[sheet.reading.layout].capitalize(),
        "summary": words.pooled(sheet.pool),
        "grid": _table(sheet, range(min(sheet.height, PREVIEW_ROWS)), PREVIEW_COLUMNS),
    }


def _page(rows: range, height: int, width: int) -> SheetPage | None:
    if len(rows) == height and width <= MOST_COLUMNS:
        return None
    cut = f", and the first {MOST_COLUMNS} of {width:,} columns" if width > MOST_COLUMNS else ""
    return {
        "text": f"Rows {rows.start + 1:,} to {rows.stop:,} of {height:,}{cut}",
        "earlier": max(0, rows.start - MOST_ROWS) if rows.start else None,
        "later": rows.stop if rows.stop < height else None,
    }
