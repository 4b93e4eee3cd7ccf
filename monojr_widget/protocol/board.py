"""What the browser is sent once for each game."""

from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from ..editions.themes import Shape
from .new_game import Menu


class PrintedSquare(TypedDict):
    name: str
    kind: str
    picture: str | None
    paint: str | None  # a CSS colour
    tag: str  # a price or a short instruction
    about: str
    deed: Sequence[tuple[str, str]]  # the rows of its deed card: a label, and a figure


class PrintedCard(TypedDict):
    title: str
    text: str
    picture: str
    paints: Sequence[str]
    seat: int | None  # whose pawn it shows in place of the picture


class PrintedDeck(TypedDict):
    name: str
    picture: str


class PrintedBoard(TypedDict):
    """The ring alone, with nobody playing on it."""

    name: str
    shape: Shape
    squares: Sequence[PrintedSquare]
    pictures: Mapping[str, str]  # SVG, by name
    pieces: Mapping[str, str]  # SVG, by the part that each plays


class SeatedPlayer(TypedDict):
    name: str
    bot: str | None  # its level, or what else it is called; None for a person


class DiceInUse(TypedDict):
    count: int
    sides: int
    faces: Sequence[int]  # those that can come up


class Words(TypedDict):
    """What this edition calls things."""

    bank: str
    house: str
    hotel: str
    card: str
    booth: str
    out: str  # of a player who has lost


class Features(TypedDict):
    """What a game can do."""

    deeds: bool  # players hold deeds, and deal in them
    youngPlayer: bool  # it has a mode for a child who cannot read yet


class Guest(TypedDict):
    """For someone who does not own the computer that Python runs on."""

    can: Sequence[str]  # the actions and topics that are not refused
    work: str  # tells this game from any other, as the backup does for its owner


class Board(PrintedBoard):
    features: Features
    cards: Sequence[PrintedCard]
    decks: Sequence[PrintedDeck]
    players: Sequence[SeatedPlayer]
    dice: DiceInUse
    currency: str
    banknotes: Sequence[int]
    words: Words
    pawns: Sequence[int]  # each seat's piece, out of `pawnChoices`
    pawnChoices: int
    pawnNames: Sequence[str]  # of every piece, in any edition
    comforts: Sequence[str]
    policies: Sequence[tuple[str, str]]  # a name, and a label
    menu: Menu | None  # None in an exported page, and for a guest
    guest: Guest | None
    reviewed: bool  # an exported page has a review
