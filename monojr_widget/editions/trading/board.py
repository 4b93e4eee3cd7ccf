"""An edition of the trading game as plain data."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Annotated

from ...core.decks import MAX_CARDS
from ...core.deeds import Deeds
from ...core.plain import Room
from ...core.state import MAX_DECKS, MAX_SQUARES
from ..edition import HOTEL, Board

DECKS = ("chance", "chest")
MAX_GROUP = 8
NO_GROUP = -1
ROLLS = 2**13  # the bots count landings, and the rent that they bring, over so many rolls


class Kind(IntEnum):
    GO = auto()
    STREET = auto()
    RAILROAD = auto()
    UTILITY = auto()
    CHANCE = auto()
    CHEST = auto()
    TAX = auto()
    JAIL = auto()
    GO_TO_JAIL = auto()
    FREE_PARKING = auto()


class Effect(IntEnum):
    ADVANCE = auto()
    NEXT_RAILROAD = auto()
    NEXT_UTILITY = auto()
    MOVE_BACK = auto()
    GO_TO_JAIL = auto()
    KEEP_JAIL_CARD = auto()
    COLLECT = auto()
    PAY = auto()
    COLLECT_FROM_EACH_PLAYER = auto()
    PAY_EACH_PLAYER = auto()
    REPAIRS = auto()
    NOTHING = auto()


@dataclass(slots=True)
class TradingSquare:
    kind: int
    price: int  # or the tax
    group: int
    rents: Annotated[list[int], Room(MAX_GROUP)]  # by buildings, or by deeds held less one
    # For the bots:
    takings: Annotated[list[int], Room(MAX_GROUP)]  # from a rival's `ROLLS`, listed as `rents` are
    yields: Annotated[list[int], Room(HOTEL)]  # by buildings, the takings that more add for each 1


@dataclass(slots=True)
class Group:
    """A colour group, or the railroads, or the utilities."""

    kind: int
    house_cost: int
    size: int
    squares: Annotated[list[int], Room(MAX_GROUP)]
    deeds: Deeds  # the same, as a set
    # For the bots:
    takings: Annotated[
        list[int], Room(MAX_GROUP)
    ]  # of a colour group, by the buildings on each lot
    top_level: int  # the most that the bank has buildings for
    shares: Annotated[
        list[int], Room(MAX_GROUP)
    ]  # each deed's in the takings, by deeds held less one

    def takings_for(self, spent: int) -> int:
        """With so much spent on buildings. Part of a row of them brings part of its rent."""
        row = self.size * self.house_cost
        level = spent // row
        rise = self.takings[min(level + 1, HOTEL)] - self.takings[level]
        return self.takings[level] + rise // row * (spent - level * row)


@dataclass(slots=True)
class TradingCard:
    deck: int
    effect: int
    square: int
    amount: int
    per_hotel: int
    copies: int


@dataclass(slots=True)
class TradingBoard(Board):
    squares: Annotated[list[TradingSquare], Room(MAX_SQUARES)]
    groups: Annotated[list[Group], Room(MAX_SQUARES)]  # colour groups first, cheapest houses first
    group_count: int
    colour_groups: int
    first_streets: Deeds  # of each colour group
    cards: Annotated[list[TradingCard], Room(MAX_CARDS)]  # of both decks
    bail_card: Annotated[list[int], Room(MAX_DECKS)]  # each deck's, or NO_CARD
    jail: int
    houses: int
    hotels: int
    doubles_to_jail: int
    decliner_bids: int
    go_bonus: int
    auctions: int
    rent_in_jail: int
    laps_before_buying: int
    trades: int
    doubles_again: int
    start_cash: int  # the most that a player can start with
    ahead: Annotated[list[int], Room(MAX_SQUARES)]  # for the bots: of `ROLLS`, those that go so far
    bid_step: int  # a sensible raise, on this board's scale of prices


def next_of_kind(board: TradingBoard, origin: int, kind: Kind) -> int:
    square = (origin + 1) % board.size
    while board.squares[square].kind != kind:
        square = (square + 1) % board.size
    return square
