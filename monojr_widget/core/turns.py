"""Who goes first, and who goes next."""

from .accounts import Seat
from .events import Log, Tied, WentFirst, emit
from .state import NOBODY, State, Step, due, is_rent_throw, push

MAX_MOVES_IN_A_TURN = 10_000  # a bot could redraw for ever, and loaded dice tie for almost as long
BEATEN = -1  # the opening total of a player who takes no further part in the opening


def begin(state: State, first: int) -> None:
    """Start play with `first`, or the opening roll if that is `NOBODY`."""
    if first == NOBODY:
        _ask_for_roll(state, 0)
    else:
        state.first = first
        state.turn_number = state.round_number = 1
        _ask_for_roll(state, first)


def in_opening(state: State) -> bool:
    return state.turn_number == 0


def rolls_to_move(state: State) -> bool:
    """Whether a roll to move is due: not the opening roll, nor a throw that multiplies a rent."""
    return due(state).step == Step.ROLL and not is_rent_throw(due(state)) and not in_opening(state)


def opening_roll(state: State, seat: Seat, total: int, log: Log) -> None:
    """Everyone rolls, and the highest starts. Those tied roll again."""
    state.players[seat].opening = total
    if _yet_to_roll(state) != NOBODY:
        _ask_for_roll(state, _yet_to_roll(state))
        return
    highest, leaders = _keep_the_highest(state)
    leader = _yet_to_roll(state)
    if leaders > 1:
        emit(log, Tied(highest))
        _ask_for_roll(state, leader)
    else:
        emit(log, WentFirst(leader))
        begin(state, leader)


def pass_turn(state: State) -> None:
    """Play goes on in seat order, skipping those who are out."""
    following = next_seat(state, state.turn)
    state.round_number += _starts_round(state, following)
    state.turn_number += 1
    _ask_for_roll(state, following)


def ends_round(state: State) -> bool:
    return _starts_round(state, next_seat(state, state.turn))


def _starts_round(state: State, following: Seat) -> bool:
    """A round ends as play reaches the seat that went first, whether or not they are still in."""
    return _place(state, following) <= _place(state, state.turn)


def players_left(state: State) -> int:
    return sum(not player.out for player in state.players[: state.seats])


def _place(state: State, seat: Seat) -> int:
    return seat - state.first if seat >= state.first else seat - state.first + state.seats


def next_seat(state: State, seat: Seat) -> int:
    """The next player who is still in."""
    while True:
        seat = seat + 1 if seat + 1 < state.seats else 0
        if not state.players[seat].out:
            return seat


def _ask_for_roll(state: State, seat: Seat) -> None:
    state.turn = seat
    push(state, Step.ROLL, seat, 0)


def _yet_to_roll(state: State) -> int:
    for seat in range(state.seats):
        if state.players[seat].opening == 0:
            return seat
    return NOBODY


def _keep_the_highest(state: State) -> tuple[int, int]:
    """Mark all but the highest as beaten. Returns their total, and how many they are."""
    highest = leaders = 0
    for seat in range(state.seats):
        highest = max(highest, state.players[seat].opening)
    for seat in range(state.seats):
        player = state.players[seat]
        leaders += player.opening == highest
        player.opening = 0 if player.opening == highest else BEATEN
    return highest, leaders
