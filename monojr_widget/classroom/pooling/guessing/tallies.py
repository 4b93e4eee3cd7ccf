"""Layouts with a count for each total: down the side, along the top, or on a grid of pairs."""

from collections.abc import Iterator
from itertools import accumulate
from statistics import median

from ...dice import DiceSet
from .. import words
from ..reading import Role
from ..table import Column
from . import surprise
from .candidate import DERIVED, Candidate, at_headings, distinct, headed, sum_misses
from .patterns import BEYOND_LUCK, LARGER, longest_run, sum_among

MOST_TRIED = 3  # columns, as the list of totals
# How much rarer than a list of rolls each of these is.
TALLY, EACH_SHORT_TALLY, BARE_LINES, ONE_BARE_LINE = 2.0, 1.5, 4.0, 6.0
TOTALS_AMID_COUNTS = 4.0


def as_tally(keys: list[Column], columns: list[Column], dice_set: DiceSet) -> Iterator[Candidate]:
    """Totals down one of `keys`, and a column of counts for each group."""
    keys = [c for c in keys if c.share_in(range(1, dice_set.span[-1] + 1)) >= 0.5]
    fits = {key: surprise.as_listed_totals(key.numbers, dice_set) for key in keys}
    for key in sorted(keys, key=lambda c: fits[c] / len(c.numbers))[:MOST_TRIED]:
        again = [c for c in columns if c is not key and c.values == key.values]  # side by side
        lists = [key, *again] if len(key.numbers) == len(dice_set.span) else [key]
        rest = [c for c in columns if c not in lists]
        for beside in distinct(rest, [c for c in rest if len(c.numbers) <= len(key.numbers) + 2]):
            derived, wrong_sum = _derived(key, beside, dice_set)
            every = [c for c in beside if c not in derived]
            for counts in distinct(every, headed(every, words.COUNT)):
                roles = dict.fromkeys(lists, Role.TOTAL) | dict.fromkeys(counts, Role.COUNT)
                fit = TALLY + fits[key] + _as_counts(key, counts, dice_set) + DERIVED * len(derived)
                yield Candidate(roles, fit, derived, wrong_sum)


def under_each_total(every: list[Column], dice_set: DiceSet) -> Iterator[Candidate]:
    """A row of counts for each group, with the totals as headings."""
    counts = under_totals(every, dice_set.span)
    if rows := [row for row in zip(*(c.values for c in counts), strict=True) if any(row)]:
        fit = surprise.as_counts([words.total_in(c.heading) for c in counts], rows, dice_set)
        yield _with_row_sums(Candidate(dict.fromkeys(counts, Role.COUNT), fit), every)


def as_bare_lines(
    columns: list[Column], every: list[Column], dice_set: DiceSet
) -> Iterator[Candidate]:
    """A row for each group, with a count for each total in order. Some may be a count out."""
    full = [c for c in columns if 2 * len(c.numbers) > len(c.cells)]
    if len(full) < len(dice_set.span):  # a rare total is mostly blank, where a blank is a 0
        full = [c for c in every if c in columns or not any(c.cells)]
    counts, overflow = full[: len(dice_set.span)], [c for c in columns if c not in full]
    if not len(full) - 1 <= len(counts) == len(dice_set.span) > 3:
        return
    rows = [row for row in zip(*(c.values for c in counts), strict=True) if any(row)]
    short = [row for row in rows if row[-1] is None and None not in row[:-1]]
    fit = surprise.as_counts(dice_set.span, [r for r in rows if r not in short] or rows, dice_set)
    fit += sum(surprise.as_anything(list(filter(None, row))) for row in short)
    fit += sum(DERIVED + surprise.as_anything(column.numbers) for column in overflow)
    fit += (BARE_LINES if rows[1:] else ONE_BARE_LINE) + at_headings(counts, words.COUNT)
    found = Candidate(dict.fromkeys(counts, Role.COUNT), fit, dict.fromkeys(overflow, True))
    found.in_order = True
    yield _with_row_sums(found, full)


