"""Correcting a slip: a move is replaced, added or removed, and the later ones are played again."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..core.errors import IllegalMove
from ..core.moves import Move, Verb
from ..core.state import State, Step, due, is_rent_throw
from ..core.turns import MAX_MOVES_IN_A_TURN
from ..core.words import several
from .history.annotation import BLANK, Annotation, merged, with_words, words_of
from .history.tree import Moment, Node
from .match import Match
from .moves.autoplay import automatic_move
from .moves.legality import why_not
from .moves.notation import write_move
from .what_if import CHANCE, read_other_moves

_ROLL_TO_MOVE = (Step.ROLL,)
_ANY_TURN = (0, 0)


class Correction(NamedTuple):
    """What became of the later moves when `game.correct` fixed a slip.

    Attributes:
        kept: How many of the later moves were played again.
        left: How many could not be. The old line of play still has them.
        problem: A sentence that names the first of those and says why, or None.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.roll(2)
        >>> game.roll(6)
        >>> game.goto(0)
        >>> fixed = game.correct("roll 3")
        >>> fixed.kept, fixed.left, fixed.problem
        (1, 0, None)
    """

    kept: int  # how many of the later moves
    left: int  # how many could not be kept; the old line still has them
    problem: str | None  # names the first of those, and why

    def __repr__(self) -> str:
        kept = f"Corrected, with {several(self.kept, 'later move')} kept."
        return f"{kept} {self.problem} The old line is now a variation." if self.problem else kept


class Recorded(NamedTuple):
    """A move of the old line, with what it answered."""

    node: Node
    move: Move
    question: tuple[int, ...]
    subject: int  # the square or deck that was in question
    turn: tuple[int, int]  # the round, and whose turn it was


class Corrector:
    """It starts just before `old`. Play the change on the match, and then `carry_on`.

    The new line is only a variation until `finish`, so a correction left half done loses nothing.
    """

    def __init__(self, match: Match, old: Node, *, adding: bool = False) -> None:
        tree = match.tree
        if old.annotation.name and not tree.is_main(old):
            raise IllegalMove("This move starts a variation. Go back to the game to fix a slip.")
        self.adding = adding  # moves go in before `old`, until told to carry on
        self.kept = 0
        self.dropped: list[tuple[Recorded, str]] = []  # each with the reason
        self._match, self._old, self._keeps_old = match, old, adding
        self._line, self._newest = match.cursor.line_as_played(), tree.newest
        self._was_main = all(map(tree.is_main, self._line[old.depth :]))
        self._sources: dict[Node, Node] = {}  # for a node of the new line, its move in the old
        self._later = [self._recall(node) for node in self._line[old.depth + (not adding) :]]
        self._by_turn: OrderedDict[tuple[int, int], deque[Recorded]] | None = None
        self._shifts = False
        self._turn: tuple[int, int] | None = None
        match.seek(old.depth - 1)
        self._places = {match.cursor.node}

    @property
    def waiting(self) -> int:
        return len(self._later) - self.kept - len(self.dropped)

    def waits_at(self, node: Node) -> bool:
        return node in self._places

    def replace(self, moves: Sequence[Move]) -> None:
        """The slip's annotation goes to the same move, if that is among these, or to the first."""
        cursor, played = self._match.cursor, []
        for move in moves:
            cursor.goto(self._match.tree.follow(cursor.node, move))
            played.append(cursor.node)
        for node in [*(each for each in played if each.move == self._old.move), *played][:1]:
            self._sources[node] = self._old

    def moved(self) -> None:
        """After a move that is part of the correction."""
        self._places.update(self._played())

    def carry_on(self) -> None:
        """Until no later move is `waiting`, or a person is asked something new."""
        match, tree, node = self._match, self._match.tree, self._match.cursor.node
        self.adding, turns, unrecorded = False, self._turns(), 0
        while unrecorded < MAX_MOVES_IN_A_TURN:
            moment = tree.moment(node)
            self._drop_turns_gone_by(moment.state)
            key = _ANY_TURN if self._shifts else _turn_of(moment.state)
            if recorded := self._answer(moment.state, turns.get(key, deque())):
                node, unrecorded = tree.follow(node, recorded.move), 0
                self.kept += 1
                self._sources[node] = recorded.node
            elif self.waiting and (move := self._automatic(moment)):
                node, unrecorded = tree.follow(node, move), unrecorded + 1
            else:
                break
        match.goto(node.id)
        match.browsing, self._places = False, {node}

    @property
    def changes_nothing(self) -> bool:
        """So far it has only followed the old line, and it has not got to the end of the moves."""
        return bool(self.waiting) and not self._parted()

    def finish(self) -> Correction:
        """The new line, as far as it has got, becomes the main one."""
        match, end = self._match, self._match.cursor.node
        if not self.changes_nothing:
            parted, surplus = self._parted(), self._surplus()
            line = [match.tree.nodes[parted[0].parent], *parted] if parted else [end]
            written = self._carried(parted)
            if stranded := self._stranded(surplus, list(written.values())):
                written[end] = with_words(written.get(end, end.annotation), stranded)
            match.edits.lay_line("fix", self._old, line, self._newest, written, surplus)
            match.cursor.restart(end)
        return Correction(self.kept, len(self._later) - self.kept, self._problem())

    def cancel(self) -> None:
        if new := [node for node in self._played() if node.id > self._newest]:
            self._match.edits.delete(new[0])
        for node in (self._line[-1], self._old):
            if node.id in self._match.tree.nodes:
                self._match.goto(node.id)

    def _recall(self, node: Node) -> Recorded:
        tree = self._match.tree
        state = tree.moment(tree.nodes[node.parent]).state
        assert node.move
        return Recorded(node, node.move, _question(state), due(state).subject, _turn_of(state))

    def _turns(self) -> OrderedDict[tuple[int, int], deque[Recorded]]:
        """Each turn keeps its own moves, unless a roll was missed or was entered twice."""
        if self._by_turn is None:
            played = self._played()
            odd = played if self._keeps_old else [] if played else [self._old]
            self._shifts = any(node.move and node.move.verb == Verb.ROLL for node in odd)
            self._by_turn = OrderedDict()
            for each in self._later:
                key = _ANY_TURN if self._shifts else each.turn
                self._by_turn.setdefault(key, deque()).append(each)
        return self._by_turn

    def _drop_turns_gone_by(self, state: State) -> None:
        turns, gone = self._turns(), list[Recorded]()
        if not self._shifts and state.turn_number:
            if self._turn and self._turn != _turn_of(state):
                gone += turns.pop(self._turn, ())
            self._turn = _turn_of(state)
        while turns and (state.over or (self._turn and next(iter(turns))[0] < state.round_number)):
            gone += turns.popitem(last=False)[1]
        reason = "The game is over by then." if state.over else "That turn ends without it."
        self.dropped += [(each, reason) for each in gone]

    def _answer(self, state: State, moves: deque[Recorded]) -> Recorded | None:
        """The next move that fits. Any that answered what is no longer asked are dropped."""
        while moves:
            head, asked = moves[0], _question(state)
            if self._shifts and head.move.verb in CHANCE:
                head = head._replace(move=head.move._replace(seat=due(state).seat))
            reason = why_not(self._match.setup, state, head.move)
            if not reason and (head.move.verb != Verb.ROLL or head.question == asked):
                moves.popleft()
                return head
            ahead = takewhile(lambda each: not _rolls_to_move(each), moves)
            moot = asked == _ROLL_TO_MOVE or any(each.question == asked for each in ahead)
            if _rolls_to_move(head) or not moot:
                return None
            self.dropped.append((moves.popleft(), reason or "That throw is no longer needed."))
            if head.question == asked != _ROLL_TO_MOVE:
                return None
        return None

    def _automatic(self, moment: Moment) -> Move | None:
        """A learner's function may fail, so it is left to be asked in the usual way."""
        setup = self._match.setup
        own = callable(setup.seats[due(moment.state).seat].strategy)
        return None if own else automatic_move(setup, *moment)

    def _played(self) -> list[Node]:
        cursor = self._match.cursor
        return cursor.line[self._old.depth : cursor.depth + 1]

    def _parted(self) -> list[Node]:
        """The new line, from where it leaves the old one."""
        old = set(self._line)
        return [node for node in self._played() if node not in old]

    def _surplus(self) -> list[Node]:
        """Moves from the new line's end, which would pass for a part of it.

        A fix in a variation deletes only from that variation.
        """
        tree, end = self._match.tree, self._match.cursor.node
        after = [tree.nodes[number] for number in end.children]
        return [node for node in after if self._was_main or node in self._line]

    def _carried(self, parted: Sequence[Node]) -> dict[Node, Annotation]:
        """Each move brings its annotation. A line that it takes over loses its name."""
        written = {node: node.annotation._replace(name="") for node in parted}
        sources = set(self._sources.values())
        for node, source in self._sources.items():
            if node is not source:
                own = BLANK if node in sources else written.get(node, node.annotation)
                name = source.annotation.name if source is self._old else ""
                written[node] = merged(source.annotation._replace(name=name), own, source.copied)
                node.copied = tuple({*source.copied, source.annotation} - {BLANK})
        return written

    def _stranded(self, surplus: Sequence[Node], written: Sequence[Annotation]) -> list[str]:
        """The words that would be nowhere, once the `surplus` is deleted."""
        tree = self._match.tree
        going = [node for top in surplus for node in tree.below(top)]
        words = dict.fromkeys(text for node in going for text in words_of(node.annotation))
        staying = set(tree.nodes.values()).difference(going) if words else ()
        elsewhere = [each for node in staying for each in (node.annotation, *node.copied)]
        kept = {text for annotation in (*written, *elsewhere) for text in words_of(annotation)}
        return [f"On a move that was left out: {text}" for text in words if text not in kept]

    def _problem(self) -> str | None:
        setup, left = self._match.setup, list(self.dropped)
        if stuck := next((moves[0] for moves in self._turns().values() if moves), None):
            left.append((stuck, why_not(setup, self._match.state, stuck.move) or ""))
        if not left:
            return None
        first, reason = min(left, key=lambda each: each[0].node.depth)
        what = f"{setup.names[first.move.seat]}'s {write_move(setup.edition, first.move)!r}"
        return f"{what} in turn {first.node.turn} no longer fits. {reason}".strip()


def replacing(match: Match, old: Node, texts: Sequence[object], by: object = None) -> Corrector:
    """Play `texts`, which may be none, in place of the move that made `old`; and carry on."""
    moves = read_other_moves(match, old, texts, by)
    corrector = Corrector(match, old)
    corrector.replace(moves)
    corrector.carry_on()
    return corrector


def _rolls_to_move(recorded: Recorded) -> bool:
    return recorded.move.verb == Verb.ROLL and recorded.question == _ROLL_TO_MOVE


def _question(state: State) -> tuple[int, ...]:
    """A throw that multiplies a rent is no roll to move."""
    task = due(state)
    if task.step == Step.ROLL and not is_rent_throw(task):
        return _ROLL_TO_MOVE
    return task.step, task.seat, task.subject


def _turn_of(state: State) -> tuple[int, int]:
    return state.round_number, state.turn
