"""What an edition file of the trading game holds, entry by entry."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.decks import MAX_CARDS
from ...core.errors import MAX_AMOUNT, one_of, quote, whole
from ..edition import HOTEL, Card, Contents, Schema
from ..entries import (
    read_amount,
    read_card_entry,
    read_entries,
    read_square_entry,
    read_squares,
    read_steps,
    required,
)
from ..squares import Square, read_square
from ..themes import THEMES
from .board import DECKS, MAX_GROUP
from .layout import lay_out
from .options import OPTIONS, PLAYERS
from .start import start_problem

MAX_MULTIPLIER = 10_000

# For each kind of square: its default picture, and the keys that it needs.
KINDS = {
    "go": ("go", ()),
    "street": ("townhouse", ("colour", "price", "house_cost", "rents")),
    "railroad": ("train", ("price", "rents")),
    "utility": ("bulb", ("price", "rents")),
    "chance": ("chance", ()),
    "chest": ("chest", ()),
    "tax": ("tax", ("amount",)),
    "jail": ("jail", ()),
    "go-to-jail": ("whistle", ()),
    "free-parking": ("parking", ()),
}
EFFECTS = {
    "advance": ("target",),
    "next-railroad": ("amount",),
    "next-utility": ("amount",),
    "move-back": ("amount",),
    "go-to-jail": (),
    "keep-jail-card": (),
    "collect": ("amount",),
    "pay": ("amount",),
    "collect-from-each-player": ("amount",),
    "pay-each-player": ("amount",),
    "repairs": ("amount", "amount_per_hotel"),
    "nothing": (),
}
START_KEYS = ("cash", "squares", "owners", "buildings", "mortgaged", "jailed", "bail_cards")


def _read(
    document: Mapping[str, Any], options: Mapping[str, Any], colours: Mapping[str, str]
) -> Contents:
    squares = read_squares(document, lambda entry: _square(entry, colours))
    cards = tuple(card for deck in DECKS for card in _deck(document, deck, squares))
    theme = THEMES[one_of(document.get("theme", "town"), "theme", THEMES)]
    return Contents(squares, cards, lay_out(squares, cards, options), theme)


def _square(entry: dict[str, Any], colours: Mapping[str, str]) -> Square:
    square = read_square_entry(entry, KINDS, colours)
    _, needs = KINDS[square.kind]
    return square._replace(
        house_cost=_house_cost(entry) if "house_cost" in needs else 0,
        rents=_rents(entry, square.kind) if "rents" in needs else (),
    )


def _house_cost(entry: dict[str, Any]) -> int:
    return whole(required(entry, "house_cost", "50"), "house_cost", 1, MAX_AMOUNT)


def _rents(entry: dict[str, Any], kind: str) -> tuple[int, ...]:
    rents = required(entry, "rents", "[2, 10, 30, 90, 160, 250]")
    if kind == "street":
        lengths, wanted = range(HOTEL + 1, HOTEL + 2), "six: bare, 1 to 4 houses, and a hotel"
    else:
        lengths, wanted = range(1, MAX_GROUP + 1), "one for each number that a player might own"
    if not isinstance(rents, list) or len(rents) not in lengths:
        raise ValueError(f"rents must list {wanted}; not {quote(rents)}.")
    most = MAX_MULTIPLIER if kind == "utility" else MAX_AMOUNT
    return tuple(whole(rent, "each of rents", 0, most) for rent in rents)


def _deck(document: Mapping[str, Any], deck: str, squares: Sequence[Square]) -> tuple[Card, ...]:
    return read_entries(
        document.get(deck, []),
        deck,
        f"{deck} card",
        range(MAX_CARDS // len(DECKS) + 1),
        lambda entry: _card(entry, DECKS.index(deck), squares),
    )


def _card(entry: dict[str, Any], deck: int, squares: Sequence[Square]) -> Card:
    card = read_card_entry(entry, EFFECTS)._replace(deck=deck)
    if card.effect == "advance":
        return card._replace(target=read_square(squares, required(entry, "target", "8"), "target"))
    return card._replace(
        amount=_card_amount(entry, card.effect, len(squares)) if EFFECTS[card.effect] else 0,
        per_hotel=read_amount(entry, "amount_per_hotel") if card.effect == "repairs" else 0,
    )


def _card_amount(entry: dict[str, Any], effect: str, size: int) -> int:
    if effect == "move-back":
        return read_steps(entry, size)
    if effect.startswith("next-"):
        return whole(required(entry, "amount", "2"), "amount, a multiplier,", 1, MAX_MULTIPLIER)
    return read_amount(entry)


SCHEMA = Schema(
    title="the trading game",
    players=PLAYERS,
    options=OPTIONS,
    keys=("theme", "squares", *DECKS),
    read=_read,
    start_keys=lambda edition: START_KEYS,
    start_problem=start_problem,
)
