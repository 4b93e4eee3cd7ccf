"""The algebra of finite distributions, each a mapping of outcomes to chances.

Exact chances are worked as whole weights over one denominator, since adding Fractions is slow.
icepool (2.1.3) holds neither floats nor a remainder, and its sum of 1,000 dice overflows the stack.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import fsum, gcd, inf, lcm, log10, nan
from numbers import Rational
from typing import Any, NamedTuple, TypeAlias

from ..core.decimals import meant
from .exactly import tidied

Chance: TypeAlias = Fraction | float
Chances: TypeAlias = Mapping[Any, Any]

MOST_DIGITS = 4_000  # in a denominator: Python refuses to print a much longer number
MOST_PAIRS = 2_000_000  # of outcomes that are added
MOST_OUTCOMES = 100_000
_TOO_LONG = 10**MOST_DIGITS + 1


class Part(NamedTuple):
    """One outcome, or several together. The mean and variance are those given that it happens."""

    chance: Any
    mean: Any  # nan if it is not known
    variance: Any


def total(terms: Iterable[Any]) -> Any:
    """Exact if the terms are."""
    each = list(terms)
    if not _are_exact(each):
        return fsum(each)
    out_of = lcm(*{term.denominator for term in each})
    return Fraction(sum(term.numerator * (out_of // term.denominator) for term in each), out_of)


def is_too_long(number: Any) -> bool:
    return isinstance(number, Fraction) and number.denominator >= _TOO_LONG


def printable(number: Any) -> Any:
    return float(number) if is_too_long(number) else number


def moments(parts: Sequence[Part]) -> tuple[Any, Any]:
    """The mean and variance of them all."""
    if endless := [part.mean for part in parts if not abs(part.mean) < inf]:
        return (mean, inf) if abs(mean := sum(endless)) == inf else (nan, nan)
    mean = total(p * each for p, each, _ in parts)
    centre = 0 if isinstance(mean, Rational) else mean  # floats would lose their digits
    square = total(p * (variance + (each - centre) ** 2) for p, each, variance in parts)
    return printable(mean), printable(square - (mean - centre) ** 2)


def merged(pairs: Iterable[tuple[Any, Chance]]) -> dict[Any, Chance]:
    """The chances of equal outcomes are added. Outcomes are in order, if they have one."""
    parts, spellings = defaultdict(list), dict[Any, Any]()
    for outcome, chance in pairs:
        parts[spellings.setdefault(meant(outcome), outcome)].append(chance)
    try:
        order = sorted(parts)
    except TypeError:
        order = list(parts)
    return {x: printable(total(parts[x])) if parts[x][1:] else parts[x][0] for x in order}


def added(one: Chances, other: Chances) -> dict[Any, Chance]:
    """Of an outcome from each, drawn independently."""
    units = _Units([*one, *other])
    (ours, our_sum), (theirs, their_sum) = units.weighed(one), units.weighed(other)
    check_digits(log10(our_sum) + log10(their_sum))
    _check_pairs(len(ours) * len(theirs) * _heft(our_sum) * _heft(their_sum))
    return units.as_chances(_convolved(ours, theirs), our_sum * their_sum)


def sum_of(chances: Chances, times: int) -> dict[Any, Chance]:
    """Of so many independent outcomes."""
    units = _Units(list(chances))
    weights, out_of = units.weighed(chances)
    check_digits(times * log10(out_of))
    if len(weights) > 1 and _are_exact(weights.values()):
        low = min(weights)
        step = gcd(*(outcome - low for outcome in weights))
        size = (max(weights) - low) // step * times + 1
        if size <= MOST_OUTCOMES and size * len(weights) * _heft(out_of) <= MOST_PAIRS:
            terms = {(outcome - low) // step: weight for outcome, weight in weights.items()}
            found = enumerate(_power(terms, times))
            return units.as_chances({times * low + n * step: w for n, w in found}, out_of**times)
    so_far, pairs = {0: 1}, 0.0
    for _ in range(times):
        _check_pairs(pairs := pairs + len(so_far) * len(weights) * _heft(out_of))
        so_far = _convolved(so_far, weights)
    return units.as_chances(so_far, out_of**times)


def check_digits(digits: float) -> None:
    if digits > MOST_DIGITS:
        raise ValueError(
            f"The exact answer has fractions of about {round(digits):,} digits, and the limit is "
            f"{MOST_DIGITS:,}. Ask about fewer."
        )


def _power(terms: dict[int, int], times: int) -> list[int]:
    """A polynomial's coefficients by J. C. P. Miller's recurrence, which finds each just once."""
    first = terms.pop(0)
    found = [first**times]
    for n in range(1, max(terms) * times + 1):
        parts = (((times + 1) * k - n) * a * found[n - k] for k, a in terms.items() if k <= n)
        found.append(sum(parts) // (n * first))
    return found


def _convolved(ours: Chances, theirs: Chances) -> dict[Any, Any]:
    sums = defaultdict[Any, Any](int)
    for outcome, weight in ours.items():
        for other, its_weight in theirs.items():
            sums[outcome + other] += weight * its_weight
    if len(sums) > MOST_OUTCOMES:
        raise ValueError(f"That sum has more than {MOST_OUTCOMES:,} outcomes, which is the limit.")
    return sums


def _check_pairs(pairs: float) -> None:
    if pairs > MOST_PAIRS:
        raise ValueError(
            f"That sum is too much work: the limit is {MOST_PAIRS:,} pairs of outcomes, and fewer "
            "with long fractions. Add fewer, or merge outcomes with map."
        )


def _heft(out_of: int) -> float:
    """About how many times slower its weights are to multiply than small numbers."""
    return 1 + out_of.bit_length() / 500


class _Units:
    """Outcomes are added as whole numbers of one small unit, so that equal sums are equal."""

    def __init__(self, outcomes: Sequence[Any]) -> None:
        if not all(abs(outcome) < inf for outcome in outcomes):
            raise ValueError("Only finite numbers have a sum. Change the others with map.")
        self._are_floats = not _are_exact(outcomes)
        self._in_one = lcm(*{meant(outcome).as_integer_ratio()[1] for outcome in outcomes})

    def weighed(self, chances: Chances) -> tuple[dict[int, Any], int]:
        possible = {self._count(outcome): p for outcome, p in chances.items() if p}
        if not _are_exact(possible.values()):
            return possible, 1
        out_of = lcm(*{chance.denominator for chance in possible.values()})
        return {n: p.numerator * (out_of // p.denominator) for n, p in possible.items()}, out_of

    def as_chances(self, weights: Chances, out_of: int) -> dict[Any, Chance]:
        share = Fraction if _are_exact(weights.values()) else lambda weight, out_of: weight / out_of
        return merged((self._outcome(n), share(w, out_of)) for n, w in weights.items() if w)

    def _count(self, outcome: Any) -> int:
        top, bottom = meant(outcome).as_integer_ratio()
        return int(top * (self._in_one // bottom))

    def _outcome(self, count: int) -> Any:
        if self._are_floats:
            return tidied(count / self._in_one)
        return count if self._in_one == 1 else Fraction(count, self._in_one)


def _are_exact(numbers: Iterable[object]) -> bool:
    return all(isinstance(number, Rational) for number in numbers)
