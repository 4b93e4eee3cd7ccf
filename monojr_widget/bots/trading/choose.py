"""A bot's answer to each question of the trading game."""

from ...core.deeds import first_of, in_both, is_empty, last_of
from ...core.luck import below
from ...core.moves import UNTOLD, Move, Refusal, Verb, simple
from ...core.ring import GO
from ...core.state import Step, due
from ...editions.trading.board import JAIL_TRIES, TradingBoard
from ...rules.trading.auctions import bid_refusal
from ...rules.trading.choices import choice, choice_count, next_choice
from ...rules.trading.deeds import could_raise, deeds_of, group_of, mortgage_value
from ...rules.trading.jail import bail_cards, in_jail
from ...rules.trading.legality import may_build, refusal
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import Lot, TradingState
from ...rules.trading.trades import offered
from .estate import (
    NOWHERE,
    best_site,
    in_own_group,
    spare_credit,
    spare_deeds,
    to_mortgage,
    to_sell,
)
from .offers import best_offer
from .styles import Style, Temper, temper_of
from .values import deed_value, gain, spare_cash


def choose(board: TradingBoard, state: TradingState, style: int, whim: int) -> Move:
    task = due(state)
    seat = task.seat
    if task.step == Step.ROLL and not may_build(state):
        return simple(Verb.ROLL, seat, UNTOLD)
    if style == Style.RANDOM:
        return _at_random(board, state, seat, whim)
    temper = temper_of(style)
    match task.step:
        case Step.ROLL:
            return _before_rolling(board, state, seat, temper)
        case Step.BUY:
            return _buy(board, state, seat, task.subject, temper)
        case Step.BID:
            return _bid(board, state, seat, temper)
        case Step.PLACE:
            return simple(Verb.BUILD, seat, best_site(board, state, seat, state.auction.lot))
        case Step.DEBT:
            return _raise_money(board, state, seat, task.amount)
        case Step.OFFER:
            return _judge(board, state, seat, task.other, temper)
    affordable = redemption(board, task.subject) <= spare_cash(board, state, seat, temper)
    if affordable and in_own_group(state, task.subject):
        return simple(Verb.REDEEM, seat, task.subject)
    return simple(Verb.KEEP, seat, 0)


def _at_random(board: TradingBoard, state: TradingState, seat: int, whim: int) -> Move:
    """Every listed move is equally likely."""
    legal, number = 0, _next_legal(board, state, seat, -1)
    first = number
    while number < choice_count(board):
        legal, number = legal + 1, _next_legal(board, state, seat, number)
    ticket = below(whim, legal + 1 if due(state).step == Step.ROLL else legal)
    if ticket == legal:
        return simple(Verb.ROLL, seat, UNTOLD)
    number = first
    for _ in range(ticket):
        number = _next_legal(board, state, seat, number)
    return choice(board, state, seat, number)


def _next_legal(board: TradingBoard, state: TradingState, seat: int, number: int) -> int:
    number = next_choice(board, state, seat, number)
    while number < choice_count(board):
        if refusal(board, state, choice(board, state, seat, number)) == Refusal.NONE:
            break
        number = next_choice(board, state, seat, number)
    return number


def _before_rolling(board: TradingBoard, state: TradingState, seat: int, temper: Temper) -> Move:
    """Leave jail while the board is safe; then improve what it has, and lastly make an offer."""
    if in_jail(state, seat):
        safe = not state.traders[seat].worst_rent
        last_try = state.traders[seat].tries == JAIL_TRIES - 1  # a card now saves the fine
        if bail_cards(state, seat) and (safe or last_try):
            return simple(Verb.BAIL_CARD, seat, 0)
        if safe and state.players[seat].cash >= 2 * board.fine:
            return simple(Verb.BAIL, seat, 0)
    spare = spare_cash(board, state, seat, temper)
    move = _improve(board, state, seat, temper, spare)
    if move.verb != Verb.ROLL:
        return move
    offer = best_offer(board, state, seat, temper, spare)
    return offer if offer.verb == Verb.OFFER else move


