"""A weighed trade, in sentences."""

from ...analysis.chances import assumed_bots
from ...analysis.weighing import Chances, Even, Trade
from ...play.setup import Setup
from ..figures import blocks
from ..figures.estimates import standing_in
from .advice import WORTH_SAYING
from .clock import about_the_clock
from .wording import Wording

LATER = (
    "Either way, no other trade is made straight away. Bots do deal later, and may then make much "
    "the same one."
)
EVEN = (
    "A trade is even when it changes both sides' chances by the same amount. With two players, "
    "that usually means that neither chance changes. With more, both may gain, or both lose."
)


class Weighed:
    def __init__(self, setup: Setup, trade: Trade) -> None:
        self._setup, self._trade = setup, trade
        self._wording = Wording(setup.edition, setup.names)
        self._proposer, self._partner = map(self._wording.who, trade.seats)

    @property
    def compared(self) -> str:
        if self._trade.is_waiting:
            return f"Without it, {self._partner} says no. {LATER}"
        return f"Without it, no offer is made. {LATER}"

    def verdict(self, chances: Chances) -> str:
        changes, favours = [side.change for side in chances.sides], chances.favours
        return blocks.sentences(
            [
                all(change.low > 0 for change in changes) and "Both sides gain.",
                all(change.high < 0 for change in changes) and "Both sides lose.",
                "It is too close to call whom the trade favours."
                if favours is None
                else f"The trade favours {self._wording.who(favours)}.",
            ]
        )

    def even(self, even: Even) -> str:
        cash, low, high = even.cash, even.low, even.high
        if low == even.most:
            return self._no_sum(self._proposer, even.most)
        if high == even.least:
            return self._no_sum(self._partner, -even.least)
        if low is None or high is None:
            return self._open_ended(low, high)
        start, end = self._paid(low), self._paid(high)
        if cash is None:
            return f"No even sum was found. The lead changes sides between {start} and {end}."
        if low * high > 0:
            start, end = map(self._wording.money, sorted([abs(low), abs(high)]))
        return f"It is about even with {self._paid(cash)}. The 95% interval is {start} to {end}."

    def method(self, chances: Chances, even: Even | None) -> list[str]:
        trade = self._trade
        assumed = standing_in(assumed_bots(self._setup, trade.without.setup), self._setup.names)
        games = (
            f"The computer played {chances.games:,} games with the trade accepted now, and as "
            "many without, on the same dice, so a change can be clear even where the 95% "
            "intervals overlap."
            f"{assumed}{about_the_clock(trade.without.timed)}"
        )
        if chances.unfinished >= WORTH_SAYING:
            games += f" Nobody won {chances.unfinished:.0%} of the games, which went on too long."
        sums = even and f"It played {even.games:,} games at each sum that it tried."
        return [blocks.sentences([games, sums]), EVEN]

    def _no_sum(self, name: str, most: int) -> str:
        if most <= 0:
            return f"No sum would make it even. It favours {name}, who has no cash to spare."
        return (
            f"No sum would make it even. It favours {name} even at {self._wording.money(most)}, "
            f"which is all that {name} can pay."
        )

    def _open_ended(self, low: int | None, high: int | None) -> str:
        sides = (low, self._proposer, self._partner), (high, self._partner, self._proposer)
        for cash, name, other in sides:
            if cash is not None:
                return (
                    f"No even sum stands out. With {self._paid(cash)} it favours {name}, and no "
                    f"sum that can be paid makes it clearly favour {other}."
                )
        return "Cash makes too little difference here to find an even sum."

    def _paid(self, cash: int) -> str:
        payer = self._proposer if cash > 0 else self._partner
        return f"{self._wording.money(abs(cash))} from {payer}" if cash else "no cash"
