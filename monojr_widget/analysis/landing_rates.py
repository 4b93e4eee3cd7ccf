"""How often rivals land on a square, and what follows from that.

A figure is rounded before any sum is done with it, so that a reader gets the same answer.
"""

from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple


def rounded(number: Decimal | float) -> Decimal:
    """As in 39, 5.6 and 0.07."""
    unit = "1" if number >= 10 else "0.1" if number >= 1 else "0.01"
    return Decimal(number).quantize(Decimal(unit), ROUND_HALF_UP)


class LongRun(NamedTuple):
    """In a game with no round limit."""

    rivals: int
    turns: Decimal | None  # from one of a rival's landings to their next; None if there was none

    def rounds_for(self, landings: int) -> Decimal:
        assert self.turns
        return rounded(landings * self.turns / self.rivals)


class UntilTheEnd(NamedTuple):
    """From where the rivals stand, until the last round is over."""

    rivals: int
    turns: int  # that they have left, all together
    times: Decimal  # that they land there, on average

    def rent(self, each_time: int) -> Decimal:
        total = self.times * each_time
        return rounded(total) if total >= 10 else total


class Landings(NamedTuple):
    rivals: int
    turns_left: int | None  # None without a round limit
    counts: dict[int, float]  # by square: in those turns, or else in one rival's one turn

    def on(self, square: int) -> LongRun | UntilTheEnd:
        count = self.counts.get(square, 0)
        if self.turns_left is None:
            return LongRun(self.rivals, rounded(1 / count) if count else None)
        return UntilTheEnd(self.rivals, self.turns_left, rounded(count))
