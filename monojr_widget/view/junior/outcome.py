"""What a choice in Junior would do, found by playing it on a copy."""

from typing import NamedTuple, cast

from ...core.events import Event, Paid
from ...core.moves import Move, Verb, simple
from ...core.plain import clone
from ...core.state import State, Step, due
from ...editions.edition import Edition
from ...editions.junior.board import JuniorBoard
from ...rules.junior.jail import leave_jail
from ...rules.junior.state import JuniorState
from ...rules.junior.turn import apply_alone


class Outcome(NamedTuple):
    state: JuniorState
    payments: list[Paid]


def outcome(edition: Edition, state: State, move: Move) -> Outcome:
    """Everyone collects what they are owed."""
    board, after = cast(JuniorBoard, edition.board), cast(JuniorState, clone(state))
    events: list[Event] = []
    apply_alone(board, after, move, events)
    while not after.over and due(after).step == Step.COLLECT:
        apply_alone(board, after, move._replace(verb=Verb.COLLECT, seat=due(after).seat), events)
    return Outcome(after, [event for event in events if isinstance(event, Paid)])


def cannot_leave_jail(edition: Edition, state: JuniorState, seat: int) -> bool:
    """Whether the fine would put a prisoner out, if no rent came in first."""
    after = clone(state)
    if after.jailed[seat]:
        leave_jail(cast(JuniorBoard, edition.board), after, seat, [])
    return bool(after.players[seat].out)


def collectable(edition: Edition, state: State) -> int:
    """What the claim that is due would bring. A rival pays no more than they have."""
    task = due(state)
    payments = outcome(edition, state, simple(Verb.COLLECT, task.seat, 0)).payments
    return payments[0].amount if payments else 0
