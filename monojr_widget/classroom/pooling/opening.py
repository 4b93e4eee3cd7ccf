"""From pasted text or a file's bytes to sheets. Codes and a table may come together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...core.errors import DataError
from .. import codes
from .cells import is_text, number
from .files import file_text, workbook_rows
from .hints import Hints
from .pool import MOST_GROUPS
from .rows import MOST_BYTES, Row, lines_of, loose_row, text_rows
from .sheets import CodeSheet, Sheet, TableSheet

FEWEST_TYPED = 4  # numbers, for a line among codes to be rolls and not chat


def open_tabs(name: str, data: str | bytes, hints: Hints) -> dict[str, Callable[[], list[Sheet]]]:
    """A way to read each tab of a workbook, by its title. Text has one, with no title."""
    if isinstance(data, str):
        return {"": lambda: _from_text(name, data, hints)}
    if len(data) > MOST_BYTES:
        raise DataError(f"The file is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if data.startswith(b"PK\3\4"):
        tabs = workbook_rows(data).items()
        return {title: partial(_from_rows, name, rows, hints) for title, rows in tabs}
    text, guess = file_text(data, hints.encoding)
    return {"": lambda: [replace(each, encoding=guess) for each in _from_text(name, text, hints)]}


def holds_rolls(sheets: list[Sheet]) -> bool:
    return any(s.pool.groups and (not s.doubt or s.doubt.choices) for s in sheets)


def _from_text(name: str, text: str, hints: Hints) -> list[Sheet]:
    lines = lines_of(text)

    def rows_on(wanted: set[int] | None) -> list[Row]:
        each = enumerate(lines, 1)
        return text_rows("\n".join(line * (wanted is None or n in wanted) for n, line in each))

    has_codes = any(map(codes.PATTERN.search, lines))
    loose = [loose_row(n, line) for n, line in enumerate(lines, 1) if has_codes and line.strip()]
    return _sheets(name, loose, rows_on, hints)


def _from_rows(name: str, rows: list[Row], hints: Hints) -> list[Sheet]:
    def rows_on(wanted: set[int] | None) -> list[Row]:
        return [row for row in rows if wanted is None or row.line in wanted]

    return _sheets(name, rows, rows_on, hints)


def _sheets(
    name: str, loose: list[Row], rows_on: Callable[[set[int] | None], list[Row]], hints: Hints
) -> list[Sheet]:
    """A form's IDs can look like codes, but they will not pass the check."""
    for row in loose:
        if len(codes.PATTERN.findall(row.text)) > MOST_GROUPS:
            raise DataError(f"Row {row.line:,} has more than the limit of {MOST_GROUPS} codes.")
    coded = CodeSheet(name, loose, hints.dice_set)
    if not coded.pool.groups:
        table = TableSheet.guessed(name, rows_on(None), hints)
        return [coded] if coded.pool.problems and not holds_rolls([table]) else [table]
    rest = rows_on({row.line for row in loose if not codes.PATTERN.search(row.text)})
    if not (typed := _typed(rest)):
        return [coded]
    lines = {row.line for row in typed}
    coded = replace(coded, rows=[row for row in loose if row.line not in lines])
    return [coded, TableSheet.guessed(name, typed, hints)]


def _typed(rows: list[Row]) -> list[Row]:
    """Lines of several numbers, and runs of lines with nothing else; with any headings above."""

    def numbers(row: Row) -> int:
        return sum(number(cell) is not None for cell in row.cells)

    bare = {row.line for row in rows if numbers(row) and not any(map(is_text, row.cells))}
    lines = set(bare) if len(bare) >= FEWEST_TYPED else set()
    lines |= {row.line for row in rows if numbers(row) >= FEWEST_TYPED}
    bare &= lines
    lines |= {row.line for row in rows if row.line + 1 in bare and not numbers(row)}
    return [row for row in rows if row.line in lines]
