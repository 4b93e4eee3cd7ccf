"""From text to rows of cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...core.errors import DataError
from .cells import COUNT, DIE, GROUP, ROLL, TOTAL, is_text

MOST_BYTES = 5_000_000
MOST_CELLS = MOST_LINES = LONGEST_LINE = 500_000
TOO_MANY = f"This has more than {MOST_CELLS:,} cells. Keep a tally of total and count instead."

_NAMED = re.compile(
    r'([^\t;|"]{1,80}?)(?:: |(?<!\d):| [-=\u2013] (?=\[?\d+[, ]+\d))\s*(\[?\d[^:]*)'
)
_NUMBERED = re.compile(r"(\d+)[.):] +((?:\d++[ ,]*+){5,})")
_PAIR = re.compile(r"(\d+) ?[-+:=\u2013] ?(\d+)")
_PAIRS = re.compile(rf"(?:{_PAIR.pattern}(?:[,; ]+|\.?$))++")
_LIST = re.compile(r"\[?\d++(?:[ ,;+&=]++(?:and )?\d++)*+[\].,;]?")
_WORDS_AND_LIST = re.compile(r"(?!\d+[ ,]+\d)(.{1,80}?) +(\d++(?:[ ,]++(?:and )?\d++)*+)\.?")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return "\t".join(self.cells)


def lines_of(text: str) -> list[str]:
    if len(text) > MOST_BYTES:
        raise DataError(f"The text is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if len(re.findall(r"\d+", text)) > MOST_CELLS:
        raise DataError(TOO_MANY)
    text = re.sub(r'\A"?sep=."?[^\w\n]*', "", text.replace("\ufeff", "").replace("\uff0c", ","))
    lines = re.split(r"\r{0,2}\n|[\r\x85\u2028]", text, maxsplit=MOST_LINES)
    if any(lines[MOST_LINES:]):
        raise DataError(f"This has more than the limit of {MOST_LINES:,} lines, blank or not.")
    if max(map(len, lines)) > LONGEST_LINE:
        raise DataError(f"A line has over {LONGEST_LINE:,} characters. Put one roll on each line.")
    return lines


def text_rows(lines: list[str]) -> list[Row]:
    """A table has one separator in most of its lines. Any other text is read as it was typed."""
    lines = list(map(_with_pairs_joined, lines))
    trial = [re.sub(r'"[^"]*"', "", line) for line in lines[:500] if re.search(r"\d", line)]
    cut = [line for line in trial if not (_NAMED.fullmatch(line) or _is_prose(line))]
    for mark in "\t;|,":
        if 2 * sum(mark in line for line in cut) >= max(1, len(trial)):
            return tidy(enumerate(_by(mark, "\n".join(lines)), 1))
    rows = [(n, cells) for n, line in enumerate(lines, 1) for cells in _typed(line.strip(' \t"'))]
    # A line with no name must still stand over, or under, the numbers of those that have one.
    if any(is_text(cells[0]) and sum(map(str.isdigit, cells)) > 2 for _, cells in rows):
        rows = [(n, ["", *cells] if cells[0].isdigit() else cells) for n, cells in rows]
    return tidy(rows)


def loose_row(line: int, text: str) -> Row:
    """A line that may belong to no table, cut at its own separator."""
    mark = next((mark for mark in "\t|;" if mark in re.sub(r'"[^"]*"', "", text)), ",")
    return Row(line, [_clean(cell) for cell in _by(mark, text)[0]])


def tidy(table: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """A form's last answer may be a whole list of rolls."""
    rows = []
    for line, raw in table:
        cells = list(map(_clean, raw))
        while cells and not cells[-1]:
            cells.pop()
        if (
            cells
            and _LIST.fullmatch(cells[-1])
            and not re.fullmatch(r"\d+(,\d+| \d{3})?", cells[-1])
        ):
            cells[-1:] = re.findall(r"\d+", cells[-1])
        if "".join(cells).strip("-=_:|,; "):
            rows.append(Row(line, cells))
    return rows


def _with_pairs_joined(line: str) -> str:
    """Both "(3,4) (2,6)" and "3 4, 2 6" become "3+4" and "2+6"."""
    if re.search(r"(?:^|: )(?:\d+ \d+, )++\d+ \d+$", line):
        return re.sub(r"(?<=\d) (?=\d)", "+", line)
    return re.sub(r"\((\d+), ?(\d+)\)", r"\1+\2", line)


def _is_prose(line: str) -> bool:
    """Such as "6+4, 4+4", "7,00" or "We got 10, 5 and 3", whose commas part no columns."""
    said = re.fullmatch(r"(?:\D{1,80} (?:[a-z]+)|Roll\w*) \d+(, \d+)+( and \d+)?\.?", line)
    return bool(said or _PAIRS.fullmatch(line) or re.fullmatch(r"\d+,00+|\d+[.)] \d.*", line))


def _typed(line: str) -> list[list[str]]:
    """Perhaps a name, and then numbers. Pairs, as in "3+4, 6+6", make a row each."""
    name, rest, words = [], line, re.findall(r"[^\W\d]+(?: ?\d\b)?|\S+", line)
    if words[1:] and all(any(each.fullmatch(w) for each in (DIE, TOTAL, COUNT)) for w in words):
        return [words]
    if not (_PAIRS.fullmatch(line) or _LIST.fullmatch(line)):
        if found := _NUMBERED.fullmatch(line):
            name, rest = [f"Group {found[1]}"], found[2]
        elif found := _NAMED.fullmatch(line):
            name, rest = [found[1]], found[2]
        elif found := _WORDS_AND_LIST.fullmatch(line):
            name, rest = _named(found[1], found[2])
    if _PAIRS.fullmatch(rest):
        return [[*name, *pair] for pair in _PAIR.findall(rest)]
    if (name or _LIST.fullmatch(rest)) and not re.fullmatch(r"\d+,00+", rest):
        return [[*name, *re.split(r"[ ,;+&=]+(?:and )?", rest.strip("[].,; "))]]
    return [line.split() if re.match(r"\d+ \d", line) else re.split(r"\s{2,}", line)]


def _named(words: str, listed: str) -> tuple[list[str], str]:
    """The first number of "Pair 2 7 8 9" is part of the name. "Year 7" alone is a title."""
    first, _, rest = listed.partition(" ")
    last = words.split()[-1]
    is_numbered = GROUP.fullmatch(last) or last.lower() in ("year", "grade", "room", "period")
    if is_numbered or (not rest and (DIE.fullmatch(last) or ROLL.fullmatch(last))):
        return [f"{words} {first}"], rest
    return [words], listed


def _by(mark: str, text: str) -> list[list[str]]:
    try:
        reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
        return list(reader)
    except csv.Error:  # a stray quote must not swallow the rows below it
        return [[cell.strip('"') for cell in line.split(mark)] for line in text.split("\n")]


@lru_cache(maxsize=4096)
def _clean(cell: str) -> str:
    cell = re.sub("[\u200b\u200e\u200f\u2060]", "", unicodedata.normalize("NFC", cell))
    return " ".join(re.sub(r"[\0-\x08\x0e-\x1f\ud800-\udfff]", " ", cell).split())
