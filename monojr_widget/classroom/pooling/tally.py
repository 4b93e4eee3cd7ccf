"""Tells a tally from rolls. Rolls soon repeat a value; a tally lists each total once, in order."""

from ...core.errors import DataError
from ..dice import Handful
from . import columns as judge
from . import words
from .cells import is_name
from .doubts import either
from .hints import Hints
from .table import Column, Table

# So many different totals running are beyond luck: in any order, and in rising order.
DISTINCT, RISING = 9, 7


def find_tally(table: Table, usable: list[Column], hints: Hints) -> list[Column] | None:
    """The column of totals, and then each column of counts."""
    if hints.layout not in (None, "tally"):
        return None
    told = hints.layout == "tally" or table.across
    for key in usable[:1] if table.across or (told and hints.columns) else _keys(usable, hints):
        others = [c for c in usable if c is not key]
        counts = others if hints.columns else _counts(key, others)
        if counts and (told or _is_tally(key, counts, table, hints.handful)):
            return [key, *counts]
    if told:
        raise DataError(
            f"A tally needs a column of totals of {hints.handful.name}, and a column of counts. "
            "Name them with columns=, or check dice= and sides=."
        )
    return None


def lists_totals(column: Column, handful: Handful) -> bool:
    """Nothing but totals, each once and in order."""
    if column.meaning == words.ROLL or column.share_in(handful.span) < 1:
        return False
    ordered = all(map(judge.in_order, judge.blocks(column)))
    return ordered and _run(column) >= min(RISING, len(handful.span))


def _keys(usable: list[Column], hints: Hints) -> list[Column]:
    """The totals come first, unless a heading or their sheer number says otherwise."""
    counted = any(c.meaning == words.COUNT for c in usable) or hints.layout == "tally"
    keys = [
        c
        for n, c in enumerate(usable[:3])
        if c.share_in(hints.handful.span) >= 0.5 and c.meaning != words.COUNT
        if not n or counted or c.meaning == words.TOTAL or _run(c) >= DISTINCT
    ]
    span = hints.handful.span
    return sorted(keys, key=lambda c: (-_run(c) * c.share_in(span), c.meaning != words.TOTAL))


def _counts(key: Column, others: list[Column]) -> list[Column]:
    whole = [
        c
        for c in others
        if c.share_in(range(10**9)) > (0.5 if c.meaning == words.COUNT else judge.MOSTLY)
    ]
    whole = [c for c in whole if c.place > key.place or not judge.counts_up(c)]
    if any(c.meaning == words.COUNT for c in whole):
        whole = [c for c in whole if c.meaning in (words.COUNT, words.GROUP)]
    whole = [c for c in whole if not judge.is_derived(c, key, whole[0])]
    for end in [*whole[-1:], *whole[:1]]:
        rest = [c for c in whole if c is not end]
        likely = end.meaning == words.TOTAL or (len(rest) > 1 and sum(end.numbers) >= 10)
        if likely and judge.adds(end, rest, judge.MOSTLY if end.meaning == words.TOTAL else 1):
            return rest
    return whole


def _run(key: Column) -> float:
    return len(key.numbers) / len(judge.blocks(key))


def _is_tally(key: Column, counts: list[Column], table: Table, handful: Handful) -> bool:
    if any(c.meaning == words.COUNT for c in counts):
        return True
    dice = sum(c.meaning == words.DIE for c in counts)
    if dice or all(c.meaning == words.GROUP for c in [key, *counts]):
        return False
    if _run(key) < (2 if len(judge.blocks(key)) == 1 else min(4, len(handful.span))):
        return False
    if not _is_few_rows_of_rolls(key, counts, handful):
        if judge.counts_up(key, 2) and not judge.has_zeros(counts):
            return _numbers_faces(key, counts, handful)
        if _is_surely_tally(key, counts, handful):
            return True
    if _might_be_tally(key, counts, table, handful):
        every = [key, *counts]
        faces = all(c.share_in(handful.faces) == 1 for c in every) and len(every) == handful.count
        totals = all(c.share_in(handful.span) == 1 for c in every) or not faces
        raise either(every, "tally", *["dice"] * faces, *["totals"] * totals)
    return False


def _is_few_rows_of_rolls(key: Column, counts: list[Column], handful: Handful) -> bool:
    """In columns so short, one slip of the finger would pass for a count."""
    strays = sum(value not in handful.span for column in counts for value in column.numbers)
    few = len(key.numbers) < min(RISING, len(handful.span))
    return few and not key.heading and len(counts) > 2 and strays <= 1


def _unlike_rolls(counts: list[Column], handful: Handful) -> bool:
    return any(c.share_in(range(1, handful.span[-1] + 1)) <= judge.MOSTLY for c in counts)


def _numbers_faces(key: Column, counts: list[Column], handful: Handful) -> bool:
    """A column that counts up may list the totals, or number the rolls."""
    if key.numbers[0] not in handful.span or max(key.numbers) > handful.span[-1] + 1:
        return False
    if key.numbers[0] > 1 or _unlike_rolls(counts, handful):
        return True
    if max(key.numbers) > handful.span[-1]:
        return False
    if key.meaning == words.ROLL and len(key.numbers) < handful.sides:
        return False
    raise either([key, *counts], "tally", "totals")


def _is_surely_tally(key: Column, counts: list[Column], handful: Handful) -> bool:
    blocks, run = judge.blocks(key), _run(key)
    if max(key.numbers) > 2 * handful.span[-1] and key.share_in(handful.span) < judge.MOSTLY:
        return False
    headed = key.meaning in (words.TOTAL, words.DIE)
    counted = judge.has_zeros(counts) or _unlike_rolls(counts, handful)
    if not all(map(judge.in_order, blocks)):
        return run >= DISTINCT or (counted and len(blocks) == 1 and (headed or run >= 5))
    too_low = any(c.share_in(handful.span) < 1 for c in counts)
    not_dice = key.share_in(handful.faces) < 1
    return run >= RISING or headed or counted or (too_low and not_dice and run >= 4)


def _might_be_tally(key: Column, counts: list[Column], table: Table, handful: Handful) -> bool:
    a_row_each = any(all(map(is_name, c.cells)) and len(set(c.cells)) > 1 for c in table.columns)
    if key.share_in(handful.span) < 1 or len(judge.blocks(key)) > 1 or a_row_each:
        return False
    run, rising = _run(key), key.numbers == sorted(key.numbers)
    ranked = judge.in_order(key.numbers) or judge.in_order(counts[0].numbers)
    bare_pair = len(counts) == 1 and not key.heading
    return key.meaning == words.TOTAL or (rising and (run > 2 or bare_pair)) or (ranked and run > 4)
