"""The layouts that hold rolls one by one: a column for each die, or a total in each cell."""

import re
from collections.abc import Iterator
from itertools import cycle
from statistics import median

from .body import BY_LUCK, Body, Option
from .cells import COUNT, DIE, GROUP, ROLL, TOTAL, damage, is_name, is_text
from .plan import Role, SheetPlan
from .table import Column, added
from .tallies import counts_across, tally_down


def options(body: Body) -> Iterator[Option]:
    """Those that run across the table are mostly found by swapping it."""
    for key in dict.fromkeys(body.numeric[:2] + body.numeric[-1:]):
        yield from tally_down(body, key)
    for data in body.without_labels():
        yield from counts_across(body, data)
        if _ends_in_a_sum(body, data):
            yield from counts_across(body, data[:-1])
        lines = [[column.filled[0] for column in data], *(column.numbers for column in data)]
        # All the totals, each once, are a tally's; unless they are few enough to be luck.
        has_totals = any(body.totals_listed(n) > (BY_LUCK if n == sorted(n) else 10) for n in lines)
        has_totals |= [column.numbers for column in data] == [[*body.dice_set.span]]
        if body.is_chosen or not has_totals:
            yield from _dice(body, data)
            yield from _totals(body, data)


def is_one_count_off(plan: SheetPlan, columns: list[Column]) -> bool:
    """Bare lines, with one number more or fewer than there are totals."""
    return abs(len(columns) - len(plan.dice_set.span)) == 1 and not columns[0].heading


def _ends_in_a_sum(body: Body, data: list[Column]) -> bool:
    return len(data) > 2 and not body.is_chosen and data[-1].filled == added(data[:-1])


def _dice(body: Body, data: list[Column]) -> Iterator[Option]:
    dice, is_tall = [Role.DIE] * body.dice_set.count, len(data[0].cells) > len(data)
    if len(dice) == 1 or (body.swapped and not is_tall):
        return
    is_headed = any(DIE.fullmatch(column.heading) for column in data)
    for pattern in (dice, [*dice, Role.TOTAL], [Role.TOTAL, *dice]):
        if len(data) == len(pattern) or (len(data) % len(pattern) == 0 and not body.swapped):
            is_plain = len(data) == len(pattern) and (is_headed or not body.swapped)
            yield body.option(dict(zip(data, cycle(pattern))), is_plain)
    faces = [column for column in data if max(column.numbers) <= body.dice_set.sides]
    if is_tall and len(dice) == len(faces) and added(faces) not in (c.filled for c in data):
        yield body.option(dict.fromkeys(faces, Role.DIE), is_plain=False)


def _totals(body: Body, data: list[Column]) -> Iterator[Option]:
    is_numbered = data != body.numeric and len(data[0].cells) > 2
    if body.swapped and not (is_numbered or body.is_chosen):
        return
    if _ends_in_a_sum(body, data):
        yield body.option(dict.fromkeys(data, Role.TOTAL), is_plain=False)
        data = data[:-1]
    is_mixed = data[0] in body.labels or not _stand_alone(body, data)
    is_mixed |= body.dice_set.count == 1 and is_one_count_off(body.blank, data)
    is_mixed |= len(data) < 3 and any(COUNT.fullmatch(column.heading) for column in data)
    rolled = [column for column in data if not data[1:] or _could_be_rolls(body, column, data)]
    yield from body.options_with({}, Role.TOTAL, data, rolled, is_plain=not is_mixed)


def _stand_alone(body: Body, data: list[Column]) -> bool:
    """No words are among them. With no headings, they are unbroken lists, with no stray number."""
    among = body.blank.columns[data[0].place : data[-1].place + 1]
    if any(is_name(cell) for column in among[:-1] for cell in set(column.cells)):
        return False
    if data[0].heading:
        return True
    after = {cell for column in body.blank.columns[data[-1].place :] for cell in column.cells}
    if any(is_text(cell) and re.search(r"\d", cell) and not damage(cell) for cell in after):
        return False
    rows = [row for row in zip(*(column.values for column in among), strict=True) if any(row)]
    sizes = [len(row) - row.count(None) for row in rows]
    are_unbroken = not any(None in row[:size] for row, size in zip(rows, sizes, strict=True))
    # A line with far fewer than the rest may be "Page 3 of 4".
    return are_unbroken and min(sizes, default=0) > min(4, max(sizes, default=0) / 2)


def _could_be_rolls(body: Body, column: Column, data: list[Column]) -> bool:
    """Beside columns of rolls there may be one of ages, of tables' numbers, or of the highest."""
    words, found = [ROLL, TOTAL] if len(data) == 2 else [ROLL], column.numbers
    headed = [c for c in data[:20] if any(word.fullmatch(c.heading) for word in words)]
    if GROUP.fullmatch(column.heading) or (
        headed and not any(w.fullmatch(column.heading) for w in words)
    ):
        return False
    if len(column.heading.split()) > 4 and not ROLL.search(column.heading):  # a form's question
        return False
    if data[2:] and found[5:] and column is data[-1]:
        rows = [*zip(*(other.filled for other in data[:-1]), strict=True)]
        if column.filled in ([*map(max, rows)], [*map(min, rows)], [*map(median, rows)]):
            return False
    hardly_varies = len({*found}) <= (2 if found[BY_LUCK:] else 1) < body.dice_set.sides
    is_low = body.dice_set.count > 1 and max(found) <= body.dice_set.sides
    return len(found) <= max(3, len(data)) or not (hardly_varies or is_low)
