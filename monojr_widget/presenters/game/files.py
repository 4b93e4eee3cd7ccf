"""The files that the board hands over for download, and the link that holds a game."""

from typing import get_args

from ...core.errors import one_of
from ...export.page import page, printable
from ...play.ledger import payments_in
from ...play.records.links import to_link
from ...protocol.topics import FileAnswer, FileKind, ShareAnswer
from ...view.figures.spreadsheet import ledger_csv
from ...view.panels.context import Answers, PanelContext

_SEPARATORS = {"ledger": ",", "semicolonLedger": ";"}
_PAGES = {"page": "game.html", "nameless": "game-without-names.html"}


def file(context: PanelContext, kind: FileKind) -> Answers[FileAnswer]:
    name, match = one_of(kind, "file", get_args(FileKind)), context.match
    if name in _SEPARATORS:
        text = ledger_csv(match.setup, payments_in(match.cursor.line), _SEPARATORS[name])
        yield {"name": "ledger.csv", "text": text}
    elif name == "transcript":
        yield {"name": "transcript.html", "text": printable(match)}
    else:
        for made in page(match, names=name == "page"):
            yield {"name": _PAGES[name], "text": made} if made else None


def share(context: PanelContext) -> Answers[ShareAnswer]:
    try:
        yield {"parameters": to_link(context.match), "refusal": None}
    except ValueError as error:
        yield {"parameters": None, "refusal": str(error)}
