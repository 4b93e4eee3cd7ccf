"""The trades that a bot proposes. It goes after the deeds that would make it a colour group."""

from ...core.moves import Move, Refusal, Verb, simple
from ...core.terms import NO_DEEDS, Deeds, Side, Terms, has_deed, is_empty, with_deed
from ...editions.trading.board import Group, TradingBoard
from ...rules.trading.deeds import held
from ...rules.trading.state import TradingState
from ...rules.trading.trades import list_value, offer_refusal
from .styles import TEMPERS, Temper
from .values import gain, spare_cash, unowned


def best_offer(board: TradingBoard, state: TradingState, seat: int, temper: Temper) -> Move:
    """Returns `pass` if there is none worth making. Each refusal means a longer wait."""
    best, most = simple(Verb.PASS, seat, 0), 0
    haggling = state.traders[seat].haggling
    if haggling.refusals and state.round_number <= haggling.round_number + haggling.refusals:
        return best
    for number in range(board.colour_groups):
        wanted = board.groups[number]
        if 0 < held(state, seat, wanted) < wanted.size and not unowned(state, wanted):
            partner = _holder(state, seat, wanted)
            take = _deeds_in(state, partner, wanted)
            for other in range(board.colour_groups):
                give = _sweetener(state, seat, partner, board.groups[other])
                cash_only = other == number and temper.buys_deeds
                if cash_only or (other != number and temper.swaps and not is_empty(give)):
                    move = _priced(
                        board, state, seat, partner, NO_DEEDS if cash_only else give, take
                    )
                    worth = _worth_to_proposer(board, state, move, temper, most)
                    if worth > most:
                        best, most = move, worth
    return best


def _holder(state: TradingState, seat: int, group: Group) -> int:
    """A rival with a deed of this group. If there are several, rounds take them in turn."""
    for step in range(group.size):
        owner = state.owners[group.squares[(state.round_number + step) % group.size]]
        if owner != seat:
            return owner
    return seat


def _deeds_in(state: TradingState, seat: int, group: Group) -> Deeds:
    deeds = NO_DEEDS
    for square in group.squares[: group.size]:
        if state.owners[square] == seat:
            deeds = with_deed(deeds, square)
    return deeds


def _sweetener(state: TradingState, seat: int, partner: int, group: Group) -> Deeds:
    """The deeds that would bring the partner nearer to this group, if they have a start on it."""
    return _deeds_in(state, seat, group) if held(state, partner, group) else NO_DEEDS


def _priced(
    board: TradingBoard, state: TradingState, seat: int, partner: int, give: Deeds, take: Deeds
) -> Move:
    """Adds cash: enough to please a default bot, and clearly more than has been refused."""
    giving, taking = Side(give, 0, 0), Side(take, 0, 0)
    step = board.bid_step
    cash = (-gain(board, state, partner, seat, taking, giving, TEMPERS[0]) // step + 1) * step
    haggling = state.traders[seat].haggling
    refused = haggling.in_cash if is_empty(give) else haggling.in_a_swap
    for square in range(board.size):
        if has_deed(take, square) and refused[square]:
            more = refused[square] + max(step, refused[square] // 4)
            enough = more - list_value(board, Terms(giving, taking))
            cash = max(cash, (enough // step + 1) * step)
    terms = Terms(Side(give, max(0, cash), 0), Side(take, max(0, -cash), 0))
    return Move(Verb.OFFER, seat, partner, terms)


def _worth_to_proposer(
    board: TradingBoard, state: TradingState, move: Move, temper: Temper, to_beat: int
) -> int:
    give, take = move.terms
    if give.cash and give.cash > spare_cash(board, state, move.seat, temper):
        return 0
    worth = gain(board, state, move.seat, move.value, give, take, temper)
    return worth if worth > to_beat and offer_refusal(board, state, move) == Refusal.NONE else 0
