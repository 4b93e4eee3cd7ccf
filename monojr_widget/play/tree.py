"""Every move played or tried, as a tree. Nothing in it is ever changed by a later move."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.errors import IllegalMove
from ..core.events import Event, Log
from ..core.luck import Luck, count_move, new_luck
from ..core.moves import Move
from ..core.plain import clone
from ..core.state import State
from .setup import Setup

ROOT = 0
MAX_NODES = 500_000
KEEP_EVERY = 32  # moves between kept states: little memory, and any other is a short replay away


class Moment(NamedTuple):
    """The game after some move. Treat it as a value."""

    state: State
    luck: Luck


@dataclass(slots=True, eq=False)
class Node:
    id: int
    parent: int  # the root is its own parent
    depth: int = 0
    move: Move | None = None
    events: tuple[Event, ...] = ()
    turn: int = 0  # the turn that the move was part of; 0 for the opening roll
    kept: Moment | None = None
    children: list[int] = field(default_factory=list)  # the main line first
    note: str = ""


class Tree:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        first = Moment(setup.first_state(), new_luck())
        self.nodes = {ROOT: Node(ROOT, ROOT, kept=first)}
        self._newest = ROOT
        self._recent = (ROOT, first)

    def child(self, parent: Node, move: Move) -> Node | None:
        return next((self.nodes[n] for n in parent.children if self.nodes[n].move == move), None)

    def grow(self, parent: Node, move: Move, number: int | None = None) -> Node:
        """Add a legal move. A record gives the node's `number`; otherwise it is the next."""
        if len(self.nodes) > MAX_NODES:
            raise IllegalMove(f"A game holds at most {MAX_NODES:,} moves. Start a new one.")
        events: list[Event] = []
        before = self.moment(parent)
        after = self._after(before, [move], events)
        number = self._newest + 1 if number is None else number
        depth = parent.depth + 1
        kept = None if depth % KEEP_EVERY else after
        node = Node(number, parent.id, depth, move, tuple(events), before.state.turn_number, kept)
        self._newest = max(self._newest, number)
        self.nodes[number] = node
        parent.children.append(number)
        self._recent = (number, after)
        return node

    def moment(self, node: Node) -> Moment:
        number, recent = self._recent
        if number == node.id:
            return recent
        moves, above = [], node
        while above.kept is None and above.id != number:
            assert above.move is not None
            moves.append(above.move)
            above = self.nodes[above.parent]
        moment = self._after(above.kept or recent, moves[::-1], None)
        self._recent = (node.id, moment)
        return moment

    def _after(self, moment: Moment, moves: list[Move], log: Log) -> Moment:
        state, luck = clone(moment.state), clone(moment.luck)
        for move in moves:
            count_move(luck, state, move)
            self.setup.rules.apply(self.setup.edition.board, state, move, log)
        return Moment(state, luck)
