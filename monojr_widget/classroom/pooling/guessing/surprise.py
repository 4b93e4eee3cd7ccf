"""How surprising some numbers would be in each role: minus the log of their chance.

A difference of 4 makes one role about 50 times as likely as another.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import inf, lgamma, log
from statistics import mode

from ...dice import DiceSet
from .patterns import Values

SLIP = 7.0  # a number that cannot be right
CLEARLY = 8.0  # about 3,000 times as likely
AS_EXPECTED = 0.15  # the next in a list
STEADINESS = 8  # how closely counts follow the dice's chances; pupils' dice may be loaded


def as_faces(numbers: Sequence[float], dice_set: DiceSet) -> float:
    rolled = sum(
        log(dice_set.sides) if each in dice_set.faces else SLIP for each in _whole(numbers)
    )
    return min(rolled, as_runs(numbers) + 1) if max(numbers) <= dice_set.sides else rolled


def as_totals(numbers: Sequence[float], dice_set: DiceSet) -> float:
    shares = dict(zip(dice_set.span, dice_set.shares, strict=True))
    times = Counter(_whole(numbers))
    possible = {total: n for total, n in times.items() if shares.get(total)}
    fair = sum(n * min(SLIP, -log(shares[total])) for total, n in possible.items())
    loaded = sum(possible.values()) * log(len(dice_set.span)) + 3
    return min(fair, loaded) + SLIP * (len(numbers) - sum(possible.values()))


def as_anything(numbers: Sequence[float]) -> float:
    negative = sum(each < 0 for each in numbers)
    return len(numbers) * log(max(map(abs, numbers), default=0) + 2) + SLIP * negative


def as_unknown(numbers: Sequence[float], dice_set: DiceSet) -> float:
    """In whichever role suits them best, so that no reading gains by how it leaves them out."""
    faces = len(numbers) * log(dice_set.sides) if max(numbers) <= dice_set.sides else inf
    return min(faces, as_anything(numbers), as_totals(numbers, dice_set))


def as_listed_totals(numbers: Sequence[float], dice_set: DiceSet) -> float:
    """The side of a tally: each total once, in order, perhaps again for each group."""
    top, span = dice_set.span[-1], dice_set.span
    totals = [each for each in _whole(numbers) if 0 < each <= top]
    ordered = min(_rising(totals, span), _rising([span[0] + top - each for each in totals], span))
    distinct = len(set(totals)) == len(totals)
    shuffled = 3 + sum(log(max(1, len(span) - n)) for n in range(len(totals))) if distinct else inf
    return min(ordered, shuffled) + 3 * (len(numbers) - len(totals))  # their counts are slips too


def as_counts(totals: Values, groups: Sequence[Values], dice_set: DiceSet) -> float:
    """Groups tend to roll equally often."""
    shares: dict[float | None, float] = dict(zip(dice_set.span, dice_set.shares, strict=True))
    sizes = [sum(filter(None, counts)) for counts in groups]
    usual, surprise = mode(sizes), 0.0
    for n, (size, counts) in enumerate(zip(sizes, groups, strict=True)):
        pairs = [
            (shares.get(total, 0), count or 0) for total, count in zip(totals, counts, strict=True)
        ]
        sound = [(share, count) for share, count in pairs if share and count >= 0 == count % 1]
        alike = 1 if size == usual else 2.5 if abs(size - usual) <= usual / 10 else inf
        how_many = min(log(abs(size) + 1) + 1, inf if n == sizes.index(usual) else alike)
        uneven = as_anything([count for _, count in sound]) + 4
        slips = sum(bool(count) for _, count in pairs) - sum(bool(count) for _, count in sound)
        surprise += min(how_many + _shared_out(sound), uneven) + SLIP * slips
    return surprise


def as_numbering(numbers: Sequence[float]) -> float:
    """1, 2, 3, with perhaps a gap, or a fresh start for each group."""
    jump = 3 + log(max(map(abs, numbers)) + 2)
    steps = (AS_EXPECTED if b == a + 1 else 2 if b == 1 else jump for a, b in pairwise(numbers))
    return (1.5 if numbers[0] in (0, 1) else 2 + jump) + sum(steps)


def at_gaps(values: Values) -> float:
    """Rolls are written one under another. It is a tally that has blanks, for its zeros."""
    last = max(n for n, value in enumerate(values) if value is not None)
    return min(2 * SLIP, 3 * values[:last].count(None))


def as_runs(numbers: Sequence[float]) -> float:
    """1, 1, 1, 2, 2, 2, as groups are numbered; or the same all the way down."""
    if numbers[0] != 1 and len(set(numbers)) > 1:
        return inf
    return 5 + sum(0.25 if b == a else 2 if b == a + 1 else 5 for a, b in pairwise(numbers))


def _whole(numbers: Sequence[float]) -> list[int]:
    return [int(each) if each.is_integer() else -1 for each in numbers]


def _rising(totals: list[int], span: range) -> float:
    surprise, last, start = 0.0, span[0] - 1, 0
    for n, total in enumerate(totals):
        if n and total <= last:  # the next group's tally
            surprise += 6 if n - start < 3 else 1 if last == span[-1] else 3
            last, start = span[0] - 1, n
        skipped = total - last - 1
        surprise, last = surprise + (1.5 + 0.3 * skipped if skipped > 0 else AS_EXPECTED), total
    return surprise + (last < span[-1])


def _shared_out(pairs: list[tuple[float, float]]) -> float:
    """Dirichlet-multinomial, given how many rolls there were."""
    weight, rolls = STEADINESS * len(pairs), sum(count for _, count in pairs)
    if not rolls:
        return 0
    scale = weight / sum(share for share, _ in pairs)
    each = (lgamma(n + scale * p) - lgamma(scale * p) - lgamma(n + 1) for p, n in pairs)
    return lgamma(rolls + weight) - lgamma(weight) - lgamma(rolls + 1) - sum(each)
