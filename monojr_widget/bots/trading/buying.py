"""What a bot pays for a deed of the bank's, at its price or in an auction."""

from typing import NamedTuple

from ...core.accounts import Seat
from ...core.deeds import in_both, is_empty, overlap, with_deed
from ...core.moves import Move, Refusal, Verb, simple
from ...core.state import NOBODY, Step, due
from ...core.turns import next_seat, players_left
from ...editions.trading.board import Kind, TradingBoard
from ...rules.trading.auctions import bid_refusal
from ...rules.trading.deeds import deeds_of, group_of, held, mortgage_value, whole_groups
from ...rules.trading.state import ForSale, TradingState
from .estate import NOWHERE, best_site, spare_cash, spare_credit, to_mortgage
from .kinds import USUAL_KEENNESS, USUAL_RESERVE, BotSettings
from .memory import Memory, is_duel, weights_for
from .weights import Weights
from .worth import holdings, worth

CHEAP = 85  # it sends a deed to auction if it should go for under this percentage of its price
SHADE = 94  # it bids this percentage of a deed's value in a duel, where cash is scarcest
NO_LIMIT = 2**62


class Sale(NamedTuple):
    square: int
    needer: int  # for whom it would make a colour group; NOBODY for an ordinary deed


def buy_or_decline(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    square: int,
    settings: BotSettings,
) -> Move:
    sale, price = _sale(board, state, square), board.squares[square].price
    cheap, decline = price * CHEAP // 100, simple(Verb.DECLINE, seat, 0)
    if _means(board, state, memory, seat, sale, settings.reserve, settings.borrows, price) < price:
        return decline
    may_bid = board.auctions and board.decliner_bids
    if may_bid and _rivals_means(board, state, memory, seat, sale, cheap) < cheap:
        return decline
    only_chance = sale.needer != NOBODY and not board.auctions  # to make or block the group
    weights = weights_for(board, state, memory, settings)
    if not only_chance and _value(board, state, weights, seat, sale) < cheap:
        return decline
    return _paid_for(board, state, simple(Verb.BUY, seat, 0), price)


