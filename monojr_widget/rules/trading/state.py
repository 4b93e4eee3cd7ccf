"""A position of the trading game."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Annotated

from ...core.deeds import Pile
from ...core.plain import Room
from ...core.state import MAX_DECKS, MAX_PLAYERS, MAX_SQUARES, State

FREE = -1  # in place of a number of tries, for a player who is not in jail


class Throw(IntEnum):
    """What a roll is for."""

    FIRST = 0
    EXTRA = auto()  # earned by a double
    RENT = auto()  # the fresh throw at a utility


class Lot(IntEnum):
    """What is being auctioned."""

    DEED = auto()
    HOUSE = auto()
    HOTEL = auto()


class Pending(IntEnum):
    """What is still to be done about a deed that has changed hands."""

    NOTHING = 0
    MORTGAGE = auto()
    AUCTION = auto()


@dataclass(slots=True)
class Auction:
    lot: int
    square: int  # the deed, or the street that the builder first named
    bid: int
    bidder: int  # NOBODY until there is a bid, and between auctions
    passed: Annotated[list[int], Room(MAX_PLAYERS)]


@dataclass(slots=True)
class Half:
    """One side of the offer that is being considered."""

    low_deeds: int = 0
    high_deeds: int = 0
    cash: int = 0
    cards: int = 0


@dataclass(slots=True)
class Haggling:
    """What the table remembers of a player's refused offers. No rule reads it; bots do."""

    refusals: int
    round_number: int  # of the last refusal
    # For each deed, the highest list value that was refused for it; 0 if none.
    in_cash: Annotated[list[int], Room(MAX_SQUARES)]
    in_a_swap: Annotated[list[int], Room(MAX_SQUARES)]


@dataclass(slots=True)
class Trader:
    tries: int  # at a double, in jail; or FREE
    bail_cards: Annotated[list[int], Room(MAX_DECKS)]
    sits_out: int  # of shortage auctions, until the next roll
    haggling: Haggling
    deeds: Pile
    started: Pile  # all of each group that they have a deed of
    dearest: int  # the highest rent of their lots with buildings
    worst_rent: int  # the highest of their rivals' `dearest`
    credit: int  # all that selling their buildings and mortgaging their deeds would bring


@dataclass(slots=True)
class TradingState(State):
    """Each `Pile`, and a trader's rents and `credit`, follow from the lists of the squares.

    They save searching. Only `pass_deed`, `set_level` and `set_mortgage` change any of these.
    """

    traders: Annotated[list[Trader], Room(MAX_PLAYERS)]
    buildings: Annotated[list[int], Room(MAX_SQUARES)]
    mortgaged: Annotated[list[int], Room(MAX_SQUARES)]
    unsettled: Annotated[list[int], Room(MAX_SQUARES)]
    unsold: Pile
    built_on: Pile
    next_up: Pile  # the streets with the fewest buildings of their group, short of a hotel
    pledged: Pile
    whole: Pile  # the streets of each colour group that one player holds
    split: Pile  # and of each that is all sold, but to several
    houses: int  # in the bank
    hotels: int
    throw: int  # the total of the last roll to move
    doubles: int  # running, this turn
    rolls_again: int
    auction: Auction
    give: Half
    take: Half
