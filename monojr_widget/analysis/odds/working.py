"""Why a square, or any of several, has its chance: the branches that lead there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from math import prod
from typing import NamedTuple

from ...core.moves import Move
from .state_graph import Edge
from .tree import Node, Tree
from .walk import Walk

MOST_BRANCHES = 150
CERTAIN = Fraction(1)


@dataclass(eq=False)
class Branch:
    moves: tuple[Move | None, ...]  # any of these
    square: int  # where the pawn then stands
    path: tuple[tuple[int, int], ...]  # (weight, out of) for each branch from the root to this
    onward: Fraction  # the chance, from here, of the square that was asked about
    # Empty at an end, and past the size limit.
    branches: "list[Branch]" = field(default_factory=list)

    @property
    def chance(self) -> Fraction:
        """Of taking its path, and then reaching the square."""
        ways, totals = zip(self.onward.as_integer_ratio(), *self.path, strict=True)
        return Fraction(prod(ways), prod(totals))


class Solved(NamedTuple):
    """A node with its chance. A walk may meet the same node again, and follow less of it then."""

    node: Node
    onward: int  # its chance of the square, over the walk's denominator
    children: "dict[int, Solved | None]"  # by branch, for those that lead there; None if at once


class Working:
    """Run `steps` to its end, and then read `branches`. With `visiting`, any landing counts."""

    def __init__(self, walk: Walk, squares: Iterable[int], visiting: bool) -> None:
        self._walk, self._squares, self._visiting = walk, frozenset(squares), visiting
        self.branches: list[Branch] = []

    def steps(self) -> Iterator[None]:
        tree = self._walk.tree
        if not tree.root:
            return
        later: dict[Node | None, Solved] = {}
        for nodes, skips_groups in self._walk.backwards():
            group: dict[Node | None, Solved] = {}
            for node in nodes:
                group[node] = self._solve(tree, node, later)
                yield
            if skips_groups:
                later |= group
            else:
                later = group
        if tree.root in later:
            self._grow(tree, later[tree.root])

    @property
    def chance(self) -> Fraction:
        return sum((branch.chance for branch in self.branches), Fraction(0))

    def finished(self) -> "Working":
        for _ in self.steps():
            pass
        return self

    def _solve(self, tree: Tree, node: Node, later: dict[Node | None, Solved]) -> Solved:
        children: dict[int, Solved | None] = {}
        weight = 0
        for place, (_, ways, edge, _, child) in enumerate(tree.branches(node)):
            if self._hits(edge, child):
                children[place] = None
                weight += ways * self._walk.denominator
            elif (below := later.get(child)) and below.onward:
                children[place] = below
                weight += ways * below.onward
        return Solved(node, weight // tree.total(node), children)

    def _hits(self, edge: Edge, child: Node | None) -> bool:
        if self._visiting:
            return not self._squares.isdisjoint(edge.visited)
        return child is None and edge.square in self._squares

    def _grow(self, tree: Tree, root: Solved) -> None:
        """The branches that add most are opened first."""
        top, serial, size = Branch((), 0, (), CERTAIN), count(), 0
        closed = [(-CERTAIN, next(serial), top, root)]
        while closed and size < MOST_BRANCHES:
            _, _, parent, solved = heappop(closed)
            branches, total = tree.branches(solved.node), tree.total(solved.node)
            for place, child in solved.children.items():
                moves, ways, edge, _, _ = branches[place]
                path = (*parent.path, (ways, total))
                onward = Fraction(child.onward, self._walk.denominator) if child else CERTAIN
                parent.branches.append(branch := Branch(moves, edge.square, path, onward))
                size += 1
                if child:
                    heappush(closed, (-branch.chance, next(serial), branch, child))
        self.branches = top.branches
