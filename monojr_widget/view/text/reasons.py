"""What each game's reasons for an option are made from."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from ...analysis.landing_rates import Landings, LongRun
from ...core.moves import Move
from ...core.words import several
from .wording import Wording


class Reason(NamedTuple):
    facts: str
    assumes: str = ""  # what the option's chance of winning takes to happen next


class Grounds(NamedTuple):
    wording: Wording
    state: Any  # the game's own, before the option
    landings: Landings | None
    sequel: Sequence[Move]  # what bots play after it, until chance has a say

    def how_often(self, square: int) -> str:
        if self.landings is None:
            return ""
        rate = self.landings.on(square)
        if isinstance(rate, LongRun):
            if not rate.turns:
                return "A rival hardly ever lands there."
            unit = "turn" if rate.turns == 1 else "turns"
            return f"A rival lands there about once in {plain(rate.turns)} {unit}."
        if not rate.turns:
            return "No rival has a turn left in which to land there."
        turns = several(rate.turns, "turn")
        left = f"Your {rate.rivals} rivals have up to {turns} left between them."
        if rate.rivals == 1:
            left = f"Your rival has up to {turns} left."
        if not rate.times:
            return f"{left} They will hardly ever land there in that time."
        unit = "time" if rate.times == 1 else "times"
        return f"{left} On average, they will land there about {plain(rate.times)} {unit}."


def plain(number: Decimal) -> str:
    return f"{number.normalize():,f}"
