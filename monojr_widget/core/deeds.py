"""Sets of deeds, as two words with a bit for each square. Only this file knows that.

A board of up to `WORD` squares never uses the high word, and is compiled without it.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

WORD = 60


class Deeds(NamedTuple):
    """A set that never changes, such as a move can hold."""

    low: int
    high: int


@dataclass(slots=True)
class Pile:
    """A set that a state or a board keeps."""

    low: int = 0
    high: int = 0


AnyDeeds: TypeAlias = Deeds | Pile

NO_DEEDS = Deeds(0, 0)


def is_low(square: int) -> bool:
    return square < WORD


def has_deed(deeds: AnyDeeds, square: int) -> bool:
    bits = deeds.low >> square if is_low(square) else deeds.high >> (square - WORD)
    return bits & 1 == 1


def with_deed(deeds: Deeds, square: int) -> Deeds:
    if is_low(square):
        return Deeds(deeds.low | 1 << square, deeds.high)
    return Deeds(deeds.low, deeds.high | 1 << (square - WORD))


def is_empty(deeds: AnyDeeds) -> bool:
    return not deeds.low | deeds.high


def in_both(some: AnyDeeds, others: AnyDeeds) -> Deeds:
    return Deeds(some.low & others.low, some.high & others.high)


def in_either(some: AnyDeeds, others: AnyDeeds) -> Deeds:
    return Deeds(some.low | others.low, some.high | others.high)


def without(some: AnyDeeds, others: AnyDeeds) -> Deeds:
    return Deeds(some.low & ~others.low, some.high & ~others.high)


def overlap(some: AnyDeeds, others: AnyDeeds) -> int:
    """How many are in both."""
    return ones(some.low & others.low) + ones(some.high & others.high)


def ones(word: int) -> int:
    return word.bit_count()


def include(pile: Pile, square: int, present: bool) -> None:
    """Put a deed in the pile, or take it out."""
    if is_low(square):
        pile.low = pile.low & ~(1 << square) | present << square
    else:
        pile.high = pile.high & ~(1 << (square - WORD)) | present << (square - WORD)


def include_all(pile: Pile, deeds: AnyDeeds, present: bool) -> None:
    pile.low, pile.high = in_either(pile, deeds) if present else without(pile, deeds)


def first_of(deeds: AnyDeeds) -> int:
    """The set must not be empty."""
    word, start = (deeds.low, 0) if deeds.low else (deeds.high, WORD)
    return start + width(word & -word) - 1


def last_of(deeds: AnyDeeds) -> int:
    return WORD + width(deeds.high) - 1 if deeds.high else width(deeds.low) - 1


def nth_of(deeds: AnyDeeds, place: int) -> int:
    """Counting from 0. The set must have so many."""
    word, start = deeds.low, 0
    if deeds.high and place >= ones(word):
        word, start, place = deeds.high, WORD, place - ones(word)
    for step in range(max(place, 4)):  # a processor is quicker at a loop whose end it can foresee
        word &= word - (step < place)
    return start + width(word & -word) - 1


def size_of(deeds: AnyDeeds) -> int:
    return ones(deeds.low) + ones(deeds.high)


def width(word: int) -> int:
    return word.bit_length()


def pile_of(squares: list[int]) -> Pile:
    pile = Pile()
    for square in squares:
        include(pile, square, True)
    return pile


def squares_of(deeds: AnyDeeds) -> list[int]:
    """In board order, as the set stands now. Compiled, it can only be looped over."""
    squares, bits = [], deeds.low | deeds.high << WORD
    while bits:
        squares.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return squares
