"""Every place that a lone pawn can be between one roll or card and the next, and the ways on."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...core.events import Event, Landed
from ...core.moves import Move
from ...core.plain import clone
from ...core.start import Start
from ...core.state import State, Step, due
from ...core.turns import begin
from ...editions.edition import Edition
from ...rules.rulebook import RULEBOOKS, legal_choices
from ..outcomes import Outcome, outcomes, throws
from ..policies import POLICIES
from ..single_player import PLENTY, SinglePlayer, Transition, decide, play_chance

MAX_PLACES = 1_500
MAX_WAYS = 50_000  # the rules are run once for each
PAWN, RIVAL = 0, 1  # seats


class Way(NamedTuple):
    move: Move
    chance: Fraction
    to: int
    ends_step: bool
    landings: tuple[int, ...] = ()


class LonePawn(SinglePlayer):
    """A choice of squares is left to chance, so it stops there as it does for a roll or a card."""

    def play(self, state: State, move: Move | None) -> Transition:
        assert move
        seat, turn = state.turn, state.turn_number
        events: list[Event] = []
        play_chance(self.rules, self.board, state, self.policy, move, events)
        if due(state).step == Step.GO:
            return Transition(state, events, 0, ends_turn=False, ends_game=False)
        stop = decide(self.rules, self.board, state, self.policy, seat, turn, events)
        return Transition(state, events, *stop)

    def outcomes(self, state: State) -> Sequence[Outcome]:
        if due(state).step != Step.GO:
            return outcomes(self.board.dice, state)
        return [Outcome(move, 1) for move in legal_choices(self.rules, self.board, state, PAWN)]


class Graph:
    """Place n, for each square n, is the start of a turn there. Decks stay full."""

    def __init__(self, edition: Edition, per: str, jail: str, owners: Mapping[int, int]) -> None:
        policy = POLICIES["bail" if jail == "pay" else "buy"]
        self.single = LonePawn(
            RULEBOOKS[edition.game], replace(edition.board, cycles_deck=0, keeps_cards=0), policy
        )
        self.places: list[State] = []
        self.ways: list[list[Way]] = []
        self._numbers: dict[Hashable, int] = {}
        self._throws = len(throws(edition.board.dice, PAWN))
        for square in range(edition.board.size):
            self._number(self.estate(owners, {}, square))
        estate = self.estate(owners, {})
        for place in self.places:  # which grows as more are found
            self.ways.append(self._ways_from(place, estate, per))

    def estate(
        self, owners: Mapping[int, int], buildings: Mapping[int, int], square: int = 0
    ) -> State:
        seats = max(RIVAL, *owners.values(), 0) + 1
        start = Start((PLENTY,) * seats, (square,) * seats, owners, buildings)
        state = self.single.rules.set_up(self.single.board, seats, start)
        begin(state, PAWN)
        return state

    def _ways_from(self, place: State, estate: State, per: str) -> list[Way]:
        possible = self.single.outcomes(place)
        total, ways = sum(weight for _, weight in possible), []
        for move, weight in possible:
            transition = self.single.play(clone(place), move)
            ends = transition.ends_turn if per == "turn" else transition.ends_roll
            landings = tuple(each.square for each in transition.events if isinstance(each, Landed))
            after = clone(estate)  # only the pawn moves on, whatever was bought or paid
            self.single.rules.carry_pawn(transition.state, after)
            ways.append(Way(move, Fraction(weight, total), self._number(after), ends, landings))
        return ways

    def _number(self, state: State) -> int:
        key = self.single.rules.situation(self.single.board, state)
        if key not in self._numbers:
            if len(self.places) == MAX_PLACES:
                raise ValueError(
                    f"This chain would have over {MAX_PLACES:,} states. "
                    "Use a smaller board or a lower doubles_to_jail."
                )
            if (len(self.places) + 1) * self._throws > MAX_WAYS:
                raise ValueError(
                    f"These dice have {self._throws:,} different throws, so a chain may have "
                    f"{MAX_WAYS // self._throws:,} states, and this one has more. "
                    "Use fewer dice, fewer sides or a smaller board."
                )
            self._numbers[key] = len(self.places)
            self.places.append(state)
        return self._numbers[key]
