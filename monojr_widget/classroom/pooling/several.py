"""Several files, and what was pasted, as one class."""

from pathlib import PurePosixPath
from typing import NamedTuple

from ...core.errors import DataError
from .doubts import listed
from .hand_ins import share_rolls
from .hints import Hints
from .pool import EVERYONE, Ambiguous, Pool, Problem
from .read import checked, read_pool
from .repeats import BOTH_KEPT, is_distinctive


class Source(NamedTuple):
    name: str
    data: str | bytes
    hints: Hints


def read_several(sources: list[Source]) -> Pool:
    """One file that cannot be read is reported, and does not hold up the rest."""
    if len(sources) == 1:
        return _read(sources[0], "")
    pool, readings = Pool(), dict[str, list[str]]()
    for source in sources:
        try:
            part = _read(source, f"{source.name}: ")
        except Ambiguous:
            raise
        except DataError as error:
            pool.problems.append(Problem(0, f"{source.name} was left out. {error}"))
        else:
            readings.setdefault(part.reading, []).append(source.name)
            _join(source.name, part, pool)
    pool.reading = " ".join(f"{listed(names)}: {reading}" for reading, names in readings.items())
    return checked(pool)


def _read(source: Source, where: str) -> Pool:
    """Each choice is filed under its source's name, since it settles no other."""
    try:
        return read_pool(source.data, source.hints)
    except Ambiguous as error:
        choices: dict[str, object] = {
            label: [source.name, fields] for label, fields in error.choices.items()
        }
        raise Ambiguous(where + error.doubt, choices=choices) from None


def _join(source: str, part: Pool, pool: Pool) -> None:
    said, again, earlier = list(map(str, part.problems)), [], dict(pool.groups)
    for name, counts in part.groups.items():
        if same := _already_in(pool, name, part):
            pool.groups[same] |= counts
            again.append(same)
            continue
        unnamed = len(part.groups) == 1 and name in (EVERYONE, "Group 1")
        group = PurePosixPath(source).stem if unnamed else name
        twins = [twin for twin, theirs in earlier.items() if theirs == counts]
        if twins and is_distinctive(counts) and name not in part.tags:
            said.append(f"{group} has the same rolls as {twins[0]}. {BOTH_KEPT}.")
        pool.add(group, counts, part.tags.get(name))
    if again:
        said.append(f"The rolls of {listed(again)} were here already. They count once.")
    pool.problems += [Problem(0, f"{source}: {text}") for text in said]


def _already_in(pool: Pool, name: str, part: Pool) -> str | None:
    """A form's answers are often downloaded again, with the latecomers added."""
    counts = part.groups[name]
    for other, tag in pool.tags.items():
        if tag == part.tags.get(name) and share_rolls(counts, pool.groups[other]):
            return other
    return name if pool.groups.get(name) == counts and is_distinctive(counts) else None
