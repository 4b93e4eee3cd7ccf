"""What an offer puts on the table. Tuples of integers, so that compiled bots can make offers."""

from typing import NamedTuple

WORD = 60  # a set of squares is two words, with a bit for each square


class Deeds(NamedTuple):
    low: int
    high: int


class Side(NamedTuple):
    deeds: Deeds
    cash: int
    cards: int


class Terms(NamedTuple):
    give: Side
    take: Side


NO_DEEDS = Deeds(0, 0)
NO_TERMS = Terms(Side(NO_DEEDS, 0, 0), Side(NO_DEEDS, 0, 0))


def has_deed(deeds: Deeds, square: int) -> bool:
    bits = deeds.low >> square if square < WORD else deeds.high >> (square - WORD)
    return bits & 1 == 1


def with_deed(deeds: Deeds, square: int) -> Deeds:
    if square < WORD:
        return Deeds(deeds.low | 1 << square, deeds.high)
    return Deeds(deeds.low, deeds.high | 1 << (square - WORD))


def is_empty(deeds: Deeds) -> bool:
    return not (deeds.low or deeds.high)


def squares_of(deeds: Deeds) -> list[int]:
    return [square for square in range(2 * WORD) if has_deed(deeds, square)]
