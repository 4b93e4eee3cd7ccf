"""`Game.review`: how the game was won, and how much of that was luck."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

from ...analysis.review import result as plain
from ...analysis.review.puzzles import puzzles
from ...analysis.review.reviewer import FEWEST_GAMES, Reviewer
from ...core.errors import name_or_number, only_keys, whole
from ...play.live_game import LiveGame
from ...play.match import Match
from ...presenters.result import ResultPresenter
from ...view.figures.chances import formatted
from ...view.figures.estimates import standing_in, with_interval
from ...view.panels.review import review_blocks
from ...view.results.table import Row, Table, summary
from ...view.text.clock import about_the_clock
from ...view.text.puzzles import about_puzzles, situation
from ...view.text.wording import Wording
from ..results.interactive import Interactive
from ..results.rows import Rows
from ..results.tabular import Tabular
from ..simulating.progress import progress
from ..simulating.win_chances import read_seed

MOST_GAMES = 100_000
MOST_LISTED = 5


class ChancesOverTime(Tabular):
    """Each player's chance of winning after every move: the `chances` of a review.

    A node is the number of a position, which `game.goto` takes. `chances[node]` gives that
    position's chances, by seat. Its table has a row for each position and seat.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.roll(2)
        >>> chances = game.review(games=100).chances
        >>> round(sum(chances[game.node]), 6)
        1.0
    """

    def __init__(self, points: Sequence[plain.Point], names: tuple[str, ...]) -> None:
        self._points = points
        self._names = names

    def __getitem__(self, node: int) -> tuple[float, ...]:
        """The chances at a node of the line, by seat."""
        for point in self._points:
            if point.node == node:
                return tuple(chance.value for chance in point.chances)
        raise KeyError(f"Node {node} is not on the line that was reviewed.")

    __iter__ = None  # nodes are not places in a list

    def __repr__(self) -> str:
        return f"<{self._table().caption} Use to_frame(), or [node].>"

    def _table(self) -> Table:
        caption = f"Chances of winning at {len(self._points):,} positions, with 95% intervals."
        columns = "node", "turn", "move", "seat", "name", "wins", "low", "high", "luck"
        rows = [
            (at.node, at.turn, at.move, seat, name, *at.chances[seat], at.luck[seat])
            for at in self._points
            for seat, name in enumerate(self._names)
        ]
        return Table(caption, columns, rows)


class PuzzleRow(NamedTuple):
    node: int
    turn: int
    situation: str
    cost: float
    low: float
    high: float
    times: int


class Review(Tabular, Interactive):
    """How much of a game was luck, and how much was choices. Get one from `game.review()`.

    Each figure is a chance of winning, or a change in one. A notebook draws it as a chart.
    Its table has a row for each seat.

    Attributes:
        chances: Each seat's chance after every move. `chances[game.node]` gives one
            position's.
        players: An account for each seat, in which `start + luck.value + play` comes to
            `end`.
        turning_points: Up to five of the largest swings, in the order of play.
        choices: Every decision that had an alternative, with its `cost`.
        mistakes: The choices that cost more than the noise of the simulation could explain.
        games: The most games that were played from any one position.
        engine: What played them: "compiled" or "python".
        assumed: {seat: the name of the bot that stood in for that player}.

    Example:
        >>> game = mj.Game("junior", ["Ana", mj.Bot()], dice="table", first=0)
        >>> game.roll(2)
        >>> review = game.review(games=100)
        >>> review.assumed, review.mistakes
        ({0: 'hint'}, ())
    """

    def __init__(self, review: plain.Review, live: LiveGame, match: Match) -> None:
        self._review = review
        self._game: tuple[LiveGame, Match] | None = live, match
        self._names = names = match.setup.names
        self._wording = Wording(match.setup.edition, names)
        self.chances = ChancesOverTime(review.points, names)
        self.players = review.accounts
        self.turning_points = review.turning_points
        self.choices = review.choices
        self.mistakes = tuple(choice for choice in review.choices if choice.mistake)
        self.assumed, self.games, self.engine = review.assumed, review.games, review.engine
        self._timed = review.timed

    def puzzles(self, player: int | str) -> Rows[PuzzleRow]:
        """List one player's mistakes as puzzles, without their answers, as the Review tab does.

        A puzzle is a mistake that cost 1% of a win or more. A question that came up again, such
        as whether to build on one group, is set once, where it cost most.

        Args:
            player: The player's name, or the seat's number, from 0.

        Returns:
            A list with the costliest first. Each row has the `node` at which the choice was
            made, which `game.goto` takes; its `turn`; the `situation` in words; the `cost`, with
            an interval from `low` to `high`; and how many `times` that mistake was made.

        Example:
            >>> game = mj.Game(mj.edition("classic", rounds=2), ["Ana", "Ben"], first=0,
            ...                start=dict(cash=[500, 1500], owners={39: 0}))
            >>> game.play("offer to=1 give=39 take=$1500")
            >>> game.play("accept")
            >>> puzzle = game.review(games=100).puzzles("Ben")[0]
            >>> puzzle.situation
            'Ana has made Ben an offer.'
            >>> game.goto(puzzle.node)
            >>> game.hint(games=100).best
            'reject'
        """
        seat, wording = name_or_number(player, "player", self._names), self._wording
        rows = [
            PuzzleRow(
                each.before,
                each.mistake.turn,
                situation(wording, each),
                *each.mistake.cost,
                each.times,
            )
            for each in puzzles(wording.edition, self._review, seat)
        ]
        return Rows(rows, PuzzleRow._fields, about_puzzles(self._names[seat], len(rows)))

    def __repr__(self) -> str:
        players = [
            f"{name}: {player.start:.1%} to {player.end:.1%}; "
            f"luck {formatted(player.luck.value, '+.1%')}, "
            f"choices {with_interval(player.choices, '+.1%')}"
            for name, player in zip(self._names, self.players, strict=True)
        ]
        return summary(self._caption(), *players, *self._moments())

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_game": None}

    def _presenter(self) -> ResultPresenter:
        return ResultPresenter({"blocks": review_blocks(self._review, self._wording)}, self._go_to)

    def _go_to(self, pick: object) -> None:
        if self._game is None:
            raise ValueError("This review is a copy, so it has no board to show that on.")
        live, match = self._game
        with live.changing():
            match.goto(only_keys(pick, "a choice", ["node"]).get("node"))

    def _moments(self) -> list[str]:
        names, worst = self._names, sorted(self.mistakes, key=lambda choice: -choice.cost.value)
        return [
            f"Turning point at node {at.node}, turn {at.turn}: {names[at.seat]}'s {at.move!r} "
            f"gave {names[at.gainer]} {with_interval(at.swing, '+.1%')}, by {at.cause}"
            for at in self.turning_points
        ] + [
            f"Mistake at node {at.node}, turn {at.turn}: {names[at.seat]}'s {at.move!r} "
            f"cost {with_interval(at.cost)} against {at.better!r}"
            for at in worst[:MOST_LISTED]
        ]

    def _caption(self) -> str:
        return (
            f"Chances of winning, and what changed them, from up to {self.games:,} games at "
            f"each position, {self.engine} engine.{standing_in(self.assumed, self._names)}"
            f"{about_the_clock(self._timed)}"
        )

    def _table(self) -> Table:
        columns = (
            *("seat", "name", "start", "end", "luck", "own_luck", "play"),
            *("choices", "low", "high", "mistakes"),
        )
        rows = [
            (
                *(seat, self._names[seat], player.start, player.end),
                *(player.luck.value, player.own_luck.value, player.play),
                *(*player.choices, player.mistakes),
            )
            for seat, player in enumerate(self.players)
        ]
        folds = {"Turning points and mistakes": self._moments()}
        return Table(self._caption(), columns, rows, _style, folds=folds)


def _style(row: Row, column: str) -> str:
    return ".1%" if column in ("start", "end") else "+.1%"


def review(live: LiveGame, games: int | None, seed: int | None) -> Review:
    games = None if games is None else whole(games, "games", FEWEST_GAMES, MOST_GAMES)
    with live.reading() as match:
        reviewer = Reviewer(match, games, seed=read_seed(seed), workers=None)
    with progress(100, "percent") as tell, closing(reviewer.steps()) as steps:
        for done in steps:
            tell(int(100 * done))
    assert reviewer.review is not None
    return Review(reviewer.review, live, match)
