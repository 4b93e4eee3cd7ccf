"""Every card of both decks. Chance is on 7, 22 and 36; Community Chest on 2, 17 and 33."""

import pytest

from tests.positions import payments
from tests.trading import (
    BROWN,
    DARK_BLUE,
    EDITIONS,
    LIGHT_BLUE,
    RAILROADS,
    UTILITIES,
    asked,
    assert_refused,
    built,
    held,
    landing,
    play,
    start,
)

CHANCE, CHEST = 7, 17
SALARY = ("bank", 0, 200, "salary")
# Where it is drawn, the card, and what it brings in classic and in park.
CASH = [
    (CHANCE, "dividend", 50, 50),
    (CHANCE, "loan-matures", 150, 150),
    (CHANCE, "speeding", -15, -20),
    (CHEST, "bank-error", 200, 200),
    (CHEST, "stock-sale", 50, 50),
    (CHEST, "holiday-fund", 100, 100),
    (CHEST, "tax-refund", 20, 20),
    (CHEST, "life-insurance", 100, 100),
    (CHEST, "consultancy", 25, 30),
    (CHEST, "beauty-contest", 10, 10),
    (CHEST, "inheritance", 100, 100),
    (CHEST, "doctor", -50, -50),
    (CHEST, "hospital", -100, -100),
    (CHEST, "school", -50, -50),
]

pytestmark = pytest.mark.parametrize("edition", EDITIONS)


def drawn(edition, on, card, players=2, **stated):
    game = landing(on, players, edition=edition, **stated)
    assert asked(game) == (0, "card")
    game.draw(card)
    return game


def by_edition(edition, classic, park):
    return classic if edition == "classic" else park


@pytest.mark.parametrize(("on", "card", "classic", "park"), CASH)
def test_a_cash_card_is_settled_with_the_bank(edition, on, card, classic, park):
    game, gain = drawn(edition, on, card), by_edition(edition, classic, park)
    assert payments(game) == [("bank", 0, gain, "card") if gain > 0 else (0, "bank", -gain, "card")]
    assert (game.position.squares, asked(game)) == ((on, 0), (1, "roll"))


@pytest.mark.parametrize("on", [CHANCE, CHEST])
def test_advance_to_go_pays_one_salary(edition, on):
    game = drawn(edition, on, "to-0")
    assert (game.position.squares, payments(game), asked(game)) == ((0, 0), [SALARY], (1, "roll"))


@pytest.mark.parametrize(
    ("on", "card", "square", "passes_go"),
    [
        (7, "to-24", 24, False),
        (36, "to-24", 24, True),
        (7, "to-11", 11, False),
        (22, "to-11", 11, True),
        (7, "to-5", 5, True),
        (36, "to-39", 39, False),
        (7, "next-railroad", 15, False),
        (22, "next-railroad", 25, False),
        (36, "next-railroad", 5, True),
        (7, "next-utility", 12, False),
        (22, "next-utility", 28, False),
        (36, "next-utility", 12, True),
        (22, "back-three", 19, False),
    ],
)
def test_a_card_moves_you_to_a_deed_that_may_be_bought(edition, on, card, square, passes_go):
    game = drawn(edition, on, card)
    assert (game.position.squares, asked(game)) == ((square, 0), (0, "buy"))
    assert payments(game) == [SALARY] * passes_go


def test_advancing_to_a_railroad_by_name_costs_the_usual_rent(edition):
    game = drawn(edition, CHANCE, "to-5", owners=held([], [5]))
    assert payments(game) == [SALARY, (0, 1, by_edition(edition, 25, 250), "rent")]


def test_the_next_railroad_costs_twice_the_usual_rent(edition):
    game = drawn(edition, CHANCE, "next-railroad", owners=held([], RAILROADS[:3]))
    assert payments(game) == [(0, 1, by_edition(edition, 200, 2_000), "rent")]


@pytest.mark.parametrize("deeds", [[12], UTILITIES])
def test_the_next_utility_costs_ten_times_a_fresh_throw_that_moves_nobody(edition, deeds):
    game = drawn(edition, CHANCE, "next-utility", owners=held([], deeds))
    assert (asked(game), payments(game)) == ((0, "roll"), [])
    assert play(game, "roll 5 6").squares == (12, 0)
    assert payments(game) == [(0, 1, by_edition(edition, 110, 1_100), "rent")]


