"""The files that the board hands over for download, and the copy that outlives the kernel."""

from ..core.errors import one_of
from ..play.ledger import payments
from ..play.match import Match
from ..play.scribe import Scribe
from ..view.panels.study import Answers, Study
from ..view.spreadsheet import ledger_csv
from ..view.style import Json
from .export.page import page, printable

MOST_ADDED = 50  # nodes; after a longer leap the browser asks for them all


def file(study: Study, kind: object) -> Answers:
    name, match = one_of(kind, "file", ["ledger", "transcript", "page", "nameless"]), study.match
    if name == "ledger":
        yield {"name": "ledger.csv", "text": ledger_csv(match.setup, payments(match.cursor))}
    elif name == "transcript":
        yield {"name": "transcript.html", "text": printable(match)}
    else:
        for text in page(match, names=name == "page"):
            yield {"name": "game.html", "text": text} if text else None


class Backup:
    """The browser keeps the record, in pieces. A frame brings only what is new."""

    def __init__(self, match: Match) -> None:
        self._match, self._scribe = match, Scribe(match)
        self._sent = match.tree.newest

    def whole(self) -> Json:
        return self._stamp() | {"head": self._scribe.head(), "lines": self._scribe.lines()}

    def update(self) -> Json:
        tree, since = self._match.tree, self._sent
        self._sent, fresh = tree.newest, range(since + 1, tree.newest + 1)
        added = [tree.nodes[n] for n in fresh if n in tree.nodes] if len(fresh) < MOST_ADDED else []
        return self._stamp() | {"added": list(map(self._scribe.line, added))}

    def _stamp(self) -> Json:
        match = self._match
        return {
            "edits": match.edits.count,
            "count": len(match.tree.nodes),
            "place": self._scribe.place(),
        }
