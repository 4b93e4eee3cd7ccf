"""Chances and exact sums of money, as a textbook prints them."""

from fractions import Fraction

LONGEST_FRACTION = 13  # characters; one that is longer cannot be read at a glance
MINUS, TIMES = "\u2212", "\u00d7"


def chance(value: Fraction, out_of: int = 1) -> str:
    """As in 6/36 = 1/6 ≈ 16.7%, where there are `out_of` equally likely ways."""
    if value in (0, 1):
        return "1 = 100%" if value else "0"
    forms = [f"{value * out_of}/{out_of}"] if out_of % value.denominator == 0 else []
    forms += [fraction(value)] if is_short(value) else []
    return f"{' = '.join(dict.fromkeys(forms))} {_equals(value, percent(value))}".lstrip("= ")


def percent(value: Fraction | float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if 0 < value < 0.00001:
        return "<0.001%"
    if 0.999 < value < 1:
        return ">99.9%"
    digits = 1 if value >= 0.01 or not value else 2 if value >= 0.001 else 3
    exact = isinstance(value, Fraction) and (100 * value).denominator == 1
    return f"{float(100 * value):.{0 if exact else digits}f}%"


def brief(value: Fraction, out_of: int = 1) -> str:
    """Just one form of a chance."""
    if out_of % value.denominator == 0 and 0 < value < 1:
        return f"{value * out_of}/{out_of}"
    return fraction(value) if is_short(value) else f"≈ {percent(value)}"


def fraction(value: Fraction) -> str:
    return str(value).replace("-", MINUS)


def is_short(value: Fraction) -> bool:
    return value.denominator < 10**LONGEST_FRACTION and len(str(value)) <= LONGEST_FRACTION


def signed(currency: str, amount: Fraction | float) -> str:
    """A gain or a loss, to the cent unless it is whole."""
    sign = "+" if amount > 0 else MINUS if amount else ""
    size = f"{abs(int(amount)):,}" if amount == int(amount) else f"{abs(float(amount)):,.2f}"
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
    text = format(value, style)
    if not any(digit in text for digit in "123456789"):
        text = text.lstrip("+-")  # nothing has no sign
    return text.replace("-", MINUS).replace("inf", "∞")
