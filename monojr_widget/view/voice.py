"""The words for a game's players, squares and money."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..core.state import BANK, POT
from ..editions.edition import Edition

Mood: TypeAlias = Literal["calm", "happy", "sorry"]


class Line(NamedTuple):
    """A sentence of the Referee Cat's, and the face that goes with it."""

    text: str
    mood: Mood = "calm"
    shown: bool = False  # whether the dice or the card already say as much


class Voice:
    def __init__(self, edition: Edition, names: Sequence[str] = ()) -> None:
        self.edition, self.names = edition, names
        self.money = edition.money
        dice = edition.board.dice
        self.throws: int = dice.total_weight**dice.count  # equally likely ones

    def who(self, account: int) -> str:
        return {BANK: self.edition.theme.bank, POT: "the pot"}.get(account) or self.names[account]

    def where(self, square: int) -> str:
        return self.edition.squares[square].name

    def colour(self, square: int) -> str:
        return colour_words(self.edition.squares[square].colour or "")


def colour_words(colour: str) -> str:
    return colour.replace("-", " ")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def counted(number: int, noun: str) -> str:
    return f"a {noun}" if number == 1 else f"{number} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
