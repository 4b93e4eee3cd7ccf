"""The words for a game's players, squares and money."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.accounts import BANK, POT, Account, is_player
from ...editions.edition import Edition
from ...editions.squares import Square
from ...protocol.scene import Mood


class Line(NamedTuple):
    """A sentence of the Referee Cat's, and the face that goes with it."""

    text: str
    mood: Mood = "calm"
    shown: bool = False  # whether the dice or the card already say as much


class Wording:
    def __init__(self, edition: Edition, names: Sequence[str] = ()) -> None:
        self.edition, self.names = edition, names
        self.money = edition.money
        dice = edition.board.dice
        self.throws: int = dice.total_weight**dice.count  # equally likely ones
        self._labels: dict[int, str] = {}  # kept, since each takes a search of the board

    def who(self, account: Account) -> str:
        if is_player(account):
            return self.names[account]
        if account == BANK:
            return self.edition.theme.bank
        return "the pot" if account == POT else "the others"

    def where(self, square: int) -> str:
        return self.edition.squares[square].name

    def which(self, square: int) -> str:
        """For a label, where no pawn shows which square of that name is meant."""
        if square not in self._labels:
            self._labels[square] = told_apart(self.edition.squares, square)
        return self._labels[square]

    def any_of(self, squares: Sequence[int]) -> str:
        return f"any of these {len(squares)} squares" if squares[1:] else self.which(squares[0])

    def colour(self, square: int) -> str:
        return colour_words(self.edition.squares[square].colour or "")


def told_apart(squares: Sequence[Square], square: int) -> str:
    """Squares that share a name are counted from GO, as in "2nd Chance".

    The count goes first, since a narrow chart cuts off the end of a label.
    """
    name = squares[square].name
    twins = [number for number, each in enumerate(squares) if each.name == name]
    return f"{ordinal(twins.index(square) + 1)} {name}" if twins[1:] else name


def ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def colour_words(colour: str) -> str:
    return colour.replace("-", " ")


def counted(number: int, noun: str) -> str:
    return f"a {noun}" if number == 1 else f"{number} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
