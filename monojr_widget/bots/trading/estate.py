"""A bot's own deeds: building, redeeming and raising money. Each returns a square, or NOWHERE."""

from ...core.moves import Refusal
from ...editions.trading.board import Kind, TradingBoard
from ...rules.trading.building import build_refusal, sell_refusal
from ...rules.trading.deeds import group_of, holds_group, mortgage_value
from ...rules.trading.mortgages import mortgage_refusal
from ...rules.trading.shortage import place_refusal
from ...rules.trading.state import TradingState

NOWHERE = -1


def best_site(board: TradingBoard, state: TradingState, seat: int, placing: int) -> int:
    """Where a building adds most rent for its cost, whether or not it can be afforded.

    `placing` is the kind of building that must go up, or 0 for either.
    """
    best, most = NOWHERE, -1
    for number in range(board.colour_groups):
        group = board.groups[number]
        if holds_group(state, seat, group):
            for square in group.squares[: group.size]:
                if _is_site(board, state, seat, square, placing):
                    rents, level = board.squares[square].rents, state.buildings[square]
                    # The first houses are judged by the third, which they lead to.
                    ahead = max(level + 1, 3)
                    rise = max(0, rents[ahead] - rents[level]) * 100 // (ahead - level)
                    if rise // group.house_cost > most:
                        best, most = square, rise // group.house_cost
    return best


def _is_site(
    board: TradingBoard, state: TradingState, seat: int, square: int, placing: int
) -> bool:
    if placing:
        return place_refusal(board, state, seat, square, placing) == Refusal.NONE
    refusal = build_refusal(board, state, seat, square)
    return refusal == Refusal.NONE or refusal == Refusal.TOO_POOR


def in_own_group(board: TradingBoard, state: TradingState, square: int) -> bool:
    group = group_of(board, square)
    return group.kind == Kind.STREET and holds_group(state, state.owners[square], group)


def to_redeem(board: TradingBoard, state: TradingState, seat: int) -> int:
    """A deed of a whole group comes first, since its mortgage stops all building there."""
    found = NOWHERE
    for square in range(board.size):
        if state.mortgaged[square] and state.owners[square] == seat:
            if in_own_group(board, state, square):
                return square
            found = square
    return found


def to_mortgage(board: TradingBoard, state: TradingState, seat: int, spare_only: bool) -> int:
    """The first on the board. A spare deed is one that is in no whole colour group."""
    for square in range(board.size):
        legal = mortgage_refusal(board, state, seat, square) == Refusal.NONE
        if legal and not (spare_only and in_own_group(board, state, square)):
            return square
    return NOWHERE


def spare_credit(board: TradingBoard, state: TradingState, seat: int) -> int:
    credit = 0
    for square in range(board.size):
        free = state.owners[square] == seat and not state.mortgaged[square]
        if free and not in_own_group(board, state, square):
            credit += mortgage_value(board, square)
    return credit


def to_sell(board: TradingBoard, state: TradingState, seat: int) -> int:
    """The building whose loss costs least rent, for what it raises."""
    best, least = NOWHERE, 0
    for square in range(board.size):
        if sell_refusal(board, state, seat, square) == Refusal.NONE:
            rents, level = board.squares[square].rents, state.buildings[square]
            loss = (rents[level] - rents[level - 1]) * 100 // group_of(board, square).house_cost
            if best == NOWHERE or loss < least:
                best, least = square, loss
    return best
