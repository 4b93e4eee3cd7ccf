"""Likely and unlikely."""

from fractions import Fraction

from ...events import chance
from ..exercise import Exercise, ask, ask_about
from ..variants import Pick
from .engine import dice

WORDS = ("impossible", "unlikely", "even", "likely", "certain")


def one_face(pick: Pick) -> Exercise:
    return ask_about(pick([6, 1, 2, 3, 4, 5]), _one_face, instead={1: 4})


def _one_face(face: int) -> Exercise:
    return ask(
        f"You roll one fair die. What is the chance of a {face}?",
        chance(dice(1), face),
        slips=[
            (Fraction(1, 2), "It happens or it does not, but those are not equally likely."),
            (Fraction(face, 6), f"How many of the faces show a {face}?"),
        ],
        hint="Count the faces that work, and then count all the faces.",
    )


def in_a_word(pick: Pick) -> Exercise:
    least = pick([2, 0, 1, 3, 4, 5, 6])
    found, half = chance(dice(1), lambda face: face > least), Fraction(1, 2)
    return ask(
        f"How likely are you to roll more than {least}?",
        WORDS[(found > 0) + (found >= half) + (found > half) + (found == 1)],
        choices=WORDS,
        hint="List the faces that work. Is that none, under half, half, over half, or all?",
    )


def how_many(pick: Pick) -> Exercise:
    rolls, face = pick([600, 120, 180, 240, 300, 420, 900, 1200]), pick([6, 1, 2, 3, 4, 5])
    share = chance(dice(1), face)
    return ask(
        f"You roll a fair die {rolls:,} times. How many times would you expect a {face}?",
        rolls * share,
        slips=[(share, "That is the chance for one roll. How many times in all those rolls?")],
        hint="Share the rolls equally among the faces.",
    )


def another_die(pick: Pick) -> Exercise:
    sides, least = pick([8, 10, 12, 20]), pick([6, 3, 4, 7])
    die = dice(1, sides)
    return ask(
        f"A fair die has {sides} sides, numbered from 1. What is the chance of {least} or more?",
        chance(die, lambda face: face >= least),
        slips=[
            (chance(die, lambda face: face > least), f"Did you count the {least} itself?"),
            (chance(die, least), f"That is just the {least}. Bigger numbers work too."),
        ],
        hint="Write out every face, and ring the ones that work.",
    )


QUESTIONS = (one_face, in_a_word, how_many, another_die)
