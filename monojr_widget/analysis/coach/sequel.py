"""What the coach's games all have in common after an option, which its figure therefore assumes."""

from collections.abc import Iterator

from ...core.moves import UNTOLD, Move
from ...core.state import Step, due
from ...play.moves.autoplay import follow_up
from ...simulation.series import Series
from ..review.alternatives import bots_move

MOST_MOVES = 100


def sequel(future: Series, turn: int) -> Iterator[Move]:
    """The bots' moves in the rest of that turn, until chance has a say."""
    for _ in range(MOST_MOVES):
        state, _, memory = future.moment
        is_done = state.over or future.is_called or state.turn_number != turn
        if is_done or future.rolls_first or due(state).step == Step.CARD:
            return
        move = follow_up(future.setup, state, memory) or bots_move(future.setup, future.moment)
        if move is None or move.value == UNTOLD:
            return
        yield move
        future = future.after(move)
