"""What a Junior edition file holds, entry by entry."""

from collections.abc import Mapping
from typing import Any

from ...core.decks import MAX_CARDS
from ...core.errors import one_of, quote, whole
from ..edition import Card, Contents, Edition, Schema
from ..entries import (
    read_amount,
    read_card_entry,
    read_entries,
    read_square_entry,
    read_squares,
    read_steps,
    required,
)
from ..layouts import named
from ..squares import Square, read_square
from ..themes import JUNIOR_THEMES
from .board import PAIR_RENT
from .layout import lay_out
from .options import OPTIONS, PLAYERS
from .start import start_problem

# For each kind of square: its default picture, and the keys that it needs.
KINDS = {
    "go": ("go", ()),
    "attraction": ("tent", ("colour", "amount")),
    "property": ("townhouse", ("colour", "amount")),
    "chance": ("chance", ()),
    "roll-again": ("train-red", ()),
    "fee": ("ticket", ("amount",)),
    "prize": ("coins-in", ("amount",)),
    "lunch": ("lunch", ()),
    "free-time": ("free-time", ()),
    "free-parking": ("parking", ()),
    "jail": ("jail", ()),
    "go-to-jail": ("whistle", ()),
    "go-to-lunch": ("go-to-lunch", ("amount",)),
    "blank": ("blank", ()),
    "jump": ("jump", ("target",)),
}
EFFECTS = {
    "advance": ("target",),
    "advance-free": ("target",),
    "choose-free": ("target",),
    "move-up-to": ("amount",),
    "move-or-redraw": ("amount",),
    "give-to-seat": ("target",),
    "free-booth": ("target",),
    "go-to-lunch": ("amount",),
    "go-to-jail": (),
    "keep-jail-card": (),
    "pay": ("amount",),
    "collect": ("amount",),
    "collect-from-each-player": ("amount",),
    "nothing": (),
}


def _read(
    document: Mapping[str, Any], options: Mapping[str, Any], colours: Mapping[str, str]
) -> Contents:
    unlinked = read_squares(document, lambda entry: _square(entry, colours))
    squares = tuple(_linked(unlinked, n, entry) for n, entry in enumerate(document["squares"]))
    cards = read_entries(
        document.get("chance", []),
        "chance",
        "card",
        range(MAX_CARDS + 1),
        lambda entry: _card(entry, squares),
    )
    theme = JUNIOR_THEMES[one_of(document.get("theme", "fair"), "theme", JUNIOR_THEMES)]
    return Contents(squares, cards, lay_out(squares, cards, options), theme)


def _square(entry: dict[str, Any], colours: Mapping[str, str]) -> Square:
    square = read_square_entry(entry, KINDS, colours)
    rents = (square.amount, PAIR_RENT * square.amount) if square.colour else ()
    return square._replace(rents=rents)


def _linked(squares: tuple[Square, ...], number: int, entry: dict[str, Any]) -> Square:
    """A jump may name a later square, so its target is read once all have their names."""
    if squares[number].kind != "jump":
        return squares[number]
    try:
        target = read_square(squares, required(entry, "target", "8"), "target")
        if target == number:
            raise ValueError("a jump must lead to another square.")
    except ValueError as error:
        raise ValueError(f"{named(squares, [number])}: {error}") from None
    return squares[number]._replace(target=target)


def _card(entry: dict[str, Any], squares: tuple[Square, ...]) -> Card:
    card = read_card_entry(entry, EFFECTS)
    on_board = dict.fromkeys(square.colour for square in squares if square.colour)
    match card.effect:
        case "advance" | "advance-free":
            target = read_square(squares, required(entry, "target", "8"), "target")
            return card._replace(target=target)
        case "free-booth":
            colour = one_of(required(entry, "target", '"red"'), "target", on_board)
            return card._replace(target=colour)
        case "choose-free":
            return card._replace(colours=_colours(required(entry, "target", '["red"]'), on_board))
        case "give-to-seat":
            seat = whole(required(entry, "target", "0"), "target, a seat,", 0, PLAYERS[-1] - 1)
            return card._replace(seat=seat)
        case "move-up-to" | "move-or-redraw":
            return card._replace(amount=read_steps(entry, len(squares)))
    return card._replace(amount=read_amount(entry)) if EFFECTS[card.effect] else card


def _colours(target: object, on_board: Mapping[str, None]) -> tuple[str, ...]:
    colours = [target] if isinstance(target, str) else target
    if not isinstance(colours, list) or not 1 <= len(colours) <= len(on_board):
        raise ValueError(f"target must be a colour, or a list of colours; not {quote(target)}.")
    return tuple(dict.fromkeys(one_of(colour, "target", on_board) for colour in colours))


def _start_keys(edition: Edition) -> tuple[str, ...]:
    return ("cash", "squares", "owners", *(("jailed", "bail_cards") if edition.has_jail else ()))


SCHEMA = Schema(
    title="Junior",
    players=PLAYERS,
    options=OPTIONS,
    keys=("theme", "squares", "chance"),
    read=_read,
    start_keys=_start_keys,
    start_problem=start_problem,
)
