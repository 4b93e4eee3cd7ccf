"""What a bot builds and redeems before it rolls."""

from typing import NamedTuple

from ...core.accounts import Seat
from ...core.deeds import (
    first_of,
    in_both,
    in_either,
    is_empty,
    last_of,
    share_any,
    squares_of,
    without,
)
from ...core.moves import UNTOLD, Move, Verb, simple
from ...editions.trading.board import ROLLS, Group, TradingBoard
from ...rules.trading.deeds import built_rent, deeds_of, group_of, whole_groups
from ...rules.trading.jail import in_jail
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import TradingState
from .estate import (
    NOWHERE,
    best_site,
    deed_yield,
    site_yield,
    spare_cash,
    spare_credit,
    spare_deeds,
    to_mortgage,
)
from .kinds import BotSettings
from .survey import Survey

BETTER = 2  # it passes over a group, or mortgages a deed, for one that earns so many times more
# Chances in a round, of `ROLLS`:
BY_A_CARD = ROLLS // 160  # that a rival reaches a lot that is out of reach of their roll
SURPRISE = ROLLS // 28  # that a player with little in hand needs it for something else


class Means(NamedTuple):
    spare: int  # cash that it would spend
    borrows: int  # and what it would raise
    at_a_pinch: int  # all of its cash and credit


def improve(
    board: TradingBoard, state: TradingState, survey: Survey, seat: Seat, settings: BotSettings
) -> Move:
    """Build, or else redeem what it has mortgaged. A plain `roll` if it would do neither."""
    roll = simple(Verb.ROLL, seat, UNTOLD)
    if not share_any(deeds_of(state, seat), in_either(state.sets.whole, state.sets.mortgaged)):
        return roll
    spare = spare_cash(board, state, survey, seat, settings.reserve)
    if spare < 0 and is_empty(spare_deeds(state, seat)):
        return roll
    lots = whole_groups(state, seat)
    site = best_site(board, state, seat, lots, 0)
    if site == NOWHERE:
        pledged = in_both(deeds_of(state, seat), state.sets.mortgaged)
        affordable = not is_empty(pledged) and redemption(board, last_of(pledged)) <= spare
        return simple(Verb.REDEEM, seat, last_of(pledged)) if affordable else roll
    credit, best = spare_credit(board, state, seat), site_yield(board, state, site)
    means = Means(spare, credit * settings.borrows, state.players[seat].cash + credit)
    while site != NOWHERE and BETTER * site_yield(board, state, site) >= best:
        move = _develop(board, state, survey, seat, site, means)
        if move.verb != Verb.ROLL:
            return move
        lots = without(lots, group_of(board, site).deeds)
        site = best_site(board, state, seat, lots, 0)
    return roll


def _develop(
    board: TradingBoard, state: TradingState, survey: Survey, seat: Seat, site: int, means: Means
) -> Move:
    """The next step towards a building: raise the money, free the group, and build."""
    roll, group = simple(Verb.ROLL, seat, UNTOLD), group_of(board, site)
    pledged, earns = in_both(group.deeds, state.sets.mortgaged), site_yield(board, state, site)
    cost = group.house_cost + sum(redemption(board, lot) for lot in squares_of(pledged))
    if cost > means.spare + means.borrows:
        return roll
    # It can always build next round, so it sets this round's rent against a sale at half price.
    risk = _risk(board, state, survey, seat, means.at_a_pinch - cost)
    rent = min(earns, ROLLS * ROLLS)  # more would overflow, and this outweighs any risk
    if risk and risk // 2 > rent * _visits(board, state, seat, group) * board.size // ROLLS:
        return roll
    if cost > means.spare:
        deed = to_mortgage(board, state, seat)
        pays = earns >= BETTER * deed_yield(board, state, deed)
        return simple(Verb.MORTGAGE, seat, deed) if pays else roll
    if not is_empty(pledged):
        return simple(Verb.REDEEM, seat, first_of(pledged))
    return simple(Verb.BUILD, seat, site)


def _risk(board: TradingBoard, state: TradingState, survey: Survey, seat: Seat, means: int) -> int:
    """The chance, of `ROLLS`, that its next roll costs more than its `means`."""
    risk = SURPRISE if 2 * means < board.start_cash else 0
    if survey.worst_rent[seat] > means and not in_jail(state, seat):
        for square in squares_of(without(state.sets.built_on, deeds_of(state, seat))):
            if built_rent(board, state, square) > means:
                risk += _reaches(board, state, seat, square)
    return risk


def _visits(board: TradingBoard, state: TradingState, seat: Seat, group: Group) -> int:
    """The chance, of `ROLLS`, that a lot of the group has a visitor in this round."""
    visits = 0
    for rival in range(state.seats):
        if rival != seat and not state.players[rival].out:
            rolled = sum(_reaches(board, state, rival, lot) for lot in squares_of(group.deeds))
            visits += BY_A_CARD * group.size + (rolled // 3 if in_jail(state, rival) else rolled)
    return visits // group.size


def _reaches(board: TradingBoard, state: TradingState, seat: Seat, square: int) -> int:
    return board.ahead[(square + board.size - state.players[seat].square) % board.size]
