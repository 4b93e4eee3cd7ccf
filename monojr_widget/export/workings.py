"""The working behind each square's chance. Many positions share one, so it is worded only once."""

from collections.abc import Hashable, Sequence
from typing import TypeAlias

from ..analysis.odds.horizon import Horizon
from ..analysis.odds.walk import Walk
from ..analysis.odds.working import Branch, Working
from ..protocol.blocks import Block, WorkingBlock
from ..view.panels.odds_exact import both_ways
from ..view.panels.odds_question import OddsQuestion
from ..view.panels.working import which_ways, working_block
from ..view.text.wording import Wording
from .packing import Packer

BySquare: TypeAlias = list[tuple[int, list[Block]]]


class Workings:
    def __init__(self, wording: Wording, packer: Packer) -> None:
        self._wording, self._packer = wording, packer
        self._blocks: dict[Hashable, list[list[Block]]] = {}

    def by_square(self, walk: Walk) -> list[BySquare]:
        """What choosing a square adds: first where endings are counted, and then landings."""
        ends, lands, differing = walk.squares, walk.visits, _differing(walk)
        left_out, found = (walk.doubt, bool(walk.remainder)), {}
        for square in sorted({*ends, *lands}):
            ending = landing = Working(walk, [square], visiting=False).finished().branches
            if square in differing:
                landing = Working(walk, [square], visiting=True).finished().branches
            key = square, left_out, _key_of(ending), square in differing and _key_of(landing)
            if key not in self._blocks:
                self._blocks[key] = self._worded(walk, square, ending, landing)
            found[square] = self._blocks[key]
        return [[(square, both[way]) for square, both in found.items()] for way in (0, 1)]

    def _worded(
        self, walk: Walk, square: int, ending: list[Branch], landing: list[Branch]
    ) -> list[list[Block]]:
        wording, add = self._wording, self._packer.add
        chances = add(both_ways(OddsQuestion(wording, "", Horizon("roll"), False, (square,)), walk))
        ends = working_block(wording, [square], False, ending, walk)
        ends["branches"] = add(ends["branches"])
        if landing is ending:
            lands: WorkingBlock = {**ends, "title": which_ways(wording, [square], True)}
        else:
            lands = working_block(wording, [square], True, landing, walk)
        return [add([chances, ends]), add([chances, lands])]


def _differing(walk: Walk) -> set[int]:
    """For any other square, the ways to land on it are the ways to end on it."""
    squares: set[int] = set()
    for edge, _ in walk.edges():
        squares |= {*edge.visited} ^ (set() if edge.shared else {edge.square})
    return squares


def _key_of(branches: Sequence[Branch]) -> Hashable:
    """All that their wording depends on. It leaves out the seat, so that players share a block."""
    return tuple(
        (
            tuple(move and (move.verb, move.value) for move in branch.moves),
            branch.square,
            branch.path,
            branch.onward.as_integer_ratio(),
            _key_of(branch.branches),
        )
        for branch in branches
    )
