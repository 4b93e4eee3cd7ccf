"""A file that is added again, perhaps with more rolls in it or with a slip put right."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from .plan import Role
from .sheets import Sheet
from .table import Why

# The lab's downloads are named after the pupil, the lab's tag, and the chart's long title.
_DOWNLOAD = re.compile(r"(?:(?:(.+)-)?([0-9a-f]{6})-)?(?:[^\W\d]+-){5,}[^\W\d]+[ .(]")


def download_tag(sheet: Sheet) -> str | None:
    found = _DOWNLOAD.match(sheet.name)
    return found[2] if found else None


def group_name(name: str, number: int) -> str:
    """For the rolls of the class's `number`th file, if nothing in it says whose they are."""
    if not (found := _DOWNLOAD.match(name)):
        return PurePosixPath(name).stem
    return found[1].replace("-", " ") if found[1] else f"File {found[2] or number}"


def origin(sheet: Sheet) -> str:
    """What two downloads of one file share. A browser calls the second a.csv "a (1).csv"."""
    return download_tag(sheet) or re.sub(r"( ?\(\d+\))+(?=\.\w+$)", "", sheet.name)


def is_same_file(new: Sheet, old: Sheet) -> bool:
    return new.name == (old.renamed_from or old.name) and new.rows == old.rows


def without_dropped_codes(new: Sheet, old: Sheet) -> Sheet:
    """A code that was left out stays out when its file comes again."""
    if not (new.has_codes and old.has_codes and old.plan.left_out):
        return new
    has_grown = {row.text for row in old.rows} <= {row.text for row in new.rows}
    return corrected_like(new, old) if has_grown or origin(old) == origin(new) else new


def originals(new: Sheet, sheets: Sequence[Sheet]) -> list[int]:
    """The sheets that `new` could be a copy of. A code says whose it is, and counts once anyway."""
    tables = [n for n, old in enumerate(sheets) if not (old.removed or old.may_be_copy)]
    tables = [n for n in tables if all(s.rows and not s.has_codes for s in (new, sheets[n]))]
    by_name = [n for n in tables if origin(new) == origin(sheets[n])]
    if by_name[1:] and not download_tag(new):  # the teacher has said that people share this name
        by_name = [n for n in by_name if _is_within(new, sheets[n])]
    return [n for n in tables if n in by_name or _agrees(new, sheets[n])]


def corrected_like(new: Sheet, old: Sheet) -> Sheet:
    """What was left out of `old` stays out, in the rows and columns that both have."""
    width = min(new.plan.table.width, old.plan.table.width)
    olds, news = ([*zip(*each.plan.table.cells[:width], strict=True)] for each in (old, new))
    for row in (row for row, why in old.plan.left_out.items() if why == Why.BY_HAND):
        same = [n for n, cells in enumerate(news) if cells == olds[row]]
        for n in same[olds[:row].count(olds[row]) :][:1]:  # equal rows are told apart by order
            new = new.with_row(n, counted=False)
    ignored = {c.heading for c in old.plan.having(Role.IGNORED) if c.heading and c.numbers}
    for column in (column for column in new.plan.columns if column.heading in ignored):
        new = new.with_role(column.place, Role.IGNORED)
    return new


def _is_within(new: Sheet, old: Sheet) -> bool:
    less, more = sorted([new.plan.pool.counts, old.plan.pool.counts], key=Counter.total)
    return bool(less) and less <= more


def _agrees(new: Sheet, old: Sheet) -> bool:
    """Whether they have four or more numbers in the same places, and no cell that differs."""
    columns = zip(old.plan.table.cells, new.plan.table.cells, strict=False)
    pairs = [pair for both in columns for pair in zip(*both, strict=False) if all(pair)]
    return all(was == now for was, now in pairs) and sum(was.isdigit() for was, _ in pairs) > 3
