"""A tally on its side: every total along the top, and a row of counts for each group."""

import re

from ..dice import Handful
from . import words
from .cells import is_name, number
from .pool import Ambiguous
from .rows import Row
from .table import MOST_TITLE_ROWS, Column, Table


def tally_across(rows: list[Row], handful: Handful, layout: str | None) -> Table | None:
    if layout not in (None, "tally"):
        return None
    span = list(handful.span)
    for n, row in enumerate(rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]):
        top = Row(row.line, [_total_in(cell) for cell in row.cells])
        places = [place for place, cell in enumerate(top.cells) if number(cell) is not None]
        if len(span) > 3 and [number(top.at(place)) for place in places] == span:
            if layout is None and _might_be_rolls(rows[n:], places, handful):
                raise Ambiguous(
                    "The numbers along the top could be faces with their counts below, or groups.",
                    'Say which with layout="tally" or layout="totals".',
                    {"Counts of each face": {"layout": "tally"}, "Rolls": {"layout": "totals"}},
                )
            return _turned([top, *rows[n + 1 :]], places)
        if sum(number(cell) is not None for cell in row.cells) > 1:
            break
    return None


def _total_in(heading: str) -> str:
    """A form asks "How many 7s?", but "Group 7" is no total."""
    found = re.findall(r"\d+", heading)
    numbering = words.meaning(heading) in (words.GROUP, words.ROLL)
    return found[0] if len(found) == 1 and not numbering else heading


def _might_be_rolls(rows: list[Row], places: list[int], handful: Handful) -> bool:
    below = Column(0, "", [row.at(n) for row in rows[1:] for n in places])
    counted = any(words.meaning(cell) == words.COUNT for row in rows for cell in row.cells)
    return handful.count == 1 and below.share_in(handful.span) > 0.95 and not counted


def _turned(rows: list[Row], places: list[int]) -> Table:
    def label(row: Row) -> str:
        before = row.cells[: places[0]]
        return next(filter(is_name, before), before[-1] if before else "")

    columns = [
        Column(n, (label(row) or f"Row {row.line}") if n else "Total", [row.at(p) for p in places])
        for n, row in enumerate(rows)
    ]
    return Table([row.line for row in rows], columns, [], [], across=True)
