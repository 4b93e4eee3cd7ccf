"""A set of dice, all alike, and their exact chances."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import gcd, prod
from random import Random

from ..core.dice import MAX_SIDES
from ..core.errors import whole
from ..editions.options import Weights

MOST_DICE = 100
MOST_PIPS = 1_000  # dice times sides
MOST_THROWS = 2_000_000

Throw = tuple[int, ...]


@dataclass(frozen=True)
class DiceSet:
    count: int
    weights: tuple[int, ...]  # of face 1, face 2, ...

    @property
    def sides(self) -> int:
        return len(self.weights)

    @cached_property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    @cached_property
    def span(self) -> range:
        """Every total from the least to the most, whatever the weights."""
        return range(self.count, self.count * self.sides + 1)

    @property
    def is_fair(self) -> bool:
        return len(set(self.weights)) == 1

    @cached_property
    def fair(self) -> "DiceSet":
        return self if self.is_fair else DiceSet(self.count, (1,) * self.sides)

    @property
    def out_of(self) -> int:
        """The weight of all throws together. For fair dice, the number of throws."""
        return int(sum(self.weights) ** self.count)

    @cached_property
    def ways(self) -> dict[int, int]:
        """The weight of each total in the span."""
        ways = [1]
        for _ in range(self.count):
            before, ways = ways, [0] * (len(ways) + self.sides - 1)
            for shift, weight in enumerate(self.weights):
                for place, so_far in enumerate(before, shift):
                    ways[place] += so_far * weight
        return dict(zip(self.span, ways, strict=True))

    @cached_property
    def totals(self) -> dict[int, Fraction]:
        return {total: Fraction(ways, self.out_of) for total, ways in self.ways.items()}

    @cached_property
    def shares(self) -> tuple[float, ...]:
        return tuple(map(float, self.totals.values()))

    def weight(self, throw: Throw) -> int:
        return prod(self.weights[face - 1] for face in throw)

    def throws(self, tries: int = 1) -> Iterator[Throw]:
        """Every throw that can happen, if there are few enough to try each so many times."""
        faces = [face for face in self.faces if self.weights[face - 1]]
        if len(faces) ** self.count > MOST_THROWS // tries:
            raise ValueError(
                f"{self.name} can fall in more than {MOST_THROWS // tries:,} ways, which is too "
                "many to try. Use fewer dice, or give the event as totals, such as range(30, 40)."
            )
        return product(faces, repeat=self.count)

    def roll(self, luck: Random, times: int) -> list[Throw]:
        faces = iter(luck.choices(self.faces, self.weights, k=times * self.count))
        return list(zip(*[faces] * self.count, strict=True))

    @property
    def name(self) -> str:
        sides = "" if self.sides == 6 else f" with {self.sides} sides"
        return f"{self.count} {'die' if self.count == 1 else 'dice'}{sides}"


def read_dice_set(count: object, sides: object, weights: object = None) -> DiceSet:
    dice = whole(count, "The number of dice", 1, MOST_DICE)
    faces = whole(sides, "sides", 2, MAX_SIDES)
    if dice * faces > MOST_PIPS:
        raise ValueError(
            f"The highest total may be {MOST_PIPS:,}, but {dice} dice with {faces} sides reach "
            f"{dice * faces:,}. Use fewer dice or fewer sides."
        )
    loads = Weights().check("weights", weights) or (1,) * faces
    if len(loads) != faces:
        raise ValueError(
            f"weights has {len(loads)} numbers but the die has {faces} sides. "
            f"Give {faces} weights, or set sides={len(loads)}."
        )
    return DiceSet(dice, tuple(load // gcd(*loads) for load in loads))


def loaded_in_secret(dice_set: DiceSet, number: int) -> DiceSet:
    """One in four is fair. The rest have one face that is half, twice or thrice as likely."""
    luck = Random(f"mystery {number}")
    face, load = int(luck.random() * dice_set.sides), (2, 1, 4, 6)[int(luck.random() * 4)]
    weights = [load if n == face else 2 for n in range(dice_set.sides)]
    return read_dice_set(dice_set.count, dice_set.sides, weights)
