"""The layouts that hold counts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from operator import le, mul

from ..variation import band
from .cells import COUNT, THEORY, TOTAL, number
from .options import BY_LUCK, Body, Option, Standing
from .plan import Role, total_in
from .table import Column, Why, added


def tally_down(body: Body, key: Column) -> Iterator[Option]:
    """With the totals in `key`, and a column of counts for each group."""
    keys = {column: Role.TOTAL for column in body.numeric if column.values == key.values}
    lines = [c for c in body.numeric if c not in body.labels or c.place > key.place]
    lines = _without_bands(body, [c for c in lines if c not in keys and any(c.numbers)])
    if not lines or not (standing := _standing(body, key, lines)):
        return
    halves = [total / 2 for total in added(lines)]
    sums = [c for c in lines if c.filled == halves and (lines[2:] or TOTAL.fullmatch(c.heading))]
    lines = [column for column in lines if column not in sums[-1:]]
    rolled = [column for column in lines if COUNT.fullmatch(column.heading)]
    rolled = rolled or [c for c in lines if not _is_worked_out(body, c, key, lines)]
    if rolled and rolled != lines and not body.is_chosen:
        standing = min(standing, Standing.POSSIBLE)
        yield body.option(standing, keys | dict.fromkeys(rolled, Role.COUNT))
    yield body.option(standing, keys | dict.fromkeys(lines, Role.COUNT))


def counts_across(body: Body, data: list[Column]) -> Iterator[Option]:
    """A row for each group: under the totals, or with just a count for each, in order."""
    dice_set, rows = body.blank.dice_set, list(body.blank.row_groups())
    span, side, swapped = dice_set.span, body.numeric[0], body.blank.table.swapped
    headed = {column: Role.COUNT for column in data if total_in(column.heading) is not None}
    totals = [total_in(column.heading) for column in headed]
    if dice_set.count == 2 and totals == side.values == [*dice_set.faces]:
        yield body.option(Standing.POSSIBLE, {**headed, side: Role.DIE})
    elif {*span} <= {*totals} and (span[0] > 1 or number(data[0].heading)):
        is_plain = len(headed) == len(data) and not swapped
        yield body.option(Standing.PLAIN if is_plain else Standing.POSSIBLE, headed)
    lines = zip(*(column.cells for column in data[: len(span) + 1]), strict=True)
    sizes = [max((n for n, cell in enumerate(line, 1) if cell), default=0) for line in lines]
    if 2 * sizes.count(len(span)) >= len(rows) and not _has_totals(body, data[: len(span)]):
        plan, _ = body.option(Standing.POSSIBLE, dict.fromkeys(data[: len(span)], Role.COUNT))
        misfits = {n: Why.MISFIT for n, k in zip(rows, sizes, strict=True) if 0 < k != len(span)}
        plan = replace(plan, left_out={**plan.left_out, **misfits})
        # Six long columns under names are six groups' rolls, unless the user says otherwise.
        are_groups = data[0].heading and Role.GROUP not in plan.roles
        is_long = len(rows) >= BY_LUCK if swapped else len(rows) > BY_LUCK and are_groups
        if not (is_long and are_groups and swapped):
            yield Option(plan, Standing.SPARE if is_long else Standing.POSSIBLE)


def _has_totals(body: Body, data: list[Column]) -> bool:
    """Whether a row or a column lists them all. Six faces may do so by luck, unless they lead."""
    rows = zip(*(column.filled[: 12 if data[BY_LUCK:] else 1] for column in data), strict=True)
    columns = (c.numbers for c in data if body.is_label(c) or c.cells[BY_LUCK:])
    return len(data) in map(body.totals_listed, [*rows, *columns])


def _standing(body: Body, key: Column, lines: list[Column]) -> Standing | None:
    """How far `key` reads as the totals that were counted."""
    plan, _ = body.option(Standing.SPARE, {key: Role.TOTAL, lines[0]: Role.COUNT})
    groups, size = list(plan.row_groups().values()), len(plan.dice_set.span)
    totals = key.numbers[: groups.count(groups[0])]
    listed, are_distinct = body.totals_listed(totals), len({*totals}) == len(totals)
    is_first, is_one_group = key is body.numeric[0], len(lines) == 1
    are_most = are_distinct and 2 * len(totals) > size
    is_past_luck = listed > 4 or (len(totals) > BY_LUCK and is_one_group)
    is_plain = listed == size or (are_most and is_past_luck and not body.is_label(key))
    if (are_distinct or is_first) and any(COUNT.fullmatch(column.heading) for column in lines):
        return Standing.HEADED
    if is_plain:
        return Standing.HEADED if TOTAL.fullmatch(key.heading) else Standing.PLAIN
    is_ranked = are_most and lines[0].numbers == sorted(lines[0].numbers, reverse=True)
    if is_ranked or (listed > 2 and len(lines) <= (3 if are_most else 1)):
        return Standing.POSSIBLE
    could_be = body.is_chosen or are_most or (are_distinct and is_one_group)
    return Standing.SPARE if is_first and could_be else None


def _is_worked_out(body: Body, line: Column, key: Column, lines: list[Column]) -> bool:
    """It is theory, or the first column in another form, or is made up of other columns."""
    first, size, rolls = lines[0].filled, sum(line.numbers), sum(lines[0].numbers) or 1
    chances = [float(body.blank.dice_set.totals.get(int(total), 0)) for total in key.filled]
    forms = [[times * chance for chance in chances] for times in (size, rolls)]
    if line is not lines[0]:
        percents = [100 * count / rolls for count in first]
        forms += [percents, [*accumulate(first)], [*map(mul, key.filled, first)]]
    rounded = [[round(value + nudge) for value in form] for form in forms for nudge in (0, 1e-9)]
    parts = [c for c in lines[:100] if c is not line and all(map(le, c.filled, line.filled))]
    is_a_sum = sum(added(parts)) >= 0.9 * size and (len(parts) > 1 or lines[1:] == [line])
    is_a_sum |= bool(parts and TOTAL.fullmatch(line.heading))
    return is_a_sum or line.filled in rounded or bool(THEORY.fullmatch(line.heading))


def _without_bands(body: Body, lines: list[Column]) -> list[Column]:
    """The lab's downloads end with the exact chances, and the ordinary counts that they give."""
    if len(lines) < 3 or not all(0 <= p < 1 for p in body.blank.columns[-3].filled):
        return lines
    bands = [band(int(sum(lines[0].numbers)), p) for p in body.blank.columns[-3].filled]
    ends = [[pair[end] for pair in bands] for end in (0, 1)]
    return [column for column in lines if column.filled not in ends or column is lines[0]]
