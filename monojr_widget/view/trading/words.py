"""Phrases for buildings and trades, in the edition's own words."""

from ...core.deeds import squares_of
from ...core.moves import Move, Verb
from ...core.terms import Side
from ...core.words import listed
from ...editions.edition import HOTEL
from ...rules.trading.state import ForSale
from ..text.wording import Wording, counted

MOST_NAMED = 4


def buildings(wording: Wording, level: int) -> str:
    theme = wording.edition.theme
    return f"a {theme.hotel}" if level == HOTEL else counted(level, theme.house)


def lot(wording: Wording, kind: int, square: int) -> str:
    if kind == ForSale.DEED:
        return wording.where(square)
    return buildings(wording, HOTEL if kind == ForSale.HOTEL else 1)


def does(wording: Wording, move: Move) -> tuple[str, str]:
    if move.verb == Verb.KEEP:
        return "keeps the mortgage", "keep the mortgage"
    give, take = (side(wording, each) for each in move.terms)
    partner = wording.who(move.value)
    return f"offers {partner} {give} for {take}", f"offer {partner} {give} for {take}"


def side(wording: Wording, given: Side) -> str:
    deeds = [wording.where(square) for square in squares_of(given.deeds)]
    things = deeds if len(deeds) <= MOST_NAMED else [f"{len(deeds)} deeds"]
    return listed([*things, *other_than_deeds(wording, given)] or ["nothing"])


def other_than_deeds(wording: Wording, given: Side) -> list[str]:
    cash = [wording.money(given.cash)] if given.cash else []
    return cash + ([counted(given.cards, wording.edition.theme.card)] if given.cards else [])
