"""Exact chances for repeated rolls: how many, how long until, and which first."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, comb, exp, expm1, lcm, log, log1p, log10

from ...analysis.distributions import MOST_DIGITS, Chance, check_digits
from ...analysis.waits import NEGLIGIBLE

MOST_ROLLS = 10_000
MOST_RACERS, MOST_RACE_STEPS = 40, 400  # the second is the racers times the distance


def how_many(chance: Fraction, rolls: int) -> dict[int, Fraction]:
    """Binomial. Each term comes from the last, which spares reducing long fractions."""
    if chance in (0, 1):
        return {int(rolls * chance): Fraction(1)}
    check_digits(rolls * log10(chance.denominator))
    found, odds = {0: (1 - chance) ** rolls}, chance / (1 - chance)
    for times in range(rolls):
        found[times + 1] = found[times] * (odds * Fraction(rolls - times, times + 1))
    return found


@dataclass(frozen=True)
class Geometric:
    """The `Wait` for something that has the same chance at each roll."""

    chance: Fraction

    @property
    def mean(self) -> Fraction:
        return 1 / self.chance

    @property
    def variance(self) -> Fraction:
        return (1 - self.chance) / self.chance**2

    def chances(self) -> dict[int, Fraction]:
        """Until the rest are negligible, or the fractions are too long to print."""
        if self.chance == 1:
            return {1: self.chance}
        enough = ceil(log(NEGLIGIBLE) / min(self._log_of_miss, -NEGLIGIBLE))
        return waits(self.chance, min(enough, int(MOST_DIGITS / log10(self.chance.denominator))))[0]

    def after(self, steps: int) -> "tuple[Chance, Chance, Geometric | None]":
        """Dice have no memory, so the wait that is left is like the whole."""
        if self.chance == 1 or steps <= MOST_DIGITS / log10(self.chance.denominator):
            lasts = (1 - self.chance) ** steps
            return 1 - lasts, lasts, self if lasts else None
        return -expm1(steps * self._log_of_miss), exp(steps * self._log_of_miss), self

    @property
    def _log_of_miss(self) -> float:
        top, bottom = self.chance.as_integer_ratio()
        return log1p(-top / bottom) if 2 * top < bottom else log(bottom - top) - log(bottom)


def waits(chance: Fraction, longest: int) -> tuple[dict[int, Fraction], Fraction]:
    """The chance of each wait up to `longest`, and of any longer one."""
    found, still_waiting = {}, Fraction(1)
    for rolls in range(1, longest + 1):
        found[rolls] = still_waiting * chance
        still_waiting *= 1 - chance
    return found, still_waiting


def race(chances: Sequence[Fraction], distance: int) -> list[Fraction]:
    """Each event's chance of happening `distance` times before any other does.

    Rolls that are in no event change nothing, so only the events' weights matter.
    """
    scale = lcm(*(chance.denominator for chance in chances))
    weights = [int(chance * scale) for chance in chances]
    check_digits((len(weights) * (distance - 1) + 1) * log10(sum(weights)))
    wins = {weight: _wins(weight, weights, distance) for weight in set(weights)}
    return [wins[weight] for weight in weights]


def _wins(ours: int, weights: list[int], distance: int) -> Fraction:
    """`ways[n]` weighs the orders of n steps by the rivals in which none of them finishes."""
    rivals, ways, whole = weights.copy(), [1], sum(weights)
    rivals.remove(ours)
    for weight in filter(None, rivals):
        powers, longer = [weight**k for k in range(distance)], [0] * (len(ways) + distance - 1)
        for steps, so_far in enumerate(ways):
            for more, power in enumerate(powers):
                longer[steps + more] += so_far * (comb(steps + more, more) * power)
        ways = longer
    last = len(ways) - 1
    orders = (comb(distance - 1 + n, n) * each * whole ** (last - n) for n, each in enumerate(ways))
    return Fraction(ours**distance * sum(orders), whole ** (distance + last))