def bid_or_pass(
    board: TradingBoard, state: TradingState, memory: Memory, seat: Seat, settings: BotSettings
) -> Move:
    """So that auctions are brisk, it goes to the most that it expects to pay in one or two bids."""
    auction, step = state.auction, board.bid_step
    least = (auction.bid + step) // step * step
    if auction.lot == ForSale.DEED:
        sale = _sale(board, state, auction.square)
        limit = _deed_limit(board, state, memory, seat, sale, settings, least)
        if limit < least:
            return simple(Verb.PASS, seat, 0)
        top = _rivals_means(board, state, memory, seat, sale, limit)
    else:
        top = _building_limit(board, state, memory, seat, settings)
        if top < least or bid_refusal(board, state, seat, least) != Refusal.NONE:
            return simple(Verb.PASS, seat, 0)
    if settings.bargains and is_duel(board, state):  # a rival may stop sooner than it expects
        top = auction.bid + (top - auction.bid) // 3
    elif 2 * least <= top and (auction.bid or seat != state.turn):  # unless it sent the deed here
        top = top * 3 // 5
    amount = max(least, top // step * step)
    return _paid_for(board, state, simple(Verb.BID, seat, amount), amount)


def _paid_for(board: TradingBoard, state: TradingState, move: Move, cost: int) -> Move:
    """The move, or a mortgage towards it."""
    if cost <= state.players[move.seat].cash:
        return move
    return simple(Verb.MORTGAGE, move.seat, to_mortgage(board, state, move.seat))


def _deed_limit(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    sale: Sale,
    settings: BotSettings,
    least: int,
) -> int:
    """It stops at the deed's value, unless it is keener than usual."""
    ordinary = board.squares[sale.square].price * settings.keenness // 100
    floor = mortgage_value(board, sale.square)
    most = max(floor, ordinary) if sale.needer == NOBODY else NO_LIMIT
    most = _means(board, state, memory, seat, sale, settings.reserve, settings.borrows, most)
    if most < least or most <= floor:
        return most
    value = _value(board, state, weights_for(board, state, memory, settings), seat, sale)
    return min(most, max(floor, value, value * settings.keenness // USUAL_KEENNESS))


def _building_limit(
    board: TradingBoard, state: TradingState, memory: Memory, seat: Seat, settings: BotSettings
) -> int:
    site = best_site(board, state, seat, whole_groups(state, seat), state.auction.lot)
    limit = 0 if site == NOWHERE else group_of(board, site).house_cost * settings.keenness // 80
    return min(limit, spare_cash(board, state, memory.survey, seat, settings.reserve))


def _sale(board: TradingBoard, state: TradingState, square: int) -> Sale:
    group = group_of(board, square)
    if group.kind == Kind.STREET and overlap(state.sets.unsold, group.deeds) == 1:
        for seat in range(state.seats):
            if held(state, seat, group) == group.size - 1 and not state.players[seat].out:
                return Sale(square, seat)
    return Sale(square, NOBODY)


def _means(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    sale: Sale,
    reserve: int,
    borrows: int,
    wanted: int,
) -> int:
    """How much of what is `wanted` a player would find.

    They spend their reserve only to make or block a group, or up to the deed's mortgage value.
    """
    spare = spare_cash(board, state, memory.survey, seat, reserve)
    if spare >= wanted:
        return wanted
    credit = spare_credit(board, state, seat) if borrows else 0
    most = min(wanted, state.players[seat].cash + credit)
    if sale.needer != NOBODY:
        return most
    return min(most, max(spare + credit, mortgage_value(board, sale.square)))


def _rivals_means(
    board: TradingBoard, state: TradingState, memory: Memory, seat: Seat, sale: Sale, ceiling: int
) -> int:
    """The most, up to the `ceiling`, that a rival could bid with a default bot's reserve."""
    most, bidding = 0, due(state).step == Step.BID
    for rival in range(state.seats):
        gone = state.auction.passed[rival] if bidding else state.players[rival].out
        if most < ceiling and rival != seat and not gone:
            theirs = _means(board, state, memory, rival, sale, USUAL_RESERVE, True, ceiling)
            most = max(most, theirs)
    return most


def _value(
    board: TradingBoard, state: TradingState, weights: Weights, seat: Seat, sale: Sale
) -> int:
    """The price at which a player would as soon see a rival buy the deed as buy it themself."""
    rivals, ordinary = players_left(state) - 1, sale.needer == NOBODY
    in_demand = ordinary and (rivals > 1 or not board.trades)
    if in_demand and is_empty(whole_groups(state, seat)) and not board.rounds:
        # It has no better use for the money, and may not get another chance.
        return board.squares[sale.square].price * USUAL_KEENNESS // 100
    mine, my_cost = _gain(board, state, weights, seat, sale.square)
    if (ordinary and rivals > 1) or not board.auctions:  # no one rival stands to gain much
        return 100 * mine // my_cost
    rival = next_seat(state, seat) if sale.needer in (NOBODY, seat) else sale.needer
    theirs, their_cost = _gain(board, state, weights, rival, sale.square)
    shade = SHADE if is_duel(board, state) else 100
    return shade * (mine * rivals + theirs) // (my_cost * rivals + their_cost)


def _gain(
    board: TradingBoard, state: TradingState, weights: Weights, seat: Seat, square: int
) -> tuple[int, int]:
    """What the deed adds to a player's worth, and what each 100 that is paid for it takes away."""
    cash, deeds = state.players[seat].cash, deeds_of(state, seat)
    group = group_of(board, square)
    if is_empty(whole_groups(state, seat)) and held(state, seat, group) < group.size - 1:
        # With nothing to build on, its other deeds add the same either way.
        deeds = in_both(deeds, group.deeds)
    before = worth(board, state, weights, holdings(board, state, weights, deeds), cash)
    after = holdings(board, state, weights, with_deed(deeds, square))
    free, price = worth(board, state, weights, after, cash), board.squares[square].price
    if is_empty(after.sites) or not price:
        return free - before, 100
    paid = worth(board, state, weights, after, cash - price)
    return free - before, max(100, 100 * (free - paid) // price)
