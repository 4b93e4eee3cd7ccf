"""`simulate`: many games between bots."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ...analysis.stalemates import extra_cash, extra_turns
from ...core.errors import only_keys, whole
from ...editions import edition as checked
from ...editions.options import MAX_ROUNDS as LONGEST
from ...editions.start import read_start
from ...play.bot import Bot
from ...play.moves.autoplay import MAX_ROUNDS
from ...play.records.autosave import unsaved
from ...play.seats import Seat, read_seats
from ...play.setup import Setup, read_setup
from ...presenters.result import ResultPresenter
from ...simulation.by_game import MAX_ROWS, replayed
from ...simulation.engines import MAX_GAMES, choose_engine, engine_name
from ...simulation.estimates import is_settled, median, sums_of
from ...simulation.loop import outcome
from ...simulation.run import Played, run
from ...simulation.series import Series, from_the_start
from ...simulation.tally import Tally
from ...simulation.workers import Workers, check_sendable, read_workers
from ...view.figures.estimates import UNSETTLED_CASH, landings_caveat, with_interval
from ...view.results.runs import shown_runs
from ...view.results.table import Table, square_table, summary
from ...view.text.wording import told_apart
from ..edition import EditionLike, resolve
from ..misplaced import options_go_in_the_edition
from ..playing.game import Game, game_of
from ..results.interactive import Interactive
from ..results.lookup import Counts, Lookup
from ..results.tabular import Tabular
from .by_game import ByGame
from .progress import games_played, off_a_page, progress

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Engine: TypeAlias = Literal["auto", "compiled", "python"]


class Landings(Tabular):
    """Where the rolls ended in simulated games: the `landings` of `mj.simulate`.

    A landing is where the pawn stands when the next roll to move is due, after any card.
    Its table has a row for each square.

    Attributes:
        counts: {square: how many rolls ended there}.
        shares: {square: its share of all the rolls}.
        intervals: {square: a 95% interval for that share, as (low, high)}.
        caveat: A sentence if there are too few games to trust the intervals, and otherwise
            None.

    Example:
        >>> landings = mj.simulate("junior", games=300, seed=1).landings
        >>> round(landings.shares[10], 3)
        0.064
    """

    def __init__(self, setup: Setup, tally: Tally) -> None:
        self._squares = squares = setup.edition.squares
        self._estimates = dict(enumerate(tally.landing_shares()))
        self.counts = Lookup(dict(enumerate(tally.landings)), "square", squares, adds_up=True)
        shares = {n: each.value for n, each in self._estimates.items()}
        self.shares = Lookup(shares, "square", squares, adds_up=True)
        intervals = {n: each[1:] for n, each in self._estimates.items()}
        self.intervals = Lookup(intervals, "square", squares)
        self.caveat = landings_caveat(tally.games)

    def __repr__(self) -> str:
        most = sorted(self.counts, key=lambda square: -self.counts[square])[:5]
        lines = [
            f"{n} {told_apart(self._squares, n)} {with_interval(self._estimates[n])}" for n in most
        ]
        return summary(f"{self._table().caption} The commonest:", *lines, self.caveat)

    def _table(self) -> Table:
        caption = f"Where {sum(self.counts.values()):,} rolls ended, with 95% intervals."
        columns = "count", "share", "low", "high"
        figures = {n: (self.counts[n], *each) for n, each in self._estimates.items()}
        return square_table(caption, self._squares, columns, figures, caveat=self.caveat)


class FinalCash(Tabular):
    """The players' cash at the end of simulated games: the `cash` of `mj.simulate`.

    Its table has a row for each seat.

    Attributes:
        means: Each seat's mean cash, as a tuple.
        intervals: A 95% interval for each mean, as (low, high).
        counts: For each seat, {amount: how many games it ended with that much}.
        caveat: A sentence if there are too few games to trust the intervals, and otherwise
            None.

    Example:
        >>> cash = mj.simulate("junior", games=300, seed=1).cash
        >>> [round(mean) for mean in cash.means]
        [16, 12]
    """

    def __init__(self, series: Series, tally: Tally) -> None:
        self._names = series.setup.names
        self._estimates = tally.mean_cash()
        self.means = tuple(each.value for each in self._estimates)
        self.intervals = tuple(each[1:] for each in self._estimates)
        self.counts = tuple(Counts(each, "balance") for each in tally.cash)
        settled = all(is_settled(sums_of(each), extra_cash(series)) for each in tally.cash)
        self.caveat = None if settled else UNSETTLED_CASH

    def __repr__(self) -> str:
        seats = zip(self._names, self._estimates, strict=True)
        lines = [f"{name} {with_interval(cash, ',.1f')}" for name, cash in seats]
        return summary(self._table().caption, *lines, self.caveat)

    def _table(self) -> Table:
        caption = "Mean cash at the end, with 95% intervals."
        columns = "seat", "name", "cash", "low", "high"
        rows = [(seat, name, *self._estimates[seat]) for seat, name in enumerate(self._names)]
        return Table(caption, columns, rows, ",.1f", caveat=self.caveat)


class Runs(Tabular, Interactive):
    """The results of many games between bots. Get them from `mj.simulate`.

    A notebook draws the wins and the lengths of the games. Its table has a row for each
    seat. A 95% interval is a range around an estimate, made in a way that catches the true
    value about 19 times in 20.

    Attributes:
        wins: Each seat's share of all the games, with ties split, as a tuple.
        intervals: A 95% interval for each of those, as (low, high).
        turns: The length of each game, counting every player's turns, as a NumPy array.
        landings: Where the rolls ended, with `counts`, `shares` and `intervals` by square.
        cash: The cash at the end, with `means`, `intervals` and `counts` by seat.
        unfinished: How many games were stopped at `max_rounds`. Nobody wins those, and they
            count in every other figure.
        engine: What played the games: "compiled" or "python".
        interrupted: Whether you stopped it before all the games were played.

    Example:
        >>> runs = mj.simulate("junior", games=200, seed=1)
        >>> len(runs.turns), runs.unfinished
        (200, 0)
    """

    def __init__(
        self, series: Series, asked: int, engine: str, played: Played, team: Workers
    ) -> None:
        self._series = series
        self._asked = asked
        self._tally = played.tally
        self._winners = played.winners
        self._details = played.details
        self._cores = None if team.executor or engine != "compiled" else team.number
        self.engine = engine_name(engine)
        self.interrupted = played.tally.games < asked
        self.turns: NDArray[np.int32] = played.turns
        self.turns.flags.writeable = False
        self.wins = tuple(each.value for each in played.tally.wins())
        self.intervals = tuple(each[1:] for each in played.tally.wins())
        self.unfinished = played.tally.unfinished
        self.landings = Landings(series.setup, played.tally)
        self.cash = FinalCash(series, played.tally)

    def game(self, number: int) -> Game:
        """Play one of the games again, so that you can step through it.

        Args:
            number: Which game, counting from 0. Game 0 is the one that `mj.Game` gives for
                the same seed.

        Returns:
            That `Game`, at its end, with all its moves.

        Raises:
            RuntimeError: The game went another way this time, because your own strategy
                depends on more than the position and moves that it is given.

        Example:
            >>> runs = mj.simulate("junior", games=20, seed=1)
            >>> shortest = runs.game(runs.turns.argmin())
            >>> shortest.position.winners
            (1,)
        """
        number = whole(number, "The game's number", 0, len(self.turns) - 1)
        match = self._series.reopen(number)
        if outcome(match.state) != (self.turns[number], self._winners[number]):
            raise RuntimeError(
                f"Game {number} went another way this time, so a strategy's choices depend on "
                "more than the position and moves that it is given."
            )
        return game_of(unsaved(match))

    def by_game(self) -> ByGame:
        """Make a table with a row for each game, to study in Python or in a spreadsheet.

        It takes up to 1,000,000 games. The first call plays built-in bots' games again, on
        this computer, so it takes about as long as they did. Games with your own strategy
        are not played again.

        Returns:
            The rows, each with `game`, `first`, `winners`, `turns`, `finished` and `cash`.
            The table has `to_frame()` for pandas, and `to_csv(path)`.

        Example:
            >>> rows = mj.simulate("junior", games=200, seed=1).by_game()
            >>> sum(row.first in row.winners for row in rows)  # won by whoever began
            122
        """
        games, setup = len(self.turns), self._series.setup
        if games > MAX_ROWS:
            raise ValueError(
                f"by_game() takes up to {MAX_ROWS:,} games, and these are {games:,}. Simulate "
                f"fewer: with seed={setup.seed}, they will be the first of these."
            )
        if self._details is None:
            path = choose_engine(self._series)
            team = read_workers(path, self._cores)
            with progress(games, "games") as tell:
                self._details = replayed(self._series, games, path, team, tell)
        seats = ", ".join(f"{seat} is {name}" for seat, name in enumerate(setup.names))
        return ByGame(f"{self._played()}. Seat {seats}.", self.turns, self._winners, self._details)

    def __repr__(self) -> str:
        seats = zip(self._series.setup.names, self._tally.wins(), strict=True)
        return summary(self._caption(), *(f"{name} {with_interval(won)}" for name, won in seats))

    def _presenter(self) -> ResultPresenter:
        result = shown_runs(self._caption(), self._series.setup.names, self._tally)
        return ResultPresenter(result, self._replay, opens_game=True)

    def _replay(self, pick: Any) -> Game:
        game = self.game(only_keys(pick, "a choice", ["game"]).get("game"))  # type: ignore[arg-type]
        game.goto(0)
        return game

    def _caption(self) -> str:
        return (
            f"{self._played()}{off_a_page(f'{self.engine} engine')}: {self._length()}, "
            f"{self.unfinished:,} unfinished. Estimated share of wins, with 95% intervals."
        )

    def _played(self) -> str:
        setup, games = self._series.setup, games_played(len(self.turns), self._asked)
        usual = setup.start == read_start(setup.edition, len(setup.seats), None)
        where = "" if usual else " from a stated start"
        return f"{games} of {setup.edition.name}{where}{off_a_page(f'seed {setup.seed}')}"

    def _length_is_settled(self) -> bool:
        return is_settled(sums_of(self._tally.lengths), extra_turns(self._series))

    def _length(self) -> str:
        """Until there are games enough for the mean's interval, the median's stands in for it."""
        mean, middle = self._tally.mean_length(), median(self._tally.lengths)
        if self._length_is_settled():
            return f"{with_interval(mean, ',.1f')} turns on average"
        usual = f", with a median of {with_interval(middle, ',g')}" if middle.low > 0 else ""
        return f"this sample took {mean.value:,.1f} turns on average{usual}"

    def _table(self) -> Table:
        names = enumerate(self._series.setup.names)
        rows = [(seat, name, self.wins[seat], *self.intervals[seat]) for seat, name in names]
        return Table(self._caption(), ("seat", "name", "wins", "low", "high"), rows)


@options_go_in_the_edition
def simulate(
    edition: EditionLike = "junior",
    players: int | Iterable[Bot] = 2,
    *,
    games: int = 1_000,
    seed: int | None = None,
    first: int | None = None,
    start: Mapping[str, Any] | None = None,
    max_rounds: int = MAX_ROUNDS,
    engine: Engine = "auto",
    workers: int | None = None,
    executor: Executor | None = None,
) -> Runs:
    """Play many games between bots, to see who wins and how long it takes.

    A run that takes over two seconds shows a progress bar. If you interrupt it, you get the
    games so far.

    Args:
        edition: The board and its rules. The built-in editions are "junior" (the default),
            "junior-2013", "junior-1990" and "eight-squares", which are Monopoly Junior, and
            "classic", "classic-uk" and "park", which are the trading game. You can also give
            the path of a TOML file, a dictionary of what one would hold,
            or the result of `mj.edition`, which is where house rules are set.
        players: A number of default bots (2 unless you say), or a list of `mj.Bot`s. Junior
            takes 2 to 4, and the trading game 2 to 8. The built-in bots are "easy",
            "normal" (the default), "hard" and "random". Junior also calls its default "hint".
            The trading game calls it "trader", and has "builder" and "cautious" too.
        games: How many games to play, from 1 to 100,000,000. The default is 1,000.
        seed: A whole number from 0 to 2**64 - 1. The same seed gives the same results. By
            default, one is picked at random.
        first: The seat that starts every game, counting from 0. By default, an opening roll
            decides each time.
        start: A position that every game starts from, as in `dict(cash=[5, 9])`. It may have
            `cash`, `squares`, `owners` and more, as `mj.Game` explains. By default, games
            start as their rules say.
        max_rounds: A game is stopped after this many rounds, in each of which every player
            has a turn. Nobody wins such a game. It is 1,000 by default, and at most
            1,000,000.
        engine: What plays the games. "compiled" is fast, but plays only built-in bots.
            "python" is some hundreds of times slower. "auto" (the default) compiles all but
            your own functions, and says "python" if there are any. A seed gives the same
            results on each.
        workers: How many of the computer's cores play compiled games, from 1 to 4,096. By
            default they all do. With an executor, give its size if that is over 16.
        executor: Any `concurrent.futures` executor, to play the games in other processes or
            on other machines. By default there is none.

    Returns:
        The `Runs`, with each seat's share of `wins`, each game's length in `turns`, the
        `landings` on each square, and the `cash` at the end. `by_game()` has a row for each
        game.

    Example:
        >>> bots = [mj.Bot("Cat"), mj.Bot("Lucky", "random")]
        >>> mj.simulate("junior", bots, games=200, seed=1).wins
        (0.585, 0.415)
    """
    chosen = resolve(edition, "simulate")
    setup = read_setup(chosen, read_bots(chosen, players), seed=seed, first=first, start=start)
    games = whole(games, "games", 1, MAX_GAMES)
    series = from_the_start(setup, whole(max_rounds, "max_rounds", 1, LONGEST))
    path = choose_engine(series, engine)
    team = read_workers(path, workers, executor)
    check_sendable(setup.seats, team)
    with progress(games, "games") as tell:
        return Runs(series, games, path, run(series, games, path, team, tell), team)


def read_bots(edition: checked.Edition, players: object) -> tuple[Seat, ...]:
    seats = read_seats(edition, players, lambda number: Bot(f"Robot {number}"))
    for name, strategy, *_ in seats:
        if strategy is None:
            raise ValueError(f"Only bots can be simulated. Use Bot({name!r}) for {name!r}.")
    return seats
