"""How large an answer may be. Whatever is larger is refused before any work is done on it."""

from collections.abc import Iterable, Mapping
from itertools import islice
from math import prod
from numbers import Rational

from .worksheet import LONGEST_TEXT

MOST_ENTRIES = 50_000
MOST_BITS = 100_000
TOO_LARGE = "That number is too large to check. The limit is about 30,000 digits."


def within_limits(given: object) -> object:
    """Its rows become lists, since a generator can be read only once, and may have no end."""
    entries = characters = 0

    def taken(part: object, levels: int) -> object:
        nonlocal entries, characters
        shape = getattr(part, "shape", None)
        if isinstance(part, str):
            characters += len(part)
        elif isinstance(shape, tuple) and shape:
            entries += prod(shape)
        elif isinstance(part, Rational):
            if max(abs(int(part.numerator)), int(part.denominator)).bit_length() > MOST_BITS:
                raise ValueError(TOO_LARGE)
        elif isinstance(part, Iterable) and shape != () and levels:
            values = part.values() if isinstance(part, Mapping) else part
            items = list(islice(values, MOST_ENTRIES + 1))
            entries += len(items)
            part = items if entries > MOST_ENTRIES else [taken(each, levels - 1) for each in items]
        if characters > LONGEST_TEXT:
            raise ValueError(f"That is too long. The limit is {LONGEST_TEXT:,} characters.")
        if entries > MOST_ENTRIES:
            raise ValueError(f"That is too long. The limit is {MOST_ENTRIES:,} entries.")
        return part

    return taken(given, levels=2)
