"""The files that the board hands over for download."""

from ..core.errors import one_of
from ..play.ledger import payments
from ..view.panels.study import Answers, Study
from ..view.spreadsheet import ledger_csv


def file(study: Study, kind: object) -> Answers:
    one_of(kind, "file", ["ledger"])
    match = study.match
    yield {"name": "ledger.csv", "text": ledger_csv(match.setup, payments(match.cursor))}
