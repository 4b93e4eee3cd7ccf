"""Facts that the rules report as they run. Their wording lives in `view`."""

from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias

Event: TypeAlias = tuple[object, ...]
Log: TypeAlias = list[Event] | None  # None when compiled, which removes the logging altogether


def emit(log: Log, event: Event) -> None:
    if log is not None:
        log.append(event)


class Reason(IntEnum):
    SALARY = auto()
    PURCHASE = auto()
    RENT = auto()
    FEE = auto()
    POT = auto()
    AUCTION = auto()
    TAX = auto()
    CARD = auto()
    FINE = auto()
    BUILDING = auto()
    SALE = auto()
    MORTGAGE = auto()
    REDEMPTION = auto()
    INTEREST = auto()
    TRADE = auto()
    BANKRUPTCY = auto()


class Ending(IntEnum):
    FIRST_OUT = auto()
    LAST_STANDING = auto()
    ROUND_LIMIT = auto()
    TIME = auto()


class Rolled(NamedTuple):
    seat: int
    throw: int


class Tied(NamedTuple):
    total: int


class WentFirst(NamedTuple):
    seat: int


class Moved(NamedTuple):
    seat: int
    origin: int
    steps: int


class Sent(NamedTuple):
    """The pawn went straight to a square, passing nothing."""

    seat: int
    square: int


class Landed(NamedTuple):
    """The square is about to be settled."""

    seat: int
    square: int


class Paid(NamedTuple):
    payer: int
    payee: int
    amount: int
    reason: int
    square: int  # or NOBODY


class Drew(NamedTuple):
    seat: int
    card: int


class Reshuffled(NamedTuple):
    seat: int


class WentOut(NamedTuple):
    seat: int


class Won(NamedTuple):
    seat: int
    wealth: int


class Ended(NamedTuple):
    why: Ending
