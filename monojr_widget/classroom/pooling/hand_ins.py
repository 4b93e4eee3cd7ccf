"""Hand-in codes, each counted once."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from ...core.errors import quote
from .. import codes
from ..dice import DiceSet
from .cells import number
from .owners import Owners, says_nothing
from .pool import LONGEST_NAME, MOST_GROUPS, Pool, Problem
from .rows import Row

ALIKE = 0.85  # of a corrected tally is as it was


class _Handed(NamedTuple):
    line: int
    name: str
    tag: int
    counts: Counter[int]


def read_codes(rows: list[Row], dice_set: DiceSet, dropped: Container[int] = ()) -> Pool:
    """`dropped` has the lines that a teacher has left out."""
    coded = [row for row in rows if codes.PATTERN.search(row.text)][:MOST_GROUPS]
    if not coded:
        return Pool()
    pool, owners = Pool(reading="Read as hand-in codes."), Owners(rows, coded)
    _take([row for row in coded if row.line not in dropped], owners, dice_set, pool)
    read = {row.line for row in coded} | owners.lines
    for row in (row for row in rows if row.line not in dropped):
        is_heading = row.line < coded[0].line and all(number(cell) is None for cell in row.cells)
        if row.line not in read and not is_heading and not says_nothing(row):
            text = (
                f"{quote(' '.join(row.text.split()))} was not read as a code, so it was left out."
            )
            pool.problems.append(Problem(row.line, text))
    return pool


def _take(rows: list[Row], owners: Owners, dice_set: DiceSet, pool: Pool) -> None:
    by_tag: dict[int, list[_Handed]] = {}
    found = [(row, code) for row in rows for code in codes.PATTERN.finditer(row.text)]
    for n, (row, code) in enumerate(found, 1):
        name = owners.of(row, code)[:LONGEST_NAME]
        try:
            tag, counts = codes.read(dice_set, code)
        except ValueError as error:
            whose = f" from {name}" if name else ""
            pool.problems.append(Problem(row.line, f"The code {code[0][:40]}{whose} {error}."))
            continue
        tally = Counter(dict(zip(dice_set.span, counts, strict=True)))
        _keep(_Handed(row.line, name or f"Group {n}", tag, tally), by_tag.setdefault(tag, []), pool)
    for handed in sorted((each for same in by_tag.values() for each in same), key=lambda h: h.line):
        pool.add(handed.name, handed.counts, handed.tag)


def _keep(new: _Handed, same_tag: list[_Handed], pool: Pool) -> None:
    for n, old in enumerate(same_tag):
        if new.counts == old.counts:
            text = f"This is row {old.line}'s code again: pasted twice, or made with the same seed."
            return pool.problems.append(Problem(new.line, f"{text} It counts once."))
        if same_lab(new.counts, old.counts, new.name == old.name):
            same_tag[n] = old if new.counts <= old.counts else new
            text = (
                f"This code and row {old.line}'s share their rolls. The longer one was kept."
                if new.counts <= old.counts or old.counts <= new.counts
                else f"This code is row {old.line}'s lab, corrected. Only this one was kept."
            )
            return pool.problems.append(Problem(new.line, text))
    return same_tag.append(new)


def same_lab(one: Counter[int], other: Counter[int], same_name: bool) -> bool:
    """Of two tallies with one tag, which two labs have only by a rare chance."""
    return same_name or (one & other).total() >= ALIKE * min(one.total(), other.total())
