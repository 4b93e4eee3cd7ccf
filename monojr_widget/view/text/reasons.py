"""What each game's reasons for a move are made from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.words import several
from .wording import Wording


class Grounds(NamedTuple):
    wording: Wording
    state: Any  # the game's own, before the move
    landings: Sequence[float]  # by square, in an average turn of the coach's games

    def how_often(self, square: int) -> str:
        if not self.landings[square]:
            return "Nobody landed there in the games that were tried."
        turns = max(1, round(1 / self.landings[square]))
        return f"A player lands there about once in {several(turns, 'turn')}."
