"""What else a player might have done. Trying every legal move would take too long."""

from itertools import groupby

from ...bots.strategies import STRATEGIES
from ...core.moves import UNTOLD, Move, Verb
from ...core.state import State, Step, due
from ...play.history.tree import Moment
from ...play.moves.legality import legal_moves
from ...play.setup import Setup

_NOBODY_CHOOSES = (Verb.DRAW, Verb.RESHUFFLE, Verb.TIME)
_RAISING_MONEY = (Verb.MORTGAGE, Verb.SELL)
_EXTREMES = (0, 2**32 - 1)  # a bot that draws lots takes its first move, and its last


def as_chosen(move: Move) -> Move:
    """A player chooses to roll, and not what comes up."""
    return move._replace(value=UNTOLD) if move.verb in (Verb.ROLL, Verb.DRAW) else move


def bots_move(setup: Setup, moment: Moment) -> Move | None:
    """What the built-in bot that is due is sure to play; None if it would draw lots."""
    state, bots = moment.state, STRATEGIES[setup.edition.game]
    task = due(state)
    if task.step == Step.CARD:
        return legal_moves(setup, state, task.seat)[0]
    moves = {
        bots.choose(setup.edition.board, state, moment.memory, setup.bots[task.seat], at_random)
        for at_random in _EXTREMES
    }
    return moves.pop() if len(moves) == 1 else None


def alternatives(setup: Setup, state: State, played: Move, own: Move | None) -> list[Move | None]:
    """The bot's `own` move, and the first and last legal move of each kind.

    Mortgaging and selling are tried only for a debt. For a move out of turn, None is to wait.
    """
    if played.verb in _NOBODY_CHOOSES:
        return []
    if played.seat != due(state).seat:
        return [None]
    tried = [own]
    for verb, alike in groupby(legal_moves(setup, state, played.seat), lambda move: move.verb):
        if verb not in _RAISING_MONEY or due(state).step == Step.DEBT:
            moves = list(alike)
            tried += [moves[0], moves[-1]]
    return [move for move in dict.fromkeys(tried) if move and move != as_chosen(played)]
