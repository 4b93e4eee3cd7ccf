"""How compiled games stop to ask a learner's function, and are told what it chose."""

from dataclasses import dataclass
from typing import Annotated

from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.plain import Room
from ..core.state import MAX_SQUARES, State, Step, due
from ..editions.edition import Board
from ..rules.rulebook import Rulebook, legal_choices

MOST_MOVES = 4 * MAX_SQUARES + 16  # four for each deed, and the answers
PER_VERB = 2**8  # a listed move is its verb, plus so many times its value


@dataclass(slots=True)
class LegalMoves:
    """Those where play has stopped. With none, all the games are over."""

    count: int
    moves: Annotated[list[int], Room(MOST_MOVES)]


@dataclass(slots=True)
class Answer:
    given: int  # if not, the built-in bot decides
    move: Move


def list_moves(rules: Rulebook, board: Board, state: State, legal: LegalMoves) -> None:
    if due(state).step == Step.ROLL:
        _list(legal, simple(Verb.ROLL, 0, UNTOLD))
    for move in legal_choices(rules, board, state, due(state).seat):
        _list(legal, move)


def listed_move(seat: int, code: int) -> Move:
    value, verb = divmod(code, PER_VERB)
    return simple(Verb(verb), seat, value)


def _list(legal: LegalMoves, move: Move) -> None:
    legal.moves[legal.count] = move.verb + PER_VERB * move.value
    legal.count += 1
