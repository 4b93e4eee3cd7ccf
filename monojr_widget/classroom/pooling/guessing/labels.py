"""Columns that only number the rolls, or name the groups."""

from collections.abc import Iterator
from itertools import pairwise
from math import log

from ...dice import DiceSet
from .. import words
from ..cells import is_blank, is_name
from ..reading import Role
from ..table import Column
from . import surprise
from .candidate import Candidate
from .patterns import MOSTLY

HEADED_AS_NUMBERING = 2.0
WIDE = 7  # columns; with more, each row is a group's line of rolls


def numberings(columns: list[Column], dice_set: DiceSet) -> Iterator[tuple[Column, float]]:
    """Each with its surprise as one."""
    for n, column in enumerate(columns):
        numbers = column.numbers
        counting = surprise.as_numbering(numbers) - HEADED_AS_NUMBERING * _is_headed(column)
        fit, margin = min(counting, surprise.as_runs(numbers)), _margin(column, n, len(columns))
        if fit + surprise.at_gaps(column.values) + margin < surprise.as_unknown(numbers, dice_set):
            yield column, fit


def _margin(column: Column, n: int, width: int) -> float:
    """A numbering usually comes first. A later one must be plain, since rolls line up by luck."""
    numbers = column.numbers
    is_first = (n < 2 and len(numbers) > 2) or (n == 0 and numbers == [1, 2] and width > WIDE)
    for_place = 0 if is_first or _is_headed(column) else surprise.CLEARLY + log(n + 1)
    return for_place + surprise.CLEARLY * _has_digit(column.heading)


def _is_headed(column: Column) -> bool:
    """By "Roll", but not by "Roll 17", which is one roll."""
    return column.meaning == words.ROLL and not _has_digit(column.heading)


def _has_digit(heading: str) -> bool:
    return any(map(str.isdigit, heading))


def group_column(columns: list[Column], found: Candidate, numbered: list[Column]) -> Column | None:
    """`numbered` has the columns whose numbers come in runs."""
    first = min(column.place for column in found.roles)
    spare = [column for column in columns if column not in found.roles]
    each = [c for c in spare if c in numbered or _holds_names(c, c.place < first)]
    if found.having(Role.TOTAL) and found.having(Role.COUNT):
        # A name that changes with each total is only that total's label.
        each = [c for c in each if 2 * len(set(filter(None, c.cells))) <= len(c.cells)]
        each = [c for c in each if c.place < first or words.mentions_group(c.heading)]
    return min(each, key=lambda column: not words.mentions_group(column.heading), default=None)


def _holds_names(column: Column, before_rolls: bool) -> bool:
    """Names fill the column, or head each block of it. Remarks are few, and come anywhere."""
    filled = [cell for cell in column.cells if not is_blank(cell)]
    if column.meaning == words.GROUP or not filled:
        return bool(filled)
    if column.meaning or 2 * sum(map(is_name, filled)) < len(filled):
        return False
    if words.mentions_group(column.heading):
        return True
    if len(set(filled)) == 1 < len(filled) or all(map(words.meaning, filled)):
        return False  # such as "checked", or "Roll 1" and "Roll 2"
    scattered = sum(a != b for a, b in pairwise(filled)) >= len(set(filled))  # "odd", "even"
    heads_blocks = column.place == 0 and bool(column.cells[0])
    fills = len(filled) > MOSTLY * len(column.cells)
    return heads_blocks or (fills and (before_rolls or not scattered))
