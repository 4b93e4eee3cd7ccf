"""The exact chance of an event: a function of the faces, a total, or several totals."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from numbers import Integral

from ..analysis.events import listed_outcomes, read_answer
from ..analysis.exactly import call, may_round
from ..core.errors import quote
from .dice import DiceSet

Event = Callable[..., object] | int | Iterable[int]


def chance(dice_set: DiceSet, event: object, given: object = None) -> Fraction:
    condition = dice_set.span if given is None else given
    if callable(event) or callable(condition):
        holds, happens = _test(dice_set, condition, "given"), _test(dice_set, event, "event")
        weighed = ((throw, dice_set.weight(throw)) for throw in dice_set.throws() if holds(*throw))
        outcomes = ((weight, happens(*throw)) for throw, weight in weighed)
    else:
        totals, allowed = _totals(dice_set, event, "event"), _totals(dice_set, condition, "given")
        outcomes = ((dice_set.ways[total], total in totals) for total in allowed)
    both = possible = 0
    for weight, happened in outcomes:
        possible += weight
        both += weight if happened else 0
    if not possible:
        raise ValueError("What is given can never happen with these dice, so there is no chance.")
    return Fraction(both, possible)


def separate_chances(dice_set: DiceSet, events: Mapping[object, object]) -> list[Fraction]:
    """Of events that no roll is in two of."""
    names = {quote(name): event for name, event in events.items()}
    if any(map(callable, events.values())):
        tests = {name: _test(dice_set, event, name) for name, event in names.items()}
        rolls = (
            (throw, dice_set.weight(throw), [name for name, test in tests.items() if test(*throw)])
            for throw in dice_set.throws(tries=len(tests))
        )
    else:
        totals = {name: _totals(dice_set, event, name) for name, event in names.items()}
        rolls = (
            ((total,), weight, [name for name in totals if total in totals[name]])
            for total, weight in dice_set.ways.items()
            if weight
        )
    weights = dict.fromkeys(names, 0)
    for throw, weight, found in rolls:
        if found[1:]:
            roll = " and ".join(map(str, throw))
            raise ValueError(
                f"The events may not overlap, but {roll} is in {found[0]} and {found[1]}."
            )
        for name in found:
            weights[name] += weight
    return [Fraction(weight, dice_set.out_of) for weight in weights.values()]


def _test(dice_set: DiceSet, event: object, what: str) -> Callable[..., object]:
    if not callable(event):
        totals = _totals(dice_set, event, what)
        return lambda *faces: sum(faces) in totals
    try:
        inspect.signature(event).bind(*[1] * dice_set.count)
    except TypeError:
        raise ValueError(
            f"{what} must take one argument for each die, as in {_example(dice_set)}."
        ) from None
    except ValueError:
        pass  # a built-in with no signature
    exactly = partial(call, event) if may_round(event) else event
    return lambda *faces: read_answer(exactly(*faces), what)


def _totals(dice_set: DiceSet, event: object, what: str) -> set[int]:
    if isinstance(event, range):
        return {total for total in dice_set.span if total in event}
    listed = listed_outcomes(event, what)
    whole = (isinstance(each, Integral) and not isinstance(each, bool) for each in listed)
    if not all(whole):
        raise ValueError(
            f"{what} must be a total, a list of totals, or a function such as "
            f"{_example(dice_set)}; not {quote(event)}."
        )
    return set(dice_set.span) & set(listed)


def _example(dice_set: DiceSet) -> str:
    examples = {1: "lambda a: a > 4", 2: "lambda a, b: a + b > 8"}
    return examples.get(dice_set.count, "lambda *faces: 6 in faces")
