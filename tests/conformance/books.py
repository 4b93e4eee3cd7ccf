"""Accounts kept from the rules' events alone, to hold against the state."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from monojr_widget.core.events import Paid, Reason, WentOut
from monojr_widget.core.moves import Verb
from monojr_widget.core.plain import Room
from monojr_widget.core.state import BANK, MAX_PLAYERS, POT

VERBS = max(Verb) + 1


@dataclass(slots=True)
class Books:
    cash: Annotated[list[int], Room(MAX_PLAYERS)]
    out: Annotated[list[int], Room(MAX_PLAYERS)]
    played: Annotated[list[int], Room(VERBS)]  # how many moves of each verb
    pot: int = 0
    gifts: int = 0  # salaries and cards that the bank has paid
    wealth: int = -1  # what all could raise, less the gifts; unknown at first
    out_of_turn: int = 0  # moves by a seat that was not being asked
    placed: int = 0  # buildings won at auction
    fingerprint: int = 0  # of the moves so far
    generator: int = 0  # behind the random choices


def open_books(state):
    return Books([player.cash for player in state.players], [0] * state.seats, [0] * VERBS)


def enter_payment(books, paid):
    assert paid.amount > 0, "a payment is of nothing, or less"
    if paid.reason == Reason.RENT or paid.reason == Reason.TRADE:
        assert min(paid.payer, paid.payee) >= 0, "rent or a trade involves the bank"
    if paid.payer == BANK and (paid.reason == Reason.SALARY or paid.reason == Reason.CARD):
        books.gifts += paid.amount
    _credit(books, paid.payer, -paid.amount)
    _credit(books, paid.payee, paid.amount)


def enter_exit(books, went_out):
    books.out[went_out.seat] = 1


ENTRIES = {Paid: enter_payment, WentOut: enter_exit}


class Auditor(NamedTuple):
    """Stands in for the rules' log."""

    books: Books

    def append(self, event):
        if enter := ENTRIES.get(type(event)):
            enter(self.books, event)


def _credit(books, account, amount):
    if account == POT:
        books.pot += amount
    elif account != BANK:
        assert not books.out[account], "a player who is out pays or is paid"
        books.cash[account] += amount
        assert books.cash[account] >= 0, "cash is below zero"
