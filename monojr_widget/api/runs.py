"""`simulate`: many games between bots."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from ..core.errors import whole
from ..editions.options import MAX_ROUNDS as LONGEST
from ..play.autoplay import MAX_ROUNDS, EndlessTurn
from ..play.match import Match
from ..play.seats import Bot, read_seats
from ..play.setup import Setup, read_setup
from ..simulation import engines
from ..simulation.loop import outcome
from ..simulation.outcomes import Outcomes, interval, win_shares
from ..view.tables import Tabular
from .edition import EditionLike, resolve
from .game import Game, game_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Runs(Tabular):
    """The results of `simulate`. Its table has a row for each seat.

    `wins` is each seat's share of all games, with ties split, and `intervals` has a 95% interval
    for each. `turns` holds each game's length in player-turns. `unfinished` counts the games that
    were stopped. `engine` says which engine ran.
    """

    def __init__(self, setup: Setup, max_rounds: int, engine: str, outcomes: Outcomes) -> None:
        self._setup = setup
        self._max_rounds = max_rounds
        self._winners = outcomes.winners
        self.engine = engine
        self.turns: NDArray[np.int32] = outcomes.turns
        self.turns.flags.writeable = False
        self.wins = win_shares(outcomes, len(setup.seats))
        self.intervals = tuple(interval(share, len(self.turns)) for share in self.wins)
        self.unfinished = int((outcomes.winners == 0).sum())

    def game(self, number: int) -> Game:
        """Play one of the games again, keeping its moves."""
        number = whole(number, "The game's number", 0, len(self.turns) - 1)
        match = Match(self._setup.numbered(number))
        with suppress(EndlessTurn):
            match.advance(rounds=self._max_rounds)
        if outcome(match.state) != (self.turns[number], self._winners[number]):
            raise RuntimeError(
                f"Game {number} went another way this time, so a strategy's choices depend on "
                "more than the position and moves that it is given."
            )
        return game_of(match)

    def __repr__(self) -> str:
        shares = zip(self._setup.names, self.wins, self.intervals, strict=True)
        wins = [f"{name} {win:.1%} ({low:.1%} to {high:.1%})" for name, win, (low, high) in shares]
        return "\n  ".join([self._caption(), *wins])

    def _caption(self) -> str:
        return (
            f"{len(self.turns):,} games of {self._setup.edition.name}, seed {self._setup.seed}: "
            f"{self.turns.mean():.1f} turns on average, {self.unfinished:,} unfinished. "
            "Estimated share of wins, with 95% intervals."
        )

    def _columns(self) -> tuple[str, ...]:
        return "seat", "name", "wins", "low", "high"

    def _rows(self) -> list[tuple[object, ...]]:
        names = enumerate(self._setup.names)
        return [(seat, name, self.wins[seat], *self.intervals[seat]) for seat, name in names]


def simulate(
    edition: EditionLike = "junior",
    players: int | Iterable[Bot] = 2,
    *,
    games: int = 1_000,
    seed: int | None = None,
    first: int | None = None,
    max_rounds: int = MAX_ROUNDS,
    engine: Literal["auto", "compiled", "python"] = "auto",
) -> Runs:
    """Play many games between bots. `players` is a count of default bots, or a list of bots.

    A seed gives the same games with either engine. "auto" compiles when that is quicker.
    """
    chosen = resolve(edition)
    seats = read_seats(chosen, players, lambda number: Bot(f"Robot {number}"))
    for name, strategy in seats:
        if strategy is None:
            raise ValueError(f"Only bots can be simulated. Use Bot({name!r}) for {name!r}.")
    setup = read_setup(chosen, seats, seed=seed, first=first)
    games = whole(games, "games", 1, engines.MAX_GAMES)
    max_rounds = whole(max_rounds, "max_rounds", 1, LONGEST)
    return Runs(setup, max_rounds, *engines.run(setup, games, max_rounds, engine))
