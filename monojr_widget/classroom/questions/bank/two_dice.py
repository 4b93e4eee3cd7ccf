"""Why seven?"""

from fractions import Fraction

from ...events import chance
from ..exercise import Exercise, ask
from ..variants import Pick
from .engine import dice

_TOTALS_DIFFER = "The totals are not equally likely. Count the squares of the grid instead."
_ORDER = "A 1 and a 2 is a different square of the grid from a 2 and a 1. Count both."


def one_total(pick: Pick) -> Exercise:
    return _total(6, pick([9, 3, 4, 5, 6, 8, 10, 11]), "You roll two fair dice.")


def at_least(pick: Pick) -> Exercise:
    least, two = pick([10, 5, 6, 8, 9, 11]), dice(2)
    wanted = range(least, two.span.stop)
    return ask(
        f"With two fair dice, what is the chance of a total of {least} or more?",
        chance(two, wanted),
        slips=[
            (Fraction(len(wanted), len(two.span)), _TOTALS_DIFFER),
            (chance(two, wanted[1:]), f"Did you count the ways to make {least} itself?"),
        ],
        hint="Add up the ways to make each total that works.",
    )


def other_dice(pick: Pick) -> Exercise:
    sides = pick([4, 8, 10, 12])
    total = sides + pick([1, 0, 2, -1])
    return _total(sides, total, f"Two fair dice have {sides} sides each, numbered from 1.")


def _total(sides: int, total: int, setting: str) -> Exercise:
    two = dice(2, sides)
    unordered = [throw for throw in two.throws() if throw[0] <= throw[1]]
    pairs = sum(sum(throw) == total for throw in unordered)
    return ask(
        f"{setting} What is the chance of a total of {total}?",
        chance(two, total),
        slips=[
            (Fraction(1, len(two.span)), _TOTALS_DIFFER),
            (Fraction(pairs, two.out_of), _ORDER),
            (Fraction(pairs, len(unordered)), _ORDER),
            (two.ways[total], "That is the number of ways. Out of how many?"),
        ],
        hint="Draw a grid, with one die along the top and the other down the side.",
    )


QUESTIONS = (one_total, at_least, other_dice)
