"""Short ways to put a question to the engine."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache

from ....analysis.odds.horizon import Horizon
from ....analysis.odds.walk import Walk
from ....analysis.outcomes import cards
from ....core.decks import new_deck, put_under, take
from ....editions.edition import Edition
from ....editions.loader import load_edition, with_options
from ....play.seats import read_seats
from ....play.setup import read_setup
from ...dice import DiceSet, read_dice_set

LUNCH = 10
VISITOR, OWNER = 0, 1


@cache
def edition(name: str = "junior", **options: object) -> Edition:
    return with_options(load_edition(name), options)


def dice(count: int, sides: int = 6) -> DiceSet:
    return read_dice_set(count, sides)


def successes(tries: int, percent: int) -> dict[int, Fraction]:
    """{how many succeed: its chance}. Each try is a die with a losing and a winning side."""
    totals = read_dice_set(tries, 2, [100 - percent, percent]).totals
    return {total - tries: chance for total, chance in totals.items()}


def next_card(copies: Iterable[int], drawn: Iterable[int]) -> dict[int, Fraction]:
    """{kind of card: the chance that it is next}, once these have gone under the deck."""
    deck = new_deck(list(copies))
    for card in drawn:
        take(deck, card)
        put_under(deck, card)
    return {each.move.value: Fraction(each.weight, deck.unseen) for each in cards(deck, VISITOR)}


def roll_from_lunch(booths: Iterable[int], cash: int = 31) -> Walk:
    """One roll past a rival's booths. The visitor owns the rest, so only rent changes hands."""
    return _roll_from_lunch(frozenset(booths), cash)


@cache  # a class of any size has only a few sets of numbers
def _roll_from_lunch(rivals: frozenset[int], cash: int) -> Walk:
    junior = edition(cards=False)
    near = [n for n in range(LUNCH + 1, LUNCH + 7) if junior.squares[n].group]
    owners = {square: OWNER if square in rivals else VISITOR for square in near}
    start: Mapping[str, object] = {"squares": [LUNCH, 0], "cash": [cash, 31], "owners": owners}
    setup = read_setup(junior, read_seats(junior, 2), seed=0, first=VISITOR, start=start)
    return Walk(setup, setup.first_state(), Horizon("roll")).finished()


def rents_from_lunch(booths: Iterable[int]) -> dict[int, int]:
    """{a roll: the rent that it costs}, for the rolls that reach a booth."""
    held = sorted(booths)
    junior = edition()

    def rent(square: int) -> int:
        colour = [n for n in held if junior.squares[n].group == junior.squares[square].group]
        return -min(roll_from_lunch(colour).cash)

    return {square - LUNCH: rent(square) for square in held}


def in_words(rents: Mapping[int, int]) -> str:
    *others, last = (f"${rent} on a {roll}" for roll, rent in rents.items())
    return f"{', '.join(others)} and {last}" if others else last
