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
    game, edition = setup.edition.game, setup.edition.in_full()
    for name, option in SCHEMAS[game].options.items():
        if edition[name] == option.default and name not in _ALWAYS.get(game, ()):
            del edition[name]
    stated = header(setup) | {"edition": edition}
    for key in ("format", "version", "rules", "game", *([] if seeded else ["seed"])):
        del stated[key]
    return sha256(json.dumps(stated, sort_keys=True).encode()).hexdigest()[:16]
