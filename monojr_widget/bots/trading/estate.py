"""A bot's own deeds: building, redeeming and raising money. Each returns a square, or NOWHERE."""

from ...core.deeds import first_of, has_deed, in_both, is_empty, last_of, squares_of, without
from ...core.moves import Refusal
from ...editions.trading.board import HOTEL, Group, TradingBoard
from ...rules.trading.building import build_refusal, sell_refusal
from ...rules.trading.deeds import barest, deeds_of, group_of, mortgage_value, whole_groups
from ...rules.trading.mortgages import mortgage_refusal
from ...rules.trading.shortage import place_refusal
from ...rules.trading.state import TradingState

NOWHERE = -1


def best_site(board: TradingBoard, state: TradingState, seat: int, placing: int) -> int:
    """Where a building adds most rent for its cost, whether or not it can be afforded.

    `placing` is the kind of building that must go up, or 0 for either.
    """
    best, most = NOWHERE, -1
    for first in squares_of(in_both(board.first_streets, whole_groups(state, seat))):
        group = group_of(board, first)
        level = barest(state, group)
        if level < HOTEL:
            # The first houses are judged by the third, which they lead to.
            ahead = max(level + 1, 3)
            square, rise = _steepest(board, state, group, level, ahead)
            rise = rise * 100 // ((ahead - level) * group.house_cost)
            if rise > most and _is_site(board, state, seat, square, placing):
                best, most = square, rise
    return best


def _steepest(
    board: TradingBoard, state: TradingState, group: Group, level: int, ahead: int
) -> tuple[int, int]:
    """Of a group's lots at this level, the one whose rent rises most, and by how much."""
    best, most = NOWHERE, -1
    for square in group.squares[: group.size]:
        rents = board.squares[square].rents
        rise = max(0, rents[ahead] - rents[level]) if state.buildings[square] == level else -1
        if rise > most:
            best, most = square, rise
    return best, most


def _is_site(
    board: TradingBoard, state: TradingState, seat: int, square: int, placing: int
) -> bool:
    if placing:
        return place_refusal(board, state, seat, square, placing) == Refusal.NONE
    refusal = build_refusal(board, state, seat, square)
    return refusal == Refusal.NONE or refusal == Refusal.TOO_POOR


def in_own_group(state: TradingState, square: int) -> bool:
    return has_deed(state.whole, square)


def to_redeem(state: TradingState, seat: int) -> int:
    """A deed of a whole group comes first, since its mortgage stops all building there."""
    pledged = in_both(deeds_of(state, seat), state.pledged)
    urgent = in_both(pledged, state.whole)
    if not is_empty(urgent):
        return first_of(urgent)
    return NOWHERE if is_empty(pledged) else last_of(pledged)


def to_mortgage(board: TradingBoard, state: TradingState, seat: int, spare_only: bool) -> int:
    """The first on the board. A spare deed is one that is in no whole colour group."""
    free = without(deeds_of(state, seat), state.pledged)
    for square in squares_of(without(free, state.whole) if spare_only else free):
        if mortgage_refusal(board, state, seat, square) == Refusal.NONE:
            return square
    return NOWHERE


def spare_credit(board: TradingBoard, state: TradingState, seat: int) -> int:
    credit, free = 0, without(deeds_of(state, seat), state.pledged)
    for square in squares_of(without(free, state.whole)):
        credit += mortgage_value(board, square)
    return credit


def to_sell(board: TradingBoard, state: TradingState, seat: int) -> int:
    """The building whose loss costs least rent, for what it raises."""
    best, least = NOWHERE, 0
    for square in squares_of(in_both(deeds_of(state, seat), state.built_on)):
        if sell_refusal(board, state, seat, square) == Refusal.NONE:
            rents, level = board.squares[square].rents, state.buildings[square]
            loss = (rents[level] - rents[level - 1]) * 100 // group_of(board, square).house_cost
            if best == NOWHERE or loss < least:
                best, least = square, loss
    return best
