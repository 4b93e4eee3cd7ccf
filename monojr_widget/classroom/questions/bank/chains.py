"""The board as a Markov chain. The squares of this ring are named from 1."""

from functools import cache
from typing import TYPE_CHECKING, Any

from ..exercise import Exercise, ask, ask_about
from ..variants import Pick
from .engine import edition

if TYPE_CHECKING:
    from ....analysis.chain.chain import Chain

OTHER_DICE = (3, 2, 5, 6)


def one_row(pick: Pick) -> Exercise:
    start = pick([3, 1, 2, 4, 5])
    matrix = _ring(4).matrix(exact=True)
    return ask(
        f"{_setting(4)} Give the row of the matrix for a pawn on Square {start + 1}: "
        "eight chances, with spaces between them.",
        matrix[start],
        slips=[(matrix[:, start], "That is the column: ways to arrive. A row has ways to leave.")],
    )


def two_steps(pick: Pick) -> Exercise:
    picked = pick([(0, 2), (0, 5), (1, 2), (1, 7), (3, 2), (4, 3), (7, 2), (7, 4)])
    instead = {(0, 2): (3, 7), (0, 5): (2, 5), (1, 2): (3, 1), (1, 7): (2, 7)}
    instead |= {(3, 2): (3, 0), (7, 2): (5, 3), (7, 4): (5, 4)}
    return ask_about(picked, _two_steps, instead)


def _two_steps(journey: tuple[int, int]) -> Exercise:
    (start, end), ring = journey, _ring(4)
    ways = sum((start + a + b) % 8 == end for a in range(1, 5) for b in range(1, 5))
    return ask(
        f"{_setting(4)} A pawn is on Square {start + 1}. "
        f"What is the chance that it is on Square {end + 1} after two rolls?",
        _after(start, 2)[end],
        slips=[
            (_after(start, 1)[end], "That is after one roll."),
            (_after(end, 2)[start], "That is the journey the other way round."),
            (ring.matrix()[start, end] ** 2, "Use P @ P. P ** 2 only squares each entry."),
            (f"{ways}/16", "That would be right with no jump."),
        ],
        hint="Add up over every square where the first roll could end.",
    )


def whole_matrix(pick: Pick) -> Exercise:
    sides = pick(OTHER_DICE)
    return ask(
        f"{_setting(sides)} Build the 8 by 8 matrix, with a row for each square that a pawn "
        "leaves. Give Square 7 a row as if a pawn could start there.",
        _ring(sides).matrix(exact=True),
        places=3,
    )


def long_run(pick: Pick) -> Exercise:
    """It is answered from the matrix of question 3, so it has that question's die."""
    picked = pick.as_in(3, OTHER_DICE), pick([2, 0, 3, 4, 7])
    return ask_about(picked, _long_run, instead={(5, 4): (5, 1), (6, 3): (6, 1), (6, 7): (6, 1)})


def _long_run(numbers: tuple[int, int]) -> Exercise:
    sides, square = numbers
    return ask(
        f"{_setting(sides)} In the long run, what share of rolls end on Square {square + 1}?",
        _ring(sides).exact_long_run()[square],
        places=3,
        slips=[
            ("1/8", "That would be right with no jump."),
            ("1/7", "No roll ends on Square 7, but the other seven do not share equally."),
        ],
        hint="Take a high power of the matrix, and read any row.",
    )


@cache
def _ring(sides: int) -> "Chain":
    from ....analysis.chain.chain import Chain  # no other quiz should wait for NumPy

    return Chain(edition("eight-squares", sides=sides, cards=False), "roll", "pay", {})


@cache
def _after(start: int, rolls: int) -> Any:
    return _ring(4).after(start, rolls, exact=True)


def _setting(sides: int) -> str:
    return f"Use the ring of eight with its jump from 7 to 3, no cards, and a {sides}-sided die."


QUESTIONS = (one_row, two_steps, whole_matrix, long_run)
