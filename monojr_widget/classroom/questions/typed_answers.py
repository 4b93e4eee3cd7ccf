"""An answer as a person types it: 1/6, "1 in 6", "16.7%", "0,17", "(1/6)²", or rows of those."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from math import isfinite, trunc
from numbers import Rational, Real
from typing import Any, TypeAlias

from ...core.errors import quote
from .arithmetic import DECIMAL, NotArithmetic, work_out

Row: TypeAlias = tuple[Fraction, ...]
Matrix: TypeAlias = tuple[Row, ...]

LONGEST = 200  # characters in one number
MOST_DIGITS = 100  # before the point
MOST_PLACES = 9
FLOAT_ERROR = Fraction(1, 10**9)  # as a share of the answer
NEAR = Fraction(1, 5)  # a rounding that is further off than this share is just another number

_SHORT_FLOATS = {"float32": Fraction(1, 10**6), "float16": Fraction(1, 10**3)}
_SIGNS = str.maketrans(
    dict.fromkeys("\u2212\u2043\u02d7\u2796\u30fc", "-")
    | dict.fromkeys("\u2044\u2215\u00f7", "/")
    | dict.fromkeys("\u00d7\u22c5\u2217", "*")
    | dict.fromkeys("≈~", "=")
    | dict.fromkeys("$£€", "")
)
_NUMPY = r"(?:np|numpy)\.(?:float|int)\d+|(?:np\.)?array"  # as a cell prints its numbers
_UNITS = "dollar|buck|pound|euro|time|roll|game|turn|way|chance|one|two|three|four|five|sixe"
# Each turns one way of writing into plain arithmetic, in this order.
_REWRITES = (
    (_NUMPY, ""),
    (r"(?<![\d.])[1-9]\d{0,2}(,\d{3})+(?!\d)", lambda found: found[0].replace(",", "")),  # 1,500
    (",", "."),  # 0,125
    (r"^(?:p ?\(.*?\)|[a-z]+) ?=|\b(?:about|roughly)\b|\.$", ""),  # P(9) = about 1/9.
    (r"^(\d+/\d+) (?:or |\((?=[^()]*\)$))(.*?)\)?$", r"\1=\2"),  # 4/36 (1/9), and 1/9 or 11%
    (rf"(?<![a-z])(?:of the )?(?:{_UNITS})s? ?(?==|$)", ""),
    ("per ?cent", "%"),
    (rf"(^|=) ?% ?({DECIMAL})", r"\1\2%"),
    (r"(?<![\d.])(\d+) (?:and )?(\d+) ?/ ?(\d+)", r"(\1+\2/\3)"),  # 66 2/3
    (rf"(?<![\d.])({DECIMAL} ?(?:/|in|out of|of) ?{DECIMAL}) ?%", r"(\1)%"),  # 200/3%
)


def is_blank(given: object) -> bool:
    if isinstance(given, str):
        return not given.strip(" \t\n.…?")
    return given is None or given is ... or (isinstance(given, list | tuple) and not given)


def read_word(given: object) -> str:
    text = unicodedata.normalize("NFKC", str(given))
    return " ".join(text.casefold().split()).strip(".!")


def read_number(given: object) -> Fraction:
    number = _from_text(given) if isinstance(given, str) else _from_value(given)
    if abs(number) > 10**MOST_DIGITS:
        raise ValueError(f"That number is too large to check. The limit is {MOST_DIGITS} digits.")
    return number


def read_rows(given: object) -> Matrix:
    """A flat list is one row. Text has a row to a line, or semicolons between its rows."""
    if isinstance(given, str):
        parts = re.split(r"[;\n]|\]", re.sub(rf"{_NUMPY}|dtype=\w+", "", given))
        lines = (re.findall(r"[^\s,\[\]()]+", part) for part in parts)
        given = [line for line in lines if line]
    items = _items(given)
    if not items:
        raise ValueError(f"I need a list of numbers, or a list of rows; not {quote(given)}.")
    rows = [_items(item) or [] for item in items] if is_many(items[0]) else [items]
    if len(set(map(len, rows))) > 1 or not rows[0]:
        lengths = ", ".join(str(len(row)) for row in rows[:12])
        raise ValueError(f"Every row needs the same number of entries. Yours have {lengths}.")
    return tuple(tuple(map(read_number, row)) for row in rows)


def is_many(given: object) -> bool:
    """It reads none of them, since there may be no end to them."""
    is_one = isinstance(given, str) or getattr(given, "shape", None) == ()
    return not is_one and (isinstance(given, Iterable) or hasattr(given, "tolist"))


def written(given: object) -> str:
    """An answer that could be read, as someone would have typed it."""
    items = _items(given)
    if items is None:
        return str(given)
    return ("; " if any(map(is_many, items)) else " ").join(map(written, items))


def float_error(given: object) -> Fraction:
    """NumPy's shorter floats cannot be right to nine digits."""
    parts = [given, *given] if isinstance(given, list | tuple) else [given]
    kinds = " ".join(p if isinstance(p, str) else str(getattr(p, "dtype", "")) for p in parts)
    return max([FLOAT_ERROR, *(error for kind, error in _SHORT_FLOATS.items() if kind in kinds)])


