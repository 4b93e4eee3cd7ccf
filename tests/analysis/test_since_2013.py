"""Odds, chains and money in the 24-square game, against figures worked by hand."""

from fractions import Fraction

import pytest

import monojr_widget as mj
from tests.positions import play
from tests.rules.junior.test_since_2013 import drawing, start


def test_the_fine_belongs_to_the_turn_after_the_one_that_jailed_you():
    game = start(squares=[17, 0], sides=1)
    assert (game.odds().jail, game.odds().expected, game.odds().squares) == (1, 0, {6: 1})
    assert game.odds(turns=2).cash == {-1 - 2: 1}  # the fine, and the Museum
    assert game.estimate(2, games=5).cash == {-3: 1}


def test_a_rival_in_jail_stands_still_even_with_no_money_for_the_fine():
    game = start(cash=[20, 0], jailed={1: 0}, sides=1)
    assert (game.odds(turns=2).squares, game.odds(turns=2).expected) == ({2: 1}, -2)


def test_a_card_that_you_hold_takes_the_place_of_your_next_roll():
    game = drawing("piece-0", cards=True, sides=1)
    play(game, "draw up-to-five")
    assert game.odds(turns=2).squares == {5: 1}  # the nearest vacant, twice


def test_a_roll_of_3_from_go_reaches_boardwalk_by_one_card_in_20_or_after_redraws():
    """The four seats' cards are all drawn past, so each of the other 16 is as likely."""
    assert start().odds().squares[23] == Fraction(1, 6) * Fraction(1, 16)


def test_the_chain_has_a_state_for_jail_and_each_lots_true_rent():
    chain = mj.chain("junior-2013")
    assert (len(chain.states), chain.states[24].tries) == (25, 0)
    assert chain.matrix(exact=True)[17][24] == Fraction(1, 6)
    assert [lot.rent for lot in chain.lots().values()] == pytest.approx(
        [2 * lot.price for lot in chain.lots().values()]
    )


def test_a_fine_is_in_both_the_expected_gain_and_the_actual():
    game = start(squares=[17, 11], sides=1)
    play(game, 1, 1)
    assert [(row.expected, row.actual) for row in game.ledger().expected()] == [(-1, -1), (0, 0)]


def test_a_fine_comes_off_the_balance_of_the_turn_that_the_ledger_gives_it():
    game = start(squares=[17, 11], sides=1)
    play(game, 1, 1)
    assert [(row.turn, row.reason) for row in game.ledger()] == [(3, "fine")]
    assert [row.cash for row in game.ledger().balances() if row.seat == 0] == [20, 20, 20, 19]
    play(game, 1)  # and buys the Museum
    assert [row.cash for row in game.ledger().balances() if row.seat == 0] == [20, 20, 20, 17]
