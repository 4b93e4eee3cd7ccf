"""Finds the table among titles, headings and totals, and cuts it into columns."""

import re
from bisect import bisect
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ...core.errors import DataError
from ..dice import Handful
from . import words
from .cells import is_name, is_text, letter, number, numbers
from .pool import Problem
from .rows import Row

MOST_TITLE_ROWS = 12
FOOT = 5  # the last rows
NO_ROLLS = "There are no rolls here. Give totals, a tally, a column for each die, or hand-in codes."


@dataclass(eq=False)
class Column:
    place: int
    heading: str
    cells: list[str]

    @cached_property
    def values(self) -> list[float | None]:
        return numbers(self.cells)

    @cached_property
    def numbers(self) -> list[float]:
        return [value for value in self.values if value is not None]

    @property
    def is_numeric(self) -> bool:
        return len(self.numbers) >= max(1, sum(map(is_text, self.cells)))

    @property
    def meaning(self) -> str | None:
        return words.meaning(self.heading) if number(self.heading) is None else words.GROUP

    @property
    def name(self) -> str:
        if number(self.heading) is not None:
            return f"Group {self.heading}"
        return self.heading or f"Column {letter(self.place)}"

    def share_in(self, allowed: range) -> float:
        inside = sum(value.is_integer() and int(value) in allowed for value in self.numbers)
        return inside / max(1, len(self.numbers))


@dataclass
class Table:
    lines: list[int]
    columns: list[Column]
    problems: list[Problem]
    summaries: list[int]  # the lines of totals and averages
    across: bool = False  # turned on its side, so that each column was a line

    def line(self, row: int, column: Column) -> int:
        return self.lines[column.place if self.across else row]


def find_table(rows: list[Row], handful: Handful) -> Table:
    width = max((len(row.cells) for row in rows), default=0)
    places = [n for n in range(width) if _holds_numbers([row.at(n) for row in rows])]
    if not places:
        raise DataError(NO_ROLLS)
    start = _first_data_row(rows, places, handful)
    headings = _headings(rows[:start], places, width)
    above = [row for row in rows[: max(0, start - 1)] if _numbers_in(row, places)]
    body = [row for row in rows[start:] if not any(row.cells == top.cells for top in rows[:start])]
    summaries = _summaries(body, places, handful)
    titles = _block_titles(rows, start)
    skipped = {*summaries, *titles}
    body = [row for row in body if row.line not in skipped and not _is_comment(row)]
    columns = [Column(n, headings[n], [row.at(n) for row in body]) for n in range(width)]
    if titles:
        lines = sorted(titles)
        names = [titles[lines[bisect(lines, row.line) - 1]] for row in body]
        columns.append(Column(width, "the name above each block", names))
    return Table(
        [row.line for row in body],
        columns,
        [Problem(row.line, "It is above the table, so it was left out.") for row in above],
        summaries,
    )


def _block_titles(rows: list[Row], start: int) -> dict[int, str]:
    """By line: a name on a row of its own, where groups are kept one under the other."""
    alone = [n for n, row in enumerate(rows[:-1]) if len(row.cells) == 1 and is_name(row.cells[0])]
    alone = [n for n in alone if words.meaning(rows[n].cells[0]) in (None, words.GROUP)]
    first = [n for n in alone if n < start][-1:]
    later = [
        n
        for n in alone
        if n > start and not _is_comment(rows[n])
        if rows[n].line > rows[n - 1].line + 1 or words.meaning(rows[n].cells[0])
    ]
    return {rows[n].line: rows[n].cells[0] for n in first + later} if first and later else {}


def _holds_numbers(cells: list[str]) -> bool:
    """Text above the first number is a title or a heading, so it does not count against."""
    first = next((n for n, cell in enumerate(cells) if number(cell) is not None), len(cells))
    found = sum(number(cell) is not None for cell in cells)
    texts = sum(map(is_text, cells[first if first <= MOST_TITLE_ROWS else 0 :]))
    return found >= max(1, texts)


def _numbers_in(row: Row, places: list[int]) -> int:
    return sum(number(row.at(n)) is not None for n in places)


def _texts_in(row: Row, places: list[int]) -> int:
    return sum(is_text(row.at(n)) for n in places)


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith(("# ", "//"))


