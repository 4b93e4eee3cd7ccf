"""A bot's own deeds: building, redeeming and raising money. Each returns a square, or NOWHERE."""

from ...core.deeds import Deeds, first_of, has_deed, in_both, is_empty, last_of, squares_of, without
from ...core.moves import Refusal
from ...editions.trading.board import TradingBoard
from ...rules.trading.building import build_refusal, sell_refusal
from ...rules.trading.deeds import deeds_of, group_of, mortgage_value, whole_groups
from ...rules.trading.mortgages import mortgage_refusal
from ...rules.trading.shortage import place_refusal
from ...rules.trading.state import TradingState

NOWHERE = -1


def best_site(board: TradingBoard, state: TradingState, seat: int, placing: int) -> int:
    """Where a building adds most rent for its cost, whether or not it can be afforded.

    `placing` is the kind of building that must go up, or 0 for either.
    """
    lots = in_both(whole_groups(state, seat), state.next_up)
    while not is_empty(lots):
        square = _steepest(board, state, lots)
        if _is_site(board, state, seat, square, placing):
            return square
        lots = without(lots, group_of(board, square).deeds)
    return NOWHERE


def _steepest(board: TradingBoard, state: TradingState, lots: Deeds) -> int:
    best, most = NOWHERE, -1
    for square in squares_of(lots):
        rise = board.squares[square].yields[state.buildings[square]]
        if rise > most:
            best, most = square, rise
    return best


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
    for square in squares_of(without(free, state.whole if spare_only else state.built_on)):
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
