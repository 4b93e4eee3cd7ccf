"""All money moves through `pay`, so the ledger always balances."""

from .events import Log, Paid, emit
from .state import BANK, POT, State


def pay(
    state: State, payer: int, payee: int, amount: int, reason: int, square: int, log: Log
) -> None:
    _credit(state, payer, -amount)
    _credit(state, payee, amount)
    if amount:
        emit(log, Paid(payer, payee, amount, reason, square))


def _credit(state: State, account: int, amount: int) -> None:
    """The bank never runs out, so it keeps no count."""
    if account == POT:
        state.pot += amount
    elif account != BANK:
        state.players[account].cash += amount
