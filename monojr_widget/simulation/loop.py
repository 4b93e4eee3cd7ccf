"""Playing one game to its end, keeping no moves. Plain functions, so that they compile."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ..core.events import Log
from ..core.luck import Luck, chance_move, count_move, whim
from ..core.moves import Move, Verb
from ..core.state import State, Step, due
from ..editions.edition import Board
from ..play.autoplay import MAX_MOVES_IN_A_TURN

# (board, state, luck, the game's key, each seat's style)
NextMove: TypeAlias = Callable[[Board, State, Luck, int, Any], Move]
PlayOut: TypeAlias = Callable[[Board, State, Luck, int, Any, int], tuple[int, int]]


def built_in_bots(choose: Callable[[Any, Any, int, int], Move]) -> NextMove:
    def next_move(board: Board, state: State, luck: Luck, key: int, styles: Any) -> Move:
        task = due(state)
        if task.step != Step.CARD:
            move = choose(board, state, styles[task.seat], whim(key, luck, task.seat))
            if move.verb != Verb.ROLL:
                return move
        return chance_move(key, luck, board.dice, state)

    return next_move


def game_loop(apply: Callable[[Any, Any, Move, Log], None], next_move: NextMove) -> PlayOut:
    def play_out(
        board: Board, state: State, luck: Luck, key: int, styles: Any, max_rounds: int
    ) -> tuple[int, int]:
        moves_in_turn = 0
        while not state.over:
            turn = state.turn_number
            if state.round_number > max_rounds or moves_in_turn == MAX_MOVES_IN_A_TURN:
                break
            move = next_move(board, state, luck, key, styles)
            count_move(luck, state, move)
            apply(board, state, move, None)
            moves_in_turn = moves_in_turn + 1 if state.turn_number == turn else 0
        return outcome(state)

    return play_out


def outcome(state: State) -> tuple[int, int]:
    """The whole turns played, and the winners as a bit for each seat: 0 if unfinished."""
    winners = 0
    for seat in range(state.seats):
        winners += state.players[seat].won << seat
    return state.turn_number if state.over else max(state.turn_number - 1, 0), winners
