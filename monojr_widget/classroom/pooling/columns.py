"""What a column is, to judge by its numbers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import log

from ..dice import Handful
from . import words
from .cells import is_blank, is_name
from .table import Column

MOSTLY = 0.75
SLIP = 0.002  # the chance allowed for any one impossible value


def counts_up(column: Column, least: int = 4) -> bool:
    """A roll's number: 1, 2, 3, with perhaps a gap, or a fresh start for each group."""
    values = column.numbers
    steps = [b == a + 1 for a, b in pairwise(values)]
    if column.meaning in (words.DIE, words.TOTAL, words.GROUP, words.COUNT) or not values:
        return False
    if len(values) >= 10:
        return sum(steps) >= MOSTLY * len(steps)
    expected = column.meaning == words.ROLL or (column.place < 2 and len(values) >= least)
    return expected and all(steps) and values[0] <= 1


def numbers_groups(column: Column) -> bool:
    """1, 1, 1, 2, 2, 2: runs that dice would not give."""
    values = column.numbers
    repeats = sum(a == b for a, b in pairwise(values))
    if words.asks_for_group(column.heading):
        return True
    unnamed = column.meaning in (None, words.GROUP)
    runs = len(values) - repeats == len(set(values)) > 1 and 0 not in values
    return unnamed and runs and repeats >= max(8, MOSTLY * len(values))


def names_groups(column: Column, rolls: Column) -> bool:
    """Names fill the column, or head each block of it. Remarks are few, and come anywhere."""
    filled = [cell for cell in column.cells if not is_blank(cell)]
    if column.meaning in (words.OTHER, words.COUNT) or sum(map(is_name, filled)) <= len(filled) / 2:
        return False
    one_word = len(set(filled)) < 2 and column.meaning != words.GROUP
    if one_word or all(words.meaning(cell) == words.ROLL for cell in filled):
        return False  # such as "checked", or "Roll 1" and "Roll 2"
    scattered = sum(a != b for a, b in pairwise(filled)) >= len(set(filled))
    if column.place > rolls.place and scattered and column.meaning != words.GROUP:
        return False  # such as "odd" and "even"
    heads_blocks = column.place == 0 and is_name(column.cells[0])
    return column.meaning == words.GROUP or heads_blocks or len(filled) > MOSTLY * len(column.cells)


def adds(total: Column, parts: Sequence[Column], share: float = MOSTLY) -> bool:
    rows = zip(total.values, *(part.values for part in parts), strict=True)
    sums = [(value, sum(filter(None, rest))) for value, *rest in rows if value is not None]
    right = sum(value == added for value, added in sums)
    return bool(parts) and right >= max(1, share * len(sums))


def has_zeros(counts: list[Column]) -> bool:
    """A count may be 0, but a roll only by a slip."""
    values = [value for column in counts for value in column.numbers]
    return values.count(0) > len(values) / 20


def is_derived(column: Column, totals: Column, counts: Column) -> bool:
    """A tally's running sum, percentages, or total times count."""
    mine, theirs = ([value or 0 for value in each.values] for each in (column, counts))
    products = [(total or 0) * count for total, count in zip(totals.values, theirs, strict=True)]
    shares = [round(100 * count / (sum(theirs) or 1)) for count in theirs]
    return mine != theirs and mine in (list(accumulate(theirs)), products, shares)


def blocks(column: Column) -> list[list[float]]:
    """Cut wherever a value comes again. A tally has one long block for each group."""
    found: list[list[float]] = [[]]
    for value in column.numbers:
        if value in found[-1] or len(found[-1]) > 1_000:
            found.append([])
        found[-1].append(value)
    return found


def in_order(values: Sequence[float]) -> bool:
    return list(values) in (sorted(values), sorted(values, reverse=True))


def faces_over_totals(columns: Sequence[Column], handful: Handful) -> float:
    """The log of how much likelier these numbers are as single faces than as totals."""
    as_face, as_total = _chances(handful)
    return sum(
        log(max(SLIP, as_face.get(value, 0)) / max(SLIP, as_total.get(value, 0)))
        for column in columns
        for value in column.numbers
    )


@lru_cache(maxsize=8)
def _chances(handful: Handful) -> tuple[dict[float, float], dict[float, float]]:
    as_total = zip(map(float, handful.span), handful.fair.shares, strict=True)
    return dict.fromkeys(map(float, handful.faces), 1 / handful.sides), dict(as_total)
