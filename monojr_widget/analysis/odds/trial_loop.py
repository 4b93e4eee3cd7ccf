"""One player's turns, tried over and over. Both engines run this, as they do `play_games`."""

from dataclasses import dataclass
from typing import Annotated

from ...core.events import Event, Jailed, Landed, Sent
from ...core.luck import Luck, chance_move, count_move, game_key
from ...core.plain import Room, overwrite
from ...core.ring import GO, reaches_go, stops_on_go
from ...core.state import MAX_SQUARES, State
from ...core.turns import MAX_MOVES_IN_A_TURN
from ...editions.edition import Board
from ...rules.rulebook import Rulebook
from ...simulation.loop import MOST_AT_ONCE
from ..policies import Policy
from ..single_player import decide, moves_next, play_chance, waits_for_chance

PER_ENDING = 3  # numbers


@dataclass(slots=True)
class Plan:
    seed: int
    first_trial: int
    trials: int
    policy: Policy
    turns: int
    one_roll: int
    one_lap: int
    size: int  # of the board
    decks: int
    targets: Annotated[list[int], Room(MAX_SQUARES)]  # 1 for each square that is asked about


@dataclass(slots=True)
class Trail:
    """Where one trial has been. The rules tell it their events, in place of a list."""

    size: int
    stops_at_go: int
    lapped: int
    jailed: int
    landed: Annotated[list[int], Room(MAX_SQUARES)]
    settled: Annotated[list[int], Room(MAX_SQUARES)]  # how often it did what the square says

    def append(self, event: Event) -> None:
        if self.lapped:
            return
        if self.stops_at_go and reaches_go(event, self.size):
            self.lapped = 1
            if stops_on_go(event, self.size):
                self.landed[GO] = 1
        elif isinstance(event, Landed):
            self.landed[event.square] = 1
            self.settled[event.square] += 1
        elif isinstance(event, Sent):
            self.landed[event.square] = 1
        elif isinstance(event, Jailed):
            self.jailed = 1


@dataclass(slots=True)
class Findings:
    endless: int  # whether a trial was given up, which spoils them all
    jailed: int  # counts of trials, from here to `visits`
    on_target: int
    visits: Annotated[list[int], Room(MAX_SQUARES)]
    landings: Annotated[list[int], Room(MAX_SQUARES)]  # every one, in all the trials
    # For each trial in turn: its last square, the change in cash, and whether it went out.
    endings: Annotated[list[int], Room(MOST_AT_ONCE * PER_ENDING)]


def play_trials(
    rules: Rulebook,
    board: Board,
    first_state: State,
    first_luck: Luck,
    state: State,
    luck: Luck,
    spare: State,
    plan: Plan,
    trail: Trail,
    findings: Findings,
) -> None:
    """Each is played in `state`, `luck` and `trail`, from a copy of the first ones."""
    seat = first_state.turn
    trail.size, trail.stops_at_go = plan.size, plan.one_lap
    for row in range(plan.trials):
        overwrite(state, first_state)
        overwrite(luck, first_luck)
        trail.lapped = trail.jailed = 0
        key, turns, moves = game_key(plan.seed, plan.first_trial + row), plan.turns, 0
        while turns and not findings.endless:
            ends_turn, ends_game = _step(rules, board, state, luck, key, plan.policy, trail)
            if ends_game or trail.lapped or (plan.one_roll and moves_next(state)):
                break
            moves += 1
            if plan.one_lap:
                _set_money_aside(rules, first_state, state, spare, plan.decks)
            elif ends_turn:
                turns, moves = turns - 1, 0
            findings.endless = moves == MAX_MOVES_IN_A_TURN
        _add_trail(plan, trail, findings)
        player, start = state.players[seat], row * PER_ENDING
        findings.endings[start] = player.square
        findings.endings[start + 1] = player.cash - first_state.players[seat].cash
        findings.endings[start + 2] = player.out


def _step(
    rules: Rulebook, board: Board, state: State, luck: Luck, key: int, policy: Policy, trail: Trail
) -> tuple[bool, bool]:
    """From one roll or card to the next. Returns whether the turn ended, and the game."""
    seat, turn = state.turn, state.turn_number
    if waits_for_chance(state):
        move = chance_move(key, luck, board.dice, state)
        count_move(luck, state, move)
        play_chance(rules, board, state, policy, move, trail)
    _, ends_turn, ends_game = decide(rules, board, state, policy, seat, turn, trail)
    return ends_turn, ends_game


def _set_money_aside(
    rules: Rulebook, estate: State, state: State, spare: State, decks: int
) -> None:
    """Only the pawn and the cards move on: whatever was bought or paid, `estate` stands."""
    overwrite(spare, estate)
    rules.carry_pawn(state, spare)
    for deck in range(decks):
        overwrite(spare.decks[deck], state.decks[deck])
    overwrite(state, spare)


def _add_trail(plan: Plan, trail: Trail, findings: Findings) -> None:
    on_target = 0
    for square in range(plan.size):
        landed, trail.landed[square] = trail.landed[square], 0
        findings.visits[square] += landed
        findings.landings[square] += trail.settled[square]
        trail.settled[square] = 0
        on_target |= landed & plan.targets[square]
    findings.on_target += on_target
    findings.jailed += trail.jailed