def _first_data_row(rows: list[Row], places: list[int], handful: Handful) -> int:
    first = next(
        (n for n, row in enumerate(rows) if _numbers_in(row, places) > _texts_in(row, places)),
        next(n for n, row in enumerate(rows) if _numbers_in(row, places)),
    )
    if not any(_is_heading(row, places) for row in rows[:first]):
        # A title such as "Period, 3" has a number in it, but comes before the headings.
        later = range(first + 1, min(first + 4, len(rows) - 1))
        if heading := next((n for n in later if _is_heading(rows[n], places)), None):
            return heading + 1
    if len(rows) > first + 1 and _numbers_groups(rows[first], places, handful):
        return first + 1
    while first and _is_slip(rows, first - 1, places, handful):
        first -= 1
    return first


def _is_slip(rows: list[Row], n: int, places: list[int], handful: Handful) -> bool:
    """A first roll that was mistyped must be reported, and not taken for the headings."""
    if _numbers_in(rows[n], places):
        return not _numbers_groups(rows[n], places, handful)
    under_heading = n > 0 and _is_heading(rows[n - 1], places)
    return under_heading and not _is_heading(rows[n], places) and len(places) == 1


def _is_heading(row: Row, places: list[int]) -> bool:
    texts = [row.at(n) for n in places if is_text(row.at(n))]
    return len(texts) == len(places) and any(map(words.meaning, texts))


def _numbers_groups(row: Row, places: list[int], handful: Handful) -> bool:
    """Headings that are just 1, 2, 3..."""
    found = [number(row.at(n)) for n in places if number(row.at(n)) is not None]
    labelled = _texts_in(row, places) > 0
    unlike_a_roll = len(found) > max(handful.count + 1, 3 if handful.count == 1 else 0)
    return found == list(range(1, len(found) + 1)) and (labelled or unlike_a_roll)


def _headings(above: list[Row], places: list[int], width: int) -> list[str]:
    """The row just above the numbers, with any group's name from a merged cell above that."""
    filled = [row for row in above if 2 * sum(bool(row.at(n)) for n in places) >= len(places)]
    if not filled or (len(filled[-1].cells) == 1 < width) or _is_comment(filled[-1]):
        return [""] * width
    headings = [filled[-1].at(n) for n in range(width)]
    repeated = {text for text, times in Counter(headings).items() if text and times > 1}
    if repeated and len(above) > 1 and sum(map(bool, above[-2].cells)) > 1:
        over = ""
        for n, heading in enumerate(headings):
            over = above[-2].at(n) or over
            headings[n] = f"{over} {heading}".strip() if heading in repeated else heading
    return headings


def _summaries(body: list[Row], places: list[int], handful: Handful) -> list[int]:
    """Rows labelled as a total or an average, and a last row that adds up the others."""
    labelled = {row.line for row in body if any(map(words.is_summary, filter(is_name, row.cells)))}
    lines = labelled if 2 * len(labelled) <= len(body) else set()
    if len(body) > FOOT and not any(is_name(cell) for row in body[:-FOOT] for cell in row.cells):
        lines |= {row.line for row in body[-FOOT:] if _is_footer(row)}  # so Max is not a pupil
    rest = [row for row in body if row.line not in lines and _numbers_in(row, places)]
    if len(rest) > 2 and _adds_up(rest, places, handful):
        lines.add(rest[-1].line)
    return sorted(lines)


def _is_footer(row: Row) -> bool:
    extreme = re.fullmatch(r"(?i)(max|min)(imum)?|range|st\.? ?dev", next(filter(None, row.cells)))
    return bool(extreme) or (len(row.cells) == 1 and len(row.cells[0].split()) > 3)


def _adds_up(rows: list[Row], places: list[int], handful: Handful) -> bool:
    columns = [numbers([row.at(n) for row in rows]) for n in places]
    ends = [(end, sum(filter(None, rest))) for *rest, end in columns if end is not None]
    unlike_a_roll = len(ends) < len(places) or any(end > handful.span[-1] for end, _ in ends)
    return unlike_a_roll and all(abs(end - total) < 1e-6 for end, total in ends)
