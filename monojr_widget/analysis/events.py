"""Events that users write as functions, or as lists of outcomes."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import islice
from numbers import Real
from typing import Any

from ..core.decimals import meant
from ..core.errors import quote

MOST_LISTED = 100_000


def read_answer(answer: object, what: str) -> bool:
    """A forgotten comparison or `return` would otherwise give a chance of 1 or 0."""
    if answer not in (True, False):
        raise ValueError(f"{what} must answer True or False, but it gave {quote(answer)}.")
    return bool(answer)


def listed_outcomes(event: object, what: str) -> list[Any]:
    """One, or several."""
    if isinstance(event, str | bytes) or not isinstance(event, Iterable):
        return [event]
    if len(listed := list(islice(event, MOST_LISTED + 1))) > MOST_LISTED:
        raise ValueError(f"{what} may list up to {MOST_LISTED:,} outcomes. For more, use a range.")
    return listed


class Among:
    """Some outcomes. As a function it only compares numbers, so endless ones can be followed."""

    def __init__(self, outcomes: Iterable[Any]) -> None:
        self._numbers: Sequence[Any]
        if isinstance(outcomes, range):
            self._all, self._numbers = set(), outcomes[:: 1 if outcomes.step > 0 else -1]
        else:
            self._all = set(map(meant, outcomes))
            self._numbers = sorted(each for each in self._all if isinstance(each, Real))

    def __contains__(self, outcome: Any) -> bool:
        if isinstance(self._numbers, range) and isinstance(outcome, Real):
            return outcome % 1 == 0 and int(outcome) in self._numbers  # type: ignore[call-overload]
        return meant(outcome) in self._all

    def __call__(self, number: Any) -> bool:
        numbers = self._numbers
        if isinstance(numbers, range) and numbers.step == 1:
            return bool(numbers.start <= number < numbers.stop and number % 1 == 0)
        return any(number == each for each in numbers[bisect_left(numbers, number) :][:1])
