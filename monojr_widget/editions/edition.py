"""An edition once it has been checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..core.dice import Dice
from ..core.start import Start
from .options import Option
from .printed import PrintedSquares
from .squares import Square
from .themes import Theme

HOTEL = 5  # a hotel counts as five houses
JAIL_TRIES = 3


class Card(NamedTuple):
    id: str
    effect: str
    target: int | str | None  # a square or a colour
    amount: int
    copies: int
    deck: int = 0
    per_hotel: int = 0
    text: str = ""
    colours: tuple[str, ...] = ()  # to choose a square from
    seat: int = 0  # that it is given to


@dataclass(slots=True)
class Board:
    """What the rules read, as plain data. Each game adds its own squares, cards and options."""

    size: int
    dice: Dice
    salary: int
    rounds: int  # 0 for no limit
    draws_cards: int
    cycles_deck: int
    keeps_cards: int  # whether a card can be held for later; in a chain none is
    has_pot: int
    fine: int


@dataclass(frozen=True)
class Edition:
    name: str
    game: str
    currency: str
    banknotes: Mapping[int, int]  # how many of each value a player starts with
    colours: Mapping[str, str]
    options: Mapping[str, Any]
    squares: tuple[Square, ...]
    printed: PrintedSquares  # the same, as users read them
    cards: tuple[Card, ...]
    players: range
    theme: Theme
    board: Board
    document: Mapping[str, Any]  # as it was stated; reading it again gives the same edition

    def in_full(self) -> dict[str, Any]:
        """The document, with the options that it leaves to their defaults."""
        return {**self.document, **self.options}

    def money(self, amount: int) -> str:
        return f"{self.currency}{amount:,}"

    def start_cash(self, seats: int) -> int:
        cash: int | tuple[int, ...] = self.options["start_cash"]
        return cash if isinstance(cash, int) else cash[seats - self.players[0]]

    @property
    def has_jail(self) -> bool:
        return any(square.kind == "jail" for square in self.squares)


class Contents(NamedTuple):
    squares: tuple[Square, ...]
    cards: tuple[Card, ...]
    board: Board
    theme: Theme


class StartProblem(NamedTuple):
    """Why a stated position cannot be played from."""

    in_code: str  # for someone who wrote it as `start=`
    on_board: str  # for someone who tapped it out; it follows the name of `seat`, if there is one
    seat: int | None = None


class Schema(NamedTuple):
    """What one game's edition files hold, beyond what all have."""

    title: str  # what a sentence calls the game
    players: range
    options: Mapping[str, Option]
    keys: tuple[str, ...]
    read: Callable[[Mapping[str, Any], Mapping[str, Any], Mapping[str, str]], Contents]
    start_keys: Callable[[Edition], tuple[str, ...]]
    start_problem: Callable[[Edition, Start], StartProblem | None]
