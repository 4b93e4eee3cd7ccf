import pytest

import monojr_widget as mj
from tests.positions import payments, play

LONGER = {"ending": "last-standing"}


def test_when_one_player_runs_out_the_richest_of_the_others_wins(start):
    position = play(start(4, cash=[2, 9, 12, 11], squares=[7, 0, 0, 0]), 1)
    assert (position.out, position.winners) == ((0,), (2,))
    assert (position.waiting_for, position.actor) == (None, None)


def test_only_cash_counts_and_not_attractions(start):
    game = start(3, cash=[2, 9, 10], squares=[7, 0, 0], owners={30: 1, 31: 1})
    assert play(game, 1).winners == (2,)


def test_one_dollar_is_enough_to_play_on(start):
    position = play(start(cash=[3, 31], squares=[7, 0]), 1)
    assert (position.cash, position.out, position.turn) == ((1, 31), (), 1)


def test_a_player_who_owes_more_than_they_have_pays_what_they_have(start):
    game = start(3, cash=[4, 10, 15], squares=[29, 0, 0], owners={30: 1, 31: 1})
    position = play(game, 1)
    assert payments(game) == [(0, 1, 4, "rent")]
    assert (position.cash, position.winners) == ((0, 14, 15), (2,))


def test_the_last_payment_counts_towards_the_win(start):
    game = start(3, cash=[4, 10, 13], squares=[29, 0, 0], owners={30: 1})
    assert play(game, 1).winners == (1,)


def test_the_fare_to_lunch_can_put_you_out(start):
    position = play(start(cash=[2, 31], squares=[25, 0], pot=True), 1)
    assert (position.cash, position.pot, position.out) == ((0, 31), 2, (0,))


def test_ties_share_the_win(start):
    assert play(start(4, cash=[2, 9, 8, 9], squares=[7, 0, 0, 0]), 1).winners == (1, 3)


@pytest.mark.parametrize("move", ["roll 1", "draw to-0", "keep", "reshuffle"])
def test_nothing_can_be_played_once_the_game_is_over(start, move):
    game = start(cash=[1, 31])
    play(game, 2)
    assert game.moves() == game.moves(by=1) == []
    with pytest.raises(mj.IllegalMove, match="The game is over"):
        game.play(move)


def test_in_the_longer_game_play_goes_on_and_skips_the_beaten(start):
    game = start(3, cash=[2, 9, 9], squares=[7, 0, 0], **LONGER)
    position = play(game, 1)
    assert (position.out, position.winners, position.turn) == ((0,), (), 1)
    assert [play(game, 3).turn for _ in range(3)] == [2, 1, 2]


def test_in_the_longer_game_a_beaten_players_booths_leave_the_board(start):
    game = start(3, cash=[2, 9, 9], squares=[7, 0, 0], owners={2: 0, 3: 2, 31: 0}, **LONGER)
    assert play(game, 1).owners == {3: 2}
    assert play(game, 2).owners == {2: 1, 3: 2}


def test_in_the_longer_game_a_booth_bought_with_the_last_dollar_leaves_too(start):
    assert play(start(3, cash=[1, 9, 9], **LONGER), 2).owners == {}


def test_in_the_longer_game_the_last_one_standing_wins(start):
    position = play(start(3, cash=[2, 2, 1], squares=[7, 7, 0], **LONGER), 1, 1)
    assert (position.out, position.winners, position.waiting_for) == ((0, 1), (2,), None)


@pytest.mark.parametrize("roll", [1, 2], ids=["a purchase", "a fee"])
def test_under_cannot_pay_your_last_dollar_may_be_spent(start, roll):
    position = play(start(cash=[2, 31], squares=[6, 0], out_when="cannot-pay"), roll)
    assert (position.cash, position.out, position.turn) == ((0, 31), (), 1)


@pytest.mark.parametrize("cash", [0, 1])
def test_under_cannot_pay_a_bill_that_cannot_be_met_puts_you_out(start, cash):
    position = play(start(cash=[cash, 31], owners={6: 1}, out_when="cannot-pay"), 6)
    assert (position.cash, position.out, position.winners) == ((0, 31 + cash), (0,), (1,))


def test_under_cannot_pay_a_vacant_attraction_is_not_a_bill(start):
    position = play(start(cash=[0, 31], out_when="cannot-pay"), 2)
    assert (position.owners, position.out) == ({}, ())


def test_a_penniless_survivor_beats_the_player_who_went_out(start):
    assert play(start(cash=[0, 0], squares=[7, 0], out_when="cannot-pay"), 1).winners == (1,)


def test_at_a_round_limit_most_cash_wins(start):
    game = start(rounds=2)
    assert play(game, 2, 6, 1).winners == ()
    position = play(game, 1)
    assert (position.cash, position.winners, position.out) == ((29, 27), (0,), ())


def test_at_a_round_limit_ties_share_the_win(start):
    assert play(start(3, rounds=1), 2, 6, 3).winners == (0, 2)


def test_a_round_gives_everyone_a_turn_whoever_started():
    game = mj.Game(mj.edition("junior", rounds=1), 3, dice="table")
    assert play(game, 1, 2, 6).turn == 2
    assert play(game, 6, 2).winners == ()
    assert play(game, 3).winners == (0, 1)


def test_the_last_turn_of_the_last_round_is_played_to_its_end(start):
    game = start(rounds=1)
    assert play(game, 2, 5).waiting_for == "roll"
    assert play(game, 1).winners == (0,)


def test_rounds_are_still_counted_once_the_first_player_is_out(start):
    game = start(3, cash=[1, 20, 9], rounds=2, **LONGER)
    assert play(game, 2, 2, 3, 1).winners == ()
    assert play(game, 3).winners == (1,)
