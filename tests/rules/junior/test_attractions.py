import pytest

from tests.positions import payments, play

PAIRS = [(2, 1), (6, 2), (11, 2), (14, 3), (18, 3), (22, 4), (27, 4), (30, 5)]
ATTRACTIONS = [(a + n, a + 1 - n, price) for a, price in PAIRS for n in (0, 1)]


@pytest.mark.parametrize(("square", "partner", "price"), ATTRACTIONS)
def test_you_must_buy_a_vacant_attraction_at_its_price(start, square, partner, price):
    game = start(squares=[square - 2, 0])
    position = play(game, 2)
    assert position.squares == (square, 0)
    assert position.owners == {square: 0}
    assert position.cash == (31 - price, 31)
    assert payments(game) == [(0, "bank", price, "purchase")]
    assert (position.turn, position.waiting_for) == (1, "roll")


def test_with_less_than_the_price_nothing_happens(start):
    position = play(start(cash=[2, 31], squares=[12, 0]), 2)
    assert (position.cash, position.owners, position.out, position.turn) == ((2, 31), {}, (), 1)


def test_with_no_booth_left_nothing_happens(start):
    position = play(start(owners={31: 0}, booths_for_two=1), 2)
    assert (position.cash, position.owners, position.turn) == ((31, 31), {31: 0}, 1)


def test_each_purchase_uses_up_one_of_your_own_booths(start):
    position = play(start(3, booths=1), 2, 3, 6, 5)
    assert position.owners == {2: 0, 3: 1, 6: 2}
    assert position.cash == (30, 30, 29)


def test_with_exactly_the_price_you_buy_and_are_then_out_of_money(start):
    position = play(start(cash=[3, 31], squares=[12, 0]), 2)
    assert position.owners == {14: 0}
    assert (position.cash, position.out, position.winners) == ((0, 31), (0,), (1,))


@pytest.mark.parametrize(("square", "partner", "price"), ATTRACTIONS)
def test_a_rival_is_paid_the_price_or_double_for_both_of_a_colour(start, square, partner, price):
    single = start(squares=[square - 2, 0], owners={square: 1})
    pair = start(squares=[square - 2, 0], owners={square: 1, partner: 1})
    assert play(single, 2).cash == (31 - price, 31 + price)
    assert play(pair, 2).cash == (31 - 2 * price, 31 + 2 * price)
    assert payments(pair) == [(0, 1, 2 * price, "rent")]
    assert pair.position.owners == {square: 1, partner: 1}


@pytest.mark.parametrize("other", [0, 2])
def test_rent_is_not_doubled_when_two_players_share_a_colour(start, other):
    game = start(3, squares=[12, 0, 0], owners={14: 1, 15: other})
    assert play(game, 2).cash == (28, 34, 31)


def test_rent_is_not_doubled_by_another_colour_of_the_same_price(start):
    game = start(squares=[12, 0], owners={14: 1, 18: 1, 19: 1})
    assert play(game, 2).cash == (28, 34)


def test_on_your_own_attraction_nothing_happens(start):
    game = start(squares=[12, 0], owners={14: 0, 15: 0})
    assert play(game, 2).turn == 1
    assert payments(game) == []


def test_passing_over_squares_costs_nothing(start):
    game = start(squares=[4, 0], owners={6: 1, 7: 1})
    assert play(game, 6).squares == (10, 0)
    assert payments(game) == []
