"""Tables as CSV that a spreadsheet opens correctly."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice

from ...play.ledger import Payment
from ...play.setup import Setup

_FORMULA = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
_DATE = re.compile(r"\s*\d+\s*[/:-]\s*\d+")  # or a time


def to_csv(columns: Sequence[str], rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    return "".join(csv_pieces(columns, rows, separator))


def csv_pieces(
    columns: Sequence[str], rows: Iterable[Sequence[object]], separator: str = ","
) -> Iterator[str]:
    """It starts with a byte order mark, without which Excel misreads accents."""
    yield "\ufeff"
    lines = chain([columns], rows)
    while some := list(islice(lines, 1_000)):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(map(_cell, row) for row in some)
        yield text.getvalue()


def ledger_csv(setup: Setup, payments: Iterable[Payment], separator: str = ",") -> str:
    def name(account: int | str) -> str:
        return setup.names[account] if isinstance(account, int) else account

    def row(payment: Payment) -> tuple[object, ...]:
        node, turn, payer, payee, amount, reason, square = payment
        place = None if square is None else setup.edition.squares[square].name
        return node, turn, name(payer), name(payee), amount, reason, square, place

    return to_csv([*Payment._fields, "square_name"], map(row, payments), separator)


def undated(row: Sequence[object]) -> list[object]:
    """Text such as 1/6 stays text in a spreadsheet, though a program sees an apostrophe."""
    return [f"'{each}" if isinstance(each, str) and _DATE.match(each) else each for each in row]


def _cell(value: object) -> object:
    """An apostrophe keeps text from being run as a formula. 1/6 would be taken for a date."""
    if isinstance(value, int):  # nearly all are, and asking whether it is a Fraction is slow
        return value
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA):
        return f"'{value}"
    return float(value) if isinstance(value, Fraction) else value
