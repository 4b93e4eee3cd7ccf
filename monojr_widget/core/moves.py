"""A move answers what the state waits for. Rolls and drawn cards are moves too."""

from enum import IntEnum, auto
from typing import NamedTuple


class Verb(IntEnum):
    ROLL = auto()
    DRAW = auto()
    RESHUFFLE = auto()
    BOOTH = auto()
    REDRAW = auto()
    KEEP = auto()
    COLLECT = auto()
    FORGET = auto()


class Move(NamedTuple):
    verb: Verb
    seat: int
    value: int  # the throw, card or square; 0 for a verb that takes none


class Refusal(IntEnum):
    """Why a move cannot be played."""

    NONE = 0
    GAME_OVER = auto()
    NOT_YOUR_MOVE = auto()
    NOT_NOW = auto()
    IMPOSSIBLE_THROW = auto()
    CARD_NOT_ON_TOP = auto()
    WRONG_COLOUR = auto()
    ALREADY_YOURS = auto()
    PAIR_IS_SAFE = auto()
    NO_REDRAW = auto()
    MUST_PLACE = auto()
