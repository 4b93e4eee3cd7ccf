"""Mortgages, and what is due when a mortgaged deed changes hands."""

from ...core.deeds import include, squares_of
from ...core.events import Log, Reason, emit
from ...core.money import pay
from ...core.moves import Refusal
from ...core.state import BANK, Step, pop, push
from ...editions.trading.board import TradingBoard
from .debts import owe
from .deeds import add_credit, group_of, has_buildings, interest, mortgage_value, pass_deed
from .events import Pledged
from .state import Pending, TradingState


def mortgage_refusal(board: TradingBoard, state: TradingState, seat: int, square: int) -> Refusal:
    """Only on a group with no buildings."""
    if state.owners[square] != seat:
        return Refusal.NOT_YOURS
    if state.mortgaged[square]:
        return Refusal.ALREADY_MORTGAGED
    return Refusal.GROUP_BUILT_ON if has_buildings(state, group_of(board, square)) else Refusal.NONE


def mortgage(board: TradingBoard, state: TradingState, seat: int, square: int, log: Log) -> None:
    set_mortgage(board, state, square, 1, log)
    pay(state, BANK, seat, mortgage_value(board, square), Reason.MORTGAGE, square, log)


def redemption(board: TradingBoard, square: int) -> int:
    """The mortgage, plus 10%."""
    return mortgage_value(board, square) + interest(board, square)


def redeem_refusal(board: TradingBoard, state: TradingState, seat: int, square: int) -> Refusal:
    if state.owners[square] != seat:
        return Refusal.NOT_YOURS
    if not state.mortgaged[square]:
        return Refusal.NOT_MORTGAGED
    able = state.players[seat].cash >= redemption(board, square)
    return Refusal.NONE if able else Refusal.TOO_POOR


def redeem(board: TradingBoard, state: TradingState, seat: int, square: int, log: Log) -> None:
    set_mortgage(board, state, square, 0, log)
    pay(state, seat, BANK, redemption(board, square), Reason.REDEMPTION, square, log)


def keep(board: TradingBoard, state: TradingState, seat: int, square: int, log: Log) -> None:
    """Pay 10% now, and 10% again on redeeming."""
    state.unsettled[square] = Pending.NOTHING
    owe(state, seat, BANK, interest(board, square), Reason.INTEREST, square, log)


def set_mortgage(
    board: TradingBoard, state: TradingState, square: int, mortgaged: int, log: Log
) -> None:
    freed = state.mortgaged[square] - mortgaged
    add_credit(state, state.owners[square], freed * mortgage_value(board, square))
    state.mortgaged[square] = mortgaged
    include(state.pledged, square, mortgaged > 0)
    state.unsettled[square] = Pending.NOTHING
    emit(log, Pledged(square, mortgaged))


def hand_over(
    board: TradingBoard, state: TradingState, square: int, receiver: int, log: Log
) -> None:
    """A deed passes to a player as it stands."""
    pass_deed(board, state, square, receiver, log)
    if state.mortgaged[square]:
        state.unsettled[square] = Pending.MORTGAGE


def ask_about_next_mortgage(board: TradingBoard, state: TradingState) -> None:
    """Whoever receives a mortgaged deed redeems it or keeps it. They are asked in board order."""
    for square in squares_of(state.pledged):
        if state.unsettled[square] == Pending.MORTGAGE:
            push(state, Step.MORTGAGE, state.owners[square], square).amount = interest(
                board, square
            )
            return
    pop(state)
