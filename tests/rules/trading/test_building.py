import pytest

from tests.positions import payments
from tests.trading import (
    BROWN,
    DARK_BLUE,
    GREEN,
    LIGHT_BLUE,
    ORANGE,
    PINK,
    RAILROADS,
    RED,
    UTILITIES,
    asked,
    assert_refused,
    built,
    held,
    play,
    start,
    stock,
)


def orange(*levels, **stated):
    return start(owners=held(ORANGE), buildings=built(ORANGE, *levels), **stated)


@pytest.mark.parametrize(("edition", "cost"), [("classic", 100), ("park", 1_000)])
def test_a_house_is_bought_from_the_bank_and_the_roll_is_still_to_come(edition, cost):
    game = orange(0, edition=edition)
    assert stock(game) == (32, 12)
    assert play(game, "build 18").buildings == {18: 1}
    assert payments(game) == [(0, "bank", cost, "building")]
    assert (stock(game), asked(game)) == ((31, 12), (0, "roll"))


@pytest.mark.parametrize("owners", [held([16, 18]), held([16, 18], [19])])
def test_building_needs_the_whole_group(owners):
    assert_refused(start(owners=owners), "build 16", "needs the whole colour group")


@pytest.mark.parametrize("square", [16, 39, 0, 10])
def test_you_build_only_on_your_own_lots(square):
    assert_refused(start(owners=held([], ORANGE)), f"build {square}", "does not own")


@pytest.mark.parametrize("square", [16, 19])
def test_a_mortgage_anywhere_in_the_group_stops_building(square):
    game = orange(0, mortgaged=[19])
    assert_refused(game, f"build {square}", "is mortgaged")
    assert play(game, "redeem 19", f"build {square}").buildings == {square: 1}


@pytest.mark.parametrize("deeds", [RAILROADS, UTILITIES])
def test_there_is_no_building_on_railroads_or_utilities(deeds):
    assert_refused(start(owners=held(deeds)), f"build {deeds[0]}", "Only the lots of a colour")


def test_building_is_even():
    game = orange(1, 1, 0)
    assert_refused(game, "build 16", "Build evenly")
    assert play(game, "build 19", "build 16").buildings == built(ORANGE, 2, 1, 1)


def test_a_building_must_be_paid_for_in_cash():
    game = orange(0, cash=[199, 0])
    play(game, "build 16")
    assert_refused(game, "build 18", r"has only \$99")
    assert play(orange(0, cash=[100, 0]), "build 16").cash == (0, 0)


def test_a_hotel_replaces_four_houses_which_go_back_to_the_bank():
    game = orange(4)
    assert stock(game) == (20, 12)
    assert play(game, "build 16").buildings == built(ORANGE, 5, 4, 4)
    assert (stock(game), payments(game)) == ((24, 11), [(0, "bank", 100, "building")])


def test_a_hotel_needs_four_houses_on_every_lot():
    assert_refused(orange(4, 4, 3), "build 16", "Build evenly")


def test_hotel_four_four_does_not_block_further_hotels():
    assert play(orange(5, 4, 4), "build 19", "build 18").buildings == built(ORANGE, 5)


@pytest.mark.parametrize("levels", [(5, 5, 5), (5, 4, 4)])
def test_a_lot_takes_no_second_hotel(levels):
    assert_refused(orange(*levels), "build 16", "has its hotel")


def test_there_is_no_33rd_house():
    buildings = built(BROWN + LIGHT_BLUE, 4) | built(PINK, 4, 4, 3)
    game = start(owners=held(BROWN + LIGHT_BLUE + PINK + ORANGE), buildings=buildings)
    assert sum(play(game, "build 14").buildings.values()) == 32
    assert_refused(game, "build 16", "no house left")


def test_a_hotel_can_be_built_with_no_house_in_the_bank_and_frees_four():
    game = start(owners=held(BROWN + ORANGE), buildings=built(BROWN, 4), houses=8)
    assert play(game, "build 1", "build 16").buildings == {1: 5, 3: 4, 16: 1}
    assert stock(game) == (3, 11)


def test_there_is_no_13th_hotel():
    lots = LIGHT_BLUE + PINK + RED + GREEN
    game = start(owners=held(lots + DARK_BLUE), buildings=built(lots, 5) | built(DARK_BLUE, 4))
    assert_refused(game, "build 39", "no hotel left")


def test_a_shortage_of_houses_cannot_be_skipped_by_buying_a_hotel():
    assert_refused(orange(3, houses=9), "build 16", "no house left")


def test_any_player_may_build_several_before_any_players_roll():
    game = start(3, owners=held([], [], BROWN))
    assert game.moves(by=2) == ["build 1", "build 3", "mortgage 1", "mortgage 3"]
    play(game, (2, "build 1"), (2, "build 3"), (2, "build 3"))
    assert (asked(game), play(game, "roll 1 2").cash) == ((0, "roll"), (1_440, 1_500, 1_410))
    assert play(game, (2, "build 1")).buildings == {1: 2, 3: 2}


def test_park_speaks_of_shops_and_rides():
    assert_refused(orange(0, edition="park", houses=0), "build 16", "no shop left")
    assert_refused(orange(5, edition="park"), "build 16", "has its ride")
