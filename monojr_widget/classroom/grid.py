"""The outcomes that an event is built from: pairs of faces where they fit a grid, or totals."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from .dice import DiceSet, Throw

MOST_SIDES = 12
MOST_NAMED_TOTALS = 40

Cells = frozenset[int]


@dataclass(frozen=True)
class Grid:
    """Cells are numbered in reading order. Only `weights` depends on how the dice are loaded."""

    dice_set: DiceSet

    @property
    def paired(self) -> bool:
        return self.dice_set.count == 2 and self.dice_set.sides <= MOST_SIDES

    @property
    def fair(self) -> "Grid":
        return Grid(self.dice_set.fair)

    @cached_property
    def outcomes(self) -> list[Throw]:
        if self.paired:
            return list(product(self.dice_set.faces, repeat=2))
        return [(total,) for total in self.dice_set.span]

    @cached_property
    def weights(self) -> list[int]:
        if self.paired:
            return [self.dice_set.weight(throw) for throw in self.outcomes]
        return list(self.dice_set.ways.values())

    @cached_property
    def everything(self) -> Cells:
        return frozenset(range(len(self.outcomes)))

    def cell(self, throw: Throw) -> int:
        if self.paired:
            return (throw[0] - 1) * self.dice_set.sides + throw[1] - 1
        return sum(throw) - self.dice_set.count

    def where(self, test: Callable[[Throw], bool]) -> Cells:
        return frozenset(cell for cell, outcome in enumerate(self.outcomes) if test(outcome))

    def making(self, totals: set[int]) -> Cells:
        return self.where(lambda outcome: sum(outcome) in totals)

    def weight(self, cells: Cells) -> int:
        return sum(self.weights[cell] for cell in cells)


@lru_cache(maxsize=8)
def named_events(grid: Grid) -> dict[str, Cells]:
    """By id: a kind, and then its number if it has one, as in "total-7"."""
    one, top, span = grid.dice_set.count == 1, grid.dice_set.sides, grid.dice_set.span
    middle = span[(len(span) - 1) // 2]
    high = top // 2 if one else min(middle + 1, span[-2])
    named = {
        "even": grid.where(lambda throw: sum(throw) % 2 == 0),
        "odd": grid.where(lambda throw: sum(throw) % 2 == 1),
        f"over-{high}": grid.where(lambda throw: sum(throw) > high),
    }
    if grid.paired:
        named["double"] = grid.where(lambda throw: throw[0] == throw[1])
        named[f"any-{top}"] = grid.where(lambda throw: top in throw)
        named[f"first-{top}"] = grid.where(lambda throw: throw[0] == top)
    for total in span if len(span) <= MOST_NAMED_TOTALS else [top if one else middle]:
        named[f"total-{total}"] = grid.making({total})
    return named
