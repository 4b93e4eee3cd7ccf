"""Running a user's function on an outcome, so that 0.1 + 0.2 is 0.3 inside it."""

import operator
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from dis import get_instructions
from fractions import Fraction
from functools import lru_cache
from inspect import iscode
from math import isfinite
from numbers import Rational, Real
from threading import local
from types import CodeType, FunctionType
from typing import Any

from ..core.decimals import meant

WHOLE_NAMES = {"abs", "all", "any", "count", "len", "max", "min", "range", "set", "sorted", "sum"}

_this_thread = local()


def call(fn: Callable[..., Any], *outcomes: Any) -> Any:
    """A whole number goes in as an int, to index and count with.

    But `0.1 * 3` takes no notice of an int's class. So the function is run again on floats of our
    own, and that answer is taken if a rounding error was mended on the way to it.
    """
    answer = fn(*map(_wrapped, outcomes))
    if may_round(fn):
        _this_thread.mended = False
        with suppress(Exception):  # it needs an int after all
            again = fn(*(_wrapped(each, wholes=True) for each in outcomes))
            answer = again if _this_thread.mended and again != answer else answer
    return tidied(answer)


def may_round(fn: Callable[..., Any]) -> bool:
    """False only if it plainly has nothing but whole numbers, which saves most of the time."""
    if type(fn) is not FunctionType or fn.__closure__ or fn.__defaults__ or fn.__kwdefaults__:
        return True
    return not _is_whole(fn.__code__)


@lru_cache(maxsize=256)
def _is_whole(code: CodeType) -> bool:
    divides = any(step.argrepr in ("/", "/=", "**", "**=") for step in get_instructions(code))
    constants = (
        _is_whole(c) if iscode(c) else not re.search(r"\.|e-", repr(c)) for c in code.co_consts
    )
    return not divides and WHOLE_NAMES.issuperset(code.co_names) and all(constants)


def calculate(operation: Callable[[Any, Any], Any], one: Any, other: Any) -> Any:
    """It is done on what the floats mean, and has the type that Python would give."""
    usual = operation(one, other)
    if not (isinstance(one, float) or isinstance(other, float)):
        return usual
    exact = type(usual)(operation(meant(one), meant(other)))
    if exact != usual:
        _this_thread.mended = True
    return exact


def tidied(value: Any) -> Any:
    """One of Python's own types, since NumPy's integers overflow; with no rounding error."""
    if type(value) is tuple:
        return tuple(map(tidied, value))
    if type(value).__module__ == "numpy" and not value.shape:
        value = float(str(value)) if value.dtype.kind == "f" else value.item()
    if isinstance(value, Decimal | _Fraction):
        return Fraction(*value.as_integer_ratio())
    return float(meant(value)) if isinstance(value, float) else value


def _wrapped(value: Any, wholes: bool = False) -> Any:
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(_wrapped(each, wholes) for each in value)
    if wholes and type(value) is int and abs(value) < 2**53:
        return _Whole(value)
    if type(value) is Fraction:
        return _Fraction(value)
    return _Float(value) if type(value) is float and isfinite(value) else value


@Rational.register
class _Float(float):
    """A `Fraction` that is compared with it asks for these two, and so sees the decimal."""

    numerator = property(lambda self: Fraction(meant(float(self))).numerator)
    denominator = property(lambda self: Fraction(meant(float(self))).denominator)


class _Whole(_Float):
    def __index__(self) -> int:
        return int(self)

    def __repr__(self) -> str:
        return repr(int(self))


class _Fraction(Fraction):
    pass


def _method(operation: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[..., Any]:
    def method(self: Any, other: Any) -> Any:
        pair = (other, self) if reflected else (self, other)
        if type(self) is _Whole and type(other) in (int, _Whole):
            return _wrapped(operation(int(pair[0]), int(pair[1])), wholes=True)
        if not isinstance(other, Real | Decimal):
            return NotImplemented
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
