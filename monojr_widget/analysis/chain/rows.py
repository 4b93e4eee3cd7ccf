"""A step's exact chances: all that happens within a step is summed out, loops included."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from .graph import Way

Row = dict[int, Fraction]


def rows_of(ways: Sequence[Sequence[Way]]) -> list[Row]:
    """For each place, the chance of each place at which the step ends."""
    ended, onward = [_row(w, True) for w in ways], [_row(w, False) for w in ways]
    for place in _deepest_first(onward):
        staying = onward[place].pop(place, 0)
        if staying == 1:
            raise ValueError("With these owners a turn never ends: every card is drawn again.")
        if staying:
            for row in (ended[place], onward[place]):
                row.update({to: chance / (1 - staying) for to, chance in row.items()})
        for other in range(len(ways)):
            if through := onward[other].pop(place, 0):
                _add(ended[other], ended[place], through)
                _add(onward[other], onward[place], through)
    return [dict(row) for row in ended]


def _row(ways: Sequence[Way], ending: bool) -> Row:
    row: Row = defaultdict(Fraction)
    for way in ways:
        if way.ends_step == ending:
            row[way.to] += way.chance
    return row


def _add(row: Row, other: Row, times: Fraction | int) -> None:
    for to, chance in other.items():
        row[to] += times * chance


def _deepest_first(onward: Sequence[Row]) -> list[int]:
    """Any order gives the same rows, but this one keeps them short."""
    left, order = {to for row in onward for to in row}, []
    while last := sorted(place for place in left if left.isdisjoint(onward[place])):
        order += last
        left -= set(last)
    return order + sorted(left, key=lambda place: (len(onward[place]), place))
