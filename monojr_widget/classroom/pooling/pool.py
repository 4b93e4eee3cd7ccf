"""Each group's rolls, and what was left out. What was pasted twice counts once."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

from ..dice import DiceSet

EVERYONE = "All rolls"
LONGEST_NAME = 60
MOST_GROUPS = 500
ALIKE = 0.85  # of a corrected tally is as it was
ONCE, BOTH_KEPT = "It counts once.", "Both were kept; remove one if it is a copy."


class Problem(NamedTuple):
    """Something in a class's rolls that was left out or doubted.

    Attributes:
        row: Where it is, counting from 1 as a spreadsheet does; or 0 for a whole file.
        text: What is wrong, and what was done about it.

    Example:
        >>> print(mj.read_rolls("Die 1,Die 2\\n3,4\\n7,1\\n2,2").problems[0])
        Row 3: 7 is not a face of a die, which is 1 to 6. It was left out.
    """

    row: int
    text: str

    def __str__(self) -> str:
        return f"Row {self.row}: {self.text}" if self.row else self.text


class Entry(NamedTuple):
    line: int
    group: str
    total: int
    times: int


@dataclass
class Pool:
    groups: dict[str, Counter[int]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    reading: str = ""
    tags: dict[str, int] = field(default_factory=dict)  # of the groups that handed in a code

    @property
    def counts(self) -> Counter[int]:
        return sum(self.groups.values(), Counter())

    def add(self, name: str, counts: Counter[int], tag: int | None = None) -> str | None:
        """Says what became of it, if its lab has handed in before."""
        for other in (other for other, its in self.tags.items() if its == tag):
            old = self.groups[other]
            # Two labs have one tag only by a rare chance.
            if other == name or (old & counts).total() >= ALIKE * min(old.total(), counts.total()):
                self.groups[other] = old if counts <= old else counts
                if counts <= old or old <= counts:
                    return f"The rolls of {other} were here already. They count once."
                return f"This corrects the code of {other}. Only this one was kept."
        self.groups[name := unused(name, self.groups)] = counts
        if tag is not None:
            self.tags[name] = tag
        return None

    def gather(self, entries: list[Entry], dice_set: DiceSet, tallied: bool) -> None:
        """Equal tallies happen by luck far more often than equal sequences, so both stay."""
        groups, seen = dict[str, list[Entry]](), dict[tuple[object, ...], str]()
        are_too_many = len({entry.group for entry in entries}) > MOST_GROUPS
        for entry in entries:
            groups.setdefault(EVERYONE if are_too_many else entry.group, []).append(entry)
        longest_by_luck = log(1e-7) / log(min(0.999, sum(p**2 for p in dice_set.shares)))
        for name, own in groups.items():
            rolls, counts = tuple((entry.total, entry.times) for entry in own), Counter[int]()
            copies = next(n for n in (4, 3, 2, 1) if rolls[: len(rolls) // n] * n == rolls)
            for total, times in (first := rolls[: len(rolls) // copies]):
                counts[total] += times
            is_telling = is_distinctive(counts) if tallied else len(first) > longest_by_luck
            if copies > 1 and is_telling and len(counts) > 2:
                self.report(own[len(first)].line, f"This repeats, as if pasted twice. {ONCE}")
                rolls, copies = first, 1
            if (twin := seen.setdefault(rolls, name)) != name and is_telling:
                text = f"{name} has the same rolls as {twin}, as if pasted twice."
                self.report(own[0].line, f"{text} {BOTH_KEPT if tallied else ONCE}")
                if not tallied:
                    continue
            self.add(name, Counter({total: n * copies for total, n in counts.items()}))

    def join(self, part: "Pool", source: str) -> Iterator[str]:
        """Adds another sheet's groups. `source` names an only group, if nothing else does."""
        earlier = dict(self.groups)
        for name, counts in part.groups.items():
            is_unnamed = len(part.groups) == 1 and name in (EVERYONE, "Group 1")
            group, tag = source if is_unnamed and source else name, part.tags.get(name)
            twins = [n for n in earlier if earlier[n] == counts and is_distinctive(counts)]
            if name in twins:
                yield f"The rolls of {name} were here already. They count once."
            elif again := self.add(group, counts, tag):
                yield again
            elif twins and tag is None:
                yield f"{group} has the same rolls as {twins[0]}. {BOTH_KEPT}"
            elif group in earlier:
                yield f"{group} was here already, with other rolls. {BOTH_KEPT}"

    def report(self, line: int, text: str) -> None:
        self.problems.append(Problem(line, text))


def unused(name: str, taken: Collection[str]) -> str:
    short = name[:LONGEST_NAME]
    names = (f"{short} ({n})" if n > 1 else short for n in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)


def is_distinctive(counts: Counter[int]) -> bool:
    """With fewer rolls, two groups often have the same counts."""
    return len(counts) > 3 and counts.total() >= 20
