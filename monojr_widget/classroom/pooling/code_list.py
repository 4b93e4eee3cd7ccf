"""Codes for tallies, and whose each is: in a form's answers, a shared page or a chat."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from ...core.errors import quote
from .. import codes
from .cells import GROUP, is_name, number
from .plan import SheetPlan
from .pool import LONGEST_NAME, MOST_GROUPS, Pool
from .rows import Row

CLOCK = re.compile(r"(?i)\[?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m\b)?\]?")
_SPOILED = re.compile(r"(?i)\b\w{3,5}(-[a-z\d]*\d[a-z\d]*){2,}")  # as "206-2VW50-Q5TY0" is


class CodeList(SheetPlan):
    """Its columns have no roles."""

    @cached_property
    def pool(self) -> Pool:
        rows, pool = self.table.source, Pool(reading="Read as hand-in codes.")
        said = [row for row in rows if any(map(str.isalnum, CLOCK.sub("", row.text)))]
        coded = [row for row in said if codes.PATTERN.search(row.text)][:MOST_GROUPS]
        first = coded[0].line if coded else 0
        top = next((row.cells for row in said[::-1] if row.line < first), [])
        named = [n for n, heading in enumerate(top) if top[1:] and GROUP.search(heading)]
        above, dropped = _names_above(said, coded), {rows[n].line for n in self.left_out}
        seen = Counter(cell for row in coded for cell in set(row.cells))
        found = [
            (r, c) for r in coded if r.line not in dropped for c in codes.PATTERN.finditer(r.text)
        ]
        for n, (row, code) in enumerate(found, 1):
            name = _in_columns(row, named) or _beside(code, seen) or _alone(above.get(row.line))
            try:
                tag, counts = codes.read(self.dice_set, code)
            except ValueError as error:
                whose = f" from {name[:LONGEST_NAME]}" if name else ""
                pool.report(row.line, f"The code {code[0][:40]}{whose} {error}.")
                continue
            tally = +Counter(dict(zip(self.dice_set.span, counts, strict=True)))
            if again := pool.add(name[:LONGEST_NAME] or f"Group {n}", tally, tag):
                pool.report(row.line, again)
        read = dropped | {row.line for row in [*coded, *above.values()]}
        for row in (row for row in said if row.line not in read):
            has_numbers = any(map(number, row.cells)) or _SPOILED.search(row.text)
            if row.line > first or has_numbers:
                text = quote(" ".join(row.text.split()))
                pool.report(row.line, f"{text} was not read as a code, so it was left out.")
        return pool


def _in_columns(row: Row, places: list[int]) -> str:
    cells = [c for n, c in enumerate(row.cells) if n in places and not codes.PATTERN.search(c)]
    numbered = (f"Group {cell}" for cell in cells if number(cell) is not None)
    return " ".join(filter(is_name, cells)) or next(numbered, "")


def _beside(code: re.Match[str], seen: Counter[str]) -> str:
    """The nearest name. A cell that many rows share is a class or an answer, and comes last."""
    before = codes.PATTERN.split(code.string[: code.start()])[-1].split("\t")
    after = "" if codes.PATTERN.search(code.string, code.end()) else code.string[code.end() :]
    if is_name(_bare(before[-1])):  # "Ana, Ben: " was cut at its comma
        return ", ".join(name for name in map(_bare, before) if is_name(name) and "@" not in name)
    names = filter(is_name, map(_bare, [*reversed(before), *after.split("\t")]))
    return min(names, key=lambda name: (seen[name] > 2, "@" in name), default="")


def _names_above(rows: list[Row], coded: list[Row]) -> dict[int, Row]:
    """By the code's line. It must be the pattern, or a title would name the first code."""
    bare = {row.line for row in coded if not is_name(_bare(codes.PATTERN.sub("", row.text)))}
    above = {row.line: over for over, row in pairwise(rows) if row.line in bare and _alone(over)}
    return above if above and min(bare) in above and len(above) > max(1, len(bare) / 2) else {}


def _alone(row: Row | None) -> str:
    name = _bare(", ".join(filter(None, row.cells))) if row else ""
    is_short = len(name.split()) <= 6 and sum(map(str.isdigit, name)) <= 3
    return name if is_short and is_name(name) and not codes.PATTERN.search(name) else ""


def _bare(part: str) -> str:
    """With no time, bullet or chat's "From ... to Everyone"."""
    text = re.sub(r"^(?:\d+[.)]|[-*\u2022]) ", "", CLOCK.sub("", part).strip())
    return re.sub(r"^From (.+) [Tt]o .+", r"\1", text).strip(" :,;()\u2013").rstrip("-= ")