def as_grid(every: list[Column], dice_set: DiceSet) -> Iterator[Candidate]:
    """One die down the side, the other along the top, and a count for each pair."""
    counts = under_totals(every, dice_set.faces) if dice_set.count == 2 else []
    for side in (c for c in every if counts and c not in counts and c.values == [*dice_set.faces]):
        cells = [value for column in counts for value in column.values]
        fit = DERIVED + surprise.as_counts([dice_set.count] * len(cells), [cells], dice_set)
        yield Candidate({side: Role.DIE} | dict.fromkeys(counts, Role.COUNT), fit)


def under_totals(columns: list[Column], span: range) -> list[Column]:
    """The columns that the totals head in turn. So as not to hint, a teacher may start at 1."""
    found = (words.total_in(column.heading) for column in columns)
    run = longest_run([total if total in range(1, span[-1] + 1) else None for total in found])
    return [columns[n] for n in run] if len(run) >= min(BEYOND_LUCK, len(span)) else []


def is_theory(column: Column, key: Column, rolls: float, dice_set: DiceSet) -> bool:
    """Just what is expected of so many rolls, or of one for each way, or of a hundred."""
    shares: dict[float | None, float] = dict(zip(dice_set.span, dice_set.shares, strict=True))
    pairs = [(shares[t], n) for t, n in zip(key.values, column.values, strict=True) if t in shares]
    flat = len(set(dice_set.shares)) == 1  # real counts are then often as even
    return len(pairs) > 5 and any(
        all(n is not None and abs(n - size * share) < 0.501 for share, n in pairs)
        for size in (dice_set.out_of, 100, 100 if flat else rolls)
    )


def follows(column: Column, totals: Column, counts: Column) -> bool:
    """As percentages, a running sum, or total times count."""
    mine, theirs = ([value or 0 for value in each.values] for each in (column, counts))
    products = [(total or 0) * count for total, count in zip(totals.values, theirs, strict=True)]
    size = sum(theirs) or 1
    in_percent = all(abs(a - 100 * b / size) < 0.501 for a, b in zip(mine, theirs, strict=True))
    return in_percent or mine in (list(accumulate(theirs)), products)


def _as_counts(key: Column, counts: list[Column], dice_set: DiceSet) -> float:
    """Beside "Score", a lone "Total" is how many."""
    lone = len(counts) == 1 and key.meaning in (words.TOTAL, words.DIE)
    is_short = 2 * len(key.numbers) < len(dice_set.span) + 2
    return (
        surprise.as_counts(key.values, [column.values for column in counts], dice_set)
        + at_headings([key], words.TOTAL, words.DIE)
        + at_headings(counts, words.COUNT, *[words.TOTAL] * lone)
        + TOTALS_AMID_COUNTS * (counts[0].place < key.place < counts[-1].place)
        + EACH_SHORT_TALLY * len(counts) * is_short
    )


def _derived(
    key: Column, columns: list[Column], dice_set: DiceSet
) -> tuple[dict[Column, bool], Column | None]:
    """The columns that are no group's counts; and the class's sum, if it does not add up."""
    derived, sizes = {}, {column: sum(column.numbers) for column in columns}
    first = columns[0]
    for column in columns if columns[1:] else ():
        if column.values != first.values and follows(column, key, first):
            derived[column] = True
        elif is_theory(column, key, sizes[columns[column is first]], dice_set):
            derived[column] = False
    counts = [column for column in columns if column not in derived]
    place = sum_among([column.values for column in counts])
    named = headed(counts, words.TOTAL)
    large = [c for c in named if sizes[c] > LARGER * median(sizes.values())]
    is_sum_of_one = len(counts) == 2 and sum_misses(counts[1], counts[:1]) == 0
    sums = large or (named[-1:] if is_sum_of_one else [])
    total = counts[place] if place is not None else next(iter(sums), None)
    if total is None or not counts[1:]:
        return derived, None
    wrong = sum_misses(total, [column for column in counts if column is not total])
    return derived | {total: wrong == 0}, total if wrong is None else None


def _with_row_sums(found: Candidate, columns: list[Column]) -> Candidate:
    for column in (c for c in columns if c not in found.roles):
        if (wrong := sum_misses(column, list(found.roles))) is not None:
            found.derived[column] = not wrong
            found.surprise += DERIVED
    return found
