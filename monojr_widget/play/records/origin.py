"""The digest by which a cell or a link knows its own autosave file."""

import json
from dataclasses import replace
from hashlib import sha256

from ...editions.loader import SCHEMAS
from ..seats import Seat
from ..setup import Setup
from .writing import header

# Part of the stored format: a digest has these options even at their defaults. Never change them.
_BASICS = ("start_cash", "salary", "dice", "sides", "weights", "rounds", "cards", "deck")
_ALWAYS = {
    "junior": (*_BASICS, "booths", "booths_for_two", "pot", "collect", "ending", "out_when"),
    "trading": (*_BASICS, "fine", "houses", "hotels", "doubles_to_jail", "decliner_bids"),
}
_UNNAMED = "Player {}"  # also part of it, whatever such a player is called on screen


def origin_of(setup: Setup, seeded: bool) -> str:
    """Any other option counts only when it is changed, so a new one alters no digest."""
    game, edition = setup.edition.game, setup.edition.in_full()
    for name, option in SCHEMAS[game].options.items():
        if edition[name] == option.default and name not in _ALWAYS.get(game, ()):
            del edition[name]
    seats = tuple(
        seat._replace(name=_UNNAMED.format(number)) if seat.named_after else seat
        for number, seat in enumerate(setup.seats, 1)
    )
    stated = header(replace(setup, seats=seats)) | {"edition": edition}
    for key in ("format", "version", "rules", "game", *([] if seeded else ["seed"])):
        del stated[key]
    return sha256(json.dumps(stated, sort_keys=True).encode()).hexdigest()[:16]


def resumed_seats(origin: Setup, stored: Setup, version: int) -> tuple[Seat, ...]:
    """A record cannot hold a function, and in version 1 it does not say whom nobody has named."""
    if version == 1:
        return origin.seats
    return tuple(
        seat._replace(name=kept.name, named_after=kept.named_after)
        for seat, kept in zip(origin.seats, stored.seats, strict=True)
    )
