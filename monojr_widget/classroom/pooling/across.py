"""A tally on its side: every total along the top, and a row of counts for each group."""

import re
from collections import Counter
from statistics import mode

from ..dice import Handful
from . import words
from .cells import is_name, is_text, number
from .columns import MOSTLY, counts_up, has_zeros
from .pool import Ambiguous, Problem
from .rows import Row
from .table import MOST_TITLE_ROWS, Column, Table
from .tally import lists_totals


def tally_across(rows: list[Row], handful: Handful, layout: str | None) -> Table | None:
    if layout not in (None, "tally"):
        return None
    for n, row in enumerate(rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]):
        top = Row(row.line, [_total_in(cell) for cell in row.cells])
        places = _places(top)
        if len(handful.span) > 3 and _heads_counts(top, rows[n + 1 :], places, handful):
            if layout is None and _might_be_rolls(rows[n:], places, handful):
                raise Ambiguous(
                    "The numbers along the top could be faces with their counts below, or groups.",
                    'Say which with layout="tally" or layout="totals".',
                    {"Counts of each face": {"layout": "tally"}, "Rolls": {"layout": "totals"}},
                )
            return _turned([top, *rows[n + 1 :]], places)
        if len(_places(row)) > 1:
            break
    return _unheaded(rows, handful, told=layout == "tally")


def _heads_counts(top: Row, below: list[Row], places: list[int], handful: Handful) -> bool:
    """So as not to hint, a teacher may list totals from 1. Nobody will have rolled those."""
    found = [number(top.at(place)) for place in places]
    if found != list(range(1, handful.span[-1] + 1)):
        return found == list(handful.span) or (handful.count > 1 and found == [*handful.span][::-1])
    impossible = [row.at(place) for row in below for place in places[: handful.count - 1]]
    return sum(not number(cell) for cell in impossible) >= MOSTLY * len(impossible)


def _unheaded(rows: list[Row], handful: Handful, told: bool) -> Table | None:
    """Counts copied without the totals above them: one for each total, in order."""
    misfits = _misfits(rows)
    rows = [row for row in rows if row.line not in misfits]
    places = sorted({n for row in rows for n in _places(row)})
    if len(places) != len(handful.span) or len(places) < 4:
        return None
    body = [row for row in rows if any(row.at(n) for n in places)]
    first = Column(0, "", [row.at(places[0]) for row in body])
    every = Column(0, "", [row.at(n) for row in body for n in places])
    head = Column(0, "", [body[0].at(n) for n in places])
    headed = sum(map(is_text, head.cells)) > 1 or sorted(head.numbers) == list(handful.span)
    if headed or lists_totals(first, handful):
        return None
    sums = Counter(sum(number(row.at(n)) or 0 for n in places) for row in body)
    same_size = max(sums.values()) >= max(3, MOSTLY * len(body))
    impossible = sum(value not in handful.span for value in every.numbers)  # one may be a slip
    unlike_rolls = impossible if same_size else impossible > 1 and has_zeros([every])
    if not told and (counts_up(first) or not unlike_rolls):
        return None
    totals = dict(zip(places, map(str, handful.span), strict=True))
    top = Row(body[0].line, [totals.get(n, "") for n in range(places[-1] + 1)])
    table = _turned([top, *body], places)
    text = f"It needs {len(places)} counts, with 0 where there were none. It was left out."
    table.problems += [Problem(line, text) for line in misfits]
    return table


def _misfits(rows: list[Row]) -> set[int]:
    """Lines with a count too few or too many. Where a blank stands for 0, there is no telling."""
    ends = {row.line: places[-1] for row in rows if (places := _places(row))}
    gaps = any(
        "" in row.cells[_places(row)[0] : ends[row.line]] for row in rows if row.line in ends
    )
    if gaps or not ends:
        return set()
    usual = mode(ends.values())
    return {line for line, end in ends.items() if end != usual}


def _places(row: Row) -> list[int]:
    return [place for place, cell in enumerate(row.cells) if number(cell) is not None]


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
