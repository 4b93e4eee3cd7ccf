"""Seat 0 has the light blues, at $50 a house. Seat 1 has the oranges, at $100."""

import pytest

from tests.positions import payments
from tests.trading import (
    BROWN,
    DARK_BLUE,
    LIGHT_BLUE,
    ORANGE,
    PINK,
    asked,
    assert_refused,
    built,
    held,
    play,
    start,
    stock,
)


def rivals(houses=2, **stated):
    return start(**{"owners": held(LIGHT_BLUE, ORANGE), "houses": houses, **stated})


def opens_an_auction(game, move="build 6"):
    before = game.position.buildings
    position = play(game, move)
    assert (position.buildings == before) == (position.waiting_for == "bid")
    return position.waiting_for == "bid"


def test_building_in_a_shortage_opens_an_auction_with_the_list_price_as_the_builders_bid():
    game = rivals()
    position = play(game, "build 6")
    assert (asked(game), position.amount, position.deed) == ((1, "bid"), 50, None)
    assert payments(game) == []
    assert_refused(game, "bid 50", r"more than \$50")


@pytest.mark.parametrize(("houses", "short"), [(4, True), (5, False)])
def test_it_is_a_shortage_only_if_all_together_could_afford_more_than_the_stock(houses, short):
    assert opens_an_auction(rivals(houses, cash=[199, 299])) == short  # three and two


@pytest.mark.parametrize(("houses", "short"), [(23, True), (24, False)])
def test_nobody_wants_more_houses_than_their_lots_can_take(houses, short):
    assert opens_an_auction(rivals(houses, cash=[9_000, 9_000])) == short


@pytest.mark.parametrize(("houses", "short"), [(9, True), (10, False)])
def test_a_players_cash_is_counted_once_and_goes_furthest_on_the_cheapest_group(houses, short):
    game = rivals(houses, owners=held(LIGHT_BLUE, BROWN + DARK_BLUE), cash=[50, 799])
    assert opens_an_auction(game) == short  # one; and eight browns and one dark blue


@pytest.mark.parametrize(
    "stated",
    [
        {"owners": held(LIGHT_BLUE, [16, 18])},
        {"mortgaged": [19]},
        {"cash": [1_500, 99]},
        {"buildings": built(ORANGE, 4), "houses": 14},
    ],
    ids=["no group", "mortgaged", "too poor", "wants only hotels"],
)
def test_there_is_no_auction_unless_a_rival_could_also_build_that_kind(stated):
    assert not opens_an_auction(rivals(**stated))


def test_an_unopposed_builder_is_still_asked_to_place_and_pays_the_list_price():
    game = rivals()
    play(game, "build 6", "pass")
    assert (asked(game), game.moves()) == ((0, "place"), ["build 6", "build 8", "build 9"])
    assert play(game, "build 9").buildings == {9: 1}
    assert (payments(game), asked(game)) == ([(0, "bank", 50, "building")], (0, "roll"))


def test_the_highest_bidder_places_the_house_and_pays_the_bid():
    game = rivals()
    position = play(game, "build 6", "bid 110", "bid 120", "bid 130", "pass")
    assert (asked(game), position.amount) == ((1, "place"), 130)
    assert_refused(game, "build 6", "does not own")
    assert play(game, "build 18").buildings == {18: 1}
    assert (payments(game), stock(game)) == ([(1, "bank", 130, "building")], (1, 12))
    assert asked(game) == (0, "roll")


def test_the_winner_pays_no_less_than_the_list_price_of_the_lot_chosen():
    game = rivals()
    play(game, "build 6", "bid 51", "pass", "build 16")
    assert payments(game) == [(1, "bank", 100, "building")]


def test_the_winner_places_evenly_and_only_the_kind_that_was_won():
    owners = held(LIGHT_BLUE + BROWN, ORANGE)
    game = rivals(10, owners=owners, buildings=built(BROWN, 4) | {6: 1})
    play(game, "build 8", "pass")
    assert_refused(game, "build 6", "Build evenly")
    assert_refused(game, "build 1", "other kind of building")


def test_buildings_are_auctioned_one_by_one():
    game = rivals()
    play(game, "build 6", "bid 100", "bid 101", "bid 102", "pass", "build 16")
    assert opens_an_auction(game)


def test_only_those_who_could_build_are_asked_in_seat_order_from_the_builder():
    game = rivals(players=4, owners=held(LIGHT_BLUE, ORANGE, [], PINK))
    assert play(game, (1, "build 16")).actor == 3
    assert [play(game, f"bid {amount}").actor for amount in (101, 102, 103)] == [0, 1, 3]


def test_who_passes_is_not_asked_again_before_the_next_roll():
    game = rivals(3)
    play(game, "build 6", "pass", "build 6")
    assert not opens_an_auction(game, "build 8")
    play(game, "roll 4 6")
    assert opens_an_auction(game, (0, "build 9"))


def test_who_has_passed_is_left_out_of_the_next_auction_between_others():
    game = rivals(players=3, owners=held(LIGHT_BLUE, ORANGE, PINK))
    play(game, "build 6", "pass", "bid 60", "bid 70", "bid 80", "bid 90", "bid 95", "bid 99")
    play(game, "pass", "build 6")
    assert not opens_an_auction(game, "build 8")
    game.goto(0)
    play(game, "build 6", "pass", "bid 60", "pass", "build 11", "build 6")
    assert asked(game) == (2, "bid")


def test_passing_on_a_deed_does_not_leave_you_out_of_a_shortage():
    game = rivals(squares=[36, 0])
    play(game, "roll 1 2", "decline", "pass", "pass")
    assert opens_an_auction(game, (0, "build 6"))


def test_hotels_are_auctioned_too():
    game = rivals(32, hotels=5, buildings=built(LIGHT_BLUE + ORANGE, 4))
    assert opens_an_auction(game)
    assert play(game, "bid 300", "pass", "build 19").buildings[19] == 5
    assert (stock(game), game.position.cash) == ((12, 4), (1_500, 1_200))
    assert not opens_an_auction(rivals(32, hotels=6, buildings=built(LIGHT_BLUE + ORANGE, 4)))


def test_only_hotels_that_could_be_built_now_count_as_demand():
    buildings = built(LIGHT_BLUE, 4) | built(ORANGE, 4, 4, 3)
    assert not opens_an_auction(rivals(32, hotels=1, buildings=buildings))


def test_a_bidder_who_no_longer_has_anywhere_to_build_can_only_pass():
    game = rivals()
    play(game, "build 6", "mortgage 16")
    assert_refused(game, "bid 200", "nowhere to put")


@pytest.mark.parametrize("terms", ["take=9", "give=5 take=$1451"], ids=["group", "cash"])
def test_the_auction_lapses_if_its_winner_can_no_longer_place_the_building(terms):
    game = rivals(owners=held(LIGHT_BLUE, [*ORANGE, 5]))
    position = play(game, "build 6", f"offer to=0 {terms}", "accept", "pass")
    assert (position.buildings, stock(game), asked(game)) == ({}, (2, 12), (0, "roll"))
    assert sum(position.cash) == 3_000


def test_the_auction_lapses_if_a_hotel_sale_takes_the_last_houses():
    game = rivals(owners=held(LIGHT_BLUE, ORANGE + BROWN), buildings=built(BROWN, 5))
    position = play(game, "build 6", "sell 1", "pass")
    assert (position.buildings, asked(game)) == ({1: 1, 3: 1}, (0, "roll"))
