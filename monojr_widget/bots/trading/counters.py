"""A bot that has turned down a near miss offers the same deeds and cards back, for other cash."""

from ...core.deeds import in_either, is_empty, squares_of
from ...core.moves import Move, Refusal, Verb, simple
from ...core.terms import Side, Terms
from ...editions.trading.board import TradingBoard
from ...rules.trading.legality import refusal
from ...rules.trading.state import TradingState
from ..strategies import PlainBot
from .answers import accepts
from .kinds import BotKind, BotSettings, settings_of
from .memory import Memory, is_tired_of

NEAR = 25  # the most that an offer may fall short by, as a percentage of all that is in it
WARY = 150  # the rivalry with which it names a price, since its estimate may be out
MARGIN = 5  # asked on top of the bot's price, as a percentage of the list prices


def counter_offer(board: TradingBoard, state: TradingState, memory: Memory, bot: PlainBot) -> Move:
    """For the offer that it has just rejected. Returns `pass` to leave it at that.

    It asks for more than its price, so fishing for a counter-offer never beats a fair offer.
    """
    offer, step = memory.rejected, board.bid_step
    seat, partner = offer.value, offer.seat
    nothing, settings = simple(Verb.PASS, seat, 0), settings_of(bot)
    if bot.kind == BotKind.RANDOM or not _would_propose(settings, offer):
        return nothing
    if is_tired_of(state, memory, seat, partner):
        return nothing
    prices = _list_prices(board, offer.terms)
    offered = offer.terms.give.cash - offer.terms.take.cash
    cash = state.players[partner].cash
    near = min(offered + (prices + abs(offered)) * NEAR // 100, cash)
    if not _takes(board, state, memory, settings, near):
        return nothing
    if _takes(board, state, memory, settings, offered):
        return nothing
    settings = _warier(settings)
    too_few, enough = offered // step, cash // step + 1  # in steps, so that the sum is round
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if _takes(board, state, memory, settings, middle * step):
            enough = middle
        else:
            too_few = middle
    asked = (enough + max(1, prices * MARGIN // 100 // step)) * step
    move = Move(Verb.OFFER, seat, partner, _turned_round(offer.terms, asked))
    return move if refusal(board, state, move) == Refusal.NONE else nothing


def _warier(settings: BotSettings) -> BotSettings:
    reserve, keenness, rivalry, jail, borrows, swaps, buys_deeds, bargains = settings
    rivalry = max(rivalry, WARY)
    return BotSettings(reserve, keenness, rivalry, jail, borrows, swaps, buys_deeds, bargains)


def _would_propose(settings: BotSettings, offer: Move) -> bool:
    """No setting stops it from naming a price for what it has."""
    gets, gives = offer.terms
    if is_empty(gets.deeds):
        return True
    return bool(settings.buys_deeds if is_empty(gives.deeds) else settings.swaps)


def _list_prices(board: TradingBoard, terms: Terms) -> int:
    """Of both sides' deeds and cards."""
    deeds = in_either(terms.give.deeds, terms.take.deeds)
    cards = (terms.give.cards + terms.take.cards) * board.fine
    return cards + sum(board.squares[square].price for square in squares_of(deeds))


def _takes(
    board: TradingBoard, state: TradingState, memory: Memory, settings: BotSettings, cash: int
) -> bool:
    """The rejected offer, were it to bring the bot this cash."""
    offer = memory.rejected
    gives, gets = _turned_round(offer.terms, cash)
    return accepts(board, state, memory, settings, offer.value, offer.seat, gives, gets)


def _turned_round(terms: Terms, cash: int) -> Terms:
    """As the other side would propose them, for `cash`. If that is negative, they pay it."""
    gets, gives = terms
    return Terms(
        Side(gives.deeds, max(0, -cash), gives.cards), Side(gets.deeds, max(0, cash), gets.cards)
    )
