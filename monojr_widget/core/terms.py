"""What an offer puts on the table."""

from typing import NamedTuple

from .deeds import NO_DEEDS, Deeds


class Side(NamedTuple):
    deeds: Deeds
    cash: int
    cards: int


class Terms(NamedTuple):
    give: Side
    take: Side


NO_TERMS = Terms(Side(NO_DEEDS, 0, 0), Side(NO_DEEDS, 0, 0))


def is_reversed(terms: Terms, earlier: Terms) -> bool:
    """Whether they have the same deeds and cards from the other side, for whatever cash."""
    return _same_goods(terms.give, earlier.take) and _same_goods(terms.take, earlier.give)


def _same_goods(one: Side, other: Side) -> bool:
    return one.deeds == other.deeds and one.cards == other.cards
