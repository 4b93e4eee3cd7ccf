"""Moving a pawn round a ring of squares that starts at GO."""

from .accounts import Seat
from .events import Event, Landed, Log, Moved, Sent, emit
from .state import State

GO = 0


def move_forward(state: State, seat: Seat, steps: int, size: int, log: Log) -> int:
    """Returns how many times the pawn reached or passed GO."""
    origin = state.players[seat].square
    laps = (origin + steps) // size
    state.players[seat].square = (origin + steps) % size
    emit(log, Moved(seat, origin, steps))
    return laps


def move_back(state: State, seat: Seat, steps: int, size: int, log: Log) -> None:
    origin = state.players[seat].square
    state.players[seat].square = (origin - steps) % size
    emit(log, Moved(seat, origin, -steps))


def send(state: State, seat: Seat, square: int, log: Log) -> None:
    state.players[seat].square = square
    emit(log, Sent(seat, square))


def reaches_go(event: Event, size: int) -> bool:
    """Whether the pawn came to GO or passed it, which ends a lap."""
    if isinstance(event, Moved):
        return event.origin + event.steps >= size
    if isinstance(event, Landed) or isinstance(event, Sent):  # noqa: SIM101  (compiled)
        return event.square == GO
    return False


def stops_on_go(event: Event, size: int) -> bool:
    """Of an event that `reaches_go`: whether the pawn goes no further."""
    if isinstance(event, Moved):
        return event.origin + event.steps == size
    return True


def steps_to(origin: int, square: int, size: int) -> int:
    """Forward only: the way to the square you stand on is a whole lap."""
    return (square - origin - 1) % size + 1