def test_the_fresh_throw_is_no_double(edition):
    game = drawn(edition, CHANCE, "next-utility", owners=held([], [12]))
    play(game, "roll 2 2")
    assert asked(game) == (1, "roll")


@pytest.mark.parametrize("faces", ["2 2", "1 2"])
def test_the_fresh_throw_neither_makes_a_third_double_nor_ends_a_run_of_them(edition, faces):
    game = start(edition=edition, squares=[18, 0], owners=held([], [28]))
    position = play(game, "roll 1 1", "roll 1 1", "draw next-utility", f"roll {faces}")
    assert (position.jailed, asked(game)) == ({}, (0, "roll"))
    assert play(game, "roll 3 3").jailed == {0: 0}


@pytest.mark.parametrize("card", ["next-railroad", "next-utility"])
@pytest.mark.parametrize(
    "stated",
    [{"owners": held([12, 15])}, {"owners": held([], [12, 15]), "mortgaged": [12, 15]}],
    ids=["own", "mortgaged"],
)
def test_the_next_deed_costs_nothing_if_it_is_yours_or_mortgaged(edition, card, stated):
    game = drawn(edition, CHANCE, card, **stated)
    assert (payments(game), asked(game)) == ([], (1, "roll"))


def test_going_back_three_onto_a_tax_pays_it_and_earns_no_salary(edition):
    game = drawn(edition, CHANCE, "back-three")
    assert (game.position.squares, payments(game)) == ((4, 0), [(0, "bank", 200, "tax")])


def test_going_back_three_onto_community_chest_draws_a_card(edition):
    game = drawn(edition, 36, "back-three")
    assert (game.position.squares, asked(game)) == ((33, 0), (0, "card"))
    play(game, "draw doctor")
    assert payments(game) == [(0, "bank", 50, "card")]


@pytest.mark.parametrize("on", [36, 33])
def test_the_jail_card_sends_you_straight_there_with_no_salary(edition, on):
    game = drawn(edition, on, "jail")
    assert (game.position.squares, game.position.jailed, payments(game)) == ((10, 0), {0: 0}, [])


@pytest.mark.parametrize("on", [CHANCE, CHEST])
def test_a_bail_card_is_kept(edition, on):
    game = drawn(edition, on, "jail-free")
    assert (game.position.bail_cards, asked(game)) == ({0: 1}, (1, "roll"))


def test_the_chairman_pays_each_player_50(edition):
    game = drawn(edition, CHANCE, "chairman", 4)
    assert payments(game) == [(0, seat, 50, "card") for seat in (1, 2, 3)]


def test_a_birthday_collects_10_from_each_player(edition):
    game = drawn(edition, CHEST, "birthday", 4)
    assert payments(game) == [(seat, 0, 10, "card") for seat in (1, 2, 3)]


@pytest.mark.parametrize(
    ("on", "card", "classic", "park"),
    [
        (CHANCE, "general-repairs", 7 * 25 + 2 * 100, 7 * 30 + 2 * 100),
        (CHEST, "street-repairs", 7 * 40 + 2 * 115, 7 * 40 + 2 * 120),
    ],
)
def test_repairs_charge_for_your_own_houses_and_hotels(edition, on, card, classic, park):
    buildings = built(LIGHT_BLUE, 5, 5, 4) | built(BROWN, 1, 2) | built(DARK_BLUE, 4, 5)
    owners = held(LIGHT_BLUE + BROWN, DARK_BLUE)
    game = drawn(edition, on, card, owners=owners, buildings=buildings)
    assert payments(game) == [(0, "bank", by_edition(edition, classic, park), "card")]
    assert payments(drawn(edition, on, card, owners=owners)) == []


def test_each_square_draws_from_its_own_deck(edition):
    assert_refused(landing(CHANCE, edition=edition), "draw doctor", "other deck")
    assert_refused(landing(CHEST, edition=edition), "draw dividend", "other deck")
