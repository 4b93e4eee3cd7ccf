"""A bot's answer to each question of the trading game."""

from ...core.accounts import Seat
from ...core.deeds import first_of, in_both, is_empty, last_of
from ...core.moves import UNTOLD, Move, Refusal, Verb, simple
from ...core.state import Step, due
from ...editions.edition import JAIL_TRIES
from ...editions.trading.board import TradingBoard
from ...rules.trading.auctions import bid_refusal
from ...rules.trading.book import BOOK
from ...rules.trading.deeds import could_raise, deeds_of, group_of, mortgage_value
from ...rules.trading.jail import bail_cards, in_jail
from ...rules.trading.legality import may_build
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import ForSale, TradingState
from ..strategies import PlainBot, Strategies, by_name, random_move
from .counters import counter_offer
from .estate import (
    NOWHERE,
    best_site,
    in_own_group,
    spare_credit,
    spare_deeds,
    to_mortgage,
    to_sell,
)
from .kinds import SETTINGS, USUAL, BotKind, BotSettings, InJail, settings_of
from .memory import Memory, is_tired_of, may_counter, new_memory, remember
from .offers import best_offer
from .values import deed_value, gain, spare_cash


def choose(
    board: TradingBoard, state: TradingState, memory: Memory, bot: PlainBot, at_random: int
) -> Move:
    task = due(state)
    seat = task.seat
    if task.step == Step.ROLL and not may_build(state):
        return simple(Verb.ROLL, seat, UNTOLD)
    if task.step == Step.OFFER and is_tired_of(state, memory, seat, state.offer.seat):
        return simple(Verb.REJECT, seat, 0)
    if bot.kind == BotKind.RANDOM:
        return random_move(BOOK, board, state, at_random)
    settings = settings_of(bot)
    spare = spare_cash(board, state, memory.survey, seat, settings)
    match task.step:
        case Step.ROLL:
            return _before_rolling(board, state, memory, seat, settings, spare)
        case Step.BUY:
            return _buy(board, state, seat, task.subject, settings, spare)
        case Step.BID:
            return _bid(board, state, seat, settings, spare)
        case Step.PLACE:
            return simple(Verb.BUILD, seat, best_site(board, state, seat, state.auction.lot))
        case Step.DEBT:
            return _raise_money(board, state, seat, task.amount)
        case Step.OFFER:
            return _judge(board, state, seat, state.offer.seat, settings, spare)
    affordable = redemption(board, task.subject) <= spare
    if affordable and in_own_group(state, task.subject):
        return simple(Verb.REDEEM, seat, task.subject)
    return simple(Verb.KEEP, seat, 0)


def _before_rolling(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    settings: BotSettings,
    spare: int,
) -> Move:
    """Leave jail if it wants to; then improve what it has, and lastly make an offer."""
    if in_jail(state, seat):
        leaves = _wants_out(board, memory, seat, settings)
        last_try = state.traders[seat].tries == JAIL_TRIES - 1  # a card now saves the fine
        if bail_cards(state, seat) and (leaves or last_try):
            return simple(Verb.BAIL_CARD, seat, 0)
        fines = 1 if settings.jail == InJail.PAY else 2
        if leaves and state.players[seat].cash >= fines * board.fine:
            return simple(Verb.BAIL, seat, 0)
    move = _improve(board, state, seat, settings, spare)
    if move.verb != Verb.ROLL or not board.trades:
        return move
    offer = best_offer(board, state, memory, seat, settings, spare)
    return offer if offer.verb == Verb.OFFER else move


def _wants_out(board: TradingBoard, memory: Memory, seat: Seat, settings: BotSettings) -> bool:
    """Once a rival has built, jail is the safest place, so long as a prisoner collects rent."""
    if settings.jail != InJail.AUTO:
        return settings.jail == InJail.PAY
    return not memory.survey.worst_rent[seat] or not board.rent_in_jail


