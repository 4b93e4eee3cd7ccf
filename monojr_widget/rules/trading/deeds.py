"""Deeds, their groups, and what they are worth."""

from ...core.events import Log, emit
from ...editions.trading.board import HOTEL, Group, Kind, TradingBoard
from .events import Basis, DeedPassed, Rent
from .state import TradingState


def group_of(board: TradingBoard, square: int) -> Group:
    return board.groups[board.squares[square].group]


def held(state: TradingState, seat: int, group: Group) -> int:
    """How many of a group's deeds a player has. Mortgaged ones count."""
    count = 0
    for square in group.squares[: group.size]:
        count += state.owners[square] == seat
    return count


def holds_group(state: TradingState, seat: int, group: Group) -> bool:
    return held(state, seat, group) == group.size


def has_mortgage(state: TradingState, group: Group) -> bool:
    count = 0
    for square in group.squares[: group.size]:
        count += state.mortgaged[square]
    return count > 0


def fullest(state: TradingState, group: Group) -> int:
    level = 0
    for square in group.squares[: group.size]:
        level = max(level, state.buildings[square])
    return level


def barest(state: TradingState, group: Group) -> int:
    level = HOTEL
    for square in group.squares[: group.size]:
        level = min(level, state.buildings[square])
    return level


def rent(board: TradingBoard, state: TradingState, square: int, throw: int) -> Rent:
    """None on mortgaged land. A whole colour group doubles the rent of its bare lots."""
    deed, group = board.squares[square], group_of(board, square)
    level, count = state.buildings[square], held(state, state.owners[square], group)
    if state.mortgaged[square]:
        return Rent(0, Basis.MORTGAGED, 0)
    if deed.kind == Kind.RAILROAD:
        return Rent(deed.rents[count - 1], Basis.DEEDS_HELD, count)
    if deed.kind == Kind.UTILITY:
        return Rent(deed.rents[count - 1] * throw, Basis.THROW, throw)
    if level:
        return Rent(deed.rents[level], Basis.BUILDINGS, level)
    if count == group.size:
        return Rent(2 * deed.rents[0], Basis.WHOLE_GROUP, count)
    return Rent(deed.rents[0], Basis.BARE, 0)


def pass_deed(state: TradingState, square: int, owner: int, log: Log) -> None:
    state.owners[square] = owner
    emit(log, DeedPassed(square, owner))


def mortgage_value(board: TradingBoard, square: int) -> int:
    """Half the price."""
    return board.squares[square].price // 2


def interest(board: TradingBoard, square: int) -> int:
    """A tenth of the mortgage, rounded up."""
    return (mortgage_value(board, square) + 9) // 10


def sale_price(group: Group) -> int:
    """A building goes back at half price."""
    return group.house_cost // 2


def could_raise(board: TradingBoard, state: TradingState, seat: int) -> int:
    """Cash in hand, and all that selling and mortgaging would bring."""
    total = state.players[seat].cash
    for square in range(board.size):
        if state.owners[square] == seat and not state.mortgaged[square]:
            sales = state.buildings[square] * sale_price(group_of(board, square))
            total += sales + mortgage_value(board, square)
    return total


def assets(board: TradingBoard, state: TradingState, seat: int) -> int:
    """Cash, deeds at their price (half if mortgaged), and buildings at cost."""
    total = state.players[seat].cash
    for square in range(board.size):
        if state.owners[square] == seat:
            price = board.squares[square].price
            total += mortgage_value(board, square) if state.mortgaged[square] else price
            total += state.buildings[square] * group_of(board, square).house_cost
    return total
