"""A whole game in a link to the site. docs/records.md specifies the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from ...core.errors import RecordError, quote
from ...storage.saveable import DAMAGE, new_id
from ..history.questions import forget_guesses
from ..match import Match
from ..moves.legality import check
from . import loading, writing

VERSION = 1
LONGEST = 32_000  # characters after the #. Chrome's address bar shows no more than 32,768.
MOST_BYTES = 1_000_000  # once unpacked

TOO_LONG = (
    f"This game is too long for a link, which holds up to {LONGEST:,} characters. "
    "Save it, and send the file."
)
TOO_LARGE = "This link holds more than a shared game may, so it was not opened."
MANGLED = "This link was cut short or changed on its way here, so its game cannot be read."
NEWER = "This link is from a newer release, so it cannot be opened here."


def to_link(match: Match) -> str:
    """What follows the #. No two are alike, so that each opens as a copy of its own."""
    copy = loading.from_text(writing.to_text(match))
    forget_guesses(copy.tree)
    copy.clock = copy.clock and copy.clock._replace(saved_at=None)  # it waits for whoever opens it
    record = json.loads(writing.to_text(copy))
    root, *_ = nodes = record["nodes"]
    record |= {"id": new_id(), "nodes": [root, *(_brief(*pair) for pair in pairwise(nodes))]}
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()
    data = zlib.compress(text, 9)
    data += bytes(3 - len(data) % 3)  # so it ends in a letter: a chat leaves a last _ out of a link
    link = f"copy={VERSION}.{urlsafe_b64encode(data).decode()}"
    if len(link) > LONGEST or len(text) > MOST_BYTES:
        raise ValueError(TOO_LONG)
    return link


def address(site: object, match: Match) -> str:
    """`site` is the address of the site, or of any of its pages."""
    if not isinstance(site, str) or not re.fullmatch(r"https?://[^\s/?#]+\S*", site.strip()):
        raise ValueError(
            f'Give the site\'s address, such as "https://example.org/maths/"; not {quote(site)}.'
        )
    root = re.sub(r"(/[^/?#]*\.html|/)?([?#].*)?$", "", site.strip(), count=1)
    return f"{root}/play.html#{to_link(match)}"


def is_link(text: str) -> bool:
    return bool(re.search("https?://|#copy=", text))


def load(link: str) -> Match:
    """A mail filter may have wrapped the link in one of its own."""
    if not (found := re.search("[#?&]copy=([^&]*)", unquote(link))):
        raise RecordError(
            "This link holds no game, and nothing is fetched. Give one from Share this game."
        )
    return shared_game(found[1])


def shared_game(value: str, check: loading.Check = check) -> Match:
    """`value` is that of the link's `copy`."""
    text = shared_record(value)
    try:
        return loading.from_text(text, check)
    except ValueError as error:
        raise RecordError(f"The game in this link cannot be opened: {error}") from None


def shared_record(value: str) -> str:
    """The same, whatever a chat has stuck to the link's end, or where it has broken the line."""
    version, _, packed = value.partition(".")
    if version != str(VERSION):
        raise RecordError(NEWER if packed and version.isdecimal() else MANGLED)
    try:
        record = json.loads(_unpacked(re.sub("[^A-Za-z0-9_-]", "", packed)))
        nodes = record["nodes"]
        for place in range(1, len(nodes)):
            nodes[place] = _usual(nodes[place - 1]) | nodes[place]
        return json.dumps(record)
    except RecordError:
        raise
    except (zlib.error, *DAMAGE):
        raise RecordError(MANGLED) from None


def _unpacked(letters: str) -> bytes:
    """zlib knows where its data ends, and has a checksum."""
    unzip = zlib.decompressobj()
    text = unzip.decompress(urlsafe_b64decode(letters[: len(letters) // 4 * 4]), MOST_BYTES + 1)
    if len(text) > MOST_BYTES:
        raise RecordError(TOO_LARGE)
    if not unzip.eof:
        raise RecordError(MANGLED)
    return text


def _brief(previous: dict[str, Any], node: dict[str, Any]) -> dict[str, Any]:
    """Numbers that only count up would make a link half as long again."""
    usual = _usual(previous)
    return {key: value for key, value in node.items() if value != usual.get(key)}


def _usual(previous: dict[str, Any]) -> dict[str, Any]:
    return {"id": previous["id"] + 1, "parent": previous["id"]}
