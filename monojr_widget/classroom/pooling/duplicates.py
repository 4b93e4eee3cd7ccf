"""Notices a hand-in that was pasted twice, without accusing two groups who merely agree."""

from collections import Counter
from collections.abc import Iterable
from math import log

from ..dice import DiceSet
from .pool import Entry, Pool, Problem

UNLIKELY = log(1e-7)
ENOUGH_FOR_A_TALLY = 20  # rolls; with fewer, two groups often have the same counts
BOTH_KEPT = "Both were kept; remove one if it is a copy"


def gather(entries: Iterable[Entry], dice_set: DiceSet, tallied: bool, pool: Pool) -> None:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.group, []).append(entry)
    seen: dict[tuple[tuple[int, int], ...], str] = {}
    for name, listed in groups.items():
        own = _once(listed, dice_set, tallied, pool)
        twin = seen.setdefault(_rolls(own), name)
        if twin != name and _beyond_luck(own, dice_set, tallied):
            # Equal tallies happen by luck far more often than equal sequences, so both stay.
            outcome = BOTH_KEPT if tallied else "It counts once"
            text = f"{name} has the same rolls as {twin}, as if pasted twice. {outcome}."
            pool.problems.append(Problem(own[0].row, text))
            if not tallied:
                continue
        pool.add(name, _tally(own))


def is_distinctive(counts: Counter[int]) -> bool:
    return len(counts) > 3 and counts.total() >= ENOUGH_FOR_A_TALLY


def _tally(entries: list[Entry]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for entry in entries:
        counts[entry.total] += entry.times
    return counts


def _once(entries: list[Entry], dice_set: DiceSet, tallied: bool, pool: Pool) -> list[Entry]:
    """A group whose rolls come again, whole and in the same order."""
    for copies in (4, 3, 2):
        first = entries[: len(entries) // copies]
        varied = len({entry.total for entry in first}) > 2
        repeated = _rolls(first) * copies == _rolls(entries)
        if varied and repeated and _beyond_luck(first, dice_set, tallied):
            text = f"{first[0].group} repeats row {first[0].row} on, as if pasted twice."
            pool.problems.append(Problem(entries[len(first)].row, f"{text} It counts once."))
            return first
    return entries


def _rolls(entries: list[Entry]) -> tuple[tuple[int, int], ...]:
    return tuple((entry.total, entry.times) for entry in entries)


def _beyond_luck(entries: list[Entry], dice_set: DiceSet, tallied: bool) -> bool:
    if tallied:
        return is_distinctive(_tally(entries))
    agree = sum(float(chance) ** 2 for chance in dice_set.totals.values())
    return len(entries) * log(agree) < UNLIKELY