def _improve(
    board: TradingBoard, state: TradingState, seat: Seat, settings: BotSettings, spare: int
) -> Move:
    """Free a group, build, and redeem the rest. A plain `roll` if it can afford none of those."""
    if spare < 0 and is_empty(spare_deeds(state, seat)):
        return simple(Verb.ROLL, seat, UNTOLD)
    pledged = in_both(deeds_of(state, seat), state.sets.mortgaged)
    urgent = in_both(pledged, state.sets.whole)  # a mortgage stops all building in its group
    if not is_empty(urgent):
        square = first_of(urgent)
        short = redemption(board, square) - spare
        return _afford(board, state, simple(Verb.REDEEM, seat, square), short, settings.borrows)
    site = best_site(board, state, seat, 0)
    if site != NOWHERE:
        short = group_of(board, site).house_cost - spare
        return _afford(board, state, simple(Verb.BUILD, seat, site), short, settings.borrows)
    if not is_empty(pledged) and redemption(board, last_of(pledged)) <= spare:
        return simple(Verb.REDEEM, seat, last_of(pledged))
    return simple(Verb.ROLL, seat, UNTOLD)


def _afford(board: TradingBoard, state: TradingState, move: Move, short: int, borrows: int) -> Move:
    """The move if it is not `short` of cash; or a mortgage towards it; or else it gives up."""
    seat = move.seat
    if short <= 0:
        return move
    if borrows and short <= spare_credit(board, state, seat):
        return simple(Verb.MORTGAGE, seat, first_of(spare_deeds(state, seat)))
    if move.verb == Verb.BUY:
        return simple(Verb.DECLINE, seat, 0)
    return simple(Verb.ROLL, seat, UNTOLD)


def _buy(
    board: TradingBoard,
    state: TradingState,
    seat: Seat,
    square: int,
    settings: BotSettings,
    spare: int,
) -> Move:
    """It borrows only for a deed that makes or blocks a group."""
    price = board.squares[square].price
    matters = deed_value(board, state, seat, square, settings) > price * settings.keenness // 100
    buy = simple(Verb.BUY, seat, 0)
    if matters and price <= state.players[seat].cash:
        return buy
    short = price - spare
    return _afford(board, state, buy, short, settings.borrows if matters else 0)


def _bid(
    board: TradingBoard, state: TradingState, seat: Seat, settings: BotSettings, spare: int
) -> Move:
    """It goes a third of the way to its limit each time, so that auctions are brisk."""
    auction, step = state.auction, board.bid_step
    if auction.lot == ForSale.DEED:
        limit = deed_value(board, state, seat, auction.square, settings)
    else:
        site = best_site(board, state, seat, auction.lot)
        limit = 0 if site == NOWHERE else group_of(board, site).house_cost * settings.keenness // 80
    limit = min(limit, spare)
    if auction.lot == ForSale.DEED:
        # Up to its mortgage value, a deed takes nothing from the reserve.
        limit = max(limit, min(mortgage_value(board, auction.square), state.players[seat].cash))
    amount = (auction.bid + max(step, (limit - auction.bid) // 3)) // step * step
    if amount <= limit and bid_refusal(board, state, seat, amount) == Refusal.NONE:
        return simple(Verb.BID, seat, amount)
    return simple(Verb.PASS, seat, 0)


def _raise_money(board: TradingBoard, state: TradingState, seat: Seat, debt: int) -> Move:
    """Spare deeds go first, then undeveloped groups, and buildings last."""
    if could_raise(board, state, seat) < debt:
        return simple(Verb.BANKRUPT, seat, 0)
    square = to_mortgage(board, state, seat)
    if square != NOWHERE:
        return simple(Verb.MORTGAGE, seat, square)
    return simple(Verb.SELL, seat, to_sell(board, state, seat))


def _judge(
    board: TradingBoard,
    state: TradingState,
    seat: Seat,
    proposer: Seat,
    settings: BotSettings,
    spare: int,
) -> Move:
    gets, gives = state.offer.terms
    affordable = gives.cash - gets.cash <= max(0, spare)
    good = gain(board, state, seat, proposer, gives, gets, settings.rivalry) > 0
    return simple(Verb.ACCEPT if good and affordable else Verb.REJECT, seat, 0)


BOTS = Strategies(
    by_name(BotKind), choose, new_memory, remember, SETTINGS, USUAL, may_counter, counter_offer
)
