"""Choosing the engine, and playing a chunk of games on it."""

import warnings

from ..core.errors import one_of
from ..core.plain import wrapped
from . import compiled, interpreted, mixed
from .loop import MOST_AT_ONCE, Orders
from .outcomes import Outcomes, outcomes_of
from .series import Series
from .tally import Tally, tally_of

MAX_GAMES = 100_000_000
_ENGINES = {"compiled": compiled, "mixed": mixed, "python": interpreted}


def choose_engine(series: Series, engine: object = "auto") -> str:
    """Returns "compiled" or "python"; or "mixed", for learners' functions and compiled rules."""
    wanted = one_of(engine, "engine", ["auto", "compiled", "python"])
    if series.has_learners and wanted == "compiled":
        raise ValueError('Your own strategy cannot be compiled. Use engine="auto" or "python".')
    if wanted == "python":
        return "python"
    if reason := compiled.why_not(series.setup.edition, series.has_learners):
        problem = f"The compiled rules cannot be used: {reason}."
        if wanted == "compiled":
            raise ValueError(f'{problem} Use engine="auto" or "python".')
        slower = "Playing in Python, which gives the same results but is far slower."
        warnings.warn(f"{problem} {slower}", RuntimeWarning, stacklevel=3)
        return "python"
    return "mixed" if series.has_learners else "compiled"


def engine_name(engine: str) -> str:
    """As users are told it: games are "compiled" only if nothing in them ran in Python."""
    return "compiled" if engine == "compiled" else "python"


def play(series: Series, first_game: int, count: int, engine: str) -> Outcomes:
    """On the calling thread. The compiled engine lets other threads run meanwhile."""
    series = series.as_played()
    play_games, seed = _ENGINES[engine].play_games, wrapped(series.setup.seed)
    setup, end, played = series.setup, first_game + count, []
    for first in range(first_game, end, MOST_AT_ONCE):
        games = min(MOST_AT_ONCE, end - first)
        orders = Orders(seed, first, games, setup.bots, series.last_round, series.rolls_first)
        played.append(play_games(series, orders))
    return outcomes_of(played, len(setup.seats), setup.edition.board.size)


def play_from(series: Series, first_game: int, count: int, engine: str) -> Tally:
    """Games `first_game` onwards, at least one. Tallies of other games can be added to it."""
    return tally_of(play(series, first_game, count, engine), first_game)
