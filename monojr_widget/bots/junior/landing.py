"""What landing on a square would do to a player."""

from ...core.ring import steps_to
from ...core.state import NOBODY
from ...editions.junior.board import PAIR_RENT, JuniorBoard, Kind
from ...rules.junior.squares import rent
from ...rules.junior.state import Arrival, JuniorState

RUIN = -(2**50)  # less than any sum of money
PAIR_MAKES = 2 * PAIR_RENT - 1  # times the rent: what the second booth of a colour adds


def cash_by_going(
    board: JuniorBoard, state: JuniorState, seat: int, square: int, arrival: int
) -> int:
    """With the salary, if GO is on the way."""
    here = state.players[seat].square
    laps = (here + steps_to(here, square, board.size)) // board.size
    return laps * board.salary + cash_at(board, state, seat, square, arrival)


def cash_at(board: JuniorBoard, state: JuniorState, seat: int, square: int, arrival: int) -> int:
    """What the square brings. A cost is below 0."""
    place = board.squares[square]
    match place.kind:
        case Kind.ATTRACTION if takes_booth(board, state, seat, square, arrival):
            return 0 if arrival == Arrival.FREE else -place.amount
        case Kind.ATTRACTION if state.owners[square] not in (seat, NOBODY):
            return -rent(board, state, square)
        case Kind.FEE | Kind.GO_TO_LUNCH:
            return -place.amount
        case Kind.GO_TO_JAIL:
            return -board.fine
        case Kind.PRIZE:
            return place.amount
        case Kind.FREE_TIME:
            return state.pot
    return 0


def takes_booth(
    board: JuniorBoard, state: JuniorState, seat: int, square: int, arrival: int
) -> bool:
    owner = state.owners[square]
    on_offer = owner == NOBODY or (owner != seat and arrival == Arrival.BUYING)
    return board.squares[square].kind == Kind.ATTRACTION and on_offer and state.booths[seat] > 0


def is_ruined(board: JuniorBoard, state: JuniorState, seat: int, change: int) -> bool:
    return state.players[seat].cash + change < board.out_at_zero
