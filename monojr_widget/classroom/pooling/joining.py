"""Several sheets as one class. What comes twice counts once."""

from collections import Counter
from collections.abc import Sequence

from ...core.errors import DataError
from .duplicates import BOTH_KEPT, is_distinctive
from .file_names import group_name
from .hand_ins import same_lab
from .pool import EVERYONE, Pool, Problem
from .sheets import Sheet
from .table import listed

MOST_POOLED = 100_000_000


def join(sheets: Sequence[Sheet]) -> Pool:
    pool, readings = Pool(), dict[str, list[str]]()
    several = len({sheet.name for sheet in sheets if not sheet.removed}) > 1
    for number, sheet in enumerate(sheets, 1):
        if sheet.status != "counted":
            continue
        problems = sorted(sheet.pool.problems, key=lambda problem: problem.row)
        problems += add_once(sheet.pool, pool, group_name(sheet.name, number) if several else "")
        pool.problems += (
            [Problem(0, f"{sheet.name}: {p}") for p in problems] if several else problems
        )
        readings.setdefault(sheet.pool.reading, []).append(sheet.name)
    pool.reading = " ".join(
        f"{listed(names)}: {reading}" if several else reading for reading, names in readings.items()
    )
    return checked(pool)


def checked(pool: Pool) -> Pool:
    if pool.counts.total() > MOST_POOLED:
        raise DataError(f"These counts add up to more than {MOST_POOLED:,} rolls.")
    return pool


def add_once(part: Pool, pool: Pool, source: str) -> list[Problem]:
    said, again, earlier = [], [], dict(pool.groups)
    for name, counts in part.groups.items():
        if same := _already_in(pool, earlier, name, part):
            old = pool.groups[same]
            pool.groups[same] = old if counts <= old else counts
            if counts <= old or old <= counts:
                again.append(same)
            else:
                said.append(f"This corrects the code of {same}. Only this one was kept.")
            continue
        unnamed = len(part.groups) == 1 and name in (EVERYONE, "Group 1")
        group = source if unnamed and source else name
        twins = [twin for twin, theirs in earlier.items() if theirs == counts]
        if twins and is_distinctive(counts) and name not in part.tags:
            said.append(f"{group} has the same rolls as {twins[0]}. {BOTH_KEPT}.")
        elif group in earlier:
            said.append(f"{group} was here already, with other rolls. {BOTH_KEPT}.")
        pool.add(group, counts, part.tags.get(name))
    if again:
        said.append(f"The rolls of {listed(again)} were here already. They count once.")
    return [Problem(0, text) for text in said]


def _already_in(pool: Pool, earlier: dict[str, Counter[int]], name: str, part: Pool) -> str | None:
    """A form's answers are often downloaded again, with the latecomers added."""
    counts = part.groups[name]
    for other, tag in pool.tags.items():
        same_tag = other in earlier and tag == part.tags.get(name)
        if same_tag and same_lab(counts, earlier[other], name == other):
            return other
    return name if earlier.get(name) == counts and is_distinctive(counts) else None
