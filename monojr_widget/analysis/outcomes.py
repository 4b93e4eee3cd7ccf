"""All that a roll or a draw can give, with whole-number weights."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ..core.decks import Deck
from ..core.dice import PLACE, Dice, throw_of
from ..core.moves import Move, Verb, simple
from ..core.state import State, Step, due


class Outcome(NamedTuple):
    move: Move
    weight: int


def outcomes(dice: Dice, state: State) -> tuple[Outcome, ...]:
    task = due(state)
    if task.step == Step.ROLL:
        return throws(dice, task.seat)
    return cards(state.decks[task.subject], task.seat)


def throws(dice: Dice, seat: int) -> tuple[Outcome, ...]:
    """The rules read only a throw's total and whether it is a double, so one stands for many."""
    return _throws(dice.count, tuple(dice.weights), seat)


def cards(deck: Deck, seat: int) -> tuple[Outcome, ...]:
    weights = enumerate(deck.copies_unseen) if deck.unseen else [(deck.queue[deck.front], 1)]
    return tuple(Outcome(simple(Verb.DRAW, seat, card), n) for card, n in weights if n)


@lru_cache(maxsize=64)
def _throws(count: int, weights: tuple[int, ...], seat: int) -> tuple[Outcome, ...]:
    faces = {face: weight for face, weight in enumerate(weights, 1) if weight}
    ways: Counter[tuple[int, int]] = Counter()  # by total, and the face of a double or else 0
    examples = {(face, face): throw_of([face]) for face in faces}
    ways.update({(face, face): weight for face, weight in faces.items()})
    for _ in range(count - 1):
        fewer, ways, shorter, examples = ways, Counter(), examples, {}
        for (pips, alike), before in fewer.items():
            for face, weight in faces.items():
                kind = (pips + face, alike if alike == face else 0)
                ways[kind] += before * weight
                examples.setdefault(kind, shorter[pips, alike] * PLACE + face)
    return tuple(Outcome(simple(Verb.ROLL, seat, examples[k]), ways[k]) for k in sorted(ways))
