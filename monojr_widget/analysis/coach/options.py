"""The moves that the coach tries."""

from collections.abc import Hashable

from ...bots.strategies import STRATEGIES
from ...core.moves import Move, Verb, simple
from ...core.plain import clone
from ...core.state import State, Step, due
from ...play.history.tree import Moment
from ...play.moves.legality import legal_moves
from ...play.setup import Setup
from ..review.alternatives import bots_move

MOST_OPTIONS = 24
_RAISING_MONEY = (Verb.MORTGAGE, Verb.SELL)
_ON_A_DEED = (Verb.BUILD, Verb.REDEEM, *_RAISING_MONEY)


def options(setup: Setup, moment: Moment) -> list[Move]:
    """The listed moves, the built-in bot's own, which may be another bid, and a trade.

    Money is raised only for a debt or a price. One deed stands for its group. An option goes by
    the first of its moves: see `moves_of`.
    """
    state = moment.state
    if state.over or due(state).step == Step.CARD:
        return []
    task = due(state)
    short = task.amount - state.players[task.seat].cash
    loans = _loans(setup, state) if short > 0 else {}
    kept: dict[Hashable, Move] = {}
    for move in legal_moves(setup, state, task.seat):
        enough = _enough(loans, move, short)
        if move.verb not in _RAISING_MONEY or task.step == Step.DEBT:
            kept[_likeness(setup, [move])] = move
        elif enough and sum(loans[each] for each in enough[1:]) < short:  # so it is needed too
            kept[_likeness(setup, enough)] = move
    own = bots_move(setup, moment)
    if not (own and own.verb == Verb.OFFER) and (trade := _hard_bots_offer(setup, moment)):
        kept = {trade: trade, **kept}
    if own:
        kept[_likeness(setup, _enough(loans, own, short) or [own])] = own
    tried = list(kept.values())[:MOST_OPTIONS]
    tried = tried if own is None or own in tried else [*tried[:-1], own]
    return sorted(tried, key=lambda move: move[:3])  # so that the order gives nothing away


def moves_of(setup: Setup, moment: Moment, move: Move) -> list[Move]:
    """All of an option. Who mortgages for want of a deed's price raises it all, and buys."""
    state, task = moment.state, due(moment.state)
    short = task.amount - state.players[task.seat].cash
    loans = _loans(setup, state) if short > 0 and move.verb == Verb.MORTGAGE else {}
    enough = _enough(loans, move, short)
    return [*enough, simple(Verb.BUY, move.seat, 0)] if enough else [move]


def _hard_bots_offer(setup: Setup, moment: Moment) -> Move | None:
    """The default bot looks for a trade only now and then."""
    state, bots = moment.state, STRATEGIES[setup.edition.game]
    if due(state).step != Step.ROLL or Verb.OFFER not in setup.rules.verbs:
        return None
    move = bots.choose(setup.edition.board, state, moment.memory, bots.plain("hard", {}), 0)
    return move if move.verb == Verb.OFFER else None


def _loans(setup: Setup, state: State) -> dict[Move, int]:
    """What each mortgage would raise towards the deed that is on offer."""
    task, loans = due(state), {}
    for move in legal_moves(setup, state, task.seat) if task.step == Step.BUY else []:
        if move.verb == Verb.MORTGAGE:
            setup.rules.apply(setup.edition.board, after := clone(state), move, None)
            loans[move] = after.players[task.seat].cash - state.players[task.seat].cash
    return loans


def _enough(loans: dict[Move, int], first: Move, short: int) -> list[Move]:
    """`first`, and the smallest others that it cannot do without. Empty if all are too little."""
    spare = sum(loans.values()) - short
    if first not in loans or spare < 0:
        return []
    needed = []
    for move in sorted(loans.keys() - {first}, key=lambda move: (-loans[move], -move.value)):
        if loans[move] <= spare:
            spare -= loans[move]
        else:
            needed.append(move)
    return [first, *sorted(needed)]


def _likeness(setup: Setup, moves: list[Move]) -> Hashable:
    verb, squares = moves[0].verb, setup.edition.squares
    if verb not in _ON_A_DEED:
        return moves[0]
    return verb, *sorted(squares[move.value].group for move in moves)
