"""Learn probability from a board game. Show `mj.Game()` in a notebook to play.

Where to start:
    Game: Play Monopoly Junior or the trading game, and ask for its odds.
    Bot: A player whose moves the computer makes.
    edition: Choose a board, and change its house rules.
    ring: Make a board of bare squares, as in a textbook.
    load: Reopen a saved game.
    simulate: Play many games between bots.
    compare: Find what one change to the rules or to a strategy does.
    experiment: Simulate several variants of a game, side by side.
    chain: Turn a board into a Markov chain.
    dice: Roll dice, and work out their exact chances.
    Distribution: Outcomes with their chances, to take means, conditions and sums of.
    read_rolls: Add together a class's rolls.
    quiz, Question: Set questions that check themselves.
    lesson: Print a lesson's worksheet and its key.

To read about any of them, use `help(mj.Game)`, or press Shift+Tab after its name in a
notebook. The other names are errors, and the types of results, such as `Odds` and `Runs`.
You never make a result yourself, but you can read its help and use it in type annotations.

Example:
    >>> import monojr_widget as mj
    >>> mj.Game("classic", first=0).odds("roll").squares[6]
    Fraction(5, 36)
"""

from . import games  # noqa: F401  (importing it registers them)
from .api.edition import Edition, edition
from .api.playing.game import Game, load
from .api.playing.hint import Hint
from .api.playing.ledger import Ledger
from .api.playing.replay import WhatIf
from .api.playing.review import Review
from .api.probability.chain import Chain, chain
from .api.probability.distribution import Distribution
from .api.probability.estimate import EstimatedOdds
from .api.probability.odds import Odds
from .api.ring import ring
from .api.simulating.comparison import Comparison, compare
from .api.simulating.experiment import Variants, experiment
from .api.simulating.runs import Runs, simulate
from .api.simulating.win_chances import WinChances
from .api.teaching.dice import Dice, dice
from .api.teaching.lesson import Lesson, lesson
from .api.teaching.quiz import Question, Quiz, Verdict, quiz
from .api.teaching.rolls import Rolls, read_rolls
from .core.errors import DataError, EditionError, IllegalMove, RecordError
from .play.bot import Bot
from .play.corrections import Correction
from .play.position import Position  # what a strategy is handed; `game.position` is a subclass

__all__ = [
    "Bot",
    "Chain",
    "Comparison",
    "Correction",
    "DataError",
    "Dice",
    "Distribution",
    "Edition",
    "EditionError",
    "EstimatedOdds",
    "Game",
    "Hint",
    "IllegalMove",
    "Ledger",
    "Lesson",
    "Odds",
    "Position",
    "Question",
    "Quiz",
    "RecordError",
    "Review",
    "Rolls",
    "Runs",
    "Variants",
    "Verdict",
    "WhatIf",
    "WinChances",
    "chain",
    "compare",
    "dice",
    "edition",
    "experiment",
    "lesson",
    "load",
    "quiz",
    "read_rolls",
    "ring",
    "simulate",
]
