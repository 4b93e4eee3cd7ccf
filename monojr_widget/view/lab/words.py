"""The lab's sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import median_high

from ...classroom.dice import DiceSet
from ...classroom.lab import Lab
from ...classroom.pooling.pool import Pool
from ...classroom.variation import as_uneven
from ...core.words import several

STRONG, SUSPICIOUS = 0.005, 0.05
TOO_MANY_WAYS = 10**6
SWAMPS, MOST_SWAMPING = 10, 5  # times the usual number of rolls; groups named


def describe(lab: Lab) -> str:
    kind = "mystery" if lab.secret else "fair" if lab.dice_set.is_fair else "loaded"
    count, sides = lab.dice_set.count, lab.dice_set.sides
    dice = f"One {kind} die" if count == 1 else f"{'Two' if count == 2 else count} {kind} dice"
    return dice if sides == 6 else f"{dice} with {sides} sides"


def pooled(pool: Pool) -> str:
    return f"{several(pool.counts.total(), 'roll')} from {several(len(pool.groups), 'group')}"


def problems(pool: Pool, most: int) -> list[str]:
    rest = len(pool.problems) - most
    lines = [*_swamping(pool), *map(str, pool.problems[:most])]
    return [*lines, f"And {rest:,} more."] if rest > 0 else lines


def _swamping(pool: Pool) -> Iterator[str]:
    """One code from a lab that rolled 10,000 hides everyone else's thirty."""
    sizes = Counter({name: counts.total() for name, counts in pool.groups.items()})
    usual = median_high(sizes.values() or [0])
    for name, size in sizes.most_common(MOST_SWAMPING):
        if size >= SWAMPS * usual and size > usual * len(sizes) / 2:
            yield f"{name} has {size:,} rolls, but the usual number is {usual:,}. All were kept."


def ways(out_of: int) -> int:
    """The 36 of "6/36 = 1/6". With too many ways to count, only the lowest terms are written."""
    return out_of if out_of < TOO_MANY_WAYS else 1


def what_is_counted(dice_set: DiceSet) -> str:
    return "face" if dice_set.count == 1 else "total"


def verdict(counts: Sequence[int], against: DiceSet) -> str:
    """Evidence is never proof, either way, and an ordinary sample is never called wrong."""
    p = as_uneven(counts, against.shares)
    one, kind = against.count == 1, "fair" if against.is_fair else "such"
    dice = (
        f"{'a fair' if against.is_fair else 'such a'} die strays" if one else f"{kind} dice stray"
    )
    evidence = f"In {several(sum(counts), 'roll')}, {dice} this far or further {_how_often(p)}."
    if p <= STRONG:
        return f"Strong evidence that this is more than luck. {evidence}"
    if p <= SUSPICIOUS:
        return f"A little unusual, but it could be luck. {evidence} Try more rolls."
    return f"Nothing unusual. {evidence} A small bias could still be hiding."


def secret_told(dice_set: DiceSet) -> str:
    if dice_set.is_fair:
        return "It was fair all along." if dice_set.count == 1 else "They were fair all along."
    usual = Counter(dice_set.weights).most_common(1)[0][0]
    odd = [face for face in dice_set.faces if dice_set.weights[face - 1] != usual]
    if len(odd) > 1 or not usual or dice_set.sides == 2:
        return f"The faces' weights are {', '.join(map(str, dice_set.weights))}."
    ratio = Fraction(dice_set.weights[odd[0] - 1], usual)
    times = {Fraction(1, 2): "half", Fraction(2): "twice"}.get(ratio, f"{ratio} times")
    return f"Face {odd[0]} is {times} as likely as any other."


def _how_often(p: float) -> str:
    if p < 0.001:
        return "less than 1 time in 1,000"
    if p < 0.095:
        return f"about 1 time in {float(f'{1 / p:.2g}'):,.0f}"
    return "nearly every time" if p >= 0.95 else f"about {several(round(10 * p), 'time')} in 10"
