"""What deeds take in rent over a rival's `ROLLS`, worked out once for the bots."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from ...core.dice import Dice
from ..edition import HOTEL
from ..squares import Square
from .board import Group, Kind

BEST_VALUE = 3  # houses: the step at which rent rises most


def takings_of(square: Square, landings: int, dice: Dice) -> list[int]:
    pips = dice.count * sum(face * weight for face, weight in enumerate(dice.weights, 1))
    throw = pips // dice.total_weight if square.kind == "utility" else 1
    return [rent * throw * landings for rent in square.rents]


def yields_of(street: Square, takings: Sequence[int]) -> list[int]:
    """The first houses are judged by the third, which they lead to."""
    steps = ((level, max(level + 1, BEST_VALUE)) for level in range(HOTEL))
    return [
        max(0, takings[ahead] - takings[level]) // ((ahead - level) * street.house_cost)
        for level, ahead in steps
    ]


def add_takings(group: Group, deeds: Sequence[Sequence[int]], options: Mapping[str, Any]) -> None:
    """`deeds` has each one's takings."""
    size, together = group.size, [sum(level) for level in zip(*deeds, strict=False)]
    if group.kind != Kind.STREET:
        group.shares = [takings // size for takings in together[:size]]
        return
    # They never fall, whatever a home-made board says, so that more cash is never worth less.
    group.takings = list(accumulate([2 * together[0], *together[1:]], max))
    houses = min(options["houses"] // size, HOTEL - 1)
    group.top_level = HOTEL if houses == HOTEL - 1 and options["hotels"] >= size else houses
    budget = min(
        options["start_cash"] // 4 + 2 * options["salary"],
        group.top_level * size * group.house_cost,
    )
    # A deed's share grows a little with each that is held, so that gathering them pays.
    prize = group.takings_for(budget)
    group.shares = [prize * (3 * size + count) // (4 * size * size) for count in range(1, size + 1)]
