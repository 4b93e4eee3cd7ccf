"""What each game adds to the shared views."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..core.events import Event
from ..core.moves import Move
from ..editions.edition import Card, Square
from .scene import Scene
from .voice import Line, Voice

Json: TypeAlias = dict[str, Any]


class SquareText(NamedTuple):
    tag: str  # a price or a short instruction
    about: str


class CardFace(NamedTuple):
    title: str
    text: str
    picture: str
    colour: str | None


class HouseRule(NamedTuple):
    label: str
    choices: Mapping[str, str] = {}


class Style(NamedTuple):
    square: Callable[[Voice, Square], SquareText]
    card: Callable[[Voice, Card], CardFace]
    line: Callable[[Voice, Sequence[Event], int], Line | None]  # about the event at that index
    question: Callable[[Voice, Any, Sequence[Move]], str]  # put to a player with a decision
    button: Callable[[Voice, Any, Move], str | None]  # None for a move that is made on the board
    supplies: Callable[[Any], list[int]]  # each player's pieces that are not on the board
    show: Callable[[Scene, Event], str | None]  # updates the scene; returns the kind of beat
    house_rules: Mapping[str, HouseRule]
    bots: Mapping[str, str]
