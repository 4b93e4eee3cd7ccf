import pytest

import monojr_widget as mj
from tests.positions import payments, play


def test_salary_waits_to_be_claimed(start):
    game = start(squares=[31, 0], collect="claim")
    position = play(game, 1)
    assert (position.cash, position.actor, position.waiting_for) == ((31, 31), 0, "collect")
    assert game.moves() == ["collect", "forget"]
    position = play(game, "collect")
    assert (position.cash, position.turn) == ((33, 31), 1)


def test_a_player_who_forgets_misses_their_salary(start):
    game = start(squares=[31, 0], collect="claim")
    assert play(game, 1, "forget").turn == 1
    assert payments(game) == []


def test_salary_from_a_card_must_be_claimed_too(start):
    game = start(collect="claim")
    assert play(game, 1, "draw to-0").waiting_for == "collect"
    assert play(game, "collect").cash == (33, 31)


def test_the_owner_claims_rent_during_the_visitors_turn(start):
    game = start(3, owners={6: 2, 7: 2}, collect="claim")
    position = play(game, 6)
    assert (position.turn, position.actor, position.cash) == (0, 2, (31, 31, 31))
    assert game.moves(by=0) == []
    position = play(game, "collect")
    assert (position.turn, position.cash) == (1, (27, 31, 35))


def test_an_owner_who_forgets_misses_the_rent_and_spares_the_visitor(start):
    position = play(start(cash=[1, 31], owners={6: 1}, collect="claim"), 6, "forget")
    assert (position.cash, position.out, position.turn) == ((1, 31), (), 1)


def test_the_visitor_cannot_forget_for_the_owner(start):
    game = start(["Ana", "Ben"], owners={6: 1}, collect="claim")
    play(game, 6)
    with pytest.raises(mj.IllegalMove, match="It is Ben who must collect or forget, not Ana"):
        game.play("forget", by=0)


def test_salary_is_answered_before_the_square_is_settled(start):
    game = start(cash=[1, 31], squares=[30, 0], owners={2: 1, 3: 1}, collect="claim")
    assert play(game, 4).actor == 0
    assert play(game, "collect").actor == 1
    assert play(game, "collect").cash == (1, 33)


def test_claimed_rent_can_end_the_game(start):
    game = start(cash=[1, 31], owners={6: 1}, collect="claim")
    assert play(game, 6).out == ()
    assert play(game, "collect").winners == (1,)


def test_fees_prices_and_the_pot_need_no_claim(start):
    position = play(start(3, squares=[7, 0, 15], collect="claim", pot=True), 1, 2, 1)
    assert (position.cash, position.waiting_for) == ((29, 30, 33), "roll")


def test_a_salary_of_nothing_needs_no_claim(start):
    position = play(start(squares=[31, 0], collect="claim", salary=0), 1)
    assert (position.turn, position.waiting_for) == (1, "roll")
