"""Learn probability from a board game. Show `Game()` in a notebook to play."""

from .api.chain import chain
from .api.comparison import compare
from .api.dice import dice
from .api.edition import edition
from .api.game import Game, load
from .api.quiz import Question, quiz
from .api.rolls import read_rolls
from .api.runs import simulate
from .core.errors import DataError, EditionError, IllegalMove, RecordError
from .play.seats import Bot

__all__ = [
    "Bot",
    "DataError",
    "EditionError",
    "Game",
    "IllegalMove",
    "Question",
    "RecordError",
    "chain",
    "compare",
    "dice",
    "edition",
    "load",
    "quiz",
    "read_rolls",
    "simulate",
]
