"""Owing money. Nobody's cash goes below zero: a debt waits until cash covers it."""

from ...core.deeds import in_both, squares_of
from ...core.events import Log, emit
from ...core.money import pay
from ...core.state import EVERYONE, Step, pop, push
from ...core.turns import players_left
from ...editions.trading.board import TradingBoard
from .deeds import deeds_of, interest
from .events import FellShort
from .state import Pending, TradingState


def owe(
    state: TradingState, seat: int, payee: int, amount: int, reason: int, square: int, log: Log
) -> None:
    """The turn pays it as soon as cash covers it, which is usually at once."""
    task = push(state, Step.DEBT, seat, square)
    task.other = payee
    task.amount = amount
    task.reason = reason
    if state.players[seat].cash < amount:
        emit(log, FellShort(seat, payee, amount))


def pay_debt(state: TradingState, log: Log) -> None:
    debt = pop(state)
    if debt.other == EVERYONE:
        share = debt.amount // (players_left(state) - 1)
        pay_rivals(state, debt.seat, debt.seat, share, debt.reason, debt.subject, log)
    else:
        pay(state, debt.seat, debt.other, debt.amount, debt.reason, debt.subject, log)


def pay_rivals(
    state: TradingState, seat: int, payer: int, share: int, reason: int, square: int, log: Log
) -> None:
    for step in range(1, state.seats):
        rival = (seat + step) % state.seats
        if not state.players[rival].out:
            pay(state, payer, rival, share, reason, square, log)


def commitments(board: TradingBoard, state: TradingState, seat: int) -> int:
    """All that a player is already bound to pay: debts, a standing bid, and interest to come."""
    total = state.auction.bid if state.auction.bidder == seat else 0
    for place in range(state.pending):
        task = state.tasks[place]
        if (
            task.step == Step.DEBT
            and task.seat == seat
            and not is_void(state, task.seat, task.other)
        ):
            total += task.amount
    for square in squares_of(in_both(deeds_of(state, seat), state.pledged)):
        if state.unsettled[square] == Pending.MORTGAGE:
            total += interest(board, square)
    return total


def is_void(state: TradingState, debtor: int, payee: int) -> bool:
    """A bankrupt neither pays nor is paid."""
    return state.players[debtor].out == 1 or (payee >= 0 and state.players[payee].out == 1)
