"""What the Odds tab was asked, and its wording. Exact and estimated answers share these."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...analysis.odds.horizon import Horizon
from ...protocol.blocks import Block, Cell, Row
from ...protocol.charts import BarRow, Interval
from ..figures import blocks
from ..text.wording import Wording

MOST_BARS = 12


class SquareChance(NamedTuple):
    """One square's bar in a chart, and its cells in the table behind it."""

    value: float
    text: str
    cells: Sequence[Cell]
    interval: Interval | None = None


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

    def given(self, chances: Mapping[int, SquareChance], columns: list[str], note: str) -> Block:
        title = f"Given that {self.name} ends on one of these, which is it?"
        return self._figure(title, chances, list(chances), columns, note)

    def where(self, chances: Mapping[int, SquareChance], columns: list[str], note: str) -> Block:
        """The likeliest bars, with a table of every square behind them."""
        title = f"Where will {self.name} {'land' if self.visits else 'end up'} {self.span}?"
        likeliest = sorted(chances, key=lambda square: -chances[square].value)[:MOST_BARS]
        notes = [note, len(chances) > MOST_BARS and f"The table has all {len(chances)}."]
        return self._figure(title, chances, likeliest, columns, blocks.sentences(notes))

    def against_guess(self, square: int, guess: int, answer: str) -> Block:
        way = "landing" if self.horizon.until == "lap" else "ending"
        guessed = f"Your guess for {way} on {self.wording.which(square)}", f"{guess}%"
        return blocks.facts(guessed, ("The answer", answer))

    def _figure(
        self,
        title: str,
        chances: Mapping[int, SquareChance],
        drawn: list[int],
        columns: list[str],
        note: str,
    ) -> Block:
        chart = blocks.bars(blocks.axis("Chance", "%"), [self._bar(n, chances[n]) for n in drawn])
        rows: list[Row] = [[n, self.wording.which(n), *each.cells] for n, each in chances.items()]
        return blocks.figure(title, chart, blocks.table(["Square", "Name", *columns], rows), note)

    def _bar(self, square: int, found: SquareChance) -> BarRow:
        bar: BarRow = {
            "label": self.wording.which(square),
            "values": [found.value],
            "texts": [found.text],
            "pick": {"square": square},
        }
        return {**bar, "intervals": [found.interval]} if found.interval else bar
