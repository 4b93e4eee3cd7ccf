"""Running the rules once for many lines of play.

Lines that differ only in cash and in the cards seen have one `SharedState`. An `Edge` is what a
move does from there. Cash matters to the rules only when it runs short, so an edge holds for a
range of cash: with less, until someone's would touch zero. Tests check this against plain
enumeration.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from ...core.accounts import is_player
from ...core.decks import has_cards, reshuffle
from ...core.events import Event, Jailed, Landed, Paid, Sent, WentOut
from ...core.moves import Move
from ...core.plain import clone
from ...core.ring import GO, reaches_go, stops_on_go
from ...core.state import MAX_TASKS, State, Step, Task, due
from ..single_player import PLENTY, SinglePlayer, Transition, made_rich, with_cash
from .frozen_decks import queue_of

JAILED = -1  # counted among the squares visited


@dataclass(slots=True, eq=False)
class SharedState:
    state: State  # its decks hold every card that no player does
    deck: int | None  # the one that a card is due from
    edges: "dict[Move | None, list[Edge]]" = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Edge:
    shared: SharedState | None  # None once the horizon is sure to be reached
    ends_turn: bool
    out: bool
    square: int
    visited: tuple[int, ...]
    change: tuple[int, ...]  # in each seat's cash; empty if there is none
    returned: tuple[tuple[int, ...], ...]  # to the bottom of each deck
    holds: tuple[tuple[int, int, int], ...]  # a seat, and the least and most cash that it may have
    events: list[Event]


class StateGraph:
    """For a lap, money is set aside: all are rich, and `estate` stands whatever is bought."""

    def __init__(self, single: SinglePlayer, until: str, turns: int, estate: State | None) -> None:
        self._single, self._until, self._estate = single, until, estate
        self._one_turn = until == "turn" and turns == 1
        self._states: dict[Hashable, SharedState] = {}
        self._spare = [Task() for _ in range(MAX_TASKS)]  # lent to each run of the rules in turn
        self.edges_made = 0

    def edge(self, shared: SharedState, move: Move | None, cash: tuple[int, ...]) -> Edge:
        edges = shared.edges.get(move)
        if edges is None:
            plenty = (PLENTY,) * len(cash)
            edges = shared.edges[move] = [self._make(shared, move, plenty)] if move else []
        for edge in edges:
            for seat, least, most in edge.holds:
                if not least <= cash[seat] <= most:
                    break
            else:
                return edge
        edges.append(self._make(shared, move, cash))
        return edges[-1]

    def _make(self, shared: SharedState, move: Move | None, cash: tuple[int, ...]) -> Edge:
        self.edges_made += 1
        seat, single = shared.state.turn, self._single
        state = with_cash(shared.state, cash)
        state.tasks += self._spare[state.pending :]
        transition = single.play(state, move)
        returned = tuple(map(queue_of, state.decks))
        visited, lapped = _visits(transition.events, single.board.size, self._until == "lap")
        done = transition.ends_game or lapped or (self._until == "roll" and transition.ends_roll)
        done = done or (self._one_turn and transition.ends_turn)
        change = tuple([now.cash - then for now, then in zip(state.players, cash, strict=True)])
        return Edge(
            None if done else self._shared_state_of(state),
            transition.ends_turn,
            bool(state.players[seat].out),
            state.players[seat].square,
            visited,
            change if any(change) and not self._estate else (),
            returned,
            _ranges(transition, cash),
            transition.events,
        )

    def _shared_state_of(self, state: State) -> SharedState:
        rules = self._single.rules
        if self._estate:
            state, played = made_rich(self._estate), state
            rules.carry_pawn(played, state)
            state.decks = played.decks
        key = (rules.situation(self._single.board, state), *map(has_cards, state.decks))
        if key not in self._states:
            self._states[key] = new_shared_state(state)
        return self._states[key]


def new_shared_state(state: State) -> SharedState:
    """It keeps only the tasks that are pending, since the empty ones are half of a copy's cost."""
    state.tasks = [clone(task) for task in state.tasks[: state.pending]]
    for deck in state.decks:
        reshuffle(deck)
    return SharedState(state, due(state).subject if due(state).step == Step.CARD else None)


def _visits(events: list[Event], size: int, stops_at_go: bool) -> tuple[tuple[int, ...], bool]:
    """The squares landed on, and whether GO cut the list short."""
    visited: dict[int, None] = {}
    for event in events:
        if stops_at_go and reaches_go(event, size):
            if stops_on_go(event, size):
                visited[GO] = None
            return tuple(visited), True
        if type(event) is Landed or type(event) is Sent:
            visited[event.square] = None
        elif type(event) is Jailed:
            visited[JAILED] = None
    return tuple(visited), False


def _ranges(transition: Transition, cash: tuple[int, ...]) -> tuple[tuple[int, int, int], ...]:
    balance = list(cash)
    lowest = {seat: held for seat, held in enumerate(cash) if transition.deciders >> seat & 1}
    for event in transition.events:
        if type(event) is Paid:
            if is_player(event.payee):
                balance[event.payee] += event.amount
            if is_player(event.payer):
                balance[event.payer] -= event.amount
                lowest[event.payer] = min(lowest.get(event.payer, PLENTY), balance[event.payer])
        elif type(event) is WentOut:  # perhaps with nothing to pay, and so with no payment
            lowest[event.seat] = 0
    return tuple([(seat, cash[seat] - max(0, low - 1), cash[seat]) for seat, low in lowest.items()])
