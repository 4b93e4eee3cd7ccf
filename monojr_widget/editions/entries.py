"""Reading the lists in an edition file, so that an error can name its entry."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..core.decks import MAX_CARDS
from ..core.errors import MAX_AMOUNT, label, one_of, only_keys, quote, whole
from ..core.state import MAX_SQUARES
from .edition import Card
from .gallery import picture_names
from .squares import Square

MIN_SQUARES = 4
MAX_TEXT = 80

Entry = TypeVar("Entry")
Kinds = Mapping[str, tuple[str, tuple[str, ...]]]


def read_entries(
    entries: object, key: str, noun: str, allowed: range, read: Callable[[dict[str, Any]], Entry]
) -> tuple[Entry, ...]:
    if not isinstance(entries, list):
        raise ValueError(f"{key} must be a list, with {{ ... }} for each {noun}.")
    if len(entries) not in allowed:
        raise ValueError(
            f"{key} has {len(entries)} entries. Give it from {allowed[0]} to {allowed[-1]}."
        )
    return tuple(_read_entry(entry, f"{noun} {n}", read) for n, entry in enumerate(entries))


def read_squares(
    document: Mapping[str, Any], read: Callable[[dict[str, Any]], Entry]
) -> tuple[Entry, ...]:
    return read_entries(
        document.get("squares"), "squares", "square", range(MIN_SQUARES, MAX_SQUARES + 1), read
    )


def required(entry: dict[str, Any], key: str, example: str) -> object:
    if key not in entry:
        raise ValueError(f"{key} is missing. Add it, as in {key} = {example}.")
    return entry[key]


def read_amount(entry: dict[str, Any], key: str = "amount") -> int:
    return whole(required(entry, key, "2"), key, 0, MAX_AMOUNT)


def read_square_entry(entry: dict[str, Any], kinds: Kinds, colours: Mapping[str, str]) -> Square:
    """What a square of any game has."""
    kind = one_of(required(entry, "kind", '"chance"'), "kind", kinds)
    picture, needs = kinds[kind]
    only_keys(entry, f"a square of kind {kind!r}", ["kind", "name", *needs, "picture"])
    money = "price" if "price" in needs else "amount"
    return Square(
        name=label(required(entry, "name", '"Big Wheel"'), "name"),
        kind=kind,
        colour=_colour(entry, colours) if "colour" in needs else None,
        amount=read_amount(entry, money) if money in needs else 0,
        picture=one_of(entry.get("picture", picture), "picture", picture_names()),
    )


def read_card_entry(entry: dict[str, Any], effects: Mapping[str, tuple[str, ...]]) -> Card:
    """What a card of any game has. `effects` has the keys that each needs."""
    effect = one_of(required(entry, "effect", '"advance"'), "effect", effects)
    keys = ["id", "effect", *effects[effect], "copies", "text"]
    only_keys(entry, f"a card with effect {effect!r}", keys)
    name = label(required(entry, "id", '"to-8"'), "id")
    if not re.fullmatch(r"[\w-]+", name):
        raise ValueError(f"id must be one word of letters, digits and hyphens, not {quote(name)}.")
    copies = whole(entry.get("copies", 1), "copies", 0, MAX_CARDS)
    text = label(entry["text"], "text", MAX_TEXT) if "text" in entry else ""
    return Card(name, effect, None, 0, copies, text=text)


def read_steps(entry: dict[str, Any], size: int) -> int:
    return whole(required(entry, "amount", "3"), "amount, in squares,", 1, size - 1)


def _colour(entry: dict[str, Any], colours: Mapping[str, str]) -> str:
    value = required(entry, "colour", '"red"')
    try:
        return one_of(value, "colour", colours)
    except ValueError as error:
        raise ValueError(f'{error} Or add a colour, as in colours.teal = "#22b0ab".') from None


def _read_entry(entry: object, place: str, read: Callable[[dict[str, Any]], Entry]) -> Entry:
    if not isinstance(entry, dict):
        raise ValueError(f"{place} must be a table in {{ ... }}, not {quote(entry)}.")
    try:
        return read(entry)
    except ValueError as error:
        name = entry.get("name", entry.get("id"))
        raise ValueError(f"{place}{f' ({quote(name)})' if name else ''}: {error}") from None
