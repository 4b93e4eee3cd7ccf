"""Working out a sum such as "4*(1/6)^2" exactly. It is parsed, and never run as Python."""

import re
from fractions import Fraction
from math import comb, factorial, isqrt

DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
MOST_BRACKETS = 20
MOST_DIGITS = 100  # before the point, in the result
MOST_COUNTED = 1_000  # so that its factorial is within MOST_BITS
MOST_BITS = 10_000  # at any step. With the text's length, this bounds all the work.
TOO_LARGE = "That number is too large to check. The limit is about 3,000 digits at each step."

_NUMBER = re.compile(rf"{DECIMAL}(?:e[-+]?\d\d?)?")
_RECURRING = re.compile(r"(\d*)\.(\d*)r(\d+)")  # 0.1r6 is 1/6
_TOKEN = re.compile(rf"{_RECURRING.pattern}|{_NUMBER.pattern}|out of|[a-z]+|\*\*|\S")
_OVER = ("over", "in", "out of", "of")
_ROOT_SCALE = 10**20


class NotArithmetic(ValueError):
    pass


def work_out(text: str) -> Fraction:
    if text.count("(") > MOST_BRACKETS:
        raise ValueError(
            f"That has too many brackets to check. The limit is {MOST_BRACKETS} pairs."
        )
    parser = _Parser(text)
    try:
        value = parser.sum()
    except ZeroDivisionError:
        raise ValueError("A fraction cannot have 0 on the bottom.") from None
    if parser.tokens:
        raise NotArithmetic
    return within_digits(value)


def within_digits(number: Fraction) -> Fraction:
    if abs(number) > 10**MOST_DIGITS:
        raise ValueError(f"That number is too large to check. The limit is {MOST_DIGITS} digits.")
    return number


class _Parser:
    """Each method reads one level of precedence, from the loosest to the tightest."""

    def __init__(self, text: str) -> None:
        self.tokens = [found[0] for found in _TOKEN.finditer(text)]

    def take(self, *wanted: str) -> str | None:
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in wanted else None

    def sum(self) -> Fraction:
        value = self.ratio()
        while sign := self.take("+", "-"):
            value = _checked(value + self.ratio() * (1 if sign == "+" else -1))
        return value

    def ratio(self) -> Fraction:
        """In "4 out of 6*6" the word comes last. "3 of 8" divides, but "1/6 of 600" multiplies."""
        before = len(self.tokens)
        value = self.product()
        is_count = len(self.tokens) == before - 1 and value.denominator == 1
        if word := self.take(*_OVER):
            return value * self.product() ** (1 if word == "of" and not is_count else -1)
        return value

    def product(self) -> Fraction:
        value = self.signed()
        while (sign := self.take("*", "x", "times", "/")) or self.tokens[:1] == ["("]:
            value = _checked(value * self.signed() ** (-1 if sign == "/" else 1))
        return value

    def signed(self) -> Fraction:
        sign = self.take("+", "-")
        return self.power() * (-1 if sign == "-" else 1)

    def power(self) -> Fraction:
        base = self.choose()
        base /= 100 if self.take("%") else 1
        if not self.take("^", "**"):
            return base
        exponent = self.signed()
        if exponent.denominator == 2:
            base, exponent = _square_root(base), exponent * 2
        if exponent.denominator != 1:
            raise ValueError("I can work out only whole powers and square roots.")
        return _checked(base, exponent.numerator) ** exponent.numerator

    def choose(self) -> Fraction:
        value = self.root()
        if self.take("c", "ncr", "choose"):
            return Fraction(comb(_count(value), _count(self.root())))
        return value

    def root(self) -> Fraction:
        value = _square_root(self.number()) if self.take("sqrt", "√") else self.number()
        return Fraction(factorial(_count(value))) if self.take("!") else value

    def number(self) -> Fraction:
        if self.take("("):
            value = self.sum()
            if self.take(")"):
                return value
        elif self.tokens and _NUMBER.fullmatch(self.tokens[0]):
            return Fraction(self.tokens.pop(0))
        elif self.tokens and (found := _RECURRING.fullmatch(self.tokens.pop(0))):
            whole, once, block = found.groups()
            digits = int(f"0{whole}{once}") + Fraction(int(block), 10 ** len(block) - 1)
            return digits / Fraction(10) ** len(once)
        raise NotArithmetic


def _checked(value: Fraction, power: int = 1) -> Fraction:
    if max(abs(value.numerator), value.denominator).bit_length() * abs(power) > MOST_BITS:
        raise ValueError(TOO_LARGE)
    return value


def _count(value: Fraction) -> int:
    if value.denominator != 1 or not 0 <= value <= MOST_COUNTED:
        raise ValueError(f"I can work out ! and C only for whole numbers up to {MOST_COUNTED:,}.")
    return value.numerator


def _square_root(value: Fraction) -> Fraction:
    if value < 0:
        raise ValueError("A negative number has no square root.")
    top = isqrt(value.numerator * value.denominator * _ROOT_SCALE**2)
    return Fraction(top, value.denominator * _ROOT_SCALE)
