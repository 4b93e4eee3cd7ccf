"""Playing one game to its end, keeping no moves. Plain functions, so that they compile."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from ..core.events import Log
from ..core.luck import Luck, chance_move, count_move, whim
from ..core.moves import Move, Verb
from ..core.state import NOBODY, State, Step, due
from ..core.turns import rolls_to_move
from ..editions.edition import Board
from ..play.autoplay import MAX_MOVES_IN_A_TURN


class Orders(NamedTuple):
    """What all the games of a series have in common."""

    styles: Any  # each seat's
    last_round: int
    rolls_first: bool


# (board, state, luck, the game's key, each seat's style). A plain `roll` leaves it to the dice.
Decide: TypeAlias = Callable[[Board, State, Luck, int, Any], Move]
# (board, state, luck, the game's key, orders, this game's landings by square)
PlayOut: TypeAlias = Callable[[Board, State, Luck, int, Orders, Any], None]


def built_in_bots(choose: Callable[[Any, Any, int, int], Move]) -> Decide:
    def decide(board: Board, state: State, luck: Luck, key: int, styles: Any) -> Move:
        seat = due(state).seat
        return choose(board, state, styles[seat], whim(key, luck, seat))

    return decide


def game_loop(apply: Callable[[Any, Any, Move, Log], None], decide: Decide) -> PlayOut:
    def play_out(
        board: Board, state: State, luck: Luck, key: int, orders: Orders, landings: Any
    ) -> None:
        moves_in_turn, mover, must_roll = 0, NOBODY, orders.rolls_first
        while not state.over:
            turn = state.turn_number
            if state.round_number > orders.last_round or moves_in_turn == MAX_MOVES_IN_A_TURN:
                break
            by_chance = must_roll or due(state).step == Step.CARD
            if not by_chance:
                move = decide(board, state, luck, key, orders.styles)
                by_chance = move.verb == Verb.ROLL
            if by_chance:
                move, must_roll = chance_move(key, luck, board.dice, state), False
                if rolls_to_move(state):
                    _count_landing(state, mover, landings)
                    mover = move.seat
            count_move(luck, state, move)
            apply(board, state, move, None)
            moves_in_turn = moves_in_turn + 1 if state.turn_number == turn else 0
        _count_landing(state, mover, landings)

    return play_out


def _count_landing(state: State, mover: int, landings: Any) -> None:
    """A roll ends where its pawn stands when the next is due, or when the game stops."""
    if mover != NOBODY:
        landings[state.players[mover].square] += 1


def outcome(state: State) -> tuple[int, int]:
    """The whole turns played, and the winners as a bit for each seat: 0 if unfinished."""
    winners = 0
    for seat in range(state.seats):
        winners += state.players[seat].won << seat
    return state.turn_number if state.over else max(state.turn_number - 1, 0), winners


def write_down(state: State, landings: Any, outcomes: Any, row: int) -> None:
    """Add a game to the outcomes, and clear its landings for the next."""
    outcomes.turns[row], outcomes.winners[row] = outcome(state)
    for seat in range(state.seats):
        outcomes.cash[seat, row] = state.players[seat].cash
    rolls = 0
    for square in range(len(landings)):
        rolls += landings[square]
    for square in range(len(landings)):
        outcomes.landings[square] += landings[square]
        outcomes.squared[square] += landings[square] * landings[square]
        outcomes.by_rolls[square] += landings[square] * rolls
        landings[square] = 0
