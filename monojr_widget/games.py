"""The games. Shared code imports no game's folder, and finds each game's parts only from here."""

from collections.abc import Mapping
from pathlib import Path

from .analysis.review.reviewer import GAMES_TO_A_STEP, REVIEW_TURNS
from .bots.junior import choose as junior_bots
from .bots.strategies import STRATEGIES, Strategies
from .bots.trading import choose as trading_bots
from .editions.edition import Schema
from .editions.junior import schema as junior_schema
from .editions.loader import BUILT_IN, SCHEMAS
from .editions.trading import schema as trading_schema
from .rules.junior import book as junior_rules
from .rules.rulebook import RULEBOOKS, Rulebook
from .rules.trading import book as trading_rules
from .simulation.modules import MODULES, Module
from .view.game_view import GAME_VIEWS, GameView
from .view.junior import view as junior_view
from .view.trading import view as trading_view

# As New game lists them.
EDITIONS = [
    "junior",
    "junior-2013",
    "junior-1990",
    "park",
    "classic",
    "classic-uk",
    "eight-squares",
]


def _register(
    game: str,
    schema: Schema,
    rules: Rulebook,
    bots: Strategies,
    view: GameView,
    modules: Mapping[str, int],
    games_to_a_step: dict[str, int],
    review_turns: int,
) -> None:
    """`modules` names its WebAssembly modules, each with the words that a set of deeds takes."""
    SCHEMAS[game], RULEBOOKS[game], STRATEGIES[game], GAME_VIEWS[game] = schema, rules, bots, view
    MODULES.extend(Module(name, game, words) for name, words in modules.items())
    MODULES.append(Module(f"{game}-asking", game, max(modules.values()), asks=True))
    GAMES_TO_A_STEP[game], REVIEW_TURNS[game] = games_to_a_step, review_turns


_register(
    "junior",
    junior_schema.SCHEMA,
    junior_rules.BOOK,
    junior_bots.BOTS,
    junior_view.VIEW,
    modules={"junior": 2},
    games_to_a_step={"compiled": 10_000, "python": 50},
    review_turns=16_000_000,
)
_register(
    "trading",
    trading_schema.SCHEMA,
    trading_rules.BOOK,
    trading_bots.BOTS,
    trading_view.VIEW,
    # Sets of two words make play a fifth slower, so only a long board gets them.
    modules={"trading": 1, "trading-long": 2},
    games_to_a_step={"compiled": 1_000, "python": 2},
    review_turns=4_000_000,
)
BUILT_IN.update({name: Path(__file__).with_name("editions") / f"{name}.toml" for name in EDITIONS})
