"""What the game is waiting for, and the things to press that answer it."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict


class Control(TypedDict):
    """A move to press. If it is not legal, `refusal` says why."""

    move: str
    refusal: str | None


class LabelledControl(Control):
    label: str


class PricedControl(LabelledControl):
    amount: str


class SquareControl(Control):
    square: int
    warning: str | None  # that going there would put the player out


class CardControl(Control):
    card: int


class WayToRaise(PricedControl):
    square: int


class Bidding(TypedDict):
    standing: str  # the bid to beat, in words
    bidders: Sequence[int]
    least: int
    raises: Sequence[LabelledControl]
    canBeAloud: bool


class TradeSide(TypedDict):
    seat: int
    deeds: Sequence[int]
    rest: Sequence[str]
    warning: str


class Decision(TypedDict):
    """A question, and whichever ways to answer it apply."""

    question: str
    buttons: Sequence[LabelledControl]
    squares: NotRequired[Sequence[SquareControl]]
    cards: NotRequired[Sequence[CardControl]]
    faces: NotRequired[bool]  # the faces of real dice are to be typed
    deed: NotRequired[int | None]
    auction: NotRequired[Bidding]
    sides: NotRequired[Sequence[TradeSide]]
    ways: NotRequired[Sequence[WayToRaise]]


class Prompt(Decision):
    kind: str
    seat: int


class Dealing(TypedDict):
    """What can be done out of turn, in a game with deeds."""

    people: Sequence[int]  # the seats that are still in, and are not bots
    dealers: Sequence[int]  # those of them who may trade, sell or mortgage now
    trades: bool  # whether the house rules allow offers
    betweenRounds: bool
    rents: Sequence[str | None]  # by square
