import pytest

from tests.positions import payments
from tests.trading import ORANGE, assert_refused, built, held, play, start, stock


def orange(*levels, **stated):
    return start(owners=held(ORANGE), buildings=built(ORANGE, *levels), **stated)


@pytest.mark.parametrize(("edition", "price"), [("classic", 50), ("park", 500)])
def test_a_house_goes_back_to_the_bank_at_half_price(edition, price):
    game = orange(1, edition=edition)
    assert play(game, "sell 18").buildings == {16: 1, 19: 1}
    assert (payments(game), stock(game)) == ([("bank", 0, price, "sale")], (30, 12))


@pytest.mark.parametrize("levels", [(1, 2, 1), (4, 5, 4)])
def test_selling_is_even_from_the_fullest_lot(levels):
    game = orange(*levels)
    assert_refused(game, "sell 16", "Sell evenly")
    assert [move for move in game.moves() if move.startswith("sell")] == ["sell 18"]


def test_you_sell_only_buildings_that_you_have():
    assert_refused(orange(0), "sell 16", "no building to sell")
    assert_refused(orange(1), "sell 16", "does not own", by=1)


def test_a_hotel_steps_down_to_four_houses_if_the_bank_has_them():
    game = orange(5, houses=4)
    assert play(game, "sell 16").buildings == built(ORANGE, 4, 5, 5)
    assert (payments(game), stock(game)) == ([("bank", 0, 50, "sale")], (0, 10))


def test_with_no_houses_to_be_had_all_the_groups_hotels_go():
    game = orange(5, houses=0)
    assert play(game, "sell 18").buildings == {}
    assert (payments(game), stock(game)) == ([("bank", 0, 15 * 50, "sale")], (0, 12))


@pytest.mark.parametrize(
    ("before", "in_the_bank", "after", "steps"),
    [
        ((5, 5, 5), 1, (0, 0, 1), 14),
        ((5, 5, 5), 2, (0, 1, 1), 13),
        ((5, 5, 5), 3, (1, 1, 1), 12),
        ((5, 5, 4), 0, (1, 1, 2), 10),
        ((5, 4, 4), 0, (2, 3, 3), 5),
        ((5, 4, 4), 3, (3, 4, 4), 2),
    ],
)
def test_with_under_four_houses_the_group_drops_evenly_with_extras_on_the_later_squares(
    before, in_the_bank, after, steps
):
    game = orange(*before, houses=4 * before.count(4) + in_the_bank)
    buildings = play(game, "sell 16").buildings
    assert tuple(buildings.get(lot, 0) for lot in ORANGE) == after
    assert (payments(game), stock(game)) == ([("bank", 0, steps * 50, "sale")], (0, 12))


def test_a_house_is_sold_singly_however_few_the_bank_has():
    assert play(orange(4, houses=12), "sell 16").buildings == built(ORANGE, 3, 4, 4)
