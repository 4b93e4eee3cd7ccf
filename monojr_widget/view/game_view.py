"""What each game adds to the shared views."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.events import Event
from ..core.moves import Move
from ..editions.edition import Card, Edition
from ..editions.squares import Square
from ..play.match import Match
from ..protocol.board import Features
from ..protocol.prompt import Dealing, Decision
from ..protocol.scene import Motion
from .game.scene import MutableScene
from .panels.context import Topic
from .text.reasons import Grounds, Reason
from .text.wording import Line, Wording


class SquareFace(NamedTuple):
    picture: str | None
    tag: str  # a price or a short instruction
    about: str
    deed: Sequence[tuple[str, str]] = ()  # the rows of its deed card


class CardFace(NamedTuple):
    title: str
    text: str
    picture: str
    colours: Sequence[str] = ()
    seat: int | None = None  # whose pawn it shows in place of the picture, if they are playing


class GameView(NamedTuple):
    """Functions that take `Any` take the game's own board and state."""

    features: Features
    out: Callable[[Edition], str]  # what a player who has lost is called
    does: Callable[[Wording, Move], tuple[str, str]]  # a move of its own, told and as an order
    decks: tuple[str, ...]  # the kind of square that draws from each
    square: Callable[[Wording, Square], SquareFace]
    card: Callable[[Wording, Card], CardFace]
    line: Callable[[Wording, Sequence[Event], int], Line | None]  # about the event at that index
    scene: Callable[[Any, Any], MutableScene]
    show: Callable[[MutableScene, Event], Motion | None]  # puts one of its own events in the scene
    ask: Callable[
        [Match, Wording], Decision | None
    ]  # None for a roll with nothing special about it
    reason: Callable[[Grounds, Sequence[Move]], Reason]  # for or against an option, for the coach
    dealing: Callable[[Match, Wording], Dealing | None]
    topics: Mapping[str, Topic]  # what its own dialogs ask
    assets: Callable[[Any, Any, int], Mapping[str, int]]  # a seat's, if the game is cut short
    bots: Mapping[str, str]  # the names of those that are not levels
    about_levels: str  # what to expect of them, for New game
    policies: Mapping[str, str]  # what each does, for odds
    policy_names: Mapping[str, str]  # of those that differ in this game
    ownership: Mapping[str, str] = {}  # by a card's effect, how owners change a chain
    choosing: tuple[str, ...] = ()  # the effects of cards that offer a choice of squares


GAME_VIEWS: dict[str, GameView] = {}  # by game; games.py fills it


def card_face(wording: Wording, number: int) -> CardFace:
    edition = wording.edition
    return GAME_VIEWS[edition.game].card(wording, edition.cards[number])


def colours_of(square: Square) -> list[str]:
    return [square.colour] if square.colour else []
