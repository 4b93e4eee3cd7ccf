"""`Game.win_chances`: who is winning."""

from typing import NamedTuple

from ...analysis.chances import assumed_bots, certain_wins
from ...core.errors import whole
from ...core.luck import MAX_SEED
from ...play.live_game import LiveGame
from ...play.timed import Timed
from ...simulation.engines import MAX_GAMES, choose_engine, engine_name
from ...simulation.estimates import Estimate
from ...simulation.run import run
from ...simulation.series import from_here
from ...simulation.workers import read_workers
from ...view.figures.estimates import standing_in, with_interval
from ...view.results.table import Table, summary
from ...view.text.clock import about_the_clock
from ..results.tabular import Tabular
from .progress import games_played, progress


class Playouts(NamedTuple):
    asked: int
    games: int
    unfinished: int
    engine: str | None
    assumed: dict[int, str]
    timed: Timed | None = None


class WinChances(Tabular):
    """Each player's chance of winning from a position. Get it from `game.win_chances()`.

    Its table has a row for each seat. A 95% interval is a range around an estimate, made in
    a way that catches the true value about 19 times in 20.

    Attributes:
        wins: Each seat's share of the games, with ties split, as a tuple.
        intervals: A 95% interval for each of those, as (low, high).
        games: How many games were played. A finished game is exact, and needs none.
        unfinished: How many were stopped for going on too long. Nobody wins those.
        engine: What played them: "compiled" or "python", or None if none were needed.
        assumed: {seat: the name of the bot that stood in for that person}.

    Example:
        >>> chances = mj.Game("junior", ["Ana", mj.Bot()], seed=1).win_chances(games=200)
        >>> chances.games, chances.assumed
        (200, {0: 'hint'})
    """

    def __init__(self, names: tuple[str, ...], wins: list[Estimate], played: Playouts) -> None:
        self._names = names
        self._estimates = wins
        self.wins = tuple(each.value for each in wins)
        self.intervals = tuple(each[1:] for each in wins)
        self._asked, self.games, self.unfinished, self.engine, self.assumed, self._timed = played

    def __repr__(self) -> str:
        wins = (with_interval(n) if self.games else f"{n.value:.1%}" for n in self._estimates)
        lines = [f"{name} {win}" for name, win in zip(self._names, wins, strict=True)]
        return summary(self._caption(), *lines)

    def _caption(self) -> str:
        if not self.games:
            return "The game is over, so these shares of the win are exact."
        return (
            f"{games_played(self.games, self._asked)} from here, {self.engine} engine, "
            f"{self.unfinished:,} unfinished. Estimated chances of winning, with 95% intervals."
            f"{standing_in(self.assumed, self._names)}{about_the_clock(self._timed)}"
        )

    def _table(self) -> Table:
        rows = [(seat, name, *self._estimates[seat]) for seat, name in enumerate(self._names)]
        return Table(self._caption(), ("seat", "name", "wins", "low", "high"), rows)


def win_chances(live: LiveGame, games: int, seed: int | None) -> WinChances:
    """The lock is held only to copy the position, so the board stays alive meanwhile."""
    games = whole(games, "games", 1, MAX_GAMES)
    with live.reading() as match:
        setup, series = match.setup, from_here(match, read_seed(seed), own_strategies=True)
    if certain := certain_wins(series.moment.state):
        return WinChances(setup.names, certain, Playouts(0, 0, 0, None, {}))
    engine = choose_engine(series)
    with progress(games, "games") as tell:
        tally = run(series, games, engine, read_workers(engine), tell).tally
    assumed = assumed_bots(setup, series.setup)
    played = Playouts(
        games, tally.games, tally.unfinished, engine_name(engine), assumed, series.timed
    )
    return WinChances(setup.names, tally.wins(), played)


def read_seed(seed: object) -> int:
    return 0 if seed is None else whole(seed, "seed", 0, MAX_SEED)
