"""`Game.estimate`: what are the chances, further ahead than exact odds can see?"""

from dataclasses import replace
from typing import Any

from ...analysis.odds.horizon import read_horizon
from ...analysis.odds.trials import MAX_TRIALS, MAX_TURNS, MAX_TURNS_IN_ALL, Trials
from ...core.errors import whole
from ...core.state import State
from ...core.turns import MAX_MOVES_IN_A_TURN
from ...core.words import several
from ...play.live_game import LiveGame
from ...play.setup import Setup
from ...simulation.estimates import FEWEST_FOR_A_MEAN
from ...simulation.series import from_here
from ...view.figures.estimates import about_chance, about_money
from ...view.results.table import Table, square_table, summary
from ...view.text import assumptions
from ..results.lookup import Lookup, LookupTable
from ..results.tabular import Tabular
from ..simulating.progress import progress
from ..simulating.win_chances import read_seed
from .distribution import Distribution


class EstimatedOdds(Tabular):
    """Estimated chances for the player whose turn it is. Get them from `game.estimate()`.

    Each figure is a float. Its table has a row for each square. A 95% interval is a range
    around an estimate, made in a way that catches the true value about 19 times in 20.

    Attributes:
        squares: A `Distribution` of the square where the pawn ended.
        visits: {square: the share of the games with at least one landing there}.
        cash: A `Distribution` of the change in the player's cash.
        expected: The mean change in cash.
        out: The share of the games in which the player went out.
        jail: The share in which they were sent to jail.
        intervals: A 95% interval for each of those figures, by its name, as (low, high). For
            example, `intervals["out"]`, or `intervals["squares"][10]`.
        games: How many games were played.
        engine: What played them: "compiled" or "python".
        assumptions: What these figures take for granted, in sentences.

    Example:
        >>> ahead = mj.Game("classic", 2, first=0).estimate(turns=20, games=1000)
        >>> low, high = ahead.intervals["jail"]
        >>> low < ahead.jail < high
        True
    """

    def __init__(self, setup: Setup, state: State, trials: Trials) -> None:
        self._squares = board = setup.edition.squares
        self.games, self.engine = trials.done, trials.engine
        self.assumptions = assumptions.of_trials(setup, state, trials)
        last = trials.squares
        self._ends = [trials.share(last[n]) for n in range(len(board))]
        self._visits = [trials.share(trials.visits[n]) for n in range(len(board))]
        cash = {change: trials.share(count) for change, count in sorted(trials.cash.items())}
        out, jail, expected = trials.share(trials.out), trials.share(trials.jailed), trials.expected
        self.out, self.jail, self.expected = out.value, jail.value, expected.value
        self.intervals: dict[str, Any] = {
            "squares": Lookup({n: each[1:] for n, each in enumerate(self._ends)}, "square", board),
            "visits": Lookup({n: each[1:] for n, each in enumerate(self._visits)}, "square", board),
            "cash": {change: each[1:] for change, each in cash.items()},
            **{"expected": expected[1:], "out": out[1:], "jail": jail[1:]},
        }
        note = assumptions.margin(trials)
        ends = {n: each.value for n, each in enumerate(self._ends) if each.value}
        self.squares = Distribution._of(ends, "square", f"Where the pawn ends. {note}", board)
        visits = {n: each.value for n, each in enumerate(self._visits)}
        landing = f"The chance of at least one landing. {note}"
        self.visits = LookupTable(visits, square_table(landing, board, ["estimate"], visits))
        changes = {change: each.value for change, each in cash.items()}
        self.cash = Distribution._of(changes, "change", f"The change in cash. {note}")
        self._summary = [
            f"Estimates for {setup.names[state.turn]} after "
            f"{several(trials.horizon.turns, 'turn')}, from {several(self.games, 'game')}, "
            "with 95% intervals.",
            f"Expected change in cash: {about_money(setup.edition.currency, expected)}.",
            f"Chance of going out: {about_chance(out)}.",
        ]
        if setup.edition.has_jail:
            self._summary.append(f"Chance of going to jail: {about_chance(jail)}.")
        few = f"With fewer than {FEWEST_FOR_A_MEAN} games, the interval for cash may be too narrow."
        self._caveat = few if self.games < FEWEST_FOR_A_MEAN else None

    def __repr__(self) -> str:
        return summary(*self._summary, self._caveat)

    def _table(self) -> Table:
        columns = (f"{each}{end}" for each in ("ends", "visits") for end in ("", "_low", "_high"))
        figures = {n: (*ends, *self._visits[n]) for n, ends in enumerate(self._ends)}
        table = square_table(" ".join(self._summary), self._squares, columns, figures)
        return replace(table, caveat=self._caveat, assumed=self.assumptions)


def estimate(
    live: LiveGame, turns: object, games: object, policy: object, seed: object
) -> EstimatedOdds:
    """The lock is held only to take the position, so the board stays alive meanwhile."""
    horizon = read_horizon("turn", turns, policy, MAX_TURNS)
    count = whole(games, "games", 1, MAX_TRIALS)
    if count * horizon.turns > MAX_TURNS_IN_ALL:
        raise ValueError(
            f"That is over {MAX_TURNS_IN_ALL:,} turns in all. For {horizon.turns:,} turns, ask "
            f"for up to {MAX_TURNS_IN_ALL // horizon.turns:,} games."
        )
    sample = read_seed(seed)
    with live.reading() as match:
        setup, series = match.setup, from_here(match)
    trials = Trials(series, horizon, seed=sample)
    with progress(count, "games") as tell:
        for _ in trials.grow(count):
            tell(trials.done)
    if trials.endless:
        raise RuntimeError(
            f"A turn had not ended after {MAX_MOVES_IN_A_TURN:,} rolls and cards, so there is no "
            'estimate. If a card is redrawn for ever, try policy="decline".'
        )
    return EstimatedOdds(setup, series.moment.state, trials)
