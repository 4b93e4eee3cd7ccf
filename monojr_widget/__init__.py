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
    read_work: Mark a class's hand-ins, and see its predictions and rolls.
    host: Serve a lesson or a game to the devices in the room.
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

import importlib as _importlib
import typing as _typing

from . import games  # noqa: F401  (importing it registers them)

# Each name is imported when it is first used, so that a page of the site loads only what it needs.
_MODULES = {
    ".api.edition": ["Edition", "edition"],
    ".api.hosting.host": ["host"],
    ".api.hosting.room": ["Room"],
    ".api.playing.game": ["Game", "load"],
    ".api.playing.hint": ["Hint"],
    ".api.playing.ledger": ["Ledger"],
    ".api.playing.replay": ["WhatIf"],
    ".api.playing.review": ["Review"],
    ".api.playing.weighing": ["Weighing"],
    ".api.probability.chain": ["Chain", "chain"],
    ".api.probability.distribution": ["Distribution"],
    ".api.probability.estimate": ["EstimatedOdds"],
    ".api.probability.odds": ["Odds"],
    ".api.ring": ["ring"],
    ".api.simulating.comparison": ["Comparison", "compare"],
    ".api.simulating.experiment": ["Variants", "experiment"],
    ".api.simulating.runs": ["Runs", "simulate"],
    ".api.simulating.win_chances": ["WinChances"],
    ".api.teaching.dice": ["Dice", "dice"],
    ".api.teaching.lesson": ["Lesson", "lesson"],
    ".api.teaching.quiz": ["Question", "Quiz", "Verdict", "quiz"],
    ".api.teaching.rolls": ["Rolls", "read_rolls"],
    ".api.teaching.work": ["Work", "read_work"],
    ".core.errors": ["DataError", "EditionError", "IllegalMove", "RecordError"],
    ".play.bot": ["Bot"],
    ".play.corrections": ["Correction"],
    ".play.position": ["Position"],  # what a strategy is handed; `game.position` is a subclass
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}

if _typing.TYPE_CHECKING:
    from .api.edition import Edition as Edition
    from .api.edition import edition as edition
    from .api.hosting.host import host as host
    from .api.hosting.room import Room as Room
    from .api.playing.game import Game as Game
    from .api.playing.game import load as load
    from .api.playing.hint import Hint as Hint
    from .api.playing.ledger import Ledger as Ledger
    from .api.playing.replay import WhatIf as WhatIf
    from .api.playing.review import Review as Review
    from .api.playing.weighing import Weighing as Weighing
    from .api.probability.chain import Chain as Chain
    from .api.probability.chain import chain as chain
    from .api.probability.distribution import Distribution as Distribution
    from .api.probability.estimate import EstimatedOdds as EstimatedOdds
    from .api.probability.odds import Odds as Odds
    from .api.ring import ring as ring
    from .api.simulating.comparison import Comparison as Comparison
    from .api.simulating.comparison import compare as compare
    from .api.simulating.experiment import Variants as Variants
    from .api.simulating.experiment import experiment as experiment
    from .api.simulating.runs import Runs as Runs
    from .api.simulating.runs import simulate as simulate
    from .api.simulating.win_chances import WinChances as WinChances
    from .api.teaching.dice import Dice as Dice
    from .api.teaching.dice import dice as dice
    from .api.teaching.lesson import Lesson as Lesson
    from .api.teaching.lesson import lesson as lesson
    from .api.teaching.quiz import Question as Question
    from .api.teaching.quiz import Quiz as Quiz
    from .api.teaching.quiz import Verdict as Verdict
    from .api.teaching.quiz import quiz as quiz
    from .api.teaching.rolls import Rolls as Rolls
    from .api.teaching.rolls import read_rolls as read_rolls
    from .api.teaching.work import Work as Work
    from .api.teaching.work import read_work as read_work
    from .core.errors import DataError as DataError
    from .core.errors import EditionError as EditionError
    from .core.errors import IllegalMove as IllegalMove
    from .core.errors import RecordError as RecordError
    from .play.bot import Bot as Bot
    from .play.corrections import Correction as Correction
    from .play.position import Position as Position
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(_importlib.import_module(_HOMES[name], __name__), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