def _improve(
    board: TradingBoard, state: TradingState, seat: int, temper: Temper, spare: int
) -> Move:
    """Free a group, build, and redeem the rest. A plain `roll` if it can afford none of those."""
    pledged = in_both(deeds_of(state, seat), state.pledged)
    urgent = in_both(pledged, state.whole)  # a mortgage stops all building in its group
    if not is_empty(urgent):
        square = first_of(urgent)
        short = redemption(board, square) - spare
        return _afford(board, state, simple(Verb.REDEEM, seat, square), short, temper.borrows)
    site = best_site(board, state, seat, 0)
    if site != NOWHERE:
        short = group_of(board, site).house_cost - spare
        return _afford(board, state, simple(Verb.BUILD, seat, site), short, temper.borrows)
    square = max(GO, last_of(pledged))  # GO if there is none
    if (square != GO) & (redemption(board, square) <= spare):
        return simple(Verb.REDEEM, seat, square)
    return simple(Verb.ROLL, seat, UNTOLD)


def _afford(
    board: TradingBoard, state: TradingState, move: Move, short: int, borrows: bool
) -> Move:
    """The move if it is not `short` of cash; or a mortgage towards it; or else it gives up."""
    seat = move.seat
    if short <= 0:
        return move
    if borrows and short <= spare_credit(board, state, seat):
        return simple(Verb.MORTGAGE, seat, first_of(spare_deeds(state, seat)))
    if move.verb == Verb.BUY:
        return simple(Verb.DECLINE, seat, 0)
    return simple(Verb.ROLL, seat, UNTOLD)


def _buy(board: TradingBoard, state: TradingState, seat: int, square: int, temper: Temper) -> Move:
    """It borrows only for a deed that makes or blocks a group."""
    price = board.squares[square].price
    matters = deed_value(board, state, seat, square, temper) > price * temper.keenness // 100
    buy = simple(Verb.BUY, seat, 0)
    if matters and price <= state.players[seat].cash:
        return buy
    short = price - spare_cash(board, state, seat, temper)
    return _afford(board, state, buy, short, temper.borrows and matters)


def _bid(board: TradingBoard, state: TradingState, seat: int, temper: Temper) -> Move:
    """It goes a third of the way to its limit each time, so that auctions are brisk."""
    auction, step = state.auction, board.bid_step
    if auction.lot == Lot.DEED:
        limit = deed_value(board, state, seat, auction.square, temper)
    else:
        site = best_site(board, state, seat, auction.lot)
        limit = 0 if site == NOWHERE else group_of(board, site).house_cost * temper.keenness // 80
    limit = min(limit, spare_cash(board, state, seat, temper))
    if auction.lot == Lot.DEED:  # up to its mortgage value, a deed takes nothing from the reserve
        limit = max(limit, min(mortgage_value(board, auction.square), state.players[seat].cash))
    amount = (auction.bid + max(step, (limit - auction.bid) // 3)) // step * step
    if amount <= limit and bid_refusal(board, state, seat, amount) == Refusal.NONE:
        return simple(Verb.BID, seat, amount)
    return simple(Verb.PASS, seat, 0)


def _raise_money(board: TradingBoard, state: TradingState, seat: int, debt: int) -> Move:
    """Spare deeds go first, then undeveloped groups, and buildings last."""
    if could_raise(state, seat) < debt:
        return simple(Verb.BANKRUPT, seat, 0)
    square = to_mortgage(board, state, seat)
    if square != NOWHERE:
        return simple(Verb.MORTGAGE, seat, square)
    return simple(Verb.SELL, seat, to_sell(board, state, seat))


def _judge(
    board: TradingBoard, state: TradingState, seat: int, proposer: int, temper: Temper
) -> Move:
    gets, gives = offered(state)
    affordable = gives.cash - gets.cash <= max(0, spare_cash(board, state, seat, temper))
    good = gain(board, state, seat, proposer, gives, gets, temper) > 0
    return simple(Verb.ACCEPT if good and affordable else Verb.REJECT, seat, 0)
