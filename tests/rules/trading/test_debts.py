"""Boardwalk's rent is $50, and Income Tax is $200."""

import pytest

from tests.positions import payments
from tests.trading import BROWN, asked, assert_refused, built, held, landing, play, start


def test_zero_cash_is_not_bankrupt():
    game = landing(39, cash=[50, 0], owners=held([], [39]))
    position = play(game, "roll 4 6", "roll 6 5")
    assert (position.out, position.winners, payments(game)[0]) == ((), (), (0, 1, 50, "rent"))


def test_play_does_not_go_on_with_negative_cash():
    game = landing(39, cash=[49, 0], owners=held([5], [39]))
    assert (asked(game), game.position.amount, game.position.cash) == ((0, "debt"), 50, (49, 0))
    assert game.moves() == ["mortgage 5"]
    for seat in (0, 1):
        assert_refused(game, "roll 1 2", "must settle a debt first", by=seat)


def test_a_debt_is_paid_as_soon_as_cash_covers_it():
    game = landing(4, cash=[120, 0], owners=held([*BROWN, 5]), buildings={1: 1, 3: 1})
    assert play(game, "sell 1", "sell 3").cash == (170, 0)
    assert (play(game, "mortgage 1").cash, asked(game)) == ((0, 0), (1, "roll"))
    assert payments(game)[-1] == (0, "bank", 200, "tax")


def test_a_double_still_earns_its_roll_after_a_debt():
    game = start(cash=[100, 0], owners=held([5]))
    play(game, "roll 2 2", "mortgage 5")
    assert asked(game) == (0, "roll")


def in_debt(cash):
    """Selling would bring $50 and mortgaging $60; the railroad has nothing more to give."""
    owners, buildings = held([*BROWN, 5]), built(BROWN, 1)
    return landing(4, cash=[cash, 0], owners=owners, buildings=buildings, mortgaged=[5])


def test_you_are_bankrupt_only_if_selling_and_mortgaging_everything_could_not_cover_the_debt():
    assert_refused(in_debt(90), "bankrupt", r"could still raise \$200")
    assert play(in_debt(89), "bankrupt").out == (0,)


def test_a_hotel_counts_five_half_prices_towards_a_debt_even_with_no_house_in_the_bank():
    stated = {"owners": held(BROWN, [37, 39]), "buildings": built([1, 3, 37, 39], 5), "houses": 0}
    game = landing(37, cash=[1_190, 0], **stated)
    assert_refused(game, "bankrupt", "could still raise")
    assert play(game, "sell 1", "mortgage 1", "mortgage 3").cash == (0, 1_500)


def test_the_debtor_always_plays_bankrupt_even_with_nothing_to_sell():
    game = landing(4, cash=[0, 0])
    assert (game.position.out, game.moves()) == ((), ["bankrupt"])
    assert_refused(game, "bankrupt", "It is Player 1 who must settle", by=1)


def test_nobody_goes_bankrupt_without_a_debt():
    assert_refused(start(cash=[0, 0]), "bankrupt", "must roll first")


@pytest.mark.parametrize("terms", ["give=1", "give=1 take=$1", "give=1 take=$49", "give=card"])
def test_a_debtor_cannot_give_deeds_away_to_spite_the_creditor(terms):
    game = landing(39, 3, cash=[0, 0, 500], owners=held([1], [39]), bail_cards={0: 1})
    assert_refused(game, f"offer to=2 {terms}", "unable to pay")


def test_a_debtor_who_could_pay_cannot_trade_that_away():
    game = landing(39, 3, cash=[0, 0, 500], owners=held([1, 3, 5], [39]))
    assert_refused(game, "offer to=2 give=3,5 take=$19", "unable to pay")
    play(game, "offer to=2 give=3,5 take=$20", "accept")
    assert asked(game) == (0, "debt")
    assert play(game, "mortgage 1").cash == (0, 50, 480)


def test_a_trade_may_save_a_debtor_who_would_otherwise_be_bankrupt():
    game = landing(39, 3, cash=[0, 0, 500], owners=held([1], [39]))
    position = play(game, "offer to=2 give=1 take=$50", "accept")
    assert (position.cash, asked(game)) == ((0, 50, 450), (1, "roll"))


def test_a_debt_to_several_players_is_paid_only_when_all_can_be():
    game = landing(7, 3, cash=[99, 0, 0], owners=held([1]))
    position = play(game, "draw chairman")
    assert (position.cash, position.amount, asked(game)) == ((99, 0, 0), 100, (0, "debt"))
    assert play(game, "mortgage 1").cash == (29, 50, 50)


def test_a_card_can_put_a_player_in_debt_out_of_turn():
    game = landing(17, 3, cash=[0, 9, 10], owners=held([], [1]))
    play(game, "draw birthday")
    assert (asked(game), game.position.turn) == ((1, "debt"), 0)
    assert (play(game, "mortgage 1").cash, asked(game)) == ((20, 29, 0), (1, "roll"))
