"""Adding up a probability tree, one level at a time, in whole numbers over a common denominator."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from ...core.ring import GO
from ...core.state import State
from ...play.setup import Setup
from .horizon import Horizon
from .lap import AT_GO, reached
from .route import Route
from .state_graph import JAILED, Edge
from .tree import Node, Tree

MAX_TURNS = 10
# What is not followed goes to the remainder. These are counts, so every machine gives the same.
MOST_WORK = 900_000  # branches
DEEPEST = 400
NEGLIGIBLE = Fraction(1, 10**15)
MOST_OVERLOOKED = Fraction(1, 100)  # with more remainder, chances are bounds
MOST_FOR_A_MEAN = Fraction(1, 10**12)  # times the largest amount, it is well under a cent

# Each node's weight, and how much of it has already visited each square.
Frontier = dict[Node, tuple[int, dict[int, int]]]


class Ending(NamedTuple):
    square: int
    change: int  # in the player's cash
    out: bool


class Level(NamedTuple):
    weights: dict[Node, int]  # of the nodes that were followed
    scale: int  # a multiple of each one's total


class Walk:
    """Run `steps` to its end, and then read the results."""

    def __init__(self, setup: Setup, state: State, horizon: Horizon) -> None:
        self.tree = Tree(setup, state, horizon)
        self._levels: list[Level] = []
        self._route: Route | None = None  # for a lap, in place of levels
        self.denominator, self._floor, self._branches = 1, NEGLIGIBLE, 0
        self.falls_short = False  # set as soon as there is sure to be `doubt`
        self._endings: dict[tuple[int, int, bool], int] = defaultdict(int)
        self._visits: dict[int, int] = defaultdict(int)
        if not self.tree.root:
            player = state.players[state.turn]
            self._endings[player.square, 0, bool(player.out)] = 1

    def steps(self) -> Iterator[None]:
        """Yields often, so that a caller can attend to other things."""
        if root := self.tree.root:
            yield from self._lap() if self.tree.horizon.until == "lap" else self._descend(root)
            self.falls_short = bool(self.doubt)

    def finished(self) -> "Walk":
        for _ in self.steps():
            pass
        return self

    def backwards(self) -> Iterator[tuple[Iterable[Node], bool]]:
        """The nodes that were followed, a group at a time, from the last to the root.

        With each is whether its children may be in any later group, and not only in the next.
        """
        for weights, _ in reversed(self._levels):
            yield weights, False
        for shared, lines, _, _ in reversed(self._route.stages if self._route else []):
            yield [(shared, self.tree.cash, decks, 1) for decks in lines], True

    def _lap(self) -> Iterator[None]:
        self._route = Route(self.tree, MOST_WORK)
        yield from self._route.steps()
        self._visits = yield from reached(self._route)
        self._endings[GO, 0, False] = self._visits.pop(AT_GO, 0)
        self.denominator = self._route.denominator

    def _descend(self, root: Node) -> Iterator[None]:
        tree = self.tree
        level: Frontier = {root: (1, {})}
        while (nodes := self._worth_following(level)) and len(self._levels) < DEEPEST:
            enough, above = self._allowance(), self.denominator
            self._levels.append(Level({}, scale := lcm(*{tree.total(node) for node in nodes})))
            self._rescale(scale)
            below: Frontier = {}
            for node in nodes:
                weight, seen = level[node]
                if self._work() > enough:  # and no later line that is less likely counts
                    self._floor = Fraction(weight, above)
                    break
                self._levels[-1].weights[node] = weight
                self._follow(node, weight, seen, scale // tree.total(node), below)
                yield
            level = below
            kept = sum(self._endings.values()) + sum(weight for weight, _ in below.values())
            self.falls_short = 1 - self._chance(kept) > MOST_OVERLOOKED

    def edges(self) -> Iterator[tuple[Edge, int]]:
        """Each branch that was followed, with the chance of taking it, over `denominator`."""
        unit = self.denominator
        for weights, scale in self._levels:
            for node, weight in weights.items():
                share = weight * unit // self.tree.total(node)
                for _, ways, edge, _, _ in self.tree.branches(node):
                    yield edge, share * ways
            unit //= scale

    @property
    def weights(self) -> dict[Ending, int]:
        """Over `denominator`."""
        return {Ending(*key): n for key, n in sorted(self._endings.items())}

    @property
    def endings(self) -> dict[Ending, Fraction]:
        return {ending: self._chance(n) for ending, n in self.weights.items()}

    @property
    def squares(self) -> dict[int, Fraction]:
        return self._by(0)

    @property
    def cash(self) -> dict[int, Fraction]:
        return self._by(1)

    @property
    def out(self) -> Fraction:
        return self._by(2).get(True, Fraction(0))

    @property
    def visits(self) -> dict[int, Fraction]:
        return {key: self._chance(n) for key, n in sorted(self._visits.items()) if key != JAILED}

    @property
    def jail(self) -> Fraction:
        return self._chance(self._visits.get(JAILED, 0))

    @property
    def remainder(self) -> Fraction:
        return 1 - self._chance(sum(self._endings.values()))

    @property
    def doubt(self) -> Fraction:
        """The remainder, if it is too large to overlook; otherwise 0."""
        return self.remainder if self.remainder > MOST_OVERLOOKED else Fraction(0)

    @property
    def has_mean(self) -> bool:
        """A remainder too small to matter to a chance may still hide a large sum of money."""
        return self.remainder <= MOST_FOR_A_MEAN

    @property
    def expected(self) -> Fraction:
        return self._chance(sum(change * n for (_, change, _), n in self._endings.items()))

    @property
    def variance(self) -> Fraction:
        squared = sum(change**2 * n for (_, change, _), n in self._endings.items())
        return self._chance(squared) - self.expected**2

    def _follow(
        self, node: Node, weight: int, seen: dict[int, int], unit: int, below: Frontier
    ) -> None:
        branches, seat = self.tree.branches(node), self.tree.seat
        start = self.tree.cash[seat]
        self._branches += len(branches)
        for _, ways, edge, cash, child in branches:
            share = unit * ways
            for square in edge.visited:
                self._visits[square] += (weight - seen.get(square, 0)) * share
            if child is None:
                self._endings[edge.square, cash[seat] - start, edge.out] += weight * share
                continue
            before, merged = below.get(child) or (0, {})
            below[child] = before + weight * share, merged
            for square, part in (seen | dict.fromkeys(edge.visited, weight)).items():
                merged[square] = merged.get(square, 0) + part * share

    def _worth_following(self, level: Frontier) -> list[Node]:
        """The likeliest first."""
        least = int(self._floor * self.denominator)
        likely = [node for node, (weight, _) in level.items() if weight >= least]
        return sorted(likely, key=lambda node: level[node][0], reverse=True)

    def _work(self) -> int:
        return self._branches + self.tree.work

    def _allowance(self) -> int:
        """A level may use only its share of the work that is left."""
        sharing = 2 * self.tree.horizon.turns + 1
        return self._work() + (MOST_WORK - self._work()) // sharing

    def _rescale(self, scale: int) -> None:
        self.denominator *= scale
        for ending in self._endings:
            self._endings[ending] *= scale
        for square in self._visits:
            self._visits[square] *= scale

    def _by(self, field: int) -> dict[int, Fraction]:
        weights: Counter[int] = Counter()
        for ending, weight in self._endings.items():
            weights[ending[field]] += weight
        return {key: self._chance(weight) for key, weight in sorted(weights.items())}

    def _chance(self, weight: int) -> Fraction:
        return Fraction(weight, self.denominator)
