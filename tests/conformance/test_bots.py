"""The trading bots' sums fit in a word, and their moves are legal, at the limits of an edition."""

from functools import cache

import pytest

import monojr_widget as mj
from monojr_widget.core.errors import MAX_AMOUNT
from monojr_widget.editions.trading.schema import MAX_MULTIPLIER
from tests.conformance.cases import Case
from tests.conformance.compiled import compiled_games
from tests.conformance.suite import setup_of
from tests.positions import advance_to, square
from tests.trading import home_made, street

GAMES, TURNS = 14, 80


def ring(price, house_cost, rents):
    """Groups of one, two and eight."""
    colours = ["one", "two", "two", *["eight"] * 8]
    spare = {"railroad": rents[-1], "utility": min(rents[-1], MAX_MULTIPLIER)}
    others = [square(kind, price=price, rents=[rent]) for kind, rent in spare.items()]
    streets = [street(colour, price, house_cost, rents) for colour in colours]
    return home_made([square("jail"), *streets, *others], houses=100)


STEEP = [0, 0, 0, 0, MAX_AMOUNT, MAX_AMOUNT]
BOARDS = {
    "dear": lambda: ring(MAX_AMOUNT, MAX_AMOUNT, [MAX_AMOUNT] * 6),
    "steep": lambda: ring(1, 1, STEEP),
    "free": lambda: ring(0, 1, [0] * 6),
    "free-with-rent": lambda: ring(0, 1, [1, 2, 3, 4, 5, 6]),
}
RULES = [
    {"start_cash": MAX_AMOUNT, "salary": MAX_AMOUNT, "fine": MAX_AMOUNT},
    {"start_cash": MAX_AMOUNT, "salary": MAX_AMOUNT, "rounds": 200},
    {"start_cash": 1, "salary": 0, "fine": 0},
    {"houses": 0, "hotels": 0},
    {"houses": 3, "auctions": False},
]


@cache
def board(name):
    return BOARDS[name]()


def played(edition, players, start=None):
    setup = setup_of(Case(edition, players, 1, "computer", 0, start))
    return sum(1 for _ in compiled_games(setup, GAMES, TURNS))


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", BOARDS)
def test_no_check_fails_with_the_largest_and_smallest_amounts(name, rules):
    edition = mj.edition(board(name), **rules)
    assert played(edition, 2) == played(edition, 8, {"cash": [0, MAX_AMOUNT] * 4}) == GAMES


def test_no_check_fails_where_every_roll_leads_to_the_steepest_rent():
    squares = [street("one", 1, 1, STEEP), *[square("chance")] * 117, square("jail")]
    edition = home_made(squares, [advance_to(1)], dice=1, sides=2, weights=[1_000, 1])
    start = {"owners": {1: 0}, "buildings": {1: 3}, "cash": [600] * 8}
    assert played(edition, 8, start) == GAMES
