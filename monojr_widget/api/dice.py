"""`dice`: exact chances, and the lab."""

import secrets
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from ..classroom import events, variation
from ..classroom.dice import mystery as mystery_dice
from ..classroom.dice import read_handful
from ..classroom.lab import Lab
from ..core.errors import MAX_AMOUNT, whole
from ..view.chances import chance
from ..view.lab.words import describe, ways
from .drawn import Drawn
from .tables import Chances, Counts

MOST_LISTED = 21
MOST_RIVALS = 101


class Dice(Drawn):
    """Show it for the lab. Its table has the chance of each total."""

    def __init__(self, lab: Lab) -> None:
        self._lab = lab

    @property
    def totals(self) -> Chances:
        """{total: its exact chance}."""
        self._keep_secret()
        possible = {total: p for total, p in self._lab.handful.totals.items() if p}
        return Chances(possible, ("total", "chance"), self._caption(), lambda *row: row)

    @property
    def counts(self) -> Counts:
        """{total: how often it has come up in the lab}."""
        return Counts(dict(zip(self._lab.handful.span, self._lab.counts, strict=True)))

    def chance(self, event: events.Event, given: events.Event | None = None) -> Fraction:
        """Each is a function with an argument for each die, or a total, or several totals."""
        self._keep_secret()
        return events.chance(self._lab.handful, event, given)

    def commonest(self, total: int, rolls: int) -> float:
        """The chance that, in so many rolls, this total comes up more often than any other."""
        self._keep_secret()
        handful = self._lab.handful
        if len(handful.span) > MOST_RIVALS:
            raise ValueError(f"commonest takes dice with at most {MOST_RIVALS} totals.")
        place = whole(total, "total", handful.span[0], handful.span[-1]) - handful.count
        size = whole(rolls, "rolls", 1, variation.MOST_FOR_COMMONEST)
        return variation.sole_commonest(handful.shares, place, size)

    def roll(self, times: int = 1) -> list[int]:
        """Roll in the lab, and return the new totals in order."""
        with self._lab.changing() as lab:
            return [sum(throw) for throw in lab.roll(times)]

    def reveal(self) -> None:
        """Show the exact answer in the lab, and give up a mystery's secret."""
        with self._lab.changing() as lab:
            lab.revealed = True

    def __repr__(self) -> str:
        if self._lab.secret:
            return self._caption()
        out_of = ways(self._lab.handful.out_of)
        lines = [f"{total}: {chance(p, out_of)}" for total, p in self.totals.items()]
        if len(lines) > MOST_LISTED:
            lines[5:-5] = ["…"]
        return "\n  ".join([self._caption(), *lines])

    def _keep_secret(self) -> None:
        if self._lab.secret:
            raise ValueError("These chances are a mystery. Roll first, and then call reveal().")

    def _widget(self) -> Any:
        from ..widget.lab import LabWidget

        return LabWidget(self._lab)

    def _caption(self) -> str:
        about = "the rolls so far" if self._lab.secret else "the chance of each total"
        return f"{describe(self._lab)}: {about}."

    def _columns(self) -> tuple[str, ...]:
        return (self.counts if self._lab.secret else self.totals)._columns()

    def _rows(self) -> list[tuple[object, ...]]:
        return (self.counts if self._lab.secret else self.totals)._rows()


def dice(
    count: int = 2,
    sides: int = 6,
    *,
    weights: Iterable[float | Fraction] | None = None,
    mystery: bool | int = False,
    seed: int | None = None,
) -> Dice:
    """Up to 100 dice with up to 100 sides, whose highest total is at most 1,000.

    `weights` has a number for each face. `mystery=True` hides them until `reveal()`, and picks
    them if none are given. `mystery=7` is the same secret for everyone who asks for number 7.
    `seed` fixes the rolls.
    """
    handful = read_handful(count, sides, weights)
    if not isinstance(mystery, bool):
        number = whole(mystery, "mystery, if not True or False,", 1, MAX_AMOUNT)
        if weights is not None:
            raise ValueError("A numbered mystery has its own weights. To hide yours, use True.")
        handful = mystery_dice(handful, number)
    elif mystery and weights is None:
        handful = mystery_dice(handful, secrets.randbits(64) if seed is None else seed)
    return Dice(Lab(handful, seed, bool(mystery)))
