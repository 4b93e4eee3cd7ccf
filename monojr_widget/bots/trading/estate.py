"""A bot's own deeds: where to build, and how to raise money. A choice is a square, or NOWHERE."""

from ...core.accounts import Seat
from ...core.deeds import Deeds, has_deed, in_both, is_empty, squares_of, without
from ...core.moves import Refusal
from ...editions.trading.board import Kind, TradingBoard
from ...rules.trading.building import build_refusal, sell_refusal
from ...rules.trading.deeds import deeds_of, group_of, held, mortgage_value, whole_groups
from ...rules.trading.mortgages import mortgage_refusal
from ...rules.trading.shortage import place_refusal
from ...rules.trading.state import TradingState
from .survey import Survey

NOWHERE = -1


def best_site(
    board: TradingBoard, state: TradingState, seat: Seat, lots: Deeds, placing: int
) -> int:
    """Of these lots, where a building adds most rent for its cost, affordable or not.

    `placing` is the kind of building that must go up, or 0 for either.
    """
    lots = in_both(lots, state.sets.next_up)
    while not is_empty(lots):
        square = steepest(board, state, lots)
        if _is_site(board, state, seat, square, placing):
            return square
        lots = without(lots, group_of(board, square).deeds)
    return NOWHERE


def steepest(board: TradingBoard, state: TradingState, lots: Deeds) -> int:
    best, most = NOWHERE, -1
    for square in squares_of(lots):
        rise = site_yield(board, state, square)
        if rise > most:
            best, most = square, rise
    return best


def site_yield(board: TradingBoard, state: TradingState, square: int) -> int:
    return board.squares[square].yields[state.buildings[square]]


def _is_site(
    board: TradingBoard, state: TradingState, seat: Seat, square: int, placing: int
) -> bool:
    if placing:
        return place_refusal(board, state, seat, square, placing) == Refusal.NONE
    refusal = build_refusal(board, state, seat, square)
    return refusal in (Refusal.NONE, Refusal.TOO_POOR, Refusal.GROUP_MORTGAGED)


def in_own_group(state: TradingState, square: int) -> bool:
    return has_deed(state.sets.whole, square)


def spare_cash(
    board: TradingBoard, state: TradingState, survey: Survey, seat: Seat, reserve: int
) -> int:
    """What a bot will spend, keeping back a fine's worth and a share of the worst rent."""
    danger = max(survey.worst_rent[seat], board.start_cash // 8)
    return state.players[seat].cash - board.fine - danger * reserve // 100


def spare_deeds(state: TradingState, seat: Seat) -> Deeds:
    """Those that are not mortgaged, and are in no whole colour group."""
    return without(without(deeds_of(state, seat), state.sets.mortgaged), state.sets.whole)


def spare_credit(board: TradingBoard, state: TradingState, seat: Seat) -> int:
    return sum(mortgage_value(board, square) for square in squares_of(spare_deeds(state, seat)))


def deed_yield(board: TradingBoard, state: TradingState, square: int) -> int:
    """The takings that mortgaging a spare deed would lose, for each 1 that it raised."""
    group = group_of(board, square)
    level = 0 if group.kind == Kind.STREET else held(state, state.owners[square], group) - 1
    return board.squares[square].takings[level] // max(1, mortgage_value(board, square))


def to_mortgage(board: TradingBoard, state: TradingState, seat: Seat) -> int:
    """The spare deed that earns least; or else the first of an undeveloped group."""
    best, least = NOWHERE, 0
    for square in squares_of(spare_deeds(state, seat)):
        earns = deed_yield(board, state, square)
        if best == NOWHERE or earns < least:
            best, least = square, earns
    if best != NOWHERE:
        return best
    bare = without(whole_groups(state, seat), state.sets.built_on)
    for square in squares_of(without(bare, state.sets.mortgaged)):
        if mortgage_refusal(board, state, seat, square) == Refusal.NONE:
            return square
    return NOWHERE


def to_sell(board: TradingBoard, state: TradingState, seat: Seat) -> int:
    """The building whose loss costs least rent, for what it raises."""
    best, least = NOWHERE, 0
    for square in squares_of(in_both(deeds_of(state, seat), state.sets.built_on)):
        rents, level = board.squares[square].rents, state.buildings[square]
        loss = (rents[level] - rents[level - 1]) * 100 // group_of(board, square).house_cost
        better = best == NOWHERE or loss < least
        if better and sell_refusal(board, state, seat, square) == Refusal.NONE:
            best, least = square, loss
    return best
