"""An answer as it is typed in a box or given in a cell: a word, a number, or rows of numbers."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import chain, repeat
from math import isfinite
from numbers import Rational, Real
from typing import Any, TypeAlias

from ...core.errors import quote
from .arithmetic import within_digits
from .readings import FLOAT_ERROR, NUMPY, Reading, readings

Row: TypeAlias = tuple[Fraction, ...]
Matrix: TypeAlias = tuple[Row, ...]

_SHORT_FLOATS = {"float32": Fraction(1, 10**6), "float16": Fraction(1, 10**3)}
# Spaces and commas both part the entries of a row, or only spaces do, or only commas.
_ENTRIES = (r"[^\s,()]+", r"[^\s,()]+(?:,\d[^\s,()]*)*", r"[^\s,][^,]*")


def is_blank(given: object) -> bool:
    if isinstance(given, str):
        return not given.strip(" \t\n.…?")
    return given is None or given is ... or (isinstance(given, list | tuple) and not given)


def read_word(given: object) -> str:
    text = unicodedata.normalize("NFKC", str(given))
    return " ".join(text.casefold().split()).strip(".!")


def plainly(typed: str) -> str:
    """Capitals and spacing do not make another try."""
    return re.sub(r" ?([/*+=%]) ?", r"\1", " ".join(typed.split())).lower()


def number_readings(given: object, near: Fraction | None = None) -> Iterable[Reading]:
    """The nearest first, after any that could not be worked out. Or else the most usual first."""
    found = readings(given) if isinstance(given, str) else [Reading(_from_value(given))]
    if near is None:
        return found
    return sorted(found, key=lambda each: -1 if each.value is None else abs(each.value - near))


def read_number(given: object, near: Fraction | None = None) -> Fraction:
    refusals = []
    for value, refusal in number_readings(given, near):
        if value is not None and not refusal:
            return value
        refusals.append(refusal)
    raise ValueError(refusals[0])


def row_readings(given: object, near: Matrix = ()) -> list[Matrix]:
    """A flat list is one row. Text has a row to a line, or semicolons between its rows.

    Each way to split the text is a reading, and its entries are read as near as they can be.
    """
    found, errors = [], []
    for way in _splits(given) if isinstance(given, str) else [given]:
        wanted = chain(*near, repeat(None))
        try:
            found.append(tuple(tuple(map(read_number, row, wanted)) for row in _rows(way)))
        except ValueError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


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


def _splits(text: str) -> Iterator[list[list[str]]]:
    if re.search(r"[\d*/\u00d7·] ?\[|\] ?[*/\u00d7·]", text):
        raise ValueError("Multiply it out, and write each entry.")
    text = re.sub(rf"{NUMPY}|dtype=\w+|\[", " ", text)
    spaced = text.replace(";", " ") if "\n" in text.strip() else text
    # Semicolons may part the entries, and round brackets the rows. The last may follow "and".
    other = re.sub(r"\) ?,? ?\(", "\n", spaced.replace(" and ", ", "))
    for way in dict.fromkeys([text, other]):
        lines = re.split(r"[;\n\]]", way)
        for entry in _ENTRIES if "," in way else _ENTRIES[:1]:
            yield [row for line in lines if (row := re.findall(entry, line))]


def _rows(given: object) -> list[list[object]]:
    items = _items(given)
    if not items:
        raise ValueError(f"I need a list of numbers, or a list of rows; not {quote(given)}.")
    rows = [_items(item) or [] for item in items] if is_many(items[0]) else [items]
    if len(set(map(len, rows))) > 1 or not rows[0]:
        lengths = ", ".join(str(len(row)) for row in rows[:12])
        raise ValueError(f"Every row needs the same number of entries. Yours have {lengths}.")
    return rows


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
        return within_digits(Fraction(int(given.numerator), int(given.denominator)))
    if isinstance(given, Real | Decimal) and not isinstance(given, bool) and isfinite(given):
        return within_digits(Fraction(repr(float(given))))  # 0.17 as typed, not as stored
    raise ValueError(f"I need one number, such as 3/8 or 0.375; not {quote(given)}.")
