"""What a choice in Junior would do, found by playing it on a copy."""

from typing import NamedTuple, cast

from ...core.events import Event, Paid, Reason
from ...core.moves import Move, Verb, simple
from ...core.plain import clone
from ...core.state import State, Step, due
from ...editions.edition import Edition
from ...editions.junior.board import JuniorBoard
from ...rules.junior.booths import holds_pair
from ...rules.junior.jail import leave_jail
from ...rules.junior.squares import rent
from ...rules.junior.state import Billed, JuniorState
from ...rules.junior.turn import apply_alone


class Outcome(NamedTuple):
    state: JuniorState
    events: list[Event]

    @property
    def payments(self) -> list[Paid]:
        return [event for event in self.events if isinstance(event, Paid)]


class Gain(NamedTuple):
    """A booth of the player's own."""

    loser: int  # whose it was; NOBODY if it was vacant
    makes_pair: bool
    rent: int


class Facts(NamedTuple):
    """Of going to a square, or putting a booth on it."""

    collected: int
    paid: int
    is_rent: bool  # whether that is what was paid
    is_out: bool
    could_pay: bool  # all that was asked
    is_jailed: bool
    moved_on: int | None  # the square that it sends the pawn to
    gain: Gain | None
    again: Step | None  # a roll or a card that follows in the same turn


def outcome(edition: Edition, state: State, move: Move) -> Outcome:
    """Everyone collects what they are owed."""
    board, after = cast(JuniorBoard, edition.board), cast(JuniorState, clone(state))
    events: list[Event] = []
    apply_alone(board, after, move, events)
    while not after.over and due(after).step == Step.COLLECT:
        apply_alone(board, after, move._replace(verb=Verb.COLLECT, seat=due(after).seat), events)
    return Outcome(after, events)


def facts(edition: Edition, before: JuniorState, move: Move) -> Facts:
    board, seat, square = cast(JuniorBoard, edition.board), move.seat, move.value
    found = outcome(edition, before, move)
    after, player = found.state, found.state.players[seat]
    spent = [each for each in found.payments if each.payer == seat]
    paid = sum(each.amount for each in spent)
    billed = sum(each.amount for each in found.events if type(each) is Billed and each.seat == seat)
    gain = None
    if after.owners[square] == seat != before.owners[square]:
        pair = holds_pair(board, after, square)
        gain = Gain(before.owners[square], pair, rent(board, after, square))
    goes_on = not after.over and after.turn_number == before.turn_number
    return Facts(
        collected=sum(each.amount for each in found.payments if each.payee == seat),
        paid=paid,
        is_rent=any(each.reason == Reason.RENT for each in spent),
        is_out=bool(player.out),
        could_pay=0 < paid >= billed,
        is_jailed=bool(after.jailed[seat]),
        moved_on=player.square if move.verb == Verb.GO and player.square != square else None,
        gain=gain,
        again=Step(due(after).step) if goes_on else None,
    )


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
