"""A bot's answer to each question of the trading game."""

from ...core.accounts import Seat
from ...core.moves import UNTOLD, Move, Verb, simple
from ...core.state import Step, due
from ...editions.edition import JAIL_TRIES
from ...editions.trading.board import TradingBoard
from ...rules.trading.book import BOOK
from ...rules.trading.deeds import could_raise, whole_groups
from ...rules.trading.jail import bail_cards, in_jail
from ...rules.trading.legality import may_build
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import TradingState
from ..strategies import PlainBot, Strategies, by_name, random_move
from .answers import accepts
from .buying import bid_or_pass, buy_or_decline
from .counters import counter_offer
from .estate import (
    NOWHERE,
    best_site,
    in_own_group,
    spare_cash,
    to_mortgage,
    to_sell,
)
from .improving import improve
from .kinds import SETTINGS, USUAL, BotKind, BotSettings, InJail, settings_of
from .memory import Memory, is_tired_of, may_counter, new_memory, remember
from .offers import best_offer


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
    match task.step:
        case Step.ROLL:
            return _before_rolling(board, state, memory, seat, settings)
        case Step.BUY:
            return buy_or_decline(board, state, memory, seat, task.subject, settings)
        case Step.BID:
            return bid_or_pass(board, state, memory, seat, settings)
        case Step.PLACE:
            site = best_site(board, state, seat, whole_groups(state, seat), state.auction.lot)
            return simple(Verb.BUILD, seat, site)
        case Step.DEBT:
            return _raise_money(board, state, seat, task.amount)
        case Step.OFFER:
            gets, gives = state.offer.terms
            good = accepts(board, state, memory, settings, seat, state.offer.seat, gives, gets)
            return simple(Verb.ACCEPT if good else Verb.REJECT, seat, 0)
    spare = spare_cash(board, state, memory.survey, seat, settings.reserve)
    if redemption(board, task.subject) <= spare and in_own_group(state, task.subject):
        return simple(Verb.REDEEM, seat, task.subject)
    return simple(Verb.KEEP, seat, 0)


def _before_rolling(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    settings: BotSettings,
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
    move = improve(board, state, memory.survey, seat, settings)
    if move.verb != Verb.ROLL or not board.trades:
        return move
    offer = best_offer(board, state, memory, seat, settings)
    return offer if offer.verb == Verb.OFFER else move


def _wants_out(board: TradingBoard, memory: Memory, seat: Seat, settings: BotSettings) -> bool:
    """Once a rival has built, jail is the safest place, so long as a prisoner collects rent."""
    if settings.jail != InJail.AUTO:
        return settings.jail == InJail.PAY
    return not memory.survey.worst_rent[seat] or not board.rent_in_jail


def _raise_money(board: TradingBoard, state: TradingState, seat: Seat, debt: int) -> Move:
    """Spare deeds go first, then undeveloped groups, and buildings last."""
    if could_raise(board, state, seat) < debt:
        return simple(Verb.BANKRUPT, seat, 0)
    square = to_mortgage(board, state, seat)
    if square != NOWHERE:
        return simple(Verb.MORTGAGE, seat, square)
    return simple(Verb.SELL, seat, to_sell(board, state, seat))


BOTS = Strategies(
    by_name(BotKind), choose, new_memory, remember, SETTINGS, USUAL, may_counter, counter_offer
)
