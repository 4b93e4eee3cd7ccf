"""The layouts that hold rolls one by one: a column for each die, or a total in each cell."""

from collections.abc import Iterator
from itertools import cycle

from .cells import COUNT, DIE, GROUP, ROLL, TOTAL, is_name
from .options import BY_LUCK, Body, Option, Standing
from .plan import Role, SheetPlan
from .table import Column, added
from .tallies import counts_across, tally_down

MOST_TRIED = 12  # columns, each on its own


def options(body: Body) -> Iterator[Option]:
    """Those that run across the table are mostly found by swapping it."""
    data = [column for column in body.numeric if column not in body.labels]
    for key in dict.fromkeys(body.numeric[:2] + body.numeric[-1:]):
        yield from tally_down(body, key)
    choices = [data]
    for label in body.labels[::-1]:  # a few rolls may count up by luck, and many may be sorted
        if len(label.cells) <= BY_LUCK or (label.is_in_runs and not GROUP.search(label.heading)):
            choices.append([c for c in body.numeric if c is label or c in choices[-1]])
    for columns in filter(None, choices):
        yield from counts_across(body, columns)
        lines = [[column.filled[0] for column in columns], *(c.numbers for c in columns)]
        if body.is_chosen or not any(_are_the_totals(body, line) for line in lines):
            yield from _dice(body, columns)
            yield from _totals(body, columns)
    if data[1:] and data[0].cells[2:] and not (body.is_chosen or body.blank.table.swapped):
        for start, column in enumerate(data[:MOST_TRIED]):
            dice = data[start : start + body.blank.dice_set.count]
            yield body.option(Standing.SPARE, {column: Role.TOTAL})
            yield body.option(Standing.SPARE, dict.fromkeys(dice, Role.DIE))


def is_one_count_off(plan: SheetPlan, columns: list[Column]) -> bool:
    """Bare lines, with one number more or fewer than there are totals."""
    return abs(len(columns) - len(plan.dice_set.span)) == 1 and not columns[0].heading


def _are_the_totals(body: Body, line: list[float]) -> bool:
    """Each once, and too many of them for rolls to have come so."""
    return body.totals_listed(line) > (BY_LUCK if line == sorted(line) else 10)


def _dice(body: Body, data: list[Column]) -> Iterator[Option]:
    dice, is_upright = [Role.DIE] * body.blank.dice_set.count, not body.blank.table.swapped
    for pattern in [dice, [*dice, Role.TOTAL], [Role.TOTAL, *dice]] if dice[1:] else []:
        roles, is_one_set = dict(zip(data, cycle(pattern))), len(data) == len(pattern)
        is_long = is_one_set and len(data[0].cells) > len(data)
        if len(data) % len(pattern) == 0 and (is_upright or is_long):
            headings = [column.heading for column in data if roles[column] == Role.DIE]
            standing = Standing.PLAIN if is_one_set and is_upright else Standing.POSSIBLE
            are_dice = all(map(DIE.fullmatch, headings))
            is_headed = are_dice and len({heading[-1] for heading in headings}) <= len(dice)
            yield body.option(Standing.HEADED if is_headed else standing, roles)


def _totals(body: Body, data: list[Column]) -> Iterator[Option]:
    is_numbered = data != body.numeric and len(data[0].cells) > 2
    if body.blank.table.swapped and not (is_numbered or body.is_chosen):
        return
    if data[2:] and not body.is_chosen and data[-1].filled == added(data[:-1]):
        yield body.option(Standing.POSSIBLE, dict.fromkeys(data, Role.TOTAL))
        data = data[:-1]
    is_mixed = _are_unalike(body.blank, data) or (data[1:] and data[0] in body.labels)
    standing = Standing.POSSIBLE if is_mixed else Standing.PLAIN
    is_headed = all(ROLL.fullmatch(column.heading) for column in data)
    yield body.option(Standing.HEADED if is_headed else standing, dict.fromkeys(data, Role.TOTAL))


def _are_unalike(plan: SheetPlan, columns: list[Column]) -> bool:
    """Beside a column of rolls there may be one of ages, of tables' numbers, or of notes."""
    dice_set, between = plan.dice_set, plan.columns[columns[0].place : columns[-1].place]
    words = {1: [COUNT], 2: [ROLL, GROUP, COUNT, TOTAL]}.get(len(columns), [ROLL, GROUP])
    long = [c.numbers for c in columns if columns[1:] and len(c.numbers) > max(3, len(columns))]
    return (
        any(word.fullmatch(column.heading) for word in words for column in columns)
        or any(is_name(column.cells[0]) for column in between)
        or any(len({*found}) <= (2 if found[BY_LUCK:] else 1) < dice_set.sides for found in long)
        or (dice_set.count > 1 and any(max(found) <= dice_set.sides for found in long))
        or (dice_set.count == 1 and is_one_count_off(plan, columns))
    )