def is_rounded(answer: Fraction, given: Fraction, fewest_places: int = 1) -> bool:
    """Rounded or cut short. To the nearest whole number counts only from 10 up."""
    least = 0 if abs(answer) >= 10 else fewest_places
    scales = (10**places for places in range(least, MOST_PLACES + 1))
    return abs(given - answer) <= NEAR * abs(answer) and any(
        (given * scale).denominator == 1
        and (abs(given - answer) * scale <= 0.5 or given * scale == trunc(answer * scale))
        for scale in scales
    )


def _items(given: object) -> list[object] | None:
    """Arrays and data frames become lists, without importing their libraries."""
    for method in ("to_numpy", "tolist"):
        given = getattr(given, method)() if hasattr(given, method) else given
    if isinstance(given, Mapping):
        return list(given.values())
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else None


def _from_value(given: Any) -> Fraction:
    given = given.item() if getattr(given, "shape", None) == () else given
    if isinstance(given, Rational) and not isinstance(given, bool):
        return Fraction(int(given.numerator), int(given.denominator))
    if isinstance(given, Real | Decimal) and not isinstance(given, bool) and isfinite(given):
        return Fraction(repr(float(given)))  # 0.17 as it was typed, not as it is stored
    raise ValueError(f"I need one number, such as 3/8 or 0.375; not {quote(given)}.")


def _from_text(given: str) -> Fraction:
    """Of "4/36 = 1/9 ≈ 11%", the side that the others are equal to or rounded from."""
    if len(given) > LONGEST:
        raise ValueError(f"That is too long for a number. The limit is {LONGEST} characters.")
    if re.fullmatch(r"\s*\d+\s*(:|to)\s*\d+\s*", given):
        raise ValueError("That looks like odds. Write the ways that work over all the ways.")
    try:
        sides = {text: work_out(text) for text in _tidy(given).strip("= ").split("=")}
    except NotArithmetic:
        said = f"I cannot read {quote(given)}. Write just a number, like 3/8 or 0.375."
        raise ValueError(said) from None
    for best in sides.values():
        others = (text for text in sides if abs(sides[text] - best) > FLOAT_ERROR * abs(best))
        if all("/" not in text and is_rounded(best, sides[text]) for text in others):
            return best
    raise ValueError("You gave numbers that are not equal. Check each of them.")


def _tidy(given: str) -> str:
    # These go first, since normalising would turn 6² into 62, and 2⅓ into 21/3.
    text = re.sub(r"(?<=[\d)%])[⁰¹²³⁴-⁹⁻]++(?![\u2044/][₀-₉])", r"^(\g<0>)", given)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞⁰¹²³⁴-⁹])", " ", text)
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    text = "".join("-" if unicodedata.category(each) == "Pd" else each for each in text)
    text = " ".join(text.split())
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text)
    return text
