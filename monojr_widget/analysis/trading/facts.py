"""What can be counted for or against an option, found by playing it on a copy."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...core.deeds import in_both, squares_of, without
from ...core.dice import Dice
from ...core.events import Event, Paid
from ...core.moves import Move, Refusal, Verb, simple
from ...core.plain import clone
from ...core.state import Step, due
from ...core.turns import ends_round
from ...editions.trading.board import Kind, TradingBoard
from ...rules.trading.building import build_refusal
from ...rules.trading.debts import commitments
from ...rules.trading.deeds import (
    assets,
    deeds_of,
    group_of,
    held,
    interest,
    rent,
    whole_groups,
)
from ...rules.trading.events import AuctionClosed, AuctionOpened
from ...rules.trading.legality import may_build
from ...rules.trading.state import TradingState
from ...rules.trading.turn import apply


class RentChange(NamedTuple):
    """What one player collects there: nothing, if it is another's."""

    square: int
    before: int
    after: int


class NewGroup(NamedTuple):
    first: int  # of its squares
    obstacle: Refusal  # to building on it; NONE if there is none
    mortgaged: tuple[int, ...]
    house_cost: int
    cash: int  # once all that is owed has been paid


class Payback(NamedTuple):
    cost: int
    gain: int  # from each landing

    @property
    def landings(self) -> int:
        return -(-self.cost // self.gain)


class AuctionResult(NamedTuple):
    winner: int  # NOBODY if there was no bid
    price: int
    own_bid: int  # the highest that the player went on to make; 0 for none


def usual_throw(dice: Dice) -> int:
    pips = sum(face * weight for face, weight in enumerate(dice.weights, 1))
    return round(dice.count * pips / dice.total_weight)


class Facts:
    """An offer is accepted here, and a bid wins. `board` has any limit that a clock has set."""

    def __init__(self, board: TradingBoard, state: TradingState, moves: Sequence[Move]) -> None:
        self.board, self.before, self.after = board, state, clone(state)
        self.seat, self._events = moves[0].seat, list[Event]()
        self.amounts = [self._play(move) for move in moves]  # that each move pays or raises
        last, opened = moves[-1], any(type(event) is AuctionOpened for event in self._events)
        self.opens_auction = opened and last.verb in (Verb.DECLINE, Verb.BUILD)  # not an estate's
        self.may_bid = self.opens_auction and not self.after.auction.passed[self.seat]
        if last.verb == Verb.OFFER:
            self._play(simple(Verb.ACCEPT, last.value, 0))
        if last.verb == Verb.BID or (last.verb == Verb.BUILD and self.opens_auction):
            while not any(type(event) is AuctionClosed for event in self._events):
                self._play(simple(Verb.PASS, due(self.after).seat, 0))
        if last.verb == Verb.BUILD and self.opens_auction:
            self.amounts[-1] = self._play(last)

    def rent_changes(self, seat: int) -> list[RentChange]:
        """Jail is soon over, so they are what the owner collects when free."""
        board, throw = replace(self.board, rent_in_jail=True), usual_throw(self.board.dice)
        before, after = (
            {n: rent(board, state, n, throw).amount for n in squares_of(deeds_of(state, seat))}
            for state in (self.before, self.after)
        )
        every = (RentChange(n, before.get(n, 0), after.get(n, 0)) for n in sorted(before | after))
        return [change for change in every if change.before != change.after]

    def new_groups(self, seat: int) -> list[NewGroup]:
        new = without(whole_groups(self.after, seat), whole_groups(self.before, seat))
        return [self._group(seat, n) for n in squares_of(in_both(new, self.board.first_streets))]

    def needed_by(self, square: int) -> list[int]:
        """The rival, if any, who has all the rest of its colour."""
        group, state = group_of(self.board, square), self.before
        rivals = (n for n in range(state.seats) if n != self.seat and group.kind == Kind.STREET)
        return [rival for rival in rivals if 0 < held(state, rival, group) == group.size - 1]

    def interest(self, seat: int) -> int:
        """On the mortgaged deeds that they have just been given."""
        gained = without(deeds_of(self.after, seat), deeds_of(self.before, seat))
        pledged = squares_of(in_both(gained, self.after.sets.mortgaged))
        return sum(interest(self.board, square) for square in pledged)

    @property
    def assets(self) -> tuple[int, int] | None:
        """Before and after. None if a debt is waiting, since paying it is no part of the option."""
        before = self.before
        if any(task.step == Step.DEBT for task in before.tasks[: before.pending]):
            return None
        return assets(self.board, before, self.seat), assets(self.board, self.after, self.seat)

    def _play(self, move: Move) -> int:
        events: list[Event] = []
        apply(self.board, self.after, move, events)
        self._events += events
        return next((event.amount for event in events if type(event) is Paid), 0)

    def _group(self, seat: int, first: int) -> NewGroup:
        board, paid_up, group = self.board, clone(self.after), group_of(self.board, first)
        player = paid_up.players[seat]
        player.cash = max(0, player.cash - commitments(board, paid_up, seat))
        refusal = build_refusal(board, paid_up, seat, first)
        is_last_turn = paid_up.round_number == board.rounds and ends_round(paid_up)
        is_past = 0 < board.rounds < paid_up.round_number
        if paid_up.over or is_past or (is_last_turn and not may_build(paid_up)):
            refusal = Refusal.NO_TIME_TO_BUILD
        mortgaged = tuple(squares_of(in_both(group.deeds, paid_up.sets.mortgaged)))
        return NewGroup(first, refusal, mortgaged, group.house_cost, player.cash)


def auction_result(
    board: TradingBoard, state: TradingState, moves: Sequence[Move], sequel: Sequence[Move]
) -> AuctionResult | None:
    """Of the auction that `moves` open or take part in. None if it is still open after `sequel`."""
    after, events, own_bid = clone(state), list[Event](), 0
    for number, move in enumerate([*moves, *sequel]):
        apply(board, after, move, events)
        if number >= len(moves) and (move.verb, move.seat) == (Verb.BID, moves[0].seat):
            own_bid = move.value
        if closed := next((event for event in events if type(event) is AuctionClosed), None):
            return AuctionResult(closed.winner, closed.bid, own_bid)
    return None
