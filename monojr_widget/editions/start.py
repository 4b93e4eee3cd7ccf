"""Reading a stated position, and checking it against an edition."""

import re
from collections.abc import Iterable, Mapping, Set, Sized
from dataclasses import fields

from ..core.decks import MAX_CARDS
from ..core.errors import MAX_AMOUNT, only_keys, quote, whole
from ..core.start import Start
from .edition import Edition
from .loader import SCHEMAS
from .trading.board import HOTEL, JAIL_TRIES


def read_start(edition: Edition, seats: int, given: object) -> Start:
    start = read_fields(edition, seats, given)
    SCHEMAS[edition.game].check_start(edition, start)
    return start


def stated(edition: Edition, start: Start) -> dict[str, object]:
    return {key: getattr(start, key) for key in SCHEMAS[edition.game].start_keys}


def start_from_json(given: object) -> object:
    """JSON's keys are always text."""
    if not isinstance(given, dict):
        return given
    return {
        key: {digits(n): each for n, each in value.items()} if isinstance(value, dict) else value
        for key, value in given.items()
    }


def digits(text: str) -> int | str:
    """Anything else is left as it is, for the check that follows to name."""
    return int(text) if re.fullmatch("[0-9]{1,30}", text) else text


def read_fields(edition: Edition, seats: int, given: object) -> Start:
    """Each is checked by itself, but not whether they fit together."""
    schema = SCHEMAS[edition.game]
    table = only_keys(_without_foreign(given, schema.start_keys), "start", schema.start_keys)
    cash = table.get("cash", [edition.board.start_cash] * seats)
    square, seat = ("square", edition.board.size - 1), ("seat", seats - 1)
    jailed = _pairs(table, "jailed", seat, ("tries", JAIL_TRIES - 1))
    jail = next((n for n, each in enumerate(edition.squares) if each.kind == "jail"), 0)
    squares = table.get("squares", [jail if n in jailed else 0 for n in range(seats)])
    return Start(
        cash=_for_each_seat(cash, "cash", seats, MAX_AMOUNT),
        squares=_for_each_seat(squares, "squares", seats, square[1]),
        owners=_pairs(table, "owners", square, ("owner", seats - 1)),
        buildings=_without_zeros(_pairs(table, "buildings", square, ("level", HOTEL))),
        mortgaged=_squares(table.get("mortgaged", ()), square[1]),
        jailed=jailed,
        bail_cards=_without_zeros(_pairs(table, "bail_cards", seat, ("count", MAX_CARDS))),
    )


def read_owners(edition: Edition, given: object) -> dict[int, int]:
    """Owners alone, for any number of players."""
    squares = edition.squares
    seats = ("seat", edition.players[-1] - 1)
    owners = _pairs({"owners": given}, "owners", ("square", len(squares) - 1), seats)
    for number in owners:
        if not squares[number].group:
            raise ValueError(f"owners: square {number} ({squares[number].name}) cannot be owned.")
    return owners


def _without_foreign(given: object, own: tuple[str, ...]) -> object:
    """Every position has the trading game's fields, so code that copies one may pass them empty."""
    if not isinstance(given, Mapping):
        return {} if given is None else given
    foreign = [field.name for field in fields(Start) if field.name not in own]
    for key in foreign:
        value = given.get(key, ())
        if not isinstance(value, Sized) or len(value):
            uses = f"{', '.join(own[:-1])} and {own[-1]}"
            raise ValueError(f"start: this edition has no {key}. Use {uses}.")
    return {key: value for key, value in given.items() if key not in foreign}


def _for_each_seat(values: object, key: str, seats: int, high: int) -> tuple[int, ...]:
    if (
        isinstance(values, str | bytes | Mapping | Set)
        or not (isinstance(values, Iterable) and isinstance(values, Sized))
        or len(values) != seats
    ):
        raise ValueError(
            f"start: {key} must list a number for each of the {seats} players, not {quote(values)}."
        )
    return tuple(whole(n, f"start: {key}[{seat}]", 0, high) for seat, n in enumerate(values))


def _pairs(
    start: Mapping[str, object], name: str, keys: tuple[str, int], values: tuple[str, int]
) -> dict[int, int]:
    """`keys` and `values` each say what they are, and the highest that they may be."""
    table = start.get(name, {})
    if not isinstance(table, Mapping):
        raise ValueError(f"start: {name} must be {{{keys[0]}: {values[0]}}}, not {quote(table)}.")
    pairs = {}
    for key, value in table.items():
        number = whole(key, f"start: a {keys[0]} in {name}", 0, keys[1])
        pairs[number] = whole(value, f"start: the {values[0]} of {keys[0]} {number}", 0, values[1])
    return dict(sorted(pairs.items()))


def _without_zeros(pairs: Mapping[int, int]) -> dict[int, int]:
    return {key: value for key, value in pairs.items() if value}


def _squares(values: object, last: int) -> tuple[int, ...]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"start: mortgaged must be a list of squares, not {quote(values)}.")
    return tuple(sorted({whole(n, "start: a square in mortgaged", 0, last) for n in values}))
