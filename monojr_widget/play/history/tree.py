"""Every move played or tried, as a tree. Nothing in it is ever changed by a later move."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...bots.strategies import STRATEGIES
from ...core.errors import IllegalMove
from ...core.events import Event, Log
from ...core.luck import Luck, count_move, new_luck
from ...core.moves import Move
from ...core.plain import clone
from ...core.state import State
from ..setup import Setup
from .annotation import BLANK, Annotation, merged

ROOT = 0
MAX_NODES = 500_000
KEEP_EVERY = 32  # moves between kept states: little memory, and any other is a short replay away
RECENT = 8  # states that are kept too, since each board draws a move from the states before it


class Moment(NamedTuple):
    """The game after some move. Treat it as a value."""

    state: State
    luck: Luck
    memory: Any  # the bots'


def first_moment(setup: Setup) -> Moment:
    state, bots = setup.first_state(), STRATEGIES[setup.edition.game]
    return Moment(state, new_luck(), bots.new_memory(setup.edition.board, state))


def after_moves(setup: Setup, moment: Moment, moves: list[Move], log: Log) -> Moment:
    state, luck, memory = clone(moment.state), clone(moment.luck), clone(moment.memory)
    board = setup.edition.board
    for move in moves:
        count_move(luck, state, move)
        setup.rules.apply(board, state, move, log)
        STRATEGIES[setup.edition.game].remember(board, state, memory, move)
    return Moment(state, luck, memory)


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
    annotation: Annotation = BLANK
    copied: tuple[Annotation, ...] = ()  # what its move had, in each line that a fix took it from


class Tree:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.nodes = {ROOT: Node(ROOT, ROOT, kept=first_moment(setup))}
        self.newest = ROOT
        self.forks: set[Node] = set()  # every node that has had more than one child
        self._recent: dict[Node, Moment] = {}
        self._merged: dict[int, int] = {}  # each repeated node, and the one that took its place

    def find(self, number: int) -> Node | None:
        """That node, or the one that it was merged into; or None if it has been cut."""
        while number in self._merged:
            number = self._merged[number]
        return self.nodes.get(number)

    def is_main(self, node: Node) -> bool:
        """Whether it is the first of the moves from its parent."""
        return node.id == ROOT or self.nodes[node.parent].children[0] == node.id

    def child(self, parent: Node, move: Move | None) -> Node | None:
        return next((self.nodes[n] for n in parent.children if self.nodes[n].move == move), None)

    def follow(self, parent: Node, move: Move) -> Node:
        """An identical move, or else a new one."""
        return self.child(parent, move) or self.grow(parent, move)

    def main_line(self, node: Node) -> list[Node]:
        line = [node]
        while line[-1].children:
            line.append(self.nodes[line[-1].children[0]])
        return line

    def below(self, top: Node) -> list[Node]:
        """It and all that follows it. Parents come first, and a main line before its variations."""
        found, waiting = [], [top.id]
        while waiting:
            found.append(self.nodes[waiting.pop()])
            waiting += reversed(found[-1].children)
        return found

    def cut(self, top: Node) -> list[Node]:
        branch = self.below(top)
        self.nodes[top.parent].children.remove(top.id)
        for node in branch:
            del self.nodes[node.id]
        return branch

    def graft(self, parent: Node, branch: list[Node], place: int) -> None:
        """Put back what was cut. Moves that were played again meanwhile merge with it."""
        top = branch[0]
        top.parent = parent.id
        twin = self.child(parent, top.move)
        self.nodes |= {node.id: node for node in branch}
        pairs = [(top, twin)] if twin else []
        parent.children[:] = [n for n in parent.children if not twin or n != twin.id]
        parent.children.insert(place, top.id)
        for kept, repeat in pairs:
            self._merged[repeat.id] = kept.id
            kept.annotation = merged(kept.annotation, repeat.annotation)
            for child in [self.nodes[number] for number in self.nodes.pop(repeat.id).children]:
                if same := self.child(kept, child.move):
                    pairs.append((same, child))
                else:
                    child.parent = kept.id
                    kept.children.append(child.id)
        self.forks |= {parent, *(kept for kept, _ in pairs)}

    def grow(self, parent: Node, move: Move, number: int | None = None) -> Node:
        """Add a legal move. A record gives the node's `number`; otherwise it is the next."""
        if len(self.nodes) > MAX_NODES:
            raise IllegalMove(f"A game holds at most {MAX_NODES:,} moves. Start a new one.")
        events: list[Event] = []
        before = self.moment(parent)
        after = after_moves(self.setup, before, [move], events)
        number = self.newest + 1 if number is None else number
        depth = parent.depth + 1
        kept = None if depth % KEEP_EVERY else after
        node = Node(number, parent.id, depth, move, tuple(events), before.state.turn_number, kept)
        self.newest = max(self.newest, number)
        self.nodes[number] = node
        parent.children.append(number)
        if len(parent.children) > 1:
            self.forks.add(parent)
        self._remember(node, after)
        return node

    def moment(self, node: Node) -> Moment:
        moves, above = [], node
        while not (moment := above.kept or self._recent.get(above)):
            assert above.move is not None
            moves.append(above.move)
            above = self.nodes[above.parent]
        if moves:
            self._remember(node, moment := after_moves(self.setup, moment, moves[::-1], None))
        return moment

    def _remember(self, node: Node, moment: Moment) -> None:
        self._recent = dict([*self._recent.items(), (node, moment)][-RECENT:])
