"""What each tab and dialog asks, and its answer. presenters/game/topics.py pairs them up."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from .blocks import Block
from .messages import Deal, Draft
from .move_list import MoveRow
from .prompt import PricedControl
from .scene import Account, Scene

FileKind: TypeAlias = Literal["ledger", "semicolonLedger", "transcript", "page", "nameless"]


class BlocksAnswer(TypedDict):
    blocks: Sequence[Block]


class OddsForm(TypedDict):
    until: str
    turns: int
    policy: str
    visits: bool
    square: int | None
    others: NotRequired[Sequence[int]]  # more squares, to ask about any of them
    guess: int | None


class Heat(TypedDict):
    """A chance, to draw on its square."""

    square: int
    share: float
    text: str


class OddsAnswer(BlocksAnswer):
    heat: Sequence[Heat]
    guessing: str | None  # what to guess, while the odds are hidden


class RollKind(TypedDict):
    name: str
    picture: str
    faces: Sequence[int]
    chance: str


class FacesAnswer(TypedDict):
    seat: NotRequired[int]
    kinds: Sequence[RollKind]
    squares: Sequence[tuple[int, int]]  # a throw's total, and where it lands


class MoneyForm(TypedDict):
    worth: bool


class PaymentRow(NamedTuple):
    node: int
    turn: int
    payer: Account
    payee: Account
    why: str
    amount: int


class PaymentsAnswer(TypedDict):
    payments: Sequence[PaymentRow]
    made: int  # how many of them come before the position on show


class SimulateForm(TypedDict):
    question: str
    count: int
    square: int | None


class SimulateAnswer(BlocksAnswer):
    done: int | None  # None if there is nothing to simulate


class WinBarAnswer(TypedDict):
    wins: Sequence[tuple[float, float, float]]  # for each seat: an estimate, and its interval
    note: str


class MovesAnswer(TypedDict):
    moves: Sequence[MoveRow]


class OtherMove(TypedDict):
    move: str
    label: str


class InsteadAnswer(TypedDict):
    faces: bool
    bid: int | None
    moves: Sequence[OtherMove]


class DraftAnswer(TypedDict):
    draft: Draft
    scene: Scene
    refusal: str | None
    code: str


class FileAnswer(TypedDict):
    name: str
    text: str


class ShareAnswer(TypedDict):
    """It has one or the other."""

    parameters: str | None  # what follows the page's address
    refusal: str | None


class LotMoves(TypedDict):
    square: int
    moves: Sequence[PricedControl]


class BuildingPlan(TypedDict):
    levels: Sequence[int]
    cost: str
    auction: bool
    moves: Deal


class DeedGroup(TypedDict):
    lots: Sequence[LotMoves]
    plans: Sequence[BuildingPlan]


class DeedsAnswer(TypedDict):
    groups: Sequence[DeedGroup]


class SaleForm(TypedDict):
    winner: int
    price: int


class SaleAnswer(TypedDict):
    moves: Deal
    refusal: str | None
