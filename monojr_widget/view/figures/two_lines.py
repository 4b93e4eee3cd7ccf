"""Two lines of play, side by side."""

from collections.abc import Iterable, Sequence

from ...analysis.money_history import MoneyHistory, Standing
from ...core.words import listed
from ...play.history.tree import Node
from ...play.match import Match
from ...play.position import position_of
from ...protocol.blocks import Block, FigureBlock, Row
from ...protocol.charts import BarRow, LinesChart
from ..text.line_names import line_name
from ..text.wording import Wording
from . import blocks

MOST_POINTS = 240


class TwoLines:
    """A variation, and the line that it branches from, each followed to its end."""

    def __init__(
        self, match: Match, history: MoneyHistory, first: Node, played: Node | None = None
    ) -> None:
        tree = match.tree
        parent = tree.nodes[first.parent]
        starts = (played or tree.nodes[parent.children[0]], first)
        both = [[parent, *tree.main_line(start)] for start in starts]
        assert first.move
        self.seat, self.names = first.move.seat, tuple(line_name(tree, start) for start in starts)
        ends = (tree.moment(line[-1]).state for line in both)
        self.winners = tuple(position_of(match.setup.edition, end).winners for end in ends)
        self.standings = [list(history.standings(line)) for line in both]

    def outcome(self, wording: Wording, line: int) -> str:
        turn = self.standings[line][-1].turn
        winners = [wording.who(seat) for seat in self.winners[line]]
        if not winners:
            return f"Still going after turn {turn:,}"
        return f"{listed(winners)} {'win' if winners[1:] else 'wins'} in turn {turn:,}"

    def drawn(self, wording: Wording) -> list[Block]:
        outcomes = [(name, self.outcome(wording, line)) for line, name in enumerate(self.names)]
        return [blocks.facts(*outcomes), self._over_time(wording), self._at_the_end(wording)]

    def _over_time(self, wording: Wording) -> FigureBlock:
        by_turn = [{each.turn: each.cash[self.seat] for each in line} for line in self.standings]
        turns = sorted({*by_turn[0], *by_turn[1]})
        turns = [turns[place] for place in blocks.thinned(len(turns), MOST_POINTS)]
        values = [_held(cash, turns) for cash in by_turn]
        chart: LinesChart = {
            "kind": "lines",
            "x": blocks.axis("Turn", covers=[]),
            "y": blocks.axis("Cash", wording.edition.currency),
            "xs": turns,
            "series": [
                {"name": self.names[0], "seat": None, "values": values[0], "faint": True},
                {"name": self.names[1], "seat": self.seat, "values": values[1]},
            ],
        }
        rows: Iterable[Row] = ([turn, *(cash.get(turn, "") for cash in by_turn)] for turn in turns)
        title = f"How would {wording.who(self.seat)}'s cash have gone?"
        return blocks.figure(title, chart, blocks.table(["Turn", *self.names], rows))

    def _at_the_end(self, wording: Wording) -> FigureBlock:
        ends: Sequence[Standing] = [line[-1] for line in self.standings]
        cash = [[end.cash[seat] for end in ends] for seat in range(len(wording.names))]
        bars: list[BarRow] = [
            {
                "label": name,
                "seat": n,
                "values": cash[n],
                "texts": list(map(wording.money, cash[n])),
            }
            for n, name in enumerate(wording.names)
        ]
        chart = blocks.bars(blocks.axis("Cash", wording.edition.currency), bars, self.names)
        rows: Iterable[Row] = ([name, *cash[seat]] for seat, name in enumerate(wording.names))
        note = "A what-if is one more game, not an average: the Simulate tab plays thousands."
        behind = blocks.table(["Player", *self.names], rows)
        return blocks.figure("Who ends with what?", chart, behind, note)


def _held(cash: dict[int, int], turns: Sequence[int]) -> list[int]:
    """As far as this line goes."""
    return [cash.get(turn, cash[min(cash)]) for turn in turns if turn <= max(cash)]
