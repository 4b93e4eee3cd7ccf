"""The bots' one estimate of a position.

A player's worth is their money, and the rent that they would take after building what they can
afford. That rent is what the others would then face, so a worth means something only against
theirs: the chances of winning are as the cubes of the worths.
"""

from typing import NamedTuple

from ...core.accounts import Seat
from ...core.deeds import (
    NO_DEEDS,
    Deeds,
    in_both,
    in_either,
    is_empty,
    overlap,
    squares_of,
    with_deed,
    without,
)
from ...core.turns import players_left
from ...editions.trading.board import ROLLS, Group, Kind, TradingBoard
from ...rules.trading.deeds import deeds_of, group_of, mortgage_value
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import TradingState
from .estate import steepest
from .weights import Weights

FAR_OFF = 120  # rounds. A limit that is further off than this is hardly ever reached.


class Holdings(NamedTuple):
    """A set of deeds, added up once so that many sums of cash can be tried with it."""

    credit: int  # what mortgaging the spare deeds would raise
    owed: int  # to redeem the whole groups
    land: int  # what the deeds would count for if the game ended, less the credit
    buildings: int  # at cost
    sites: Deeds  # the lots that could take the next building
    spare_rent: int  # these are takings, as the board counts them
    group_rent: int
    prospects: int  # and these are weighted already


def holdings(board: TradingBoard, state: TradingState, weights: Weights, deeds: Deeds) -> Holdings:
    credit = owed = land = buildings = spare_rent = group_rent = prospects = 0
    sites, whole = NO_DEEDS, NO_DEEDS
    for square in squares_of(deeds):
        group, clear = group_of(board, square), 1 - state.mortgaged[square]
        count, street = overlap(deeds, group.deeds), group.kind == Kind.STREET
        land += mortgage_value(board, square)
        if street and count == group.size:
            whole = with_deed(whole, square)
            land += clear * mortgage_value(board, square)
            owed += state.mortgaged[square] * redemption(board, square)
        else:
            credit += clear * mortgage_value(board, square)
            spare_rent += clear * board.squares[square].takings[0 if street else count - 1]
            prospects += _weight(board, state, weights, group, count) * group.shares[count - 1]
    for square in squares_of(in_both(whole, board.first_streets)):
        group = group_of(board, square)
        spent = _spent_on(state, group)
        sites = in_either(sites, in_both(group.deeds, state.sets.next_up))
        buildings += spent
        group_rent += group.takings_for(spent)
        prospects += weights.fully_built * group.takings[group.top_level]
    return Holdings(credit, owed, land, buildings, sites, spare_rent, group_rent, prospects)


def worth(
    board: TradingBoard, state: TradingState, weights: Weights, held: Holdings, cash: int
) -> int:
    """In money. It rises with cash, and as a round limit nears it becomes the player's assets."""
    rent = held.spare_rent + held.group_rent
    if not is_empty(held.sites):
        rent += _rise_from_building(board, state, held, cash - held.owed - board.fine)
    future = (weights.salary * board.salary + (weights.buildings - 100) * held.buildings) // 100
    future += (weights.affordable * rent + held.prospects) // ROLLS * (players_left(state) - 1)
    future -= held.owed
    money = cash + held.credit + held.buildings
    if not board.rounds:
        return money + future
    left = min(board.rounds - state.round_number, FAR_OFF)
    return money + (future * left + held.land * (FAR_OFF - left)) // FAR_OFF


def worth_now(board: TradingBoard, state: TradingState, weights: Weights, seat: Seat) -> int:
    """At least 1, so that it can be divided by."""
    held = holdings(board, state, weights, deeds_of(state, seat))
    return max(1, worth(board, state, weights, held, state.players[seat].cash))


def _weight(
    board: TradingBoard, state: TradingState, weights: Weights, group: Group, count: int
) -> int:
    """Of having so many of a group that cannot be built on."""
    unsold = overlap(state.sets.unsold, group.deeds)
    if group.kind != Kind.STREET:
        return weights.railroads * (1 + unsold)
    is_open = count + unsold == group.size
    return weights.open_group if is_open else weights.split_group


def _rise_from_building(
    board: TradingBoard, state: TradingState, held: Holdings, ready: int
) -> int:
    """It builds on the best group first, and mortgages spare deeds when `ready` cash runs out."""
    left, rise, sites = ready + held.credit, 0, held.sites
    while left > 0 and not is_empty(sites):
        group = group_of(board, steepest(board, state, sites))
        sites, spent = without(sites, group.deeds), _spent_on(state, group)
        more = max(0, min(left, group.top_level * group.size * group.house_cost - spent))
        rise += group.takings_for(spent + more) - group.takings_for(spent)
        left -= more
    if rise and left < held.credit:
        rise -= held.spare_rent // held.credit * (held.credit - left)
    return max(0, rise)


def _spent_on(state: TradingState, group: Group) -> int:
    return group.house_cost * sum(state.buildings[lot] for lot in group.squares[: group.size])
