"""An answer as a person types it: 1/6, "1 in 6", "16.7%", "0,17", "$2.50", or rows of those."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational, Real
from typing import TypeAlias

from ...core.errors import quote

Row: TypeAlias = tuple[Fraction, ...]
Matrix: TypeAlias = tuple[Row, ...]

LONGEST = 200  # characters in one number
LARGEST = 10**100
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<whole>\d+) (?=\d+/))?(?P<top>{_DECIMAL}(?:e[-+]?\d\d?)?)"
    rf"(?: ?(?:/|in|out of|of) ?(?P<bottom>{_DECIMAL}))? ?(?P<percent>%|per ?cent)?"
)
_SIGNS = str.maketrans({"\u2212": "-", "\u2044": "/", "\u00f7": "/", **dict.fromkeys("$£€≈")})


def is_blank(given: object) -> bool:
    if isinstance(given, str):
        return not given.strip(" \t\n.…?")
    return given is None or given is ... or (isinstance(given, list | tuple) and not given)


def read_word(given: object) -> str:
    text = unicodedata.normalize("NFKC", str(given))
    return " ".join(text.casefold().split()).strip(".!")


def read_number(given: object) -> Fraction:
    number = _from_text(given) if isinstance(given, str) else _from_value(given)
    if abs(number) > LARGEST:
        raise ValueError("That number is too large to check.")
    return number


def read_rows(given: object) -> Matrix:
    """A flat list is one row. Text has a row to a line, or semicolons between its rows."""
    if isinstance(given, str):
        lines = (re.findall(r"[^\s,\[\]()]+", line) for line in re.split(r"[;\n]|\]", given))
        given = [line for line in lines if line]
    items = _items(given)
    if not items:
        raise ValueError(f"I need a list of numbers, or a list of rows; not {quote(given)}.")
    rows = [items] if _items(items[0]) is None else [_items(item) or [] for item in items]
    if len(set(map(len, rows))) > 1 or not rows[0]:
        lengths = ", ".join(str(len(row)) for row in rows[:12])
        raise ValueError(f"Every row needs the same number of entries. Yours have {lengths}.")
    return tuple(tuple(map(read_number, row)) for row in rows)


def is_many(given: object) -> bool:
    return _items(given) is not None


def _items(given: object) -> list[object] | None:
    """Arrays and data frames become lists, without importing their libraries."""
    for method in ("to_numpy", "tolist"):
        given = getattr(given, method)() if hasattr(given, method) else given
    if isinstance(given, Mapping):
        return list(given.values())
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else None


def _from_value(given: object) -> Fraction:
    if isinstance(given, Rational) and not isinstance(given, bool):
        return Fraction(int(given.numerator), int(given.denominator))
    if isinstance(given, Real | Decimal) and not isinstance(given, bool) and isfinite(given):
        return Fraction(repr(float(given)))  # 0.17 as it was typed, not as it is stored
    raise ValueError(f"I need one number, such as 3/8 or 0.375; not {quote(given)}.")


def _from_text(given: str) -> Fraction:
    found = _NUMBER.fullmatch(_tidy(given)) if len(given) <= LONGEST else None
    if found is None:
        if re.fullmatch(r"\s*\d+\s*(:|to)\s*\d+\s*", given):
            raise ValueError("That looks like odds. Write the ways that work over all the ways.")
        raise ValueError(f"I cannot read {quote(given)}. Write just a number, like 3/8 or 0.375.")
    bottom = Fraction(found["bottom"] or 1) * (100 if found["percent"] else 1)
    if not bottom:
        raise ValueError("A fraction cannot have 0 on the bottom.")
    size = int(found["whole"] or 0) + Fraction(found["top"]) / bottom
    return -size if found["sign"] == "-" else size


def _tidy(given: str) -> str:
    """A comma groups thousands in 1,500, and is a decimal point in 0,125 or 2,5."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", given)
    text = " ".join(unicodedata.normalize("NFKC", spaced).casefold().translate(_SIGNS).split())
    grouped = r"(?<![\d.])[1-9]\d{0,2}(,\d{3})+(?!\d)"
    return re.sub(grouped, lambda found: found[0].replace(",", ""), text).replace(",", ".")
