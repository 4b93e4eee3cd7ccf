"""Why one square has its chance: the branches that lead there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count

from ...core.moves import Move
from .spots import Run
from .tree import Node
from .walk import Walk

MOST_TWIGS = 150


@dataclass(eq=False)
class Twig:
    moves: tuple[Move | None, ...]  # any of these
    square: int  # where the pawn then stands
    path: tuple[tuple[int, int], ...]  # (weight, out of) for each branch from the root to this
    reach: Fraction  # their product
    onward: Fraction  # the chance, from here, of the square that was asked about
    twigs: "list[Twig]" = field(default_factory=list)  # empty at an end, and past the size limit


class Working:
    """Run `steps` to its end, and then read `twigs`. With `visiting`, any landing counts."""

    def __init__(self, walk: Walk, square: int, visiting: bool) -> None:
        self._walk, self._square, self._visiting = walk, square, visiting
        # For each level: each node's chance of the square, over a common denominator.
        self._onward: list[tuple[dict[Node | None, int], int]] = [({}, 1)]
        self.twigs: list[Twig] = []

    def steps(self) -> Iterator[None]:
        tree = self._walk.tree
        if not (tree and tree.root):
            return
        for nodes, scale in reversed(self._walk.levels):
            below, certain = self._onward[0]
            chances: dict[Node | None, int] = {}
            for node in nodes:
                chances[node] = (scale // tree.total(node)) * sum(
                    ways * (certain if self._hits(run, child) else below.get(child, 0))
                    for _, ways, run, _, child in tree.branches(node)
                )
                yield
            self._onward.insert(0, (chances, certain * scale))
        self._grow(tree.root)

    def _hits(self, run: Run, child: Node | None) -> bool:
        if self._visiting:
            return self._square in run.visited
        return child is None and run.square == self._square

    def _grow(self, root: Node) -> None:
        """The twigs that add most are opened first."""
        trunk, serial, size = Twig((), 0, (), Fraction(1), Fraction(1)), count(), 0
        closed = [(Fraction(-1), next(serial), trunk, root)]
        while closed and size < MOST_TWIGS:
            _, _, parent, node = heappop(closed)
            for twig, child in self._twigs_of(parent, node):
                parent.twigs.append(twig)
                size += 1
                if child:
                    heappush(closed, (-twig.reach * twig.onward, next(serial), twig, child))
        self.twigs = trunk.twigs

    def _twigs_of(self, parent: Twig, node: Node) -> Iterator[tuple[Twig, Node | None]]:
        tree, (below, certain) = self._walk.tree, self._onward[len(parent.path) + 1]
        assert tree
        total = tree.total(node)
        for moves, ways, run, _, child in tree.branches(node):
            hit = self._hits(run, child)
            onward = Fraction(1) if hit else Fraction(below.get(child, 0), certain)
            if onward:
                path, reach = (*parent.path, (ways, total)), parent.reach * Fraction(ways, total)
                yield Twig(moves, run.square, path, reach, onward), None if hit else child
