"""A typed decimal means that decimal, and not the binary fraction nearest to it."""

from fractions import Fraction
from functools import lru_cache
from math import isfinite, sqrt
from typing import Any

MOST_TYPED = 15  # digits: a float keeps so many of any decimal
LARGEST_SIMPLE = 10**12  # numerator times denominator
ROUNDING = 1e-12  # the most that a few steps of arithmetic are taken to lose


def meant(number: Any) -> Any:
    """The fraction that a float stands for: 0.1 is 1/10, 1 / 6 is 1/6, and 1 - 0.7 is 3/10.

    Anything else comes back as it is, and so does a float such as the square root of 2.
    """
    return _fraction(float(number)) if isinstance(number, float) and isfinite(number) else number


@lru_cache(maxsize=4096)
def _fraction(number: float) -> Fraction | float:
    most = sqrt(LARGEST_SIMPLE) / sqrt(abs(number) or 1)
    simple = Fraction(number).limit_denominator(max(1, int(most)))
    size = abs(simple.numerator) * simple.denominator
    if float(simple) == number and size <= LARGEST_SIMPLE:
        return simple
    if float(typed := f"{number:.{MOST_TYPED}g}") == number:
        return Fraction(typed)
    # Any number is near some fraction. Only one in 1,000 is this near to one that is so simple.
    error = abs(simple / number - 1)
    return simple if error <= ROUNDING and 0 < 1_000 * error <= 1 / size else number
