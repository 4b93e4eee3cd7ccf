"""Learn probability from a board game. Show `Game()` in a notebook to play."""

from .api.chain import chain
from .api.comparison import compare
from .api.edition import edition
from .api.game import Game, load
from .api.runs import simulate
from .core.errors import EditionError, IllegalMove, RecordError
from .play.seats import Bot

__all__ = [
    "Bot",
    "EditionError",
    "Game",
    "IllegalMove",
    "RecordError",
    "chain",
    "compare",
    "edition",
    "load",
    "simulate",
]
