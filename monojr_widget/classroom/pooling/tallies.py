"""The layouts that hold counts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from operator import le, mul

from ..variation import band
from .body import BY_LUCK, Body, Option
from .cells import COUNT, GROUP, NOT_ROLLED, TOTAL
from .plan import Role, total_in
from .table import Column, Why, added


def tally_down(body: Body, key: Column) -> Iterator[Option]:
    """With the totals in `key`, and a column of counts for each group."""
    keys = {column: Role.TOTAL for column in body.numeric if column.values == key.values}
    lines = [c for c in body.numeric if c not in body.labels or c.place > key.place]
    lines = _without_bands(body, [c for c in lines if c not in keys and any(c.numbers)])
    totals, span = key.numbers, body.dice_set.span
    listed, are_distinct = body.totals_listed(totals), len({*totals}) == len(totals)
    counted = [column for column in lines if COUNT.fullmatch(column.heading)]
    are_most = are_distinct and 2 * len(totals) > len(span) and not body.is_label(key)
    is_past_luck = listed > 4 or (len(totals) > BY_LUCK and len(lines) == 1)
    is_plain = listed == len(span) or (are_most and is_past_luck) or bool(are_distinct and counted)
    is_ranked = are_most and any(c.numbers == sorted(c.numbers)[::-1] for c in lines)
    is_partial = len(lines) == 1 and (is_ranked or (listed > 2 and not body.swapped))
    is_possible = body.is_chosen or counted or is_partial or totals[: len(span)] == [*span]
    if lines and (is_plain or (is_possible and key is body.numeric[0])):
        half = [total / 2 for total in added(lines)]
        sums = [c for c in lines if c.filled == half and (lines[2:] or TOTAL.fullmatch(c.heading))]
        lines = [column for column in lines if column not in sums[-1:]]
        rolled = counted or [c for c in lines if not _is_worked_out(body, c, key, lines)]
        yield from body.options_with(keys, Role.COUNT, lines, rolled or lines, is_plain)


def counts_across(body: Body, data: list[Column]) -> Iterator[Option]:
    """A row for each group: under the totals, or with just a count for each, in order."""
    span, side, rows = body.dice_set.span, body.numeric[0], list(body.blank.row_groups())
    headed = {column: Role.COUNT for column in data if total_in(column.heading) is not None}
    totals = [total_in(column.heading) for column in headed]
    if body.dice_set.count == 2 and totals == side.values == [*body.dice_set.faces]:
        yield body.option({**headed, side: Role.DIE}, is_plain=False)
    elif {*span} <= {*totals} and (span[0] > 1 or not GROUP.search(data[0].heading)):
        yield body.option(headed, is_plain=len(headed) == len(data) and not body.swapped)
    lines = zip(*(column.cells for column in data[: len(span) + 1]), strict=True)
    sizes = [max((n for n, cell in enumerate(line, 1) if cell), default=0) for line in lines]
    if 2 * sizes.count(len(span)) < len(rows) or _has_totals(body, data[: len(span)]):
        return
    plan, _ = body.option(dict.fromkeys(data[: len(span)], Role.COUNT), is_plain=False)
    misfits = {n: Why.MISFIT for n, k in zip(rows, sizes, strict=True) if 0 < k != len(span)}
    # Six long columns of faces, under names, are six groups' rolls.
    are_named = data[0].heading and Role.GROUP not in plan.roles
    are_rolls = len(rows) > BY_LUCK and all(value in span for c in data for value in c.numbers)
    if not (are_rolls and (are_named or body.swapped)) and not (
        are_named and body.swapped and rows[5:]
    ):
        yield Option(replace(plan, left_out={**plan.left_out, **misfits}), is_plain=False)


def _has_totals(body: Body, data: list[Column]) -> bool:
    """Whether a row or a column lists them all. Six faces may do so by luck, unless they lead."""
    rows = zip(*(column.filled[: 12 if data[BY_LUCK:] else 1] for column in data), strict=True)
    columns = (c.numbers for c in data if body.is_label(c) or c.cells[BY_LUCK:])
    return len(data) in map(body.totals_listed, [*rows, *columns])


def _is_worked_out(body: Body, line: Column, key: Column, lines: list[Column]) -> bool:
    """It is theory, or the first column in another form, or the mean or a sum of others."""
    first, size, rolls = lines[0].filled, sum(line.numbers), sum(lines[0].numbers) or 1
    chances = [float(body.dice_set.totals.get(int(total), 0)) for total in key.filled]
    forms = [[times * chance for chance in chances] for times in (size, rolls)]
    if others := [column for column in lines[:100] if column is not line and lines[2:]]:
        forms.append([total / len(others) for total in added(others)])
    if line is not lines[0]:
        forms.append(line.filled[:1] * len(first))  # such as "Out of 30"
        percents = [100 * count / rolls for count in first]
        forms += [percents, [*accumulate(first)], [*map(mul, key.filled, first)]]
    rounded = [[round(value + nudge) for value in form] for form in forms for nudge in (0, 1e-9)]
    parts = [c for c in lines[:100] if c is not line and all(map(le, c.filled, line.filled))]
    is_a_sum = sum(added(parts)) >= 0.9 * size and (len(parts) > 1 or lines[1:] == [line])
    is_a_sum |= bool(parts and TOTAL.fullmatch(line.heading))
    return is_a_sum or line.filled in rounded or bool(NOT_ROLLED.fullmatch(line.heading))


def _without_bands(body: Body, lines: list[Column]) -> list[Column]:
    """The lab's downloads end with the exact chances, and the ordinary counts that they give."""
    if len(lines) < 3 or not all(0 <= p < 1 for p in body.blank.columns[-3].filled):
        return lines
    bands = [band(int(sum(lines[0].numbers)), p) for p in body.blank.columns[-3].filled]
    ends = [[pair[end] for pair in bands] for end in (0, 1)]
    return [column for column in lines if column.filled not in ends or column is lines[0]]
