"""`Game.hint`: which move wins most."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ...analysis.coach.coach import Advice, Coach
from ...analysis.coach.options import moves_of, options
from ...analysis.futures import QUICK
from ...core.errors import whole
from ...play.live_game import LiveGame
from ...play.moves.legality import actor
from ...play.moves.notation import write_moves
from ...simulation.series import from_here
from ...view.results.table import Table
from ...view.text.advice import Adviser
from ..results.tabular import Tabular
from ..simulating.win_chances import read_seed

MAX_GAMES = 1_000_000


class HintRow(NamedTuple):
    """One move of `game.hint()`.

    Attributes:
        move: The move, as `game.play` takes it. It may be several, as in "mortgage 5; buy".
        chance: The estimated chance of winning after it.
        low: The lower end of a 95% interval for that.
        high: The upper end.

    Example:
        >>> game = mj.Game("classic", 2, dice="table", first=0)
        >>> game.roll(2, 4)
        >>> row = game.hint(games=100)[0]
        >>> row.low < row.chance < row.high
        True
    """

    move: str
    chance: float
    low: float
    high: float


class Hint(list[HintRow], Tabular):
    """A list of the moves that were tried, the best first. Get one from `game.hint()`.

    Each row has a `move`, its `chance` of winning, and a 95% interval from `low` to `high`.
    A 95% interval is a range around an estimate, made in a way that catches the true value
    about 19 times in 20.

    Attributes:
        best: The move that wins most, or None if its lead is within the noise. Every move
            meets the same dice, so a lead can be clear even where the intervals overlap.
        advice: The same in a sentence or two.
        reasons: {move: what can be counted for or against it, in words}.
        games: How many games were played after each move.

    Example:
        >>> game = mj.Game(mj.edition(collect="claim"), 2, dice="table", first=0,
        ...                start=dict(cash=[3, 3], owners={6: 1}))
        >>> game.roll(6)
        >>> hint = game.hint(games=1_000)
        >>> hint.best, hint.reasons["collect"]
        ('collect', 'You get $2.')
    """

    def __init__(self, texts: Sequence[str], advice: Advice, adviser: Adviser) -> None:
        tried = list(zip(texts, advice.options, strict=True))
        super().__init__(HintRow(text, *option.chance) for text, option in tried)
        self.best = texts[0] if len(advice.close) == 1 else None
        self.advice = adviser.verdict(advice)
        self.reasons = {text: adviser.reason(option.move) for text, option in tried}
        self.games = advice.games
        self._method = adviser.method(advice)

    def __repr__(self) -> str:
        return self._table().text()

    def _table(self) -> Table:
        reasons = [f"{move}: {reason}" for move, reason in self.reasons.items() if reason]
        folds = {"Why": reasons, "How this was found": [self._method]}
        return Table(self.advice, HintRow._fields, self, ".1%", folds=folds)


def hint(live: LiveGame, games: int | None, seed: int | None) -> Hint:
    """The lock is held only to copy the position, so the board stays alive meanwhile."""
    count = None if games is None else whole(games, "games", 2, MAX_GAMES)
    with live.reading() as match:
        setup, series = match.setup, from_here(match, read_seed(seed))
    state = series.moment.state
    if series.is_called:
        raise ValueError("There is nothing to choose: time is up.")
    if not (moves := options(series.setup, series.moment)):
        why = "the game is over" if state.over else "a card must be drawn first"
        raise ValueError(f"There is nothing to choose: {why}.")
    coach = Coach(series, actor(state), moves)
    adviser = Adviser(setup, coach)
    games_played = coach.grow(count) if count else coach.sharpen(QUICK)
    for _ in chain(adviser.prepare(moves), games_played):
        pass
    assert coach.advice
    firsts = [each.move for each in coach.advice.options if each.move]
    texts = [write_moves(setup.edition, moves_of(setup, series.moment, move)) for move in firsts]
    return Hint(texts, coach.advice, adviser)
