"""How far ordinary samples stray from the exact answer. No formula here needs a large sample."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, lgamma, log, sqrt
from typing import Any

TAIL = 0.025
TRIALS = 9_999
MOST_FOR_COMMONEST = 2_000


@lru_cache(maxsize=4096)
def band(rolls: int, chance: float) -> tuple[int, int]:
    """The binomial counts that leave at most 2.5% below them, and at most 2.5% above."""
    if chance in (0, 1) or not rolls:
        return round(rolls * chance), round(rolls * chance)
    mean = rolls * chance
    reach = 7 * sqrt(mean * (1 - chance)) + 10  # what lies beyond cannot move a count
    counts = range(max(0, int(mean - reach)), min(rolls, int(mean + reach)) + 1)
    masses = [_binomial(rolls, count, chance) for count in counts]
    return counts[_in_tail(masses)], counts[-1 - _in_tail(masses[::-1])]


def as_uneven(counts: Sequence[int], chances: Sequence[float]) -> float:
    """The share of true samples at least this far from expected, by Pearson's chi-squared.

    The samples are simulated, because the chi-squared curve is wrong for small counts. This one
    is counted among them, which keeps the test valid (Phipson and Smyth, 2010).
    """
    if any(count and not chance for count, chance in zip(counts, chances, strict=True)):
        return 0.0
    possible = tuple(chance for chance in chances if chance)
    seen = [count for count, chance in zip(counts, chances, strict=True) if chance]
    rolls = sum(seen)
    if not rolls:
        return 1.0
    misfit = _misfits([seen], rolls, possible)[0]
    ties_too = _simulated(rolls, possible) >= misfit * (1 - 1e-9)
    return (1 + int(ties_too.sum())) / (1 + TRIALS)


@lru_cache(maxsize=64)
def sole_commonest(chances: tuple[float, ...], place: int, rolls: int) -> float:
    """The chance that one outcome comes up more often than every other.

    Independent Poisson counts, given their sum, are multinomial. So for each count of the leader,
    convolve the others' Poisson masses cut off below it.
    """
    import numpy

    masses = [[_poisson(rolls * chance, n) for n in range(rolls + 1)] for chance in chances]
    leader, found = masses.pop(place), 0.0
    for count in (n for n in range(1, rolls + 1) if leader[n] > 1e-18):
        rest, others = rolls - count, numpy.ones(1)
        for rival in masses:
            others = numpy.convolve(others, rival[:count])[: rest + 1]
        found += leader[count] * (float(others[rest]) if rest < len(others) else 0.0)
    return min(1.0, found / _poisson(rolls, rolls))


def simulate(chances: Sequence[float], rolls: int, attempt: int) -> list[int]:
    """The counts of one sample."""
    import numpy

    return [int(n) for n in numpy.random.RandomState([rolls, attempt]).multinomial(rolls, chances)]


@lru_cache(maxsize=64)
def _simulated(rolls: int, chances: tuple[float, ...]) -> Any:
    import numpy

    # NumPy promises never to change this generator, so the same rolls get the same verdict.
    samples = numpy.random.RandomState(rolls).multinomial(rolls, chances, TRIALS)
    return _misfits(samples, rolls, chances)


def _misfits(samples: Any, rolls: int, chances: Sequence[float]) -> Any:
    import numpy

    expected = rolls * numpy.array(chances)
    return ((numpy.array(samples, dtype=float) - expected) ** 2 / expected).sum(axis=1)


def _in_tail(masses: Sequence[float]) -> int:
    return sum(so_far <= TAIL + 1e-12 for so_far in accumulate(masses))


def _binomial(rolls: int, count: int, chance: float) -> float:
    ways = lgamma(rolls + 1) - lgamma(count + 1) - lgamma(rolls - count + 1)
    return exp(ways + count * log(chance) + (rolls - count) * log(1 - chance))


def _poisson(mean: float, count: int) -> float:
    return exp(count * log(mean) - mean - lgamma(count + 1)) if mean else float(not count)
