import pytest

from tests.positions import payments
from tests.trading import BROWN, EDITIONS, asked, assert_refused, held, landing, play, start

FINE = (0, "bank", 50, "fine")


def test_go_to_jail_sends_you_straight_there_with_no_salary():
    game = landing(30)
    assert (game.position.squares, game.position.jailed, payments(game)) == ((10, 0), {0: 0}, [])


def test_landing_on_jail_is_just_visiting():
    game = landing(10, bail_cards={0: 1})
    assert play(game, "roll 4 6").jailed == {}
    assert_refused(game, "bail", "not in jail")
    assert_refused(game, "bail card", "not in jail")
    assert play(game, "roll 4 6").squares == (20, 10)


def test_a_prisoner_still_builds_trades_and_collects():
    game = start(jailed={0: 0}, owners=held([*BROWN, 5]))
    play(game, "build 3", "offer to=1 give=5 take=$100", "accept", "roll 1 2", "roll 1 2")
    assert (payments(game)[-1], game.position.jailed) == ((1, 0, 20, "rent"), {0: 1})


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("tries", [0, 1, 2])
def test_paying_the_fine_does_not_cost_the_move(edition, tries):
    game = start(edition=edition, jailed={0: tries})
    assert game.moves() == ["roll", "bail"]
    assert (play(game, "bail").jailed, asked(game)) == ({}, (0, "roll"))
    assert (play(game, "roll 4 6").squares, payments(game)) == ((20, 0), [FINE])


def test_a_bail_card_frees_you_for_nothing_and_is_used_up():
    game = start(jailed={0: 0}, bail_cards={0: 1})
    position = play(game, "bail card", "roll 4 6")
    assert (position.squares, position.jailed, position.bail_cards) == ((20, 0), {}, {})
    assert payments(game) == []


@pytest.mark.parametrize("move", ["bail", "bail card"])
def test_after_bail_a_double_earns_another_roll_as_usual(move):
    game = start(jailed={0: 0}, bail_cards={0: 1})
    play(game, move, "roll 5 5")
    assert asked(game) == (0, "roll")


def test_bail_needs_the_fine_in_cash_or_a_card():
    game = start(cash=[49, 0], jailed={0: 0}, owners=held([1]))
    assert_refused(game, "bail", r"has only \$49")
    assert_refused(game, "bail card", "has no ")
    assert play(start(cash=[50, 0], jailed={0: 0}), "bail").cash == (0, 0)


@pytest.mark.parametrize("move", ["bail", "bail card"])
def test_bail_comes_only_before_your_own_roll(move):
    game = start(jailed={1: 0}, bail_cards={1: 1})
    assert_refused(game, move, "It is Player 1 who must roll", by=1)


@pytest.mark.parametrize("tries", [0, 1, 2])
def test_a_double_frees_and_moves_you_with_no_fine_and_no_extra_roll(tries):
    game = start(jailed={0: tries})
    position = play(game, "roll 5 5")
    assert (position.squares, position.jailed, asked(game)) == ((20, 0), {}, (1, "roll"))
    assert payments(game) == []


def test_a_prisoner_does_not_stay_a_fourth_turn():
    game = start(jailed={0: 0})
    for tries in (1, 2):
        position = play(game, "roll 1 2", "roll 4 6")
        assert (position.squares[0], position.jailed, payments(game)) == (10, {0: tries}, [])
    position = play(game, "roll 1 2")
    assert (position.squares[0], position.jailed, payments(game)) == (13, {}, [FINE])
    assert asked(game) == (0, "buy")


def test_the_third_misss_fine_is_raised_before_the_pawn_moves():
    game = start(cash=[10, 0], jailed={0: 2}, owners=held([5]))
    position = play(game, "roll 4 6")
    assert (position.squares, asked(game), position.amount) == ((10, 0), (0, "debt"), 50)
    position = play(game, "mortgage 5")
    assert (position.squares, position.cash, asked(game)) == ((20, 0), (60, 0), (1, "roll"))


def test_a_prisoner_bankrupted_by_the_fine_never_moves():
    game = start(3, cash=[10, 0, 0], jailed={0: 2})
    position = play(game, "roll 1 2", "bankrupt")
    assert (position.squares[0], position.jailed, asked(game)) == (10, {}, (1, "roll"))


def test_a_prisoner_who_is_sent_back_has_three_tries_again():
    game = start(jailed={0: 2})
    assert play(game, "roll 6 6", "draw jail").jailed == {0: 0}
