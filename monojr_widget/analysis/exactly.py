"""Running a user's function on an outcome, so that 0.1 + 0.2 is 0.3 inside it."""

import operator
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import isclose, isfinite
from numbers import Rational, Real
from typing import Any

from ..core.decimals import meant

MOST_CORRECTED = 1e-9  # more is no rounding error: the function treats an int differently


def call(fn: Callable[[Any], Any], outcome: Any) -> Any:
    """A whole number stays an int, to index and count with.

    But `0.1 * 3` takes no notice of an int's class, so a float answer is worked out once more.
    """
    answer = fn(_wrapped(outcome))
    if type(outcome) is int and isinstance(answer, float):
        with suppress(Exception):  # it needs an int after all
            again = fn(_Float(outcome))
            answer = float(again) if isclose(again, answer, abs_tol=MOST_CORRECTED) else answer
    return tidied(answer)


def calculate(operation: Callable[[Any, Any], Any], one: Any, other: Any) -> Any:
    """It is done on what the floats mean, and has the type that Python would give."""
    usual = operation(one, other)
    if not (isinstance(one, float) or isinstance(other, float)):
        return usual
    return type(usual)(operation(meant(one), meant(other)))


def tidied(value: Any) -> Any:
    """One of Python's own types, since NumPy's integers overflow; with no rounding error."""
    if type(value) is tuple:
        return tuple(map(tidied, value))
    if type(value).__module__ == "numpy" and not value.shape:
        value = float(str(value)) if value.dtype.kind == "f" else value.item()
    if isinstance(value, Decimal | _Fraction):
        return Fraction(*value.as_integer_ratio())
    return float(meant(value)) if isinstance(value, float) else value


def _wrapped(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_wrapped, value))
    if type(value) is Fraction:
        return _Fraction(value)
    return _Float(value) if type(value) is float and isfinite(value) else value


@Rational.register
class _Float(float):
    """A `Fraction` that is compared with it asks for these two, and so sees the decimal."""

    numerator = property(lambda self: Fraction(meant(float(self))).numerator)
    denominator = property(lambda self: Fraction(meant(float(self))).denominator)


class _Fraction(Fraction):
    pass


def _method(operation: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[..., Any]:
    def method(self: Any, other: Any) -> Any:
        if not isinstance(other, Real | Decimal):
            return NotImplemented
        pair = (other, self) if reflected else (self, other)
        return _wrapped(calculate(operation, *map(tidied, pair)))

    return method


def _rewrapping(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *numbers: _wrapped(method(*numbers))


for _kind in (_Float, _Fraction):
    for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod"):
        setattr(_kind, f"__{_name}__", _method(getattr(operator, _name)))
        setattr(_kind, f"__r{_name}__", _method(getattr(operator, _name), reflected=True))
    for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
        setattr(_kind, f"__{_name}__", _method(getattr(operator, _name)))
    for _name in ("neg", "abs", "pow", "round"):
        setattr(_kind, f"__{_name}__", _rewrapping(getattr(_kind, f"__{_name}__")))
