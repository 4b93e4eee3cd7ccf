"""From pasted text or a file's bytes to sheets."""

from dataclasses import replace

from ...core.errors import DataError, one_of
from .. import codes
from ..dice import DiceSet
from .cells import damage, is_text
from .choosing import Hints, choose
from .code_list import CLOCK, CodeList
from .files import file_text, workbook_rows
from .pool import MOST_GROUPS
from .rows import MOST_BYTES, Row, lines_of, loose_row, text_rows
from .sheets import Doubt, Sheet
from .table import Table

NO_ROLLS = "There are no rolls here. Give totals, counts, a column for each die, or hand-in codes."
FEWEST_TYPED = 4  # numbers, for lines among codes to be rolls and not chat


def open_sheets(name: str, data: str | bytes, dice_set: DiceSet, hints: Hints) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise DataError(f"This is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if isinstance(data, bytes) and data.startswith(b"PK\3\4"):
        sheets = _tabs(name, workbook_rows(data), dice_set, hints)
    else:
        text, guess = (data, "") if isinstance(data, str) else file_text(data, hints.encoding)
        sheets = [replace(each, encoding=guess) for each in _text(name, text, dice_set, hints)]
    table = sheets[0].plan.table
    if not (sheets[0].has_codes or any(map(any, table.values))):
        spoiled = (
            f"{c} is {damage(c)}." for row in table.source[-1:] for c in row.cells if damage(c)
        )
        raise DataError(next(spoiled, NO_ROLLS))
    return sheets


def _text(name: str, text: str, dice_set: DiceSet, hints: Hints) -> list[Sheet]:
    lines, loose = lines_of(text), []
    if any(map(codes.PATTERN.search, lines)):
        loose = [loose_row(n, line) for n, line in enumerate(lines, 1) if line.strip()]
    if _code_list(loose, dice_set).pool.groups:
        lines = ["" if codes.PATTERN.search(s) or CLOCK.fullmatch(s) else s for s in lines]
    return _sheets(name, loose, text_rows(lines), dice_set, hints)


def _tabs(name: str, tabs: dict[str, list[Row]], dice_set: DiceSet, hints: Hints) -> list[Sheet]:
    def read(title: str, name: str, hints: Hints) -> list[Sheet]:
        return _sheets(name, tabs.get(title, []), tabs.get(title, []), dice_set, hints)

    if hints.sheet:
        return [sheet for t in hints.sheet for sheet in read(one_of(t, "sheet", tabs), t, hints)]
    titles = [title for title in tabs if read(title, name, Hints())[0].plan.pool.groups]
    if len(titles) < 2:
        return read(max(titles or tabs, key=lambda t: len(tabs[t]), default=""), name, hints)
    return [
        replace(sheet, doubt=Doubt.ANOTHER_TAB if n else sheet.doubt)
        for n, title in enumerate(titles)
        for sheet in read(title, f"{title} in {name}", Hints())
    ]


def _sheets(
    name: str, loose: list[Row], rows: list[Row], dice_set: DiceSet, hints: Hints
) -> list[Sheet]:
    """`loose` is searched for codes, and `rows` is read as a table. The two may come together."""
    coded = _code_list(loose, dice_set)
    if coded.pool.groups:
        rows = _typed([row for row in rows if not codes.PATTERN.search(row.text)])
        typed = {row.line for row in rows}
        coded = _code_list([row for row in loose if row.line not in typed], dice_set)
    _, plan, is_certain = choose(rows, dice_set, hints)
    table = Sheet(name, plan, None if is_certain else Doubt.LAYOUT)
    if coded.pool.groups:
        return [Sheet(name, coded), table] if rows else [Sheet(name, coded)]
    # A form's IDs look like codes that fail their check.
    are_bad_codes = any(codes.PATTERN.search(row.text) for row in loose) and not is_certain
    return [Sheet(name, coded) if are_bad_codes and len(plan.found) <= len(rows) / 2 else table]


def _code_list(rows: list[Row], dice_set: DiceSet) -> CodeList:
    if any(len(codes.PATTERN.findall(row.text)) > MOST_GROUPS for row in rows):
        raise DataError(f"A row has more than the limit of {MOST_GROUPS} codes.")
    return CodeList(Table(rows), dice_set, (), {})


def _typed(rows: list[Row]) -> list[Row]:
    """Lines of several numbers, and several lines with nothing else."""
    bare = {row.line for row in rows if not any(map(is_text, row.cells))}
    long = {row.line for row in rows if sum(map(str.isdigit, row.cells)) >= FEWEST_TYPED}
    lines = long | bare if len(bare) >= FEWEST_TYPED else long
    return [row for row in rows if row.line in lines]
