"""The games that a review plays, and what each batch of them is for."""

from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...core.moves import Move
from ...play.history.tree import Node
from ...simulation.outcomes import parts_won
from ...simulation.series import Series


class Playouts:
    """Some games from one position. `winners` is filled in as they are played."""

    def __init__(self, series: Series, first_game: int, games: int) -> None:
        import numpy as np

        self.series = series
        self.first_game = first_game
        self.winners = np.zeros(games, np.uint8)

    def moved_to(self, series: Series) -> "Playouts":
        """The same games, seen from a position that all of them pass through."""
        moved = copy(self)
        moved.series = series
        return moved

    def parts(self) -> Any:
        """The parts of a win, by seat and then game."""
        return parts_won(self.winners, len(self.series.setup.seats))


@dataclass
class Decision:
    seat: int
    played: Playouts
    tried: dict[Move | None, Playouts]  # None is to wait
    better: Move | None = None
    fresh: list[Playouts] = field(default_factory=list)  # of the played and the better, if one is


class ReviewedMove(NamedTuple):
    """One move. From `before` to `meant` is a choice, and from there to `after` is luck."""

    node: Node
    before: Playouts
    meant: Playouts
    after: Playouts
    decision: Decision | None
