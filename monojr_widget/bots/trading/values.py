"""What things are worth to a bot."""

from ...core.state import NOBODY
from ...core.terms import Deeds, Side, has_deed
from ...editions.trading.board import Group, Kind, TradingBoard
from ...rules.trading.deeds import group_of, held, rent
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import TradingState
from .styles import Temper

BEST_VALUE = 3  # houses: the step at which rent rises most


def prize(board: TradingBoard, group: Group) -> int:
    """What holding a whole colour group is worth, beyond the price of its deeds."""
    if group.kind != Kind.STREET:
        return 0
    worth = 0
    for square in group.squares[: group.size]:
        worth += board.squares[square].price + board.squares[square].rents[BEST_VALUE] // 2
    return worth


def worst_rent(board: TradingBoard, state: TradingState, seat: int) -> int:
    worst = 0
    for square in range(board.size):
        if state.buildings[square] and state.owners[square] != seat:
            worst = max(worst, rent(board, state, square, 0).amount)
    return worst


def spare_cash(board: TradingBoard, state: TradingState, seat: int, temper: Temper) -> int:
    """What a bot will spend, keeping back a fine's worth and a share of the worst rent."""
    danger = max(worst_rent(board, state, seat), board.start_cash // 8)
    return state.players[seat].cash - board.fine - danger * temper.reserve // 100


def deed_value(
    board: TradingBoard, state: TradingState, seat: int, square: int, temper: Temper
) -> int:
    """For a deed of the bank's: more if it makes a group, or is the last that a rival needs."""
    group = group_of(board, square)
    value = board.squares[square].price * temper.keenness // 100
    for player in range(state.seats):
        if held(state, player, group) == group.size - 1:
            value += prize(board, group) // (3 if player == seat else 6)
    return value


def gain(
    board: TradingBoard,
    state: TradingState,
    seat: int,
    partner: int,
    gives: Side,
    gets: Side,
    temper: Temper,
) -> int:
    """How much better off a trade leaves `seat`. A rival's new group counts against it."""
    total = gets.cash - gives.cash + (gets.cards - gives.cards) * board.fine
    for number in range(board.group_count):
        group = board.groups[number]
        change = _count(gets.deeds, group) - _count(gives.deeds, group)
        total += _worth(board, state, gets.deeds, group) - _worth(board, state, gives.deeds, group)
        if change:
            mine = _change_in_standing(board, group, held(state, seat, group), change)
            theirs = _change_in_standing(board, group, held(state, partner, group), -change)
            total += mine - theirs * temper.rivalry // 100
    return total


def unowned(state: TradingState, group: Group) -> int:
    return held(state, NOBODY, group)


def _count(deeds: Deeds, group: Group) -> int:
    count = 0
    for square in group.squares[: group.size]:
        count += has_deed(deeds, square)
    return count


def _worth(board: TradingBoard, state: TradingState, deeds: Deeds, group: Group) -> int:
    worth = 0
    for square in group.squares[: group.size]:
        if has_deed(deeds, square):
            worth += board.squares[square].price - state.mortgaged[square] * redemption(
                board, square
            )
    return worth


def _change_in_standing(board: TradingBoard, group: Group, count: int, change: int) -> int:
    return _standing(board, group, count + change) - _standing(board, group, count)


def _standing(board: TradingBoard, group: Group, count: int) -> int:
    """Part of a group is worth a little, since it is a start. Railroads gain by numbers."""
    if group.kind != Kind.STREET:
        return board.squares[group.squares[0]].price * count * (count - 1) // 6
    if count == group.size:
        return prize(board, group)
    return prize(board, group) * count * count // (3 * group.size * group.size)
