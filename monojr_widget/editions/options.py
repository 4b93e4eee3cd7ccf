"""The kinds of house rule, and the rules that every game has. Each game's folder has its own."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from itertools import islice
from numbers import Rational, Real
from typing import Any

from ..core.decimals import meant
from ..core.dice import MAX_DICE, MAX_SIDES, Dice
from ..core.errors import MAX_AMOUNT, one_of, quote, whole

MAX_WEIGHT = 1_000_000
MAX_ROUNDS = 1_000_000
FEWEST_ROUNDS = 5  # of a short game


@dataclass(frozen=True)
class Option:
    """A house rule, or a bot's setting. Its key is its name in Python, in a file and in a link."""

    default: Any
    _: KW_ONLY
    label: str = ""  # in New game; without one, neither New game nor a link offers it
    help: str = ""  # in docstrings and the manual
    held_in: str = ""  # the board's field, if that does not have the option's name
    needs: str = ""  # a kind of square, without which New game does not offer it

    def check(self, name: str, value: object) -> Any:
        """The value as it is kept. An error calls the option `name`."""
        raise NotImplementedError

    def fields(self, name: str, value: Any) -> dict[str, Any]:
        """What the value puts in the board, for the rules to read."""
        return {self.held_in or name: value or 0}


class OptionConflict(ValueError):
    """A value that does not go with the board or with another option."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")
        self.name, self.problem = name, problem


@dataclass(frozen=True)
class Number(Option):
    """If its default is None, the rule can be switched off, and the board then has 0."""

    low: int = 0
    high: int = MAX_AMOUNT

    def check(self, name: str, value: object) -> int | None:
        if value is None and self.default is None:
            return None
        return whole(value, name, self.low, self.high)


@dataclass(frozen=True)
class NumberByPlayers(Number):
    """One number, or a list with one for each number of players."""

    _: KW_ONLY
    players: range

    def check(self, name: str, value: object) -> Any:
        if not isinstance(value, list | tuple):
            return super().check(name, value)
        if len(value) != len(self.players):
            raise ValueError(
                f"{name} must be one number, or list one for each number of players from "
                f"{self.players[0]} to {self.players[-1]}; not {quote(value)}."
            )
        return tuple(whole(each, f"each of {name}", self.low, self.high) for each in value)

    def fields(self, name: str, value: Any) -> dict[str, Any]:
        return {name: max(value) if isinstance(value, tuple) else value}


class Switch(Option):
    def check(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError(f"{name} must be true or false, with no quotes; not {quote(value)}.")
        return value


@dataclass(frozen=True)
class Short(Switch):
    """A round limit that suits the board. One that was set by hand comes first."""

    default: bool = False
    _: KW_ONLY
    squares: int  # for each round


def short_rounds(known: Mapping[str, Option], size: int) -> int:
    short = known["short"]
    assert isinstance(short, Short)
    return max(FEWEST_ROUNDS, size // short.squares)


@dataclass(frozen=True)
class Choice(Option):
    choices: Mapping[str, str]  # each with its label
    flags: Mapping[str, str] = field(default_factory=dict)  # board fields, and when each is true

    def check(self, name: str, value: object) -> str:
        return one_of(value, name, self.choices)

    def fields(self, name: str, value: Any) -> dict[str, Any]:
        return {flag: value == choice for flag, choice in self.flags.items()}


@dataclass(frozen=True)
class Weights(Option):
    default: None = None

    def check(self, name: str, value: object) -> tuple[int, ...] | None:
        """Whole numbers in the same proportions, so that chances stay exact."""
        if value is None:
            return None
        listed = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | set)
        items = list(islice(value, MAX_SIDES + 1)) if listed else []  # type: ignore[call-overload]
        if not 1 <= len(items) <= MAX_SIDES or not all(map(_is_weight, items)) or not any(items):
            raise ValueError(
                f"{name} must list a number from 0 to {MAX_WEIGHT:,} for each face, not all 0, "
                f"such as [1, 1, 1, 1, 1, 3]; not {quote(value)}."
            )
        shares = [_exact(item) for item in items]
        scale = math.lcm(*(share.denominator for share in shares))
        weights = tuple(int(share * scale) for share in shares)
        if max(weights) > MAX_WEIGHT:
            raise ValueError(f"{name} are too fine. Round them to whole numbers or 5 decimals.")
        return weights


# Each game gives these a label of its own.
POT = Switch(
    False,
    help="Whether fees, taxes, fines and cards fill a pot, won on Free Time or Free Parking.",
    held_in="has_pot",
)
CARDS = Switch(True, help="With False, card squares do nothing.", held_in="draws_cards")
FINE = Number(1, help="The cost of leaving jail.", needs="jail")
SHORT = Short(
    squares=3,
    label="Short game",
    help="Sets a round limit that suits the board, unless rounds is set.",
)


def basics(start_cash: int, salary: int, dice: int, players: range) -> dict[str, Option]:
    return {
        "start_cash": NumberByPlayers(
            start_cash,
            low=1,
            players=players,
            label="Cash to start",
            help="Each player's cash, or a list of it for two players, three and so on.",
        ),
        "salary": Number(salary, label="Salary at GO", help="The pay at GO."),
        "rounds": Number(
            None,
            1,
            MAX_ROUNDS,
            label="Round limit",
            help="Ends the game after so many rounds, and the richest wins.",
        ),
        "dice": Number(dice, 1, MAX_DICE, label="Dice", help="How many dice are rolled."),
        "sides": Number(6, 1, MAX_SIDES, label="Sides on a die", help="How many sides a die has."),
        "weights": Weights(
            help="Loads the dice. With [1, 1, 1, 1, 1, 3], a six is three times as likely as a one."
        ),
        "deck": Choice(
            "cycle",
            {"cycle": "goes under", "replace": "is shuffled in"},
            label="A drawn card",
            help='A drawn card goes under the deck. With "replace", it is shuffled back in.',
            flags={"cycles_deck": "cycle"},
        ),
    }


def read_options(known: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, Any]:
    return {name: kind.check(name, given.get(name, kind.default)) for name, kind in known.items()}


def dice_from(options: Mapping[str, Any]) -> Dice:
    sides = options["sides"]
    weights = list(options["weights"] or [1] * sides)
    if len(weights) != sides:
        raise ValueError(
            f"weights has {len(weights)} numbers but the die has {sides} sides. "
            f"Give {sides} weights, or set sides = {len(weights)}."
        )
    return Dice(options["dice"], sides, weights, sum(weights), set(weights) != {1})


def _is_weight(item: Any) -> bool:
    return isinstance(item, Real) and not isinstance(item, bool) and 0 <= item <= MAX_WEIGHT  # type: ignore[operator]


def _exact(weight: Any) -> Fraction:
    if isinstance(weight, Rational):
        return Fraction(int(weight.numerator), int(weight.denominator))
    return Fraction(meant(float(str(weight))))  # NumPy's short floats print as they were typed
