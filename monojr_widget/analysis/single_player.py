"""One player's game, with the rivals standing still: the real rules, from chance to chance."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..core.events import Event, Log
from ..core.moves import Move, Refusal, Verb, simple
from ..core.plain import clone
from ..core.state import State, Step, due, is_rent_throw, pop
from ..core.turns import begin
from ..editions.edition import Board
from ..rules.rulebook import Rulebook
from .policies import Policy, answer

PLENTY = 10**30  # more cash than any bill


class Transition(NamedTuple):
    """What follows one roll or card, until the next is due."""

    state: State
    events: list[Event]
    deciders: int  # a bit for the player, and for each seat that made a decision
    ends_turn: bool
    ends_game: bool  # for this player, at least

    @property
    def ends_roll(self) -> bool:
        return self.ends_game or moves_next(self.state)


@dataclass
class SinglePlayer:
    rules: Rulebook
    board: Board
    policy: Policy

    def __post_init__(self) -> None:
        self.board = replace(self.board, rounds=0)  # whoever asks counts the turns

    def play(self, state: State, move: Move | None) -> Transition:
        """Changes `state`. With no `move`, it answers the decision that is waiting."""
        seat, turn = state.turn, state.turn_number
        events: list[Event] = []
        if move:
            play_chance(self.rules, self.board, state, self.policy, move, events)
        stop = decide(self.rules, self.board, state, self.policy, seat, turn, events)
        return Transition(state, events, *stop)


def play_chance(
    rules: Rulebook, board: Board, state: State, policy: Policy, move: Move, log: Log
) -> None:
    """A roll or a card. Bail is paid first, if the policy pays it."""
    if policy.pays_bail and Verb.BAIL in rules.verbs:
        bail = simple(Verb.BAIL, state.turn, 0)
        if rules.refusal(board, state, bail) == Refusal.NONE:
            rules.apply_alone(board, state, bail, log)
    rules.apply_alone(board, state, move, log)


def decide(
    rules: Rulebook, board: Board, state: State, policy: Policy, seat: int, turn: int, log: Log
) -> tuple[int, bool, bool]:
    """Until `seat` has a roll or card due. Returns the last three fields of a `Transition`."""
    deciders = 1 << seat
    while not (state.over or state.players[seat].out):
        if state.turn_number != turn:
            give_turn(state, seat)
            return deciders, True, False
        if waits_for_chance(state):
            return deciders, False, False
        decision = answer(rules, board, state, policy)
        deciders |= 1 << decision.seat
        rules.apply_alone(board, state, decision, log)
    return deciders, True, True


def give_turn(state: State, seat: int) -> None:
    """In place of the roll that is due."""
    pop(state)
    begin(state, seat)


def waits_for_chance(state: State) -> bool:
    return due(state).step in (Step.ROLL, Step.CARD)


def moves_next(state: State) -> bool:
    """Whether a roll to move is due. The opening roll counts as one."""
    return due(state).step == Step.ROLL and not is_rent_throw(due(state))


def with_cash(state: State, cash: tuple[int, ...]) -> State:
    copy = clone(state)
    for player, amount in zip(copy.players, cash, strict=True):
        player.cash = amount
    return copy


def made_rich(state: State) -> State:
    return with_cash(state, (PLENTY,) * state.seats)
