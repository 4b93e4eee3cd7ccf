"""The trades that a bot proposes. It goes after the deeds that would make it a colour group."""

from typing import NamedTuple

from ...core.accounts import Seat
from ...core.deeds import (
    NO_DEEDS,
    Deeds,
    first_of,
    has_all,
    in_both,
    is_empty,
    nth_of,
    size_of,
    squares_of,
    without,
)
from ...core.moves import Move, Refusal, Verb, simple
from ...core.terms import Side, Terms
from ...editions.trading.board import Group, TradingBoard
from ...rules.trading.deeds import deeds_of, group_of, whole_groups
from ...rules.trading.state import TradingState
from ...rules.trading.trades import offer_refusal
from .answers import Party, appeal, growth, liking, party
from .estate import spare_cash
from .kinds import USUAL_RESERVE, USUAL_RIVALRY, BotSettings
from .memory import Haggling, Memory

# Turns from one look for a trade to the next, on average:
OFTEN = 6
SELDOM = 20  # once it has a group, if there are others to keep the game moving


class Proposal(NamedTuple):
    move: Move
    appeal: int  # to the proposer; 0 if there is nothing to propose


def best_offer(
    board: TradingBoard, state: TradingState, memory: Memory, seat: Seat, settings: BotSettings
) -> Move:
    """Returns `pass` if there is none worth making. Each refusal means a longer wait.

    Where its pawn stands decides whether it looks, and at which one trade. That is quick, and no
    small change in a position can switch it from always making one trade to always another.
    """
    nothing, ticket = simple(Verb.PASS, seat, 0), state.players[seat].square + state.round_number
    content = state.seats > 2 and not is_empty(whole_groups(state, seat))
    every = SELDOM if content else OFTEN
    looks_hard = settings.bargains and not board.rounds  # the weights were fitted with no limit
    if ticket % every and not looks_hard:
        return nothing
    haggling, survey = memory.haggling[seat], memory.survey
    waiting = haggling.refusals and state.round_number <= haggling.round_number + haggling.refusals
    shared = in_both(survey.started[seat], survey.split)
    if is_empty(shared) or waiting:
        return nothing
    if looks_hard:
        return _best_of_all(board, state, memory, seat, settings, shared)
    wanted = nth_of(shared, ticket // every % size_of(shared))
    partner = _holder(state, seat, group_of(board, wanted))
    others = _ways_to_pay(board, memory, seat, partner, wanted, settings)
    if is_empty(others):
        return nothing
    other = nth_of(others, state.round_number % size_of(others))
    return _propose(board, state, memory, seat, settings, partner, wanted, other).move


def _best_of_all(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    settings: BotSettings,
    shared: Deeds,
) -> Move:
    best = _nothing(seat)
    for wanted in squares_of(shared):
        partner = _holder(state, seat, group_of(board, wanted))
        for other in squares_of(_ways_to_pay(board, memory, seat, partner, wanted, settings)):
            proposal = _propose(board, state, memory, seat, settings, partner, wanted, other)
            if proposal.appeal > best.appeal:
                best = proposal
    return best.move


def _ways_to_pay(
    board: TradingBoard,
    memory: Memory,
    seat: Seat,
    partner: Seat,
    wanted: int,
    settings: BotSettings,
) -> Deeds:
    """Its deeds of another group that the partner has a start on. `wanted` stands for cash."""
    others = in_both(memory.survey.started[seat], memory.survey.started[partner])
    group = group_of(board, wanted)
    if not settings.swaps:
        others = in_both(others, group.deeds)
    return others if settings.buys_deeds else without(others, group.deeds)


def _propose(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    seat: Seat,
    settings: BotSettings,
    partner: Seat,
    wanted: int,
    other: int,
) -> Proposal:
    weights, step = memory.weights.usual, board.bid_step
    take = _deeds_in(state, partner, group_of(board, wanted))
    give = NO_DEEDS if other == wanted else _deeds_in(state, seat, group_of(board, other))
    spare = max(0, spare_cash(board, state, memory.survey, seat, settings.reserve))
    if is_empty(give) and spare < board.squares[first_of(take)].price:
        return _nothing(seat)
    me = party(board, state, weights, seat, give, take)
    them = party(board, state, weights, partner, take, give)
    if not _is_enough(board, state, memory, settings, me, them, spare // step * step):
        return _nothing(seat)
    theirs = max(0, spare_cash(board, state, memory.survey, partner, USUAL_RESERVE))
    too_few, enough = -(theirs // step) - 1, spare // step  # in steps, so that the sum is round
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if _is_enough(board, state, memory, settings, me, them, middle * step):
            enough = middle
        else:
            too_few = middle
    cash = _above_refusals(board, memory.haggling[seat], give, take, enough * step)
    terms = Terms(Side(give, max(0, cash), 0), Side(take, max(0, -cash), 0))
    if settings.bargains:  # it priced the trade as its partner would, but has its own view of it
        liked = liking(board, state, memory, settings, seat, partner, terms)
    else:
        mine = growth(board, state, weights, me, -cash)
        liked = appeal(state, settings.rivalry, mine, growth(board, state, weights, them, cash))
    move = Move(Verb.OFFER, seat, partner, terms)
    if liked > 0 and cash <= spare and offer_refusal(board, state, move) == Refusal.NONE:
        return Proposal(move, liked)
    return _nothing(seat)


def _is_enough(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    settings: BotSettings,
    me: Party,
    them: Party,
    cash: int,
) -> bool:
    """A fair price helps both alike. A bargainer pays only what a default bot would just take."""
    mine = growth(board, state, memory.weights.usual, me, -cash)
    theirs = growth(board, state, memory.weights.usual, them, cash)
    if settings.bargains:
        return appeal(state, USUAL_RIVALRY, theirs, mine) > 0
    return theirs >= mine


def _nothing(seat: Seat) -> Proposal:
    return Proposal(simple(Verb.PASS, seat, 0), 0)


def _holder(state: TradingState, seat: Seat, group: Group) -> int:
    """A rival with a deed of this group. If there are several, it takes them in turn."""
    missing = without(group.deeds, deeds_of(state, seat))
    first = state.owners[first_of(missing)]
    if has_all(deeds_of(state, first), missing):
        return first
    return state.owners[nth_of(missing, state.round_number % size_of(missing))]


def _deeds_in(state: TradingState, seat: Seat, group: Group) -> Deeds:
    return in_both(deeds_of(state, seat), group.deeds)


def _above_refusals(
    board: TradingBoard, haggling: Haggling, give: Deeds, take: Deeds, cash: int
) -> int:
    """Having been refused these deeds, it asks again only with more."""
    step, refused = board.bid_step, haggling.in_cash if is_empty(give) else haggling.in_a_swap
    prices = sum(board.squares[square].price for square in squares_of(give))
    for square in squares_of(take):
        if refused[square]:
            cash = max(cash, ((refused[square] - prices) // step + 1) * step)
    return cash
