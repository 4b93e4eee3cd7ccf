"""The games that a review plays, and what each batch of them is for."""

from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple
from zlib import crc32

from ...core.moves import Move
from ...play.history.tree import Node
from ...simulation.outcomes import Outcomes, parts_won
from ...simulation.series import Series

FIRST_TRIAL = 2**32  # the number of the first trial game, which no measured game reaches
SETTING_UP = 5  # a game takes as long to begin and end as this many turns


class Sample:
    """Games from one position, numbered on from `first_game`. More can be added."""

    def __init__(self, series: Series, first_game: int) -> None:
        import numpy as np

        self.series = series
        self.first_game = first_game
        self.winners = np.zeros(0, np.uint8)
        self.turns = 0  # the work that they took
        self.endings = 0  # a checksum, equal for positions that play the same games

    @property
    def games(self) -> int:
        return len(self.winners)

    def add(self, outcomes: Outcomes) -> None:
        import numpy as np

        self.endings = crc32(
            np.vstack([outcomes.turns, outcomes.winners, outcomes.cash]).T.tobytes(), self.endings
        )
        self.winners = np.concatenate([self.winners, outcomes.winners])
        before = self.series.moment.state.turn_number - SETTING_UP
        self.turns += int(outcomes.turns.sum(dtype=np.int64)) - before * len(outcomes.turns)

    def cut_to(self, games: int) -> "Sample":
        shorter = copy(self)
        shorter.winners = self.winners[:games]
        return shorter

    def parts(self) -> Any:
        """The parts of a win, by seat and then game."""
        return parts_won(self.winners, len(self.series.setup.seats))


class Playouts:
    """Trial games decide what to measure, and on how many games. No final figure uses them."""

    def __init__(self, series: Series) -> None:
        self.trial = Sample(series, FIRST_TRIAL)
        self.measured = Sample(series, 0)

    @property
    def pace(self) -> float:
        """Turns to a game."""
        return self.trial.turns / self.trial.games


class ReviewedMove(NamedTuple):
    """One move. From `before` to `meant` is a choice, and from there to `after` is luck.

    Positions share their playouts where every game from one passes through the next.
    """

    node: Node
    origin: Series  # where it was played
    result: Series
    before: Playouts
    meant: Playouts
    after: Playouts
    expected: Move | None = None  # what the bots were sure to play here


@dataclass
class Decision:
    seat: int
    played: Playouts
    tried: dict[Move | None, Playouts]  # None is to wait
    better: Move | None = None
    rival: Playouts | None = None  # of the better one, if one looked better in the trials
