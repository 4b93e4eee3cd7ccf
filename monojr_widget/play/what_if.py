"""Playing a line again with one move changed, to ask "what if?"."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from textwrap import shorten

from ..core.errors import IllegalMove
from ..core.luck import DECKS, DICE
from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.state import State, Step, due
from ..core.turns import MAX_MOVES_IN_A_TURN
from .history.annotation import MAX_VARIATION_NAME
from .history.tree import Moment, Node, Tree, after_moves
from .match import Match
from .moves.autoplay import due_move, follow_up
from .moves.legality import check, why_not
from .moves.notation import read_move
from .seats import Seat
from .setup import Setup

MOST_EXTRA_ROUNDS = 200  # past the end of a finished game
CHANCE = (Verb.ROLL, Verb.DRAW)
_ANSWERS = (Verb.ACCEPT, Verb.REJECT)


def what_if(
    match: Match, old: Node, text: object, by: object, word: Callable[[Move, int], str]
) -> Node:
    """Play `text` in place of the move that made `old`. Returns the variation's first node.

    `word` puts a move, and the subject of the task that it answers, into words for its name.
    """
    tree, line = match.tree, match.cursor.line_as_played()[old.depth - 1 :]
    (move,), newest = read_other_moves(match, old, [text], by), tree.newest
    words = word(move, due(tree.moment(line[0]).state).subject)
    first = tree.follow(line[0], move)
    match.goto(first.id)
    if not tree.is_main(first):
        played = [first, *_play_on(tree, first, _Script(tree, line))]
        name = shorten(f"What if {words}?", MAX_VARIATION_NAME, placeholder="…?")
        named = first.annotation._replace(name=first.annotation.name or name)
        match.edits.lay_line("what-if", old, played, newest, {first: named})
    match.cursor.restart(first)
    return first


def read_other_moves(match: Match, old: Node, texts: Sequence[object], by: object) -> list[Move]:
    """All are checked before any is played, so a refusal changes nothing."""
    setup, moment, moves = match.setup, match.tree.moment(match.tree.nodes[old.parent]), []
    for text in texts:
        move = read_move(setup.edition, moment.state, text, match.seat(by, moment.state))
        check(setup, moment.state, move)
        if move.value == UNTOLD:
            raise IllegalMove('Say what came up instead, as in "roll 3" or "draw to-0".')
        moves.append(move)
        moment, by = after_moves(setup, moment, [move], None), None
    if moves[:1] == [old.move]:
        raise IllegalMove("Give a move that differs from the one that was played.")
    return moves


class _Script:
    """What a line holds in store: each seat's later rolls, each deck's cards, people's choices."""

    def __init__(self, tree: Tree, line: Sequence[Node]) -> None:
        self._setup = tree.setup
        self._stand_ins = _with_stand_ins(tree.setup)
        self._people_roll = replace(
            self._stand_ins, seats=tuple(Seat(name, None) for name in tree.setup.names)
        )
        self._chance: dict[tuple[int, int], int] = {}
        self._choices: dict[object, deque[Move]] = defaultdict(deque)
        for before, node in pairwise(line):
            moment = tree.moment(before)
            assert node.move
            choices = self._choices[_place(moment.state)]
            if node.move.verb in CHANCE:
                self._chance[_slot(moment)] = node.move.value
            elif before is not line[0] and self._is_person(node.move.seat):
                choices.append(node.move)
        self.end = tree.moment(line[-1]).state

    def next_move(self, moment: Moment) -> Move:
        state, task = moment.state, due(moment.state)
        if more := follow_up(self._setup, state, moment.memory):
            return more
        choices = self._choices.get(_place(state))
        if task.step == Step.ROLL:
            while choices and choices[0].verb in _ANSWERS and choices[0].seat == task.seat:
                choices.popleft()  # to an offer that has not come this time
        if choices and not why_not(self._setup, state, choices[0]):
            return choices.popleft()
        person = self._is_person(task.seat)
        just_rolled = person and choices is not None and task.step == Step.ROLL
        move = due_move(self._people_roll if just_rolled else self._stand_ins, *moment)
        assert move
        if move.verb in CHANCE and (value := self._chance.get(_slot(moment))) is not None:
            recorded = simple(move.verb, move.seat, value)
            return move if why_not(self._setup, state, recorded) else recorded
        return move

    def _is_person(self, seat: int) -> bool:
        """A learner's function counts as one, since it may fail or change its mind."""
        return not isinstance(self._setup.seats[seat].strategy, str)


def _play_on(tree: Tree, node: Node, script: _Script) -> Iterator[Node]:
    """As far as the line went; or if that was to the end, to the end."""
    moment, end, in_turn = tree.moment(node), script.end, 0
    while not moment.state.over and in_turn < MAX_MOVES_IN_A_TURN:
        state = moment.state
        if end.over and state.round_number > end.round_number + MOST_EXTRA_ROUNDS:
            return
        if not end.over and state.turn_number >= max(end.turn_number, 1):
            return
        node = tree.follow(node, script.next_move(moment))
        yield node
        moment = tree.moment(node)
        in_turn = in_turn + 1 if moment.state.turn_number == state.turn_number else 0


def _with_stand_ins(setup: Setup) -> Setup:
    """A built-in bot answers a question that a person was never asked."""
    seats = (seat.stand_in(setup.edition.game) for seat in setup.seats)
    return replace(setup, seats=tuple(seats), dice="computer")


def _place(state: State) -> object:
    return state.turn_number, state.turn, state.players[state.turn].square


def _slot(moment: Moment) -> tuple[int, int]:
    """Which of a seat's rolls, or of a deck's cards, is due."""
    task = due(moment.state)
    stream = DICE + task.seat if task.step == Step.ROLL else DECKS + task.subject
    return stream, moment.luck.counts[stream]
