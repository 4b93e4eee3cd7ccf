"""Hand-in codes, such as 2D6-1K7QM-03ZRT-8WXA: a whole tally, short enough to copy by hand.

The letters are one number in Crockford's base 32. It holds the tally, a tag for the lab that made
it, and a check modulo a prime, which catches any one wrong letter and any two swapped neighbours.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import comb
from typing import NamedTuple

from .dice import DiceSet

MOST_TOTALS = 101
MOST_ROLLS = 1_000_000
TAGS = 32**4

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_CHECKS, _PRIME = 32**3, 32_749
_DASH = r"[-\u2010-\u2015\u2212]"
_BODIES = (
    rf"(?:{_DASH}[a-z\d]+){{2,}}|{_DASH}?[a-z\d]{{7,}}",  # as it is shown, or run together
    rf"(?: ?{_DASH} ?[a-z\d]+){{2,}}",
    r"(?= [a-z\d ]*\d)(?: [a-z\d]{5})+ [a-z\d]{1,5}\b",
)
PATTERN = re.compile(rf"(?<![a-z\d])(\d{{1,3}})d(\d{{1,3}})({'|'.join(_BODIES)})", re.IGNORECASE)


class Tally(NamedTuple):
    tag: int
    counts: tuple[int, ...]  # of each total in the span


def write(dice_set: DiceSet, tally: Tally) -> str:
    number = (_rank(tally.counts) * TAGS + tally.tag) * _CHECKS
    number += (_salt(dice_set) - number) % _PRIME
    letters = "".join(_LETTERS[number >> bit & 31] for bit in range(0, number.bit_length(), 5))
    return "-".join([f"{dice_set.count}D{dice_set.sides}", *re.findall(".{1,5}", letters[::-1])])


def read(dice_set: DiceSet, code: re.Match[str]) -> Tally:
    typed, prefix = re.sub(r"\W", "", code[0]).upper(), f"{dice_set.count}D{dice_set.sides}"
    if not typed.startswith(prefix):
        dice = "one die" if code[1] == "1" else f"{code[1]} dice"
        raise ValueError(f"is for other dice: {dice} with {code[2]} sides")
    letters = typed.removeprefix(prefix).translate(_LOOK_ALIKES)
    number = 0
    for letter in letters[:1_000]:
        number = number * 32 + _LETTERS.find(letter)
    rank, tag = divmod(number // _CHECKS, TAGS)
    size = len(dice_set.span)
    checked = set(letters) <= set(_LETTERS) and number % _PRIME == _salt(dice_set)
    if not checked or size > MOST_TOTALS or not 0 < rank < comb(MOST_ROLLS + size, size):
        raise ValueError("has a typing slip. Ask for it again")
    return Tally(tag, _unrank(rank, size))


def _salt(dice_set: DiceSet) -> int:
    return (dice_set.count * 101 + dice_set.sides) % _PRIME


def _rank(counts: Sequence[int]) -> int:
    """Stars and bars in the combinatorial number system: small tallies get small numbers."""
    return sum(_term(bar, stars) for bar, stars in enumerate(accumulate(counts)))


def _unrank(rank: int, size: int) -> tuple[int, ...]:
    stars = [MOST_ROLLS]
    for bar in reversed(range(size)):
        stars.append(bisect_right(range(stars[-1] + 1), rank, key=partial(_term, bar)) - 1)
        rank -= _term(bar, stars[-1])
    sums = [0, *stars[:0:-1]]
    return tuple(sums[n + 1] - sums[n] for n in range(size))


def _term(bar: int, stars: int) -> int:
    return comb(stars + bar, bar + 1)
