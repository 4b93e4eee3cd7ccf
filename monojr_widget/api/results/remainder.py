"""The chance that a result does not list. It refuses any figure that it could spoil."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ulp

from ...analysis.distributions import Chance
from ...analysis.odds.walk import MOST_OVERLOOKED
from ...analysis.waits import Tail
from ...view.figures.chances import percent


@dataclass(frozen=True)
class Remainder:
    chance: Chance = Fraction(0)
    way_out: str = ""  # a sentence on how to get a figure that is refused
    tail: Tail | None = None  # its outcomes, if they are known
    refuses: bool = True

    @classmethod
    def of(cls, rest: Tail | Chance, way_out: str) -> "Remainder":
        if not isinstance(rest, Tail):
            return cls(rest, way_out)
        # A tail that is too small for a float can still spoil a mean.
        return cls(rest.chance or ulp(0), way_out, rest) if rest.parts else cls(way_out=way_out)

    @cached_property
    def doubt(self) -> Fraction:
        """What each listed chance may be short by, if that is too much to overlook."""
        return Fraction(self.chance if self.chance > MOST_OVERLOOKED and not self.tail else 0)

    def left_out(self) -> "Remainder":
        """For a result's `known_part`."""
        return replace(self, refuses=False)

    def check_chance(self, unknown: Chance | None = None) -> None:
        """`unknown` is how much of it could count towards the chance. By default, all could."""
        short = self.doubt if unknown is None else unknown
        if short and short > MOST_OVERLOOKED:
            self._refuse(f"That chance is not known: a remainder could add up to {percent(short)}.")

    def refuse_mean(self, figure: str) -> None:
        """However unlikely it is, its outcomes may be large enough to matter."""
        size = percent(self.chance)
        self._refuse(f"The {figure} is not known: a remainder of {size} could change it.")

    def _refuse(self, why: str) -> None:
        if self.refuses:
            raise ValueError(f"{why} {self.way_out} To leave the remainder out, use known_part().")
