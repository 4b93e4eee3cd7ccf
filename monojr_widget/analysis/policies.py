"""How decisions are answered on the way to an exact figure. No policy builds, bids or trades."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.moves import Move, Refusal, Verb, simple
from ..core.state import State, Step, due
from ..editions.edition import Board
from ..rules.rulebook import Rulebook


class Policy(NamedTuple):
    takes: bool  # a deed that it can pay for, a rival's booth, another card
    pays_bail: bool


POLICIES = {
    "buy": Policy(takes=True, pays_bail=False),
    "bail": Policy(takes=True, pays_bail=True),
    "decline": Policy(takes=False, pays_bail=False),
}

_PLAIN_ANSWERS = {
    Step.COLLECT: Verb.COLLECT,
    Step.BID: Verb.PASS,
    Step.OFFER: Verb.REJECT,
    Step.MORTGAGE: Verb.KEEP,
}


def answer(rules: Rulebook, board: Board, state: State, policy: Policy) -> Move:
    wishes = _wishes(rules, board, state, policy)
    return next(move for move in wishes if rules.refusal(board, state, move) == Refusal.NONE)


def _wishes(rules: Rulebook, board: Board, state: State, policy: Policy) -> Iterator[Move]:
    """In order of preference."""
    step, seat = Step(due(state).step), due(state).seat
    if step in _PLAIN_ANSWERS:
        yield simple(_PLAIN_ANSWERS[step], seat, 0)
    elif step == Step.BUY:
        yield simple(Verb.BUY if policy.takes else Verb.DECLINE, seat, 0)
        yield simple(Verb.DECLINE, seat, 0)
    elif step == Step.DEBT:
        owned = [square for square, owner in enumerate(state.owners) if owner == seat]
        yield simple(Verb.BANKRUPT, seat, 0)
        for verb in (Verb.MORTGAGE, Verb.SELL):
            yield from (simple(verb, seat, square) for square in owned)
    else:
        if not policy.takes:
            yield simple(Verb.KEEP, seat, 0)
        yield from rules.choices(board, state, seat)
