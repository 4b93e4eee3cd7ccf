"""Hand-in codes, with whatever names and timestamps came with them."""

import re
from collections import Counter
from typing import NamedTuple

from ...core.errors import quote
from .. import codes
from ..dice import Handful
from .cells import is_name, number
from .pool import MOST_GROUPS, Pool, Problem
from .rows import Row


class _Handed(NamedTuple):
    line: int
    name: str
    counts: Counter[int]


def read_codes(rows: list[Row], handful: Handful) -> Pool:
    coded = [row for row in rows if codes.PATTERN.search(_text(row))][:MOST_GROUPS]
    if not coded:
        return Pool()
    pool, read = Pool(reading="Read as hand-in codes."), {row.line for row in coded}
    _take(coded, handful, pool)
    for row in rows:
        is_heading = row.line < coded[0].line and all(number(cell) is None for cell in row.cells)
        if row.line not in read and not is_heading and any(map(str.isalnum, _text(row))):
            text = f"{quote(' '.join(row.cells))} was not read as a code, so it was left out."
            pool.problems.append(Problem(row.line, text))
    return pool


def _take(rows: list[Row], handful: Handful, pool: Pool) -> None:
    by_tag: dict[int, list[_Handed]] = {}
    found = [(row, code) for row in rows for code in codes.PATTERN.finditer(_text(row))]
    for n, (row, code) in enumerate(found, 1):
        try:
            tag, counts = codes.read(handful, code)
        except ValueError as error:
            pool.problems.append(Problem(row.line, f"The code {code[0][:40]} {error}."))
            continue
        tally = Counter(dict(zip(handful.span, counts, strict=True)))
        handed = _Handed(row.line, _name(code) or f"Group {n}", tally)
        _keep(handed, by_tag.setdefault(tag, []), pool)
    for handed in sorted((each for same in by_tag.values() for each in same), key=lambda h: h.line):
        pool.add(handed.name, handed.counts)


def _keep(new: _Handed, same_lab: list[_Handed], pool: Pool) -> None:
    """A lab that rolls on hands in its earlier rolls again, so only the longer code counts."""
    for n, old in enumerate(same_lab):
        if new.counts == old.counts:
            text = f"This is row {old.line}'s code again: pasted twice, or made with the same seed."
            return pool.problems.append(Problem(new.line, f"{text} It counts once."))
        if new.counts <= old.counts or old.counts <= new.counts:
            same_lab[n] = max(old, new, key=lambda each: each.counts.total())
            text = f"This code and row {old.line}'s share their rolls. The longer one was kept."
            return pool.problems.append(Problem(new.line, text))
    return same_lab.append(new)


def _text(row: Row) -> str:
    return "\t".join(row.cells)


def _name(code: re.Match[str]) -> str:
    before = codes.PATTERN.split(code.string[: code.start()])[-1]
    after = "" if codes.PATTERN.search(code.string, code.end()) else code.string[code.end() :]
    parts = [*reversed(before.split("\t")), *after.split("\t")]
    names = [name for part in parts if is_name(name := _bare(part))]
    return min(names, key=lambda name: "@" in name, default="")


def _bare(part: str) -> str:
    return part.removeprefix(" - ").strip(" :()\u2013").rstrip("-= ")
