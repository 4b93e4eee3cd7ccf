"""`experiment`: several variants of a game, side by side on the same dice."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager
from itertools import islice
from os import PathLike
from typing import Any

from ...core.errors import label, quote, whole
from ...editions.options import MAX_ROUNDS as LONGEST
from ...play.bot import Bot
from ...play.moves.autoplay import MAX_ROUNDS
from ...play.setup import read_setup
from ...presenters.result import ResultPresenter
from ...simulation.engines import MAX_GAMES, choose_engine
from ...simulation.run import run
from ...simulation.series import Series, from_the_start
from ...simulation.workers import Workers, check_sendable, read_workers
from ...view.figures.estimates import UNSETTLED_TURNS, with_interval
from ...view.results.experiment import Variant, shown_experiment
from ...view.results.table import Table, summary
from ..edition import Edition, EditionLike, resolve
from ..results.interactive import Interactive
from ..results.lookup import Lookup
from ..results.tabular import Tabular
from .progress import games_played, off_a_page, progress
from .runs import Engine, Runs, read_bots

MAX_VARIANTS = 12
_EXAMPLE = '{"official": "junior", "jackpot": mj.edition("junior", pot=True)}'


class Variants(Lookup[str, Runs], Tabular, Interactive):
    """A dictionary of each variant's `Runs`, by its name. Get one from `mj.experiment`.

    A notebook draws the lengths of the games, and the wins by seat, side by side. Its table
    has a row for each of those figures in each variant. A 95% interval is a range around an
    estimate, made in a way that catches the true value about 19 times in 20.

    Attributes:
        caveat: A sentence if the intervals for mean turns cannot be trusted, and otherwise
            None.

    Example:
        >>> variants = {"official": "junior", "poor": mj.edition("junior", start_cash=10)}
        >>> results = mj.experiment(variants, games=100, seed=1)
        >>> list(results), len(results["poor"].turns)
        (['official', 'poor'], 100)
    """

    def __init__(self, runs: Mapping[str, Runs], asked: int) -> None:
        super().__init__(runs, "variant")
        self._variants = [Variant(name, each._series, each._tally) for name, each in runs.items()]
        self._asked = asked
        settled = all(each._length_is_settled() for each in runs.values())
        self.caveat = None if settled else UNSETTLED_TURNS

    def __repr__(self) -> str:
        lines = [
            f"{variant.name}: {measure} {with_interval(found, _style(measure))}"
            for variant in self._variants
            for measure, found in variant.measures()
        ]
        return summary(self._caption(), *lines, self.caveat)

    def _presenter(self) -> ResultPresenter:
        return ResultPresenter(shown_experiment(self._caption(), self._variants, self.caveat))

    def _caption(self) -> str:
        games = [each.tally.games for each in self._variants]
        played = f"{games_played(games[0], games[0])} of each variant"
        if sum(games) < self._asked:
            parts = (f"{each.tally.games:,} of {each.name}" for each in self._variants)
            played = f"{games_played(sum(games), self._asked)} ({', '.join(parts)})"
        seed = off_a_page(f"seed {self._variants[0].series.setup.seed}")
        return f"{played}, on the same dice{seed}. Estimates, with 95% intervals."

    def _table(self) -> Table:
        columns = "variant", "measure", "value", "low", "high"
        rows = [
            (each.name, name, *found) for each in self._variants for name, found in each.measures()
        ]
        return Table(
            self._caption(), columns, rows, lambda row, _: _style(row[1]), caveat=self.caveat
        )


def experiment(
    variants: Mapping[str, EditionLike],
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
) -> Variants:
    """Simulate several variants of a game on the same dice, and see them side by side.

    Each variant gets what `mj.simulate` gives for the same seed. The players keep their
    seats, so `first=0` shows what each place in the order is worth. For an interval on the
    difference between two variants, use `mj.compare`. If you interrupt it, you get the
    variants and games so far.

    Args:
        variants: {name: edition}, for 1 to 12 variants. The names are yours to choose. An
            edition is a built-in one's name, the path of a TOML file, or the result of
            `mj.edition`, which is where house rules are set.
        players: A number of default bots (2 unless you say), or a list of `mj.Bot`s. The
            same players play every variant.
        games: How many games of each variant to play. The default is 1,000, and all the
            variants together may have 100,000,000.
        seed: A whole number from 0 to 2**64 - 1. The same seed gives the same results. By
            default, one is picked at random, and used for every variant.
        first: The seat that starts every game, counting from 0. By default, an opening roll
            decides each time.
        start: A position that every game starts from, as in `dict(cash=[5, 9])`. `mj.Game`
            explains it. By default, games start as their rules say.
        max_rounds: A game is stopped after this many rounds, in each of which every player
            has a turn. Nobody wins such a game. It is 1,000 by default, and at most
            1,000,000.
        engine: What plays the games: "auto" (the default), "compiled" or "python", as in
            `mj.simulate`.
        workers: How many of the computer's cores play compiled games, from 1 to 4,096. By
            default they all do. With an executor, give its size if that is over 16.
        executor: Any `concurrent.futures` executor, to play the games in other processes or
            on other machines. By default there is none.

    Returns:
        {name: `Runs`}, which a notebook draws as the lengths of the games and the wins by
        seat, with their intervals.

    Example:
        >>> variants = {"official": "junior", "poor": mj.edition("junior", start_cash=10)}
        >>> results = mj.experiment(variants, 4, games=200, seed=1, first=0)
        >>> [round(runs.turns.mean()) for runs in results.values()]
        [75, 20]
    """
    _check_variants(variants)
    games = whole(games, "games of each variant", 1, MAX_GAMES // len(variants))
    max_rounds = whole(max_rounds, "max_rounds", 1, LONGEST)
    if isinstance(players, Iterator):  # each variant reads them
        players = list(islice(players, 100))
    # All are checked before any is played, so that a slip in the last costs no wait.
    plans = {}
    for name, edition in variants.items():
        with _naming(name):
            chosen = resolve(edition, "experiment")
            bots = read_bots(chosen, players)
            setup = read_setup(chosen, bots, seed=seed, first=first, start=start)
        seed, series = setup.seed, from_the_start(setup, max_rounds)
        path = choose_engine(series, engine)
        plans[name] = series, path, read_workers(path, workers, executor)
        check_sendable(setup.seats, plans[name][2])
    return Variants(_played(plans, games), games * len(plans))


def _played(plans: Mapping[str, tuple[Series, str, Workers]], games: int) -> dict[str, Runs]:
    """An interrupt ends the whole experiment, and keeps the games so far if there are any."""
    found: dict[str, Runs] = {}
    with progress(games * len(plans), "games") as tell:
        try:
            for name, (series, path, team) in plans.items():
                played = run(series, games, path, team, lambda n: tell(games * len(found) + n))
                found[name] = Runs(series, games, path, played, team)
                if found[name].interrupted:
                    break
        except KeyboardInterrupt:
            if not found:
                raise
    return found


def _check_variants(variants: object) -> None:
    if not isinstance(variants, Mapping):
        raise ValueError(f"Give each variant a name and an edition, as in {_EXAMPLE}.")
    if not 1 <= len(variants) <= MAX_VARIANTS:
        raise ValueError(f"An experiment has 1 to {MAX_VARIANTS} variants, not {len(variants):,}.")
    for name, edition in variants.items():
        label(name, "A variant's name")
        is_board = isinstance(edition, Mapping) and "game" in edition  # and not just some options
        if not (is_board or isinstance(edition, str | PathLike | Edition)):
            raise ValueError(
                f"The variant {quote(name)} must be an edition, as in {_EXAMPLE}; "
                f"not an object of type {type(edition).__name__}."
            )


@contextmanager
def _naming(variant: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise type(error)(f"In the variant {quote(variant)}: {error}") from None


def _style(measure: str) -> str:
    return ",.1f" if measure.endswith("turns") else ".1%"
