"""Choosing the engine, and running it."""

from importlib.util import find_spec

from ..bots.strategies import STRATEGIES
from ..core.errors import one_of
from ..play.setup import Setup
from . import interpreted
from .outcomes import Outcomes, blank_outcomes

MAX_GAMES = 100_000_000
# Fewer games than this are over before the compiler would be.
WORTH_COMPILING = {"junior": 5_000, "trading": 300}


def run(setup: Setup, games: int, max_rounds: int, engine: object) -> tuple[str, Outcomes]:
    """Returns the engine that ran, and the outcomes."""
    wanted = one_of(engine, "engine", ["auto", "compiled", "python"])
    styles, outcomes = _styles(setup), blank_outcomes(games)
    if wanted == "compiled" and styles is None:
        raise ValueError('Your own strategy cannot be compiled. Use engine="auto" or "python".')
    if wanted == "compiled" and not _has_numba():
        raise ValueError('engine="compiled" needs Numba. Install it, or use engine="auto".')
    worth_it = wanted == "auto" and games >= WORTH_COMPILING[setup.edition.game] and _has_numba()
    if styles is not None and (wanted == "compiled" or worth_it):
        from . import compiled

        compiled.play_games(setup, styles, max_rounds, outcomes)
        return "compiled", outcomes
    interpreted.play_games(setup, styles, max_rounds, outcomes)
    return "python", outcomes


def _styles(setup: Setup) -> list[int] | None:
    known = STRATEGIES[setup.edition.game].styles
    styles = [known[seat.strategy] for seat in setup.seats if isinstance(seat.strategy, str)]
    return styles if len(styles) == len(setup.seats) else None


def _has_numba() -> bool:
    return find_spec("numba") is not None
