"""The page itself, and the copy of the game that it is made from."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from html import escape

from ..analysis.review.result import kept_review
from ..bundles import bundle
from ..core.errors import label, quote
from ..core.words import listed
from ..play.history.questions import forget_guesses
from ..play.history.tree import ROOT
from ..play.match import Match
from ..play.records import loading, writing
from ..play.seats import person
from ..view.text import transcript
from .recording import recording

MAX_MOVES = 20_000
# Not \w, since Chinese, Japanese and Korean put no space after a name.
_IN_A_WORD = "[0-9A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f]"
_STYLE = """
body { margin: 12px; }
#game .mj { --fits: max(600px, (100vh - 160px) * 760 / 540); }
@media (prefers-color-scheme: dark) {
  html { --jp-layout-color1: #212121; --jp-ui-font-color0: #fff; }
}
@media screen { body { background: var(--jp-layout-color1); color: var(--jp-ui-font-color0); } }
@media screen { #game:not(:empty) ~ .mj-transcript { display: none; } }
@media print {
  #game:not(:has([data-unanswered="true"])) { display: none; }
  #game:has([data-unanswered="true"]) ~ .mj-transcript { display: none; }
}
"""


def page(match: Match, names: object = True) -> Iterator[str | None]:
    """The last step gives the page. The first takes a copy, so play can go on meanwhile."""
    if len(match.tree.nodes) > MAX_MOVES + 1:
        raise ValueError(f"A page holds at most {MAX_MOVES:,} moves. Save this game instead.")
    review = kept_review(match, match.tree.main_line(match.tree.nodes[ROOT]))
    copy = _renamed(match, _read_names(match, names))
    game = yield from recording(copy, review)
    script = bundle("page.js")
    allowed = f"script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'; "
    body = (
        f'<main id="game"></main>{transcript.as_html(copy)}'
        f'<script type="text/plain" id="recording">{game}</script>'
        f'<script type="module">{script}</script>'
    )
    yield _document(copy, f"{bundle('widget.css')}{_STYLE}", body, allowed)


def printable(match: Match) -> str:
    return _document(match, "", transcript.as_html(match))


def _document(match: Match, style: str, body: str, allowed: str = "") -> str:
    """Its policy stops the browser from making any request at all."""
    title = f"{match.setup.edition.name}: {listed(match.setup.names)}"
    policy = f"default-src 'none'; {allowed}style-src 'unsafe-inline'; img-src data:"
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title><style>{style}</style>'
        f"</head><body>{body}</body></html>\n"
    )


def _read_names(match: Match, names: object) -> Sequence[str] | None:
    seats = len(match.setup.seats)
    if names is True:
        return None
    if names is False:
        return [person(number).name for number in range(1, seats + 1)]
    if not isinstance(names, list | tuple) or len(names) != seats:
        raise ValueError(f"names must be False, or list {seats} names; not {quote(names)}.")
    return [label(name, "A player's name") for name in names]


def _renamed(match: Match, names: Sequence[str] | None) -> Match:
    """A copy. Whole names, as written, are replaced in notes, questions and variations too."""
    copy = loading.from_text(writing.to_text(match))
    forget_guesses(copy.tree)  # the page asks its own viewer
    if names is None:
        return copy
    pairs = zip(copy.setup.seats, names, strict=True)
    copy.reseat(tuple(seat._replace(name=name, named_after=None) for seat, name in pairs))
    new = dict(zip(match.setup.names, names, strict=True))
    olds = "|".join(map(re.escape, sorted(match.setup.names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!{_IN_A_WORD})(?:{olds})(?!{_IN_A_WORD})")
    rename = partial(pattern.sub, lambda found: new[found[0]])
    for node in copy.tree.nodes.values():
        note, _, question, name, *_ = written = node.annotation
        node.annotation = written._replace(
            note=rename(note), question=rename(question), name=rename(name)
        )
    return copy
