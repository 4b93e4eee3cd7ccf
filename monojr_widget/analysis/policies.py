"""How decisions are answered on the way to an exact figure. No policy builds, bids or trades."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.moves import Move, Refusal, Verb, simple
from ..core.state import NOBODY, State, Step, due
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


def answer(rules: Rulebook, board: Board, state: State, policy: Policy) -> Move:
    for move in _wishes(rules, board, state, policy):
        if rules.refusal(board, state, move) == Refusal.NONE:
            return move
    raise AssertionError("Every question has a legal answer.")


def _wishes(rules: Rulebook, board: Board, state: State, policy: Policy) -> Iterator[Move]:
    """In order of preference."""
    seat = due(state).seat
    match due(state).step:
        case Step.COLLECT:
            yield simple(Verb.COLLECT, seat, 0)
        case Step.GO:
            for move in rules.choices(board, state, seat):
                if move.verb == Verb.GO and state.owners[move.value] == NOBODY:
                    yield move
            yield from rules.choices(board, state, seat)
        case Step.BID:
            yield simple(Verb.PASS, seat, 0)
        case Step.OFFER:
            yield simple(Verb.REJECT, seat, 0)
        case Step.MORTGAGE:
            yield simple(Verb.KEEP, seat, 0)
        case Step.BUY:
            if policy.takes:
                yield simple(Verb.BUY, seat, 0)
            yield simple(Verb.DECLINE, seat, 0)
        case Step.DEBT:
            yield simple(Verb.BANKRUPT, seat, 0)
            for verb in (Verb.MORTGAGE, Verb.SELL):
                for square in range(board.size):
                    if state.owners[square] == seat:
                        yield simple(verb, seat, square)
        case _:
            if not policy.takes:
                yield simple(Verb.KEEP, seat, 0)
            yield from rules.choices(board, state, seat)
