"""The phrases that stand for events' ids in a lab's file up to version 2, and that seed its runs.

They are never shown, so never reword them.
"""

from ..dice import DiceSet

_PHRASES = {
    "even": "an even {noun}",
    "odd": "an odd {noun}",
    "over": "a {noun} over {}",
    "total": "a {roll} of {}",
    "double": "a double",
    "any": "at least one {}",
    "first": "a first die of {}",
    "alike": "all the dice alike",
    "every": "every total",
}


def phrase(dice_set: DiceSet, event: str) -> str:
    kind, _, number = event.partition("-")
    noun, roll = ("number", "roll") if dice_set.count == 1 else ("total", "total")
    return _PHRASES.get(kind, event).format(number, noun=noun, roll=roll)
