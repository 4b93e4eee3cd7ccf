"""House rules: what each is called, what it may be, and what it is by default."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from numbers import Rational, Real
from typing import Any

from ..core.decimals import meant
from ..core.dice import MAX_DICE, MAX_SIDES, Dice
from ..core.errors import MAX_AMOUNT, one_of, quote, whole

MAX_WEIGHT = 1_000_000
MAX_ROUNDS = 1_000_000


@dataclass(frozen=True)
class Number:
    default: int | None  # None if the rule can be switched off
    low: int
    high: int

    def check(self, name: str, value: object) -> int | None:
        if value is None and self.default is None:
            return None
        return whole(value, name, self.low, self.high)


@dataclass(frozen=True)
class NumberByPlayers(Number):
    """One number, or a list with one for each number of players."""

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


@dataclass(frozen=True)
class Switch:
    default: bool

    def check(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError(f"{name} must be true or false, with no quotes; not {quote(value)}.")
        return value


@dataclass(frozen=True)
class Choice:
    default: str
    others: tuple[str, ...]

    def check(self, name: str, value: object) -> str:
        return one_of(value, name, [self.default, *self.others])


@dataclass(frozen=True)
class Weights:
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


Option = Number | Switch | Choice | Weights

SHARED_OPTIONS: dict[str, Option] = {
    "rounds": Number(None, 1, MAX_ROUNDS),
    "cards": Switch(True),
    "deck": Choice("cycle", ("replace",)),
    "sides": Number(6, 1, MAX_SIDES),
    "weights": Weights(),
}


def basics(start_cash: int, salary: int, dice: int, players: range) -> dict[str, Option]:
    """The options that every game has, each with a default of its own."""
    return {
        "start_cash": NumberByPlayers(start_cash, 1, MAX_AMOUNT, players),
        "salary": Number(salary, 0, MAX_AMOUNT),
        "dice": Number(dice, 1, MAX_DICE),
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
