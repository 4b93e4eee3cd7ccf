"""Seeded chance: a hash of (seed, game, stream, count), with no generator to carry.

Each seat's dice, each deck and each bot has its own stream, and a stream's count is the number
of such moves already made. So undo cannot re-roll, and a what-if keeps the same later dice.
The hash is SplitMix64 (Steele, Lea and Flood, 2014).
"""

from dataclasses import dataclass
from typing import Annotated

from .accounts import Seat
from .decks import Deck
from .dice import PLACE, Dice
from .moves import Move, Verb, simple
from .plain import Room, wrapped
from .state import State, Step, due

MAX_SEED = 2**64 - 1

# The first stream of each kind. Renumbering them would change every seeded game.
DICE = 0
BOTS = 8
DECKS = 16
STREAMS = 18

GOLDEN = 0x9E3779B97F4A7C15


@dataclass(slots=True)
class Luck:
    counts: Annotated[list[int], Room(STREAMS)]


def new_luck() -> Luck:
    return Luck([0] * STREAMS)


def game_key(seed: int, game: int) -> int:
    """Of 64 bits, the top one a sign."""
    return _mix(wrapped(_mix(wrapped(seed)) + (game + 1) * GOLDEN))


def count_move(luck: Luck, state: State, move: Move) -> None:
    """Call before applying any move. One that was typed in uses up its stream's number too."""
    if move.verb == Verb.ROLL:
        luck.counts[DICE + move.seat] += 1
    elif move.verb == Verb.DRAW:
        luck.counts[DECKS + due(state).subject] += 1
    elif move.verb != Verb.RESHUFFLE:
        luck.counts[BOTS + move.seat] += 1


def chance_move(key: int, luck: Luck, dice: Dice, state: State) -> Move:
    """The roll or card that the seed has in store."""
    task = due(state)
    if task.step == Step.ROLL:
        return simple(Verb.ROLL, task.seat, _throw(key, luck, DICE + task.seat, dice))
    stream = DECKS + task.subject
    card = _top_card(state.decks[task.subject], _number(key, stream, luck.counts[stream]))
    return simple(Verb.DRAW, task.seat, card)


def bot_luck(key: int, luck: Luck, seat: Seat) -> int:
    """A number for a bot that wants to choose at random; see `below`.

    Its rolls count too, or the number that made it choose to roll would also make its next choice.
    """
    return _number(key, BOTS + seat, luck.counts[BOTS + seat] + luck.counts[DICE + seat])


def below(number: int, limit: int) -> int:
    """Scale a 32-bit number down to 0 <= result < limit."""
    return number * limit >> 32


def _mix(z: int) -> int:
    """Its top bit is a sign, so each shift masks what that brings in."""
    z = wrapped((z ^ z >> 30 & 2**34 - 1) * 0xBF58476D1CE4E5B9)
    z = wrapped((z ^ z >> 27 & 2**37 - 1) * 0x94D049BB133111EB)
    return z ^ z >> 31 & 2**33 - 1


def _number(key: int, stream: int, count: int) -> int:
    """Of 32 bits."""
    return _mix(wrapped(key + ((stream << 48) + count) * GOLDEN)) >> 32 & 2**32 - 1


def _throw(key: int, luck: Luck, stream: int, dice: Dice) -> int:
    throw = 0
    for die in range(dice.count):
        number = _number(key, stream, luck.counts[stream] * dice.count + die)
        ticket = below(number, dice.total_weight)
        throw = throw * PLACE + 1 + (_pick(dice.weights, ticket) if dice.loaded else ticket)
    return throw


def _top_card(deck: Deck, number: int) -> int:
    if deck.unseen:
        return _pick(deck.copies_unseen, below(number, deck.unseen))
    return deck.queue[deck.front]


def _pick(weights: list[int], ticket: int) -> int:
    """Deal tickets out in order, so many to each weight; returns who holds this one."""
    index = 0
    while ticket >= weights[index]:
        ticket -= weights[index]
        index += 1
    return index
