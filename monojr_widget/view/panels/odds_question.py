"""What the Odds tab was asked, and its wording. Exact and estimated answers share these."""

from typing import NamedTuple

from ...analysis.odds.horizon import Horizon
from ...protocol.blocks import Block, Row
from ...protocol.charts import BarRow
from ..figures import blocks
from ..text.wording import Wording

MOST_BARS = 12


class OddsQuestion(NamedTuple):
    wording: Wording
    name: str  # of the player
    horizon: Horizon
    visits: bool  # whether any landing counts, or only where the pawn ends
    chosen: tuple[int, ...]  # squares

    @property
    def span(self) -> str:
        until, turns, _ = self.horizon
        if turns > 1:
            return f"in {turns} turns"
        return {"roll": "with this roll", "turn": "this turn", "lap": "on this lap"}[until]

    def event(self, visits: bool) -> str:
        return f"{'Lands' if visits else 'Ends'} on {self.wording.any_of(self.chosen)}"

    def both_ways(self, ending: str, landing: str) -> Block:
        """One square's chances, so that neither is taken for the other. A lap has no ending."""
        facts = [(self.event(False), ending), (self.event(True), landing)]
        return blocks.facts(*facts[1:] if self.horizon.until == "lap" else facts)

    @property
    def given(self) -> str:
        return f"Given that {self.name} ends on one of these, which is it?"

    def where(self, bars: list[BarRow], columns: list[str], rows: list[Row], note: str) -> Block:
        """The likeliest bars, with a table of every square behind them."""
        likeliest = sorted(bars, key=lambda bar: bar["values"][0], reverse=True)
        notes = [note, len(bars) > MOST_BARS and f"The table has all {len(bars)}."]
        return blocks.figure(
            f"Where will {self.name} {'land' if self.visits else 'end up'} {self.span}?",
            blocks.bars(blocks.axis("Chance", "%"), likeliest[:MOST_BARS]),
            blocks.table(["Square", "Name", *columns], rows),
            blocks.sentences(notes),
        )

    def against_guess(self, square: int, guess: int, answer: str) -> Block:
        way = "landing" if self.horizon.until == "lap" else "ending"
        guessed = f"Your guess for {way} on {self.wording.which(square)}", f"{guess}%"
        return blocks.facts(guessed, ("The answer", answer))
