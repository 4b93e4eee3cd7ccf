"""The lab's questions about several rolls together. Each can be run, and answered exactly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple

from ...analysis.distributions import sum_of
from ...core.errors import one_of, whole
from ..dice import DiceSet, Throw
from ..grid import Grid, named_events
from . import exact

KINDS = ("count", "wait", "race", "mean")
EVERY_TOTAL = "every"
MOST_COUNTED, LONGEST_RACE, MOST_RACING_TOTALS = 100, 20, 12
SAMPLE_SIZES, MOST_MEANS = (1, 2, 5, 10, 30, 50), 301
RAREST = Fraction(1, 300)  # of fair dice: a rarer event takes too long to wait for


class Asked(NamedTuple):
    kind: str
    event: str  # its id; none for a mean
    rival: str  # only for a race of two
    size: int  # the rolls that are counted or averaged, or the length of a race


class Event(NamedTuple):
    happens: Callable[[Throw], bool]
    chance: Callable[[DiceSet], Fraction]


@lru_cache(maxsize=8)
def events(grid: Grid) -> dict[str, Event]:
    """Those that are common enough. The list owes nothing to a mystery's weights."""
    top, count = grid.dice_set.sides, grid.dice_set.count

    def on_grid(cells: frozenset[int]) -> Event:
        return Event(
            lambda throw: grid.cell(throw) in cells,
            lambda dice: Fraction(Grid(dice).weight(cells), dice.out_of),
        )

    found = {name: on_grid(cells) for name, cells in named_events(grid).items()}
    if count > 1 and not grid.paired:
        found[f"any-{top}"] = Event(
            lambda throw: top in throw,
            lambda dice: 1 - Fraction(sum(dice.weights[:-1]) ** count, dice.out_of),
        )
        found["alike"] = Event(
            lambda throw: len(set(throw)) == 1,
            lambda dice: Fraction(sum(weight**count for weight in dice.weights), dice.out_of),
        )
    return {name: each for name, each in found.items() if each.chance(grid.dice_set.fair) >= RAREST}


def racers(grid: Grid) -> list[str]:
    every = [EVERY_TOTAL] if len(grid.dice_set.span) <= MOST_RACING_TOTALS else []
    return [*every, *(name for name in events(grid) if rivals(grid, name))]


def rivals(grid: Grid, event: str) -> list[str]:
    """The events that never happen together with this one."""
    cells = named_events(grid)
    others = (name for name in events(grid) if name in cells and event in cells)
    return [name for name in others if not cells[name] & cells[event]]


def sample_sizes(dice_set: DiceSet) -> list[int]:
    return [n for n in SAMPLE_SIZES if n == 1 or n * (len(dice_set.span) - 1) < MOST_MEANS]


def read_question(grid: Grid, kind: object, event: object, rival: object, size: object) -> Asked:
    """What is left out, or does not go with the rest, gets its usual value."""
    kind, dice_set = one_of(kind, "The question", KINDS), grid.dice_set
    if kind == "mean":
        sizes = sample_sizes(dice_set)
        chosen = min(sizes, key=lambda n: abs(n - whole(size or 2, "The sample", 1, MOST_COUNTED)))
        return Asked(kind, "", "", chosen)
    names = racers(grid) if kind == "race" else list(events(grid))
    top = f"total-{dice_set.sides}" if dice_set.count == 1 else f"any-{dice_set.sides}"
    name = next(str(each) for each in (event, EVERY_TOTAL, "double", top, *names) if each in names)
    if kind == "race":
        others = rivals(grid, name) or [""]
        distance = whole(5 if size is None else size, "The length of a race", 1, LONGEST_RACE)
        return Asked(kind, name, str(rival) if rival in others else others[0], distance)
    rolls = whole(10 if size is None else size, "The number of rolls", 1, MOST_COUNTED)
    return Asked(kind, name, "", rolls if kind == "count" else 0)


@dataclass(frozen=True)
class Trial:
    """One run of it gives one of `outcomes`: a count, a wait, a winner's place, or a sum."""

    grid: Grid
    question: Asked

    @cached_property
    def outcomes(self) -> range:
        """The last wait stands for any that is as long or longer."""
        (kind, event, _, size), dice_set = self.question, self.grid.dice_set
        if kind == "wait":
            usual = 1 / events(self.grid)[event].chance(dice_set.fair)
            return range(1, 1 + min(300, 10 * ceil(4 * usual / 10)))
        if kind == "mean":
            return range(size * dice_set.span[0], size * dice_set.span[-1] + 1)
        return range(size + 1 if kind == "count" else len(self.racing))

    @cached_property
    def racing(self) -> dict[str, Event]:
        _, event, rival, _ = self.question
        if event != EVERY_TOTAL:
            return {name: events(self.grid)[name] for name in (event, rival) if name}
        return {f"total-{total}": _total(total) for total in self.grid.dice_set.span}

    @cached_property
    def exact(self) -> list[Fraction]:
        """The chance of each outcome."""
        (kind, _, _, size), dice_set = self.question, self.grid.dice_set
        chances = [event.chance(dice_set) for event in self.racing.values()]
        if kind == "mean":
            found = sum_of(dice_set.totals, size)
        elif kind == "count":
            found = dict(exact.how_many(chances[0], size))
        elif kind == "wait":
            shorter, longer = exact.waits(chances[0], self.outcomes[-1] - 1)
            found = {**shorter, self.outcomes[-1]: longer}
        else:
            found = dict(enumerate(exact.race(chances, size))) if any(chances) else {}
        return [Fraction(found.get(outcome, 0)) for outcome in self.outcomes]

    def run(self, rolls: Iterator[Throw]) -> tuple[int, list[Throw]]:
        """The result, of which a wait may be beyond `outcomes`; and the rolls that it took."""
        kind, _, _, size = self.question
        tests = [event.happens for event in self.racing.values()]
        if kind in ("count", "mean"):
            taken = list(islice(rolls, size))
            return sum(map(tests[0] if tests else sum, taken)), taken
        taken, steps = [], [0] * len(tests)
        while max(steps) < (size or 1):
            taken.append(throw := next(rolls))
            steps = [so_far + test(throw) for so_far, test in zip(steps, tests, strict=True)]
        return len(taken) if kind == "wait" else steps.index(size), taken


def _total(total: int) -> Event:
    return Event(lambda throw: sum(throw) == total, lambda dice: dice.totals[total])


@lru_cache(maxsize=32)
def trial_of(grid: Grid, question: Asked) -> Trial:
    return Trial(grid, question)
