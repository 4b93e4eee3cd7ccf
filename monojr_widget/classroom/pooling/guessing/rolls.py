"""Layouts with a cell for each roll: its total, or each of its dice."""

from collections.abc import Iterator
from itertools import pairwise
from math import log

from ...dice import DiceSet
from .. import words
from ..reading import Role
from ..table import Column
from . import surprise
from .candidate import DERIVED, Candidate, at_headings, distinct, headed, sum_misses
from .patterns import MOSTLY

SURELY_FACES = 6.0
BARE_SETS = 3.0  # three or more sets of dice side by side are rare without headings


def as_dice(columns: list[Column], dice_set: DiceSet) -> Iterator[Candidate]:
    size, sums = dice_set.count, _sums_of_dice(columns, dice_set)
    faces = [c for c in columns if c.share_in(dice_set.faces) >= 0.5 and c not in sums]
    summed = [die for dice in sums.values() for die in dice]
    for dice in distinct(faces, summed, headed(faces, words.DIE), _face_like(faces, dice_set)):
        if size == 1 or len(dice) % size:
            continue
        sets = [dice[n : n + size] for n in range(0, len(dice), size)]
        found = Candidate(dict.fromkeys(dice, Role.DIE), at_headings(dice, words.DIE))
        found.surprise += sum(surprise.as_faces(die.numbers, dice_set) for die in dice)
        found.surprise += surprise.SLIP * sum(map(_half_thrown, sets))
        found.surprise += BARE_SETS * (len(sets) > 2 and not dice[0].heading)
        checks = [c for c in columns if sums.get(c) in sets]
        checks = checks or [c for c in headed(columns, words.TOTAL) if c not in dice]
        if len(checks) == len(sets):
            found.roles |= dict.fromkeys(checks, Role.TOTAL)
            found.surprise += sum(map(_as_sum, checks, sets))
        yield found


def as_totals(columns: list[Column], dice_set: DiceSet, chosen: bool) -> Iterator[Candidate]:
    """If the user has `chosen` the columns, all of them are rolls."""
    beside = Candidate({}, 0) if chosen else _beside_rolls(columns, dice_set)
    could_be = range(1, dice_set.span[-1] + 1)
    columns = [c for c in columns if c not in beside.derived]
    columns = [c for c in columns if chosen or len(c.cells) < 3 or c.share_in(could_be) >= 0.5]
    meanings = (words.TOTAL, words.DIE) if dice_set.count == 1 else (words.TOTAL,)
    faces, sums = _face_like(columns, dice_set), list(_sums_of_dice(columns, dice_set))
    not_faces = [column for column in columns if column not in faces]
    for totals in distinct(columns, headed(columns, *meanings), not_faces, sums):
        fit = sum(
            surprise.as_totals(c.numbers, dice_set) + surprise.at_gaps(c.values) for c in totals
        )
        fit += beside.surprise + at_headings(totals, *meanings)
        yield Candidate(dict.fromkeys(totals, Role.TOTAL), fit, beside.derived)


def _beside_rolls(columns: list[Column], dice_set: DiceSet) -> Candidate:
    """A tally that was made of the rolls, and a last column that adds up the groups'."""
    found, span = Candidate({}, 0), list(dice_set.span)
    longest = max(len(column.numbers) for column in columns)
    for totals, counts in pairwise(columns):
        if totals.numbers == span and len(counts.numbers) <= len(span) < longest - 2:
            found.derived |= {totals: True, counts: False}
            found.surprise += DERIVED + surprise.as_counts(totals.values, [counts.values], dice_set)
    *parts, last = [column for column in columns if column not in found.derived]
    are_dice = headed(parts, words.DIE) or last in _sums_of_dice([*parts, last], dice_set)
    wrong = sum_misses(last, parts) if parts[1:] and last.numbers[2:] and not are_dice else None
    if wrong is not None:
        found.derived[last] = not wrong
        found.surprise += _as_sum(last, parts)
    return found


def _as_sum(total: Column, parts: list[Column]) -> float:
    wrong = sum_misses(total, parts)
    if wrong is None:
        return surprise.as_anything(total.numbers)
    return DERIVED * (wrong + (total.meaning != words.TOTAL))


def _sums_of_dice(columns: list[Column], dice_set: DiceSet) -> dict[Column, list[Column]]:
    """Each is just after its dice, or just before."""
    sums, size = dict[Column, list[Column]](), dice_set.count
    for n, total in enumerate(columns):
        for dice in (columns[max(0, n - size) : n], columns[n + 1 : n + 1 + size]):
            faces = len(dice) == size > 1 and all(
                c.share_in(dice_set.faces) >= MOSTLY for c in dice
            )
            if faces and total.numbers[1:] and sum_misses(total, dice) is not None:
                sums.setdefault(total, dice)
    return sums


def _half_thrown(dice: list[Column]) -> int:
    rows = zip(*(die.values for die in dice), strict=True)
    return sum(0 < row.count(None) < len(dice) for row in rows)


def _face_like(columns: list[Column], dice_set: DiceSet) -> list[Column]:
    def evidence(numbers: list[float]) -> float:
        return surprise.as_totals(numbers, dice_set) - surprise.as_faces(numbers, dice_set)

    needed = SURELY_FACES + log(max(1, len(columns) / 4))  # of many columns, one is low by luck
    return [c for c in columns if dice_set.count > 1 and evidence(c.numbers) > needed]
