"""A file that is added again, perhaps with more rolls in it or with a slip put right."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from .file_names import download_tag, origin
from .hints import Hints
from .reading import Role
from .sheets import CodeSheet, Sheet, TableSheet
from .table import Table

FEWEST_ALIKE = 4  # cells, for two files with nothing else in common


def is_same_file(new: Sheet, old: Sheet) -> bool:
    return type(new) is type(old) and (new.given_name, new.rows) == (old.given_name, old.rows)


def originals(new: Sheet, sheets: Sequence[Sheet]) -> list[int]:
    """The sheets that `new` could be a copy of."""
    tables = _to_compare(new, sheets)
    by_name = namesakes(new, sheets)
    if len(by_name) > 1 and not download_tag(new.given_name):
        by_name = []  # the teacher has said that different people's files have this name
    return [n for n, old in tables.items() if n in by_name or _shares_rolls(new, old)]


def namesakes(new: Sheet, sheets: Sequence[Sheet]) -> list[int]:
    return [n for n, old in _to_compare(new, sheets).items() if _named_alike(new, old)]


def without_dropped_codes(new: Sheet, old: Sheet) -> Sheet:
    """A code that was left out stays out when its file comes again."""
    if not (isinstance(new, CodeSheet) and isinstance(old, CodeSheet) and old.dropped):
        return new
    texts = {row.text for row in new.rows}
    if not _named_alike(new, old) and any(row.text not in texts for row in old.rows):
        return new
    dropped = {row.text for row in old.rows if row.line in old.dropped}
    dropped -= {row.text for row in old.rows if row.line not in old.dropped}
    return replace(new, dropped=new.dropped | {r.line for r in new.rows if r.text in dropped})


def corrected_like(new: Sheet, old: Sheet) -> Sheet:
    """With the changes that a teacher made to `old`, in the rows and columns that both have."""
    if not (isinstance(new, TableSheet) and isinstance(old, TableSheet)):
        return new
    if new.table.swapped != old.table.swapped:
        new = new.swapped()
    guess = TableSheet.guessed(old.name, old.rows, Hints(old.dice_set), old.table.swapped).reading
    left_out, roles = dict(new.reading.left_out), list(new.reading.roles)
    new_rows = _rows_by_content(new.table, old.table.width)
    for content, row in _rows_by_content(old.table, new.table.width).items():
        why = old.reading.left_out.get(row)
        if why != guess.left_out.get(row) and content in new_rows:
            left_out.pop(new_rows[content], None)
            if why:
                left_out[new_rows[content]] = why
    headings = zip(
        old.table.headings(old.reading.left_out), new.table.headings(left_out), strict=False
    )
    doubted = set(new.reading.doubted)
    for place, (was, now) in enumerate(headings):
        if was == now and old.reading.roles[place] != guess.roles[place]:
            roles[place] = old.reading.roles[place]
            doubted.discard(place)
    reading = replace(
        new.reading, roles=tuple(roles), left_out=left_out, doubted=frozenset(doubted)
    )
    return new if reading == new.reading else new.with_reading(reading)


def _to_compare(new: Sheet, sheets: Sequence[Sheet]) -> dict[int, TableSheet]:
    """Hand-in codes are left out, since each says whose it is and counts once anyway."""
    if not (isinstance(new, TableSheet) and new.rows):
        return {}
    return {
        n: old
        for n, old in enumerate(sheets)
        if isinstance(old, TableSheet) and old.rows and not (old.removed or old.may_be_copy)
    }


def _named_alike(new: Sheet, old: Sheet) -> bool:
    return origin(new.given_name) == origin(old.given_name)


def _shares_rolls(new: Sheet, old: TableSheet) -> bool:
    less, more = sorted([new.pool.counts, old.pool.counts], key=Counter.total)
    if _named_alike(new, old) and less and less <= more:
        return True
    agreed = _agreement(new, old)
    return len(agreed) >= FEWEST_ALIKE and all(agreed)


def _agreement(new: Sheet, old: TableSheet) -> list[bool]:
    """Whether each roll or name of `old` is in the same place in `new`, where both have a cell."""
    reading = old.reading
    # Of a tally, only the counts: any two list the same totals.
    telling = {Role.COUNT} if reading.layout == "tally" else {Role.DIE, Role.TOTAL}
    places = {n for n, role in enumerate(reading.roles) if role in telling or role == Role.GROUP}
    agreed = []
    for down, (one, other) in enumerate(zip(old.rows, new.rows, strict=False)):
        for across, (was, now) in enumerate(zip(one.cells, other.cells, strict=False)):
            row, place = (across, down) if reading.swapped else (down, across)
            if was and now and row not in reading.left_out and place in places:
                agreed.append(was == now)
    return agreed


def _rows_by_content(table: Table, width: int) -> dict[tuple[tuple[str, ...], int], int]:
    """Equal rows are told apart by which of them comes first."""
    seen, rows = Counter[tuple[str, ...]](), {}
    for row, cells in enumerate(zip(*table.cells[:width], strict=True)):
        seen[cells] += 1
        rows[cells, seen[cells]] = row
    return rows
