"""Squares are given by number. Whoever gives a name is told its number."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from ..core.errors import MAX_NAME, whole
from .edition import Square

MOST_NAMED = 4
UNKNOWN = " Squares go by number, from 0 at GO. Show mj.edition(...) in a cell to list them."


def read_square(squares: Sequence[Square], value: object, what: str, last: int = 0) -> int:
    """`last` is for a chain, whose states are numbered on from the squares."""
    try:
        return whole(value, what, 0, last or len(squares) - 1)
    except ValueError as error:
        raise ValueError(f"{error}{its_number(squares, value)}") from None


def its_number(squares: Sequence[Square], value: object, unknown: str = UNKNOWN) -> str:
    """A sentence to end an error with, if `value` is words. Part of a name is enough."""
    if not isinstance(value, str) or not any(map(str.isalpha, value[:MAX_NAME])):
        return ""
    found = [_numbered(squares, name) for name in _names_like(squares, value)]
    rest = ["and more"] * (len(found) > MOST_NAMED)
    return f" Squares go by number: {'; '.join(found[:MOST_NAMED] + rest)}." if found else unknown


def _names_like(squares: Sequence[Square], text: str) -> list[str]:
    names = {square.name.casefold(): square.name for square in squares}
    wanted = text.strip()[:MAX_NAME].casefold()
    if wanted in names:
        return [names[wanted]]
    holding = [name for name in names if re.search(rf"\b{re.escape(wanted)}\b", name)]
    return [names[name] for name in holding or get_close_matches(wanted, names, 1, 0.75)]


def _numbered(squares: Sequence[Square], name: str) -> str:
    *others, last = (str(n) for n, square in enumerate(squares) if square.name == name)
    return f"{name!r} is {' or '.join(filter(None, [', '.join(others), last]))}"
