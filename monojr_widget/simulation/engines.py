"""Choosing the engine, and playing a chunk of games on it."""

import warnings

from ..core.errors import one_of
from ..editions.edition import Edition
from . import interpreted, warming
from .outcomes import Outcomes, blank_outcomes
from .series import Series
from .tally import Tally, tally_of

MAX_GAMES = 100_000_000
# Fewer games than this are over before the compiler would be, or before Numba would be imported.
WORTH_COMPILING = {"junior": 5_000, "trading": 500}
WORTH_LOADING = {"junior": 500, "trading": 20}


def choose_engine(series: Series, games: int, engine: object = "auto") -> str:
    """Returns "compiled" or "python"."""
    wanted = one_of(engine, "engine", ["auto", "compiled", "python"])
    if wanted == "compiled" and series.styles is None:
        raise ValueError('Your own strategy cannot be compiled. Use engine="auto" or "python".')
    if wanted == "compiled" and not warming.has_numba():
        raise ValueError('engine="compiled" needs Numba. Install it, or use engine="auto".')
    if wanted != "auto":
        return wanted
    game = series.setup.edition.game
    if series.styles is None or not warming.has_numba() or games < WORTH_LOADING[game]:
        return "python"
    build = warming.build_for(series.setup.edition)
    worth_it = games >= WORTH_COMPILING[game] or warming.readiness(build) == "ready"
    return "compiled" if worth_it else "python"


def prepare(edition: Edition, engine: str, wanted: object = "auto") -> str:
    """Load or compile the code for an engine that "auto" chose. If that fails, it is "python"."""
    if engine != "compiled" or wanted != "auto":
        return engine
    build = warming.build_for(edition)
    if build not in warming.FAILED:
        try:
            from . import compiled

            compiled.machine_code(build)
        except Exception as error:  # another Numba may fail in any way
            warming.FAILED[build] = f"{type(error).__name__}: {error}".splitlines()[0]
        else:
            return engine
    warnings.warn(
        f"The rules could not be compiled ({warming.FAILED[build]}). Playing in Python instead, "
        "which gives the same results but is hundreds of times slower.",
        RuntimeWarning,
        stacklevel=3,
    )
    return "python"


def play(series: Series, first_game: int, count: int, engine: str) -> Outcomes:
    """On the calling thread. The compiled engine lets other threads run meanwhile."""
    outcomes = blank_outcomes(count, len(series.setup.seats), series.setup.edition.board.size)
    if choose_engine(series, count, engine) == "compiled":
        from . import compiled

        compiled.play_games(series, first_game, outcomes)
    else:
        interpreted.play_games(series, first_game, outcomes)
    return outcomes


def play_from(series: Series, first_game: int, count: int, engine: str) -> Tally:
    """Games `first_game` onwards, at least one. Tallies of other games can be added to it."""
    return tally_of(play(series, first_game, count, engine), first_game)
