"""A square, which is given by its number or by a name that no other square has."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ..core.errors import MAX_NAME, quote, whole

MOST_NAMED = 4
UNKNOWN = " No square has that name. Show mj.edition(...) in a cell to list them."


class Square(NamedTuple):
    name: str
    kind: str
    colour: str | None
    amount: int  # a price or a fee
    picture: str
    house_cost: int = 0
    rents: tuple[int, ...] = ()
    target: int = 0  # where a jump leads

    @property
    def group(self) -> str:
        """Empty for a square that cannot be owned."""
        return self.colour or (self.kind if self.rents else "")


def read_square(squares: Sequence[Square], value: object, what: str, last: int = 0) -> int:
    """`last` is for a chain, whose states are numbered on from the squares."""
    if (named := square_named(squares, value)) is not None:
        return named
    try:
        return whole(value, what, 0, last or len(squares) - 1)
    except ValueError:
        if not (hint := its_number(squares, value)):
            raise
        raise ValueError(f"{what} cannot be {quote(value)}.{hint}") from None


def square_named(squares: Sequence[Square], value: object) -> int | None:
    """None unless just one square has the name."""
    found = squares_named(squares, value)
    return found[0] if len(found) == 1 else None


def squares_named(squares: Sequence[Square], value: object) -> list[int]:
    """Case and spacing do not matter. "2nd Chance" is the second from GO, as on the screen."""
    if not isinstance(value, str):
        return []
    wanted = _plain(value)
    found = [number for number, square in enumerate(squares) if _plain(square.name) == wanted]
    if not found and (counted := re.fullmatch(r"([1-9][0-9]*)(?:st|nd|rd|th) (.+)", wanted)):
        place = int(counted[1])
        return squares_named(squares, counted[2])[place - 1 : place]
    return found


def its_number(squares: Sequence[Square], value: object) -> str:
    """A sentence to end an error with, if `value` is words. Part of a name is enough."""
    if not isinstance(value, str) or not any(map(str.isalpha, value[:MAX_NAME])):
        return ""
    found = [_numbered(squares, name) for name in _names_like(squares, value)]
    if len(found) > MOST_NAMED:
        found[MOST_NAMED:] = ["and more"]
    return f" Give the square's number: {'; '.join(found)}." if found else UNKNOWN


def _plain(name: str) -> str:
    return " ".join(name[: 2 * MAX_NAME].replace("\u2019", "'").casefold().split())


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
