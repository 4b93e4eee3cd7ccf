"""The part of a position that every game has, and its stack of pending work."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Annotated

from .decks import Deck
from .plain import Room

MAX_PLAYERS = 8
MAX_SQUARES = 120
MAX_DECKS = 2
MAX_TASKS = 16

# Whoever is not a seat.
NOBODY = -1
BANK = -2
POT = -3


class Step(IntEnum):
    """What a task is for. All but `SETTLE` wait for a move."""

    SETTLE = auto()
    ROLL = auto()
    CARD = auto()
    BOOTH = auto()
    COLLECT = auto()


@dataclass(slots=True)
class Task:
    step: int = 0
    seat: int = 0  # who must answer
    subject: int = 0  # the square or deck that it is about
    payer: int = 0
    amount: int = 0


@dataclass(slots=True)
class Player:
    cash: int
    square: int = 0
    opening: int = 0  # the total of their opening throw
    out: int = 0
    won: int = 0


@dataclass(slots=True)
class State:
    seats: int
    players: Annotated[list[Player], Room(MAX_PLAYERS)]
    owners: Annotated[list[int], Room(MAX_SQUARES)]
    decks: Annotated[list[Deck], Room(MAX_DECKS)]
    tasks: Annotated[list[Task], Room(MAX_TASKS)]
    pending: int  # how many tasks are on the stack
    pot: int
    first: int  # the seat that starts each round
    turn: int  # whose turn it is
    turn_number: int  # from 1; 0 during the opening roll
    round_number: int
    over: int


def push(state: State, step: Step, seat: int, subject: int) -> Task:
    """Put a task on the stack, to be done before those already there."""
    task = state.tasks[state.pending]
    task.step = step
    task.seat = seat
    task.subject = subject
    task.payer = task.amount = 0
    state.pending += 1
    return task


def due(state: State) -> Task:
    return state.tasks[state.pending - 1]


def pop(state: State) -> Task:
    """The next push reuses the task, so read what you need from it first."""
    state.pending -= 1
    return state.tasks[state.pending]
