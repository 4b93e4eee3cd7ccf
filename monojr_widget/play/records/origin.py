"""The digest by which a cell or a link knows its own autosave file."""

import json
from hashlib import sha256

from ...editions.loader import SCHEMAS
from ..setup import Setup
from .writing import header

# Part of the stored format: a digest has these options even at their defaults. Never change them.
_BASICS = ("start_cash", "salary", "dice", "sides", "weights", "rounds", "cards", "deck")
_ALWAYS = {
    "junior": (*_BASICS, "booths", "booths_for_two", "pot", "collect", "ending", "out_when"),
    "trading": (*_BASICS, "fine", "houses", "hotels", "doubles_to_jail", "decliner_bids"),
}


def origin_of(setup: Setup, seeded: bool) -> str:
    """Any other option counts only when it is changed, so a new one alters no digest."""
    edition = setup.edition
    whole = {**edition.document, **edition.options}
    for name, option in SCHEMAS[edition.game].options.items():
        if whole[name] == option.default and name not in _ALWAYS.get(edition.game, ()):
            del whole[name]
    stated = header(setup) | {"edition": whole}
    for key in ("format", "version", "rules", "game", *([] if seeded else ["seed"])):
        del stated[key]
    return sha256(json.dumps(stated, sort_keys=True).encode()).hexdigest()[:16]
