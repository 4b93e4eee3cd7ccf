"""The Trade dialog: what each side holds, and what an offer would do."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from .prompt import Control


class Basket(TypedDict):
    """What one side of a trade gives."""

    deeds: Sequence[int]
    cash: int
    cards: int


class TradeForm(TypedDict):
    seats: Sequence[int]
    sides: Sequence[Basket]


class HeldDeed(TypedDict):
    square: int
    price: str
    rent: str  # after the trade
    rentChange: Literal["up", "down"] | None
    mortgage: str  # what it would raise, or what it has raised


class HeldGroup(TypedDict):
    """A player's deeds in one group."""

    deeds: Sequence[HeldDeed]
    held: int  # after the trade
    size: int
    label: str  # the same in words
    change: Literal["made", "broken"] | None


class Holdings(TypedDict):
    seat: int
    groups: Sequence[HeldGroup]


class TradeAnswer(Control):
    summary: str
    empty: bool
    holdings: Sequence[Holdings]
    changes: Sequence[tuple[int, str]]  # each group that is made or broken: a square, and words


class WeighForm(TypedDict):
    offer: str | None  # a move; None for the offer that waits for an answer
    seat: int  # who makes it
    guessed: bool


class WeighedSide(TypedDict):
    seat: int
    figures: Sequence[tuple[str, str]]  # without, with and the change: a figure and its interval


class WeighAnswer(TypedDict):
    verdict: str  # or why there is none
    favours: int | None
    sides: Sequence[WeighedSide]
    even: str  # empty until it is known
    evenCash: NotRequired[tuple[int, int]]  # from each side
    compared: str  # what is meant by without
    method: Sequence[str]
