"""What a user's function gives for endlessly many outcomes, where that can be proved.

It is run on a stand-in for a span of outcomes. Each comparison shortens the span to those that give
the same answer, and the next run starts after it. The stand-in refuses all else but linear
arithmetic.
"""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, inf, isfinite
from numbers import Real
from typing import Any, NamedTuple, NoReturn

from ..core.decimals import meant
from .exactly import calculate, call, tidied

MOST_COMPARISONS = 20_000
CHECKED = (0, *(2**n for n in range(20)))  # places in a span


class Span(NamedTuple):
    """Whole numbers of steps. Either end may be `inf`."""

    first: Any
    last: Any


class Line(NamedTuple):
    """The outcome that goes with each number of steps."""

    slope: Any = 1
    offset: Any = 0

    def at(self, steps: Any) -> Any:
        sloping = calculate(operator.mul, self.slope, steps) if self.slope else 0
        return tidied(calculate(operator.add, sloping, self.offset))

    def moments(self, mean: Any, variance: Any) -> tuple[Any, Any]:
        slope, offset = map(meant, self)
        return slope * mean + offset, slope**2 * variance


def answers(
    fn: Callable[[Any], Any], line: Line, spans: Iterable[Span]
) -> list[tuple[Span, Any]] | None:
    """Shorter spans, each with its one answer or the `Line` of them. None if that is not proved."""
    found, run = [], _Run(MOST_COMPARISONS)
    try:
        for first, last in spans:
            while True:
                run.first, run.last = first, last
                answer = _read(fn(_StandIn(line, run)))
                # A function can still tell the stand-in from a number, by asking its type.
                for steps in {min(first + place, run.last) for place in CHECKED}:
                    expected = answer.at(steps) if type(answer) is Line else answer
                    if meant(call(fn, line.at(steps))) != meant(expected):
                        return None
                if type(answer) is Line and first == run.last < inf:
                    answer = answer.at(first)
                found.append((Span(first, run.last), answer))
                if run.last == last:
                    break
                first = run.last + 1
    except Exception:  # whatever else it tried to do with a number
        return None
    return found


def linear(fn: Callable[[Any], Any], outcomes: Iterable[Any]) -> Line | None:
    """The line that it follows for any number at all, if it has one and these outcomes agree."""
    try:
        line = _read(fn(_StandIn(Line(), _Run(0))))
    except Exception:
        return None
    agree = type(line) is Line and all(call(fn, each) == line.at(each) for each in outcomes)
    return line if agree else None


def _read(answer: Any) -> Any:
    if type(answer) is _StandIn:
        return answer.line if answer.line.slope else answer.line.offset
    hash(answer)  # so it holds no stand-in
    return tidied(answer)


@dataclass
class _Run:
    comparisons_left: int
    first: Any = 0
    last: Any = inf

    def compare(self) -> None:
        self.comparisons_left -= 1
        if self.comparisons_left < 0:
            raise TypeError("That takes too long to follow.")


def _comparison(test: Callable[[Any, Any], bool]) -> Callable[..., bool]:
    def compare(self: "_StandIn", other: Any) -> bool:
        if type(other) is _StandIn:
            return compare(self - other, 0)
        run, limit = self.run, meant(_number(other))
        run.compare()
        if self.line.slope and isfinite(limit):
            slope, offset = (Fraction(meant(each)) for each in self.line)
            if (crossing := (Fraction(limit) - offset) / slope) >= run.first:
                run.last = min(run.last, max(run.first, ceil(crossing) - 1))
        return test(meant(self.line.at(run.first)), limit)

    return compare


class _StandIn:
    def __init__(self, line: Line, run: _Run) -> None:
        self.line, self.run = line, run

    def __add__(self, other: Any) -> "_StandIn":
        return self._with(operator.add, *_line_of(other))

    def __sub__(self, other: Any) -> "_StandIn":
        return self._with(operator.sub, *_line_of(other))

    def __rsub__(self, other: Any) -> "_StandIn":
        return (-self).__add__(other)

    def __mul__(self, other: Any) -> "_StandIn":
        return self._with(operator.mul, _number(other), _number(other))

    def __truediv__(self, other: Any) -> "_StandIn":
        return self._with(operator.truediv, _number(other), _number(other))

    def __mod__(self, other: Any) -> Any:
        self.run.compare()
        if calculate(operator.mod, self.line.slope, _number(other)):
            self._refuse()
        return calculate(operator.mod, self.line.offset, _number(other))

    def __neg__(self) -> "_StandIn":
        return self * -1

    def __abs__(self) -> "_StandIn":
        return -self if self < 0 else self

    def __bool__(self) -> bool:
        return self != 0

    def _with(self, operation: Callable[[Any, Any], Any], slope: Any, offset: Any) -> "_StandIn":
        ours = self.line
        line = Line(
            calculate(operation, ours.slope, slope), calculate(operation, ours.offset, offset)
        )
        return _StandIn(line, self.run)

    def _refuse(self) -> NoReturn:
        raise TypeError("That depends on the outcome.")

    __radd__, __rmul__ = __add__, __mul__
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __hash__ = __repr__ = _refuse


def _line_of(value: Any) -> Line:
    return value.line if type(value) is _StandIn else Line(0, _number(value))


def _number(value: Any) -> Any:
    if not isinstance(number := tidied(value), Real):
        raise TypeError("That is no number.")
    return number
