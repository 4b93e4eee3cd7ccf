"""Chances and exact sums of money, as a textbook prints them."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

LONGEST_FRACTION = 13  # characters; one that is longer cannot be read at a glance
MINUS, TIMES = "\u2212", "\u00d7"


def chance(value: Fraction, out_of: int = 1, doubt: Fraction | int = 0) -> str:
    """As in 6/36 = 1/6 ≈ 16.7%, where there are `out_of` equally likely ways.

    If it may be short by `doubt`, only its bounds are given.
    """
    return bounds(value, doubt) if doubt else _in_full(*value.as_integer_ratio(), out_of)


@lru_cache(maxsize=4096)
def _in_full(numerator: int, denominator: int, out_of: int) -> str:
    """The same few chances come up at every position, and a Fraction is slow to hash."""
    value = Fraction(numerator, denominator)
    if value in (0, 1):
        return "1 = 100%" if value else "0"
    forms = [f"{value * out_of}/{out_of}"] if out_of % value.denominator == 0 else []
    forms += [fraction(value)] if is_short(value) else []
    return f"{' = '.join(dict.fromkeys(forms))} {_equals(value, percent(value))}".lstrip("= ")


def percent(value: Fraction | float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if isinstance(value, Fraction):
        return _exact_percent(*value.as_integer_ratio())
    return _rounded_percent(value)


@lru_cache(maxsize=4096)
def _exact_percent(numerator: int, denominator: int) -> str:
    whole, rest = divmod(100 * numerator, denominator)
    return _rounded_percent(Fraction(numerator, denominator)) if rest else f"{whole}%"


def _rounded_percent(value: Fraction | float) -> str:
    if 0 < value < 0.00001:
        return "<0.001%"
    if 0.999 < value < 1:
        return ">99.9%"
    return f"{float(100 * value):.{_digits(value)}f}%"


def bounds(least: Fraction, doubt: Fraction | int) -> str:
    """As in 3.1% to 8.9%."""
    return f"{lower_bound(least)} to {upper_bound(least + doubt)}"


def at_least(value: Fraction) -> str:
    return ">0%" if value and lower_bound(value) == "0%" else f"≥{lower_bound(value)}"


def lower_bound(value: Fraction) -> str:
    return _outwards(value, floor)


def upper_bound(value: Fraction) -> str:
    return _outwards(min(value, Fraction(1)), ceil)


def _outwards(value: Fraction, rounding: Callable[[Fraction], int]) -> str:
    """Rounded to the nearest, a bound might no longer be true."""
    digits = _digits(value)
    shown = rounding(value * 100 * 10**digits) / 10**digits
    return f"{shown:.{0 if shown in (0, 100) else digits}f}%"


def _digits(value: Fraction | float) -> int:
    return 1 if value >= 0.01 or not value else 2 if value >= 0.001 else 3


def brief(value: Fraction, out_of: int = 1) -> str:
    """Just one form of a chance."""
    if out_of % value.denominator == 0 and 0 < value.numerator < value.denominator:
        return f"{value.numerator * out_of // value.denominator}/{out_of}"
    return fraction(value) if is_short(value) else f"≈ {percent(value)}"


def fraction(value: Fraction) -> str:
    return str(value).replace("-", MINUS)


def is_short(value: Fraction) -> bool:
    return value.denominator < 10**LONGEST_FRACTION and len(str(value)) <= LONGEST_FRACTION


def signed(currency: str, amount: Fraction | float) -> str:
    """A gain or a loss, to the cent unless it is whole."""
    top, bottom = amount.as_integer_ratio()
    size = f"{abs(top):,}" if bottom == 1 else f"{abs(top) / bottom:,.2f}"
    sign = "" if not size.strip("0.") else "+" if top > 0 else MINUS
    return f"{sign}{currency}{size}"


def mean(currency: str, amount: Fraction) -> str:
    """As in -13/6 ≈ -$2.17."""
    equals = "=" if (100 * amount).denominator == 1 else "≈"
    exactly = fraction(amount) if is_short(amount) and amount.denominator > 1 else ""
    return f"{exactly} {equals} {signed(currency, amount)}".lstrip("= ")


def _equals(value: Fraction, rounded: str) -> str:
    if rounded[0] in "<>":
        return f"{rounded[0]} {rounded[1:]}"
    return f"{'=' if Fraction(rounded[:-1]) == 100 * value else '≈'} {rounded}"


def rounded(value: float, style: str) -> str:
    return formatted(value, style).replace("-", MINUS).replace("inf", "∞")


def formatted(value: float, style: str) -> str:
    """As `format` does, but what rounds to nothing has no sign."""
    text = format(value, style)
    return text if text.strip("+-0.%") else text.lstrip("+-")
