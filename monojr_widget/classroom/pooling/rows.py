"""From text to rows of cells."""

import csv
import io
import re
import unicodedata
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ...core.errors import DataError
from . import words
from .cells import number

MOST_BYTES = 5_000_000
MOST_CELLS = MOST_LINES = 500_000
LONGEST_LINE = 500_000
LONGEST_PHRASE = 200  # since each word that joins it has the whole read again
TOO_MANY = f"This has more than {MOST_CELLS:,} cells. Keep a tally of total and count instead."

_SEPARATORS = "\t;,|\uff0c\u3001"
_SOMETHING = re.compile(r"[\w?\u2600-\u27bf\U0001f000-\U0001faff]")  # the ranges are emoji
_SEVERAL = re.compile(r"[(\[]?\d+(?:(?:\s*+[,;+&]|\s)\s*+\d+)+[)\]]?|\d-\d")
_NAMED_LINE = re.compile(r'([^\t;|"]{1,80}?)(?:: |(?<!\d):)\s*(\[?\d[^:]*)')


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def text(self) -> str:
        return "\t".join(self.cells)


def lines_of(text: str) -> list[str]:
    if len(text) > MOST_BYTES:
        raise DataError(f"The text is larger than the limit of {MOST_BYTES // 10**6} MB.")
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    if len(re.findall(r"[\0-\x08\x0e-\x19]", text)) > 2 + len(text) / 100:
        raise DataError("This is not text or an .xlsx workbook. Save it as CSV or .xlsx.")
    if len(re.findall(r"\d+", text)) > MOST_CELLS:
        raise DataError(TOO_MANY)
    lines = re.split(r"\r{0,2}\n|[\r\x85\u2028]", text, maxsplit=MOST_LINES)
    if any(lines[MOST_LINES:]):
        raise DataError(f"This has more than the limit of {MOST_LINES:,} lines, blank or not.")
    for line, written in enumerate(lines, 1):
        if len(written) > LONGEST_LINE:
            raise DataError(
                f"Line {line:,} is longer than the limit of {LONGEST_LINE:,} characters. "
                "Put one roll on each line."
            )
    return lines


def text_rows(text: str) -> list[Row]:
    """A line such as "Ana, Ben: 3 4 5" is cut at its colon, whatever is in the name."""
    lines = re.sub(r'\A"?sep=."?[^\w\n]*', "", text).split("\n")
    trial = list(islice(filter(re.compile(r"\d").search, lines), 200))
    if 2 * sum(bool(_NAMED_LINE.fullmatch(line)) for line in trial) < max(1, len(trial)):
        return tidy(_split(lines, trial))
    return tidy([_named(line) for line in lines])


def loose_row(line: int, text: str) -> Row:
    """A line that may belong to no table, cut at its own separator."""
    mark = next((mark for mark in "\t|;" if mark in re.sub(r'"[^"]*"', "", text)), ",")
    return Row(line, [_clean(cell) for cell in _by(mark, text)[0]])


def tidy(table: list[list[str]]) -> list[Row]:
    rows = []
    for line, raw in enumerate(table, 1):
        is_plain = (joined := "".join(raw)).isalnum() and joined.isascii()
        cells = raw if is_plain else [_clean(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not is_plain and number(cells[-1]) is None and _SEVERAL.fullmatch(cells[-1]):
            cells[-1:] = re.findall(r"\d+", cells[-1])
        if is_plain or _SOMETHING.search("".join(cells)):
            rows.append(Row(line, cells))
    return rows


def _named(line: str) -> list[str]:
    if named := _NAMED_LINE.fullmatch(line):
        return [named[1], *re.split(r"\s*[\s,;]\s*", named[2].strip(" \t[].,;"))]
    return next(iter(_split([line], [line])), [])


def _split(lines: list[str], trial: list[str]) -> list[list[str]]:
    """By the separator that sets the most numbers apart. Spaces are the last resort."""
    text = "\n".join(lines)
    scores = {mark: _score(_by(mark, "\n".join(trial))) for mark in _SEPARATORS}
    best = max(scores, key=lambda mark: scores[mark])
    if scores[best] and not _has_decimal_commas(trial):
        return _by(best, text)
    if _score([_by_spaces(line) for line in trial]):
        return [_by_spaces(line) for line in lines]
    return _by("\t", text)


def _has_decimal_commas(lines: list[str]) -> bool:
    """One column of 7,00 and 11,00."""
    return sum(bool(re.fullmatch(r"\s*\d+,00+\s*", line)) for line in lines) > len(lines) / 2


def _score(rows: list[list[str]]) -> int:
    numbers = [sum(number(_clean(cell)) is not None for cell in row) for row in rows if row[1:]]
    lists = sum(bool(_SEVERAL.fullmatch(row[-1].strip())) for row in rows if row[1:])
    has_headings = any(numbers) and len(rows) > 1 and len(rows[-2]) == len(rows[-1]) > 2
    fitting = sum(map(bool, numbers)) + lists + has_headings
    return (sum(numbers) or lists) if 2 * fitting >= len(rows) else 0


def _by(mark: str, text: str) -> list[list[str]]:
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quote must not swallow the rows below it
        return [[cell.strip('"') for cell in line.split(mark)] for line in text.split("\n")]


def _by_spaces(line: str) -> list[str]:
    """Words stay together, and so does "Group 3". Only a line of known headings is cut apart."""
    headings = re.findall(r"[^\W\d]+(?: \d\b)?|\S+", line)
    if headings[1:] and all(map(words.meaning, headings)):
        return headings
    cells: list[str] = []
    for part in re.split(r"\s{2,}|:\s|(?<=.)=", line.strip()):
        for place, word in enumerate(part.split()):
            follows_text = place and number(cells[-1]) is None and not cells[-1][-1].isdigit()
            has_room = follows_text and len(cells[-1]) < LONGEST_PHRASE
            if has_room and (number(word) is None or _is_numbered(cells[-1], part, word)):
                cells[-1] += f" {word}"
            else:
                cells.append(word)
    return cells


def _is_numbered(text: str, line: str, digits: str) -> bool:
    meaning = words.meaning(text)
    return meaning == words.GROUP or (meaning == words.DIE and line.endswith(f"{text} {digits}"))


@lru_cache(maxsize=4096)
def _clean(cell: str) -> str:
    if not cell.isascii():
        cell = re.sub("[\u200b\u200e\u200f\u2060]", "", unicodedata.normalize("NFC", cell))
    return " ".join(re.sub(r"[\0-\x08\x0e-\x1f\ud800-\udfff]", " ", cell).split())
