"""`compare`: what one change does, on the same dice."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from typing import Any

from ...analysis import comparison
from ...analysis.comparison import Difference, Pairs, rotations, turns_are_settled
from ...bots.strategies import STRATEGIES
from ...core.errors import quote, whole
from ...editions.loader import with_options
from ...editions.options import MAX_ROUNDS as LONGEST
from ...play.bot import Bot
from ...play.moves.autoplay import MAX_ROUNDS
from ...play.seats import Seat
from ...play.setup import Setup, read_setup
from ...simulation.engines import MAX_GAMES, choose_engine, engine_name
from ...simulation.estimates import Estimate
from ...simulation.series import Series
from ...simulation.workers import check_sendable, read_workers
from ...view.figures.estimates import UNSETTLED_TURNS, with_interval
from ...view.results.table import Row, Table, summary
from ..edition import EditionLike, resolve
from ..option_lists import lists_options
from ..results.tabular import Tabular
from .progress import games_played, off_a_page, progress
from .runs import Engine, read_bots

_EXAMPLES = 'strategy=("hard", "easy"), first=(0, 1) or pot=(True, False)'


class Comparison(Tabular):
    """How two versions of a game differ. Get one from `mj.compare`.

    Version `a` has the first value of each pair that you gave, and `b` has the second. Its
    table has a row for each player's wins, and one for turns. A 95% interval is a range
    around an estimate, made in a way that catches the true value about 19 times in 20.

    Attributes:
        wins: The first player's share of wins. It has the share in `a` and in `b`, their
            `difference`, and a 95% interval for that, from `low` to `high`.
        turns: The mean length of a game, counting every player's turns, with the same
            parts.
        unfinished: How many games were stopped at `max_rounds` in each version, as a pair.
        engine: What played the games: "compiled" or "python".
        interrupted: Whether you stopped it before all the games were played.
        caveat: A sentence if the interval for turns cannot be trusted, and otherwise None.

    Example:
        >>> result = mj.compare(start_cash=(31, 10), games=100, seed=1)
        >>> round(result.turns.a), round(result.turns.b)
        (48, 13)
    """

    def __init__(
        self,
        versions: list[list[Series]],
        changes: Mapping[str, Any],
        asked: int,
        engine: str,
        pairs: Pairs,
    ) -> None:
        self._names, self._seed = versions[0][0].setup.names, versions[0][0].setup.seed
        self._changes = changes
        self._asked = asked
        self._pairs = pairs
        self.wins = pairs.wins(0)
        self.turns = pairs.turns()
        self.unfinished = pairs.unfinished[0], pairs.unfinished[1]
        self.engine = engine_name(engine)
        self.interrupted = pairs.games < asked
        self.caveat = None if turns_are_settled(versions, pairs) else UNSETTLED_TURNS

    def __repr__(self) -> str:
        wins = _line(f"{self._names[0]} wins", self.wins, ".1%")
        turns = _line("Turns", self.turns, ",.1f")
        return summary(self._caption(), wins, turns, self.caveat)

    def _caption(self) -> str:
        a, b = (
            ", ".join(f"{name}={_brief(pair[version])}" for name, pair in self._changes.items())
            for version in (0, 1)
        )
        how = off_a_page(f"seed {self._seed}, {self.engine} engine")
        return (
            f"{games_played(self._pairs.games, self._asked)} from each seat{how}: "
            f"(a) {a} against (b) {b}, with "
            f"{self.unfinished[0]:,} and {self.unfinished[1]:,} unfinished. "
            "Differences on the same dice, with 95% intervals."
        )

    def _table(self) -> Table:
        wins = [(f"{name} wins", *self._pairs.wins(n)) for n, name in enumerate(self._names)]
        columns, rows = ("measure", *Difference._fields), [*wins, ("turns", *self.turns)]
        return Table(self._caption(), columns, rows, _style, caveat=self.caveat)


@lists_options
def compare(
    edition: EditionLike = "junior",
    players: int | Iterable[Bot] = 2,
    *,
    games: int = 10_000,
    seed: int | None = None,
    max_rounds: int = MAX_ROUNDS,
    engine: Engine = "auto",
    workers: int | None = None,
    executor: Executor | None = None,
    **changes: tuple[Any, Any],
) -> Comparison:
    """Find what a change does, by playing two versions of a game on the same dice.

    Each game's dice are played in both versions, with the players in every seat in turn.
    That takes much of the luck out of the difference.

    Args:
        edition: The board and its rules. The built-in editions are "junior" (the default),
            "junior-2013", "junior-1990" and "eight-squares", which are Monopoly Junior, and
            "classic", "classic-uk" and "park", which are the trading game. You can also give
            the path of a TOML file, a dictionary of what one would hold,
            or the result of `mj.edition`, which is where house rules are set.
        players: A number of default bots (2 unless you say), or a list of `mj.Bot`s. Junior
            takes 2 to 4, and the trading game 2 to 8.
        games: How many games' dice to use, from 1 to 100,000,000. The default is 10,000.
        seed: A whole number from 0 to 2**64 - 1. The same seed gives the same results. By
            default, one is picked at random.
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
        **changes: What to compare, each as a pair of values. `first=(0, 1)` changes which
            player goes first. `strategy=("hard", "easy")` changes how the first player in
            the list plays, and takes your own functions and `mj.Bot`s too. So does any setting
            that `mj.Bot` explains, as in `reserve=(25, 100)`. The built-in bots are "easy",
            "normal" (the default), "hard" and "random". Junior also calls its default "hint".
            The trading game calls it "trader", and has "builder" and "cautious" too.
            Any option that `mj.edition` explains can be a pair as well, as in `pot=(True, False)`.

    {option names}

    Returns:
        A `Comparison`, with the difference in the first player's `wins`, and in the `turns`
        that a game takes.

    Example:
        >>> result = mj.compare("junior", 4, pot=(True, False), games=500, seed=1)
        >>> result.turns.low > 0  # a pot makes the game longer
        True
    """
    setups = list(_versions(edition, players, seed, changes))
    games = whole(games, "games", 1, MAX_GAMES)
    versions = [rotations(setup, whole(max_rounds, "max_rounds", 1, LONGEST)) for setup in setups]
    paths = {choose_engine(each[0], engine) for each in versions}
    path = next(each for each in ("python", "mixed", "compiled") if each in paths)
    team = read_workers(path, workers, executor)
    check_sendable(setups[0].seats + setups[1].seats, team)
    with progress(games, "games") as tell:
        pairs = comparison.compare(versions, games, path, team, tell)
    return Comparison(versions, changes, games, path, pairs)


def _versions(
    edition: EditionLike, players: object, seed: int | None, changes: Mapping[str, Any]
) -> Iterator[Setup]:
    _check_pairs(changes)
    base = resolve(edition, "compare")
    subject, *rivals = read_bots(base, players)
    for version in (0, 1):
        options = {name: pair[version] for name, pair in changes.items()}
        first, changed = options.pop("first", None), _changed(base.game, subject, options)
        chosen = with_options(base, options)
        bots = [changed, *(rival.as_bot() for rival in rivals)]
        setup = read_setup(chosen, read_bots(chosen, bots), seed=seed, first=first)
        seed = setup.seed
        yield setup


def _changed(game: str, seat: Seat, options: dict[str, Any]) -> Bot:
    """The first player in one version. What is about them is taken out of `options`."""
    strategy = options.pop("strategy", seat.strategy)
    otherwise, settings = seat.otherwise if callable(strategy) else None, dict(seat.settings)
    if isinstance(bot := strategy, Bot):
        strategy, otherwise, settings = bot.strategy, bot.otherwise, bot.settings
    settings |= {name: options.pop(name) for name in STRATEGIES[game].settings if name in options}
    return Bot(seat.name, strategy, otherwise=otherwise, **settings)


def _check_pairs(changes: Mapping[str, object]) -> None:
    if not changes:
        raise ValueError(f"Say what to compare, as in {_EXAMPLES}.")
    for name, pair in changes.items():
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise ValueError(
                f"{name} must be a pair of values to compare, as in {_EXAMPLES}; not {quote(pair)}."
                " To set an option in both versions, give it to edition()."
            )


def _style(row: Row, column: str) -> str:
    return ("" if column in ("a", "b") else "+") + (",.1f" if row[0] == "turns" else ".2%")


def _line(measure: str, found: Difference, style: str) -> str:
    difference = with_interval(Estimate(*found[2:]), f"+{style}")
    return f"{measure}: {found.a:{style}} against {found.b:{style}}, a difference of {difference}"


def _brief(value: object) -> str:
    return getattr(value, "name" if isinstance(value, Bot) else "__name__", None) or quote(value)
