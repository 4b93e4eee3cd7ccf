"""The phrases that stand for events' ids in a lab's file up to version 2, and that seed its runs.

They are never shown, so never reword them.
"""

from ..dice import DiceSet

_PHRASES = {
    "even": "an even total",
    "odd": "an odd total",
    "over": "a total over {}",
    "total": "a total of {}",
    "double": "a double",
    "any": "at least one {}",
    "first": "a first die of {}",
    "alike": "all the dice alike",
    "every": "every total",
}
_OF_ONE_DIE = _PHRASES | {
    "even": "an even number",
    "odd": "an odd number",
    "over": "a number over {}",
    "total": "a roll of {}",
}


def phrase(dice_set: DiceSet, event: str) -> str:
    kind, _, number = event.partition("-")
    return (_OF_ONE_DIE if dice_set.count == 1 else _PHRASES).get(kind, event).format(number)
