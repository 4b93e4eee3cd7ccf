import pytest

import monojr_widget as mj
from tests.positions import payments
from tests.trading import EDITIONS, asked, assert_refused, held, landing, play, start


@pytest.mark.parametrize(("edition", "cash"), [("classic", 1_500), ("park", 15_000)])
@pytest.mark.parametrize("players", [2, 8])
def test_two_to_eight_players_start_on_go_with_the_editions_cash(edition, cash, players):
    position = mj.Game(edition, players).position
    assert (position.cash, position.squares) == ((cash,) * players, (0,) * players)
    assert position.owners == position.buildings == position.jailed == position.bail_cards == {}


@pytest.mark.parametrize("players", [1, 9])
def test_no_other_number_can_play(players):
    with pytest.raises(ValueError, match="from 2 to 8"):
        mj.Game("classic", players)


def test_the_highest_opening_throw_starts_and_moves_nobody():
    game = mj.Game("classic", 3, dice="table")
    position = play(game, "roll 4 4", "roll 6 3", "roll 1 2")
    assert (asked(game), position.squares) == ((1, "roll"), (0, 0, 0))
    assert [play(game, "roll 4 6").turn for _ in range(3)] == [2, 0, 1]


def test_those_tied_for_the_highest_opening_throw_roll_again():
    game = mj.Game("classic", 3, dice="table")
    actors = [play(game, f"roll {faces}").actor for faces in ["4 4", "1 2", "5 3", "1 2", "1 3"]]
    assert (actors, game.position.squares) == ([1, 2, 0, 2, 2], (0, 0, 0))


def test_a_pawn_moves_by_the_total_of_two_dice_and_the_turn_passes():
    game = start()
    assert (play(game, "roll 4 6").squares, asked(game)) == ((10, 0), (1, "roll"))
    assert_refused(game, "roll 4", "2 dice")
    assert_refused(game, "roll 4 6", "It is Player 2 who must roll", by=0)


def test_a_double_earns_another_roll_once_the_square_is_settled():
    game = start()
    play(game, "roll 3 3")
    assert asked(game) == (0, "buy")
    play(game, "buy")
    assert asked(game) == (0, "roll")
    assert (play(game, "roll 1 3").squares, asked(game)) == ((10, 0), (1, "roll"))


def test_a_double_onto_go_to_jail_earns_no_other_roll():
    game = start(squares=[20, 0])
    position = play(game, "roll 5 5")
    assert (position.squares, position.jailed, asked(game)) == ((10, 0), {0: 0}, (1, "roll"))


def test_a_double_onto_a_card_that_jails_earns_no_other_roll():
    game = start(squares=[20, 0])
    assert (play(game, "roll 1 1", "draw jail").jailed, asked(game)) == ({0: 0}, (1, "roll"))


def test_a_third_double_running_jails_you_with_no_move():
    game = start(squares=[18, 0], owners=held([32]))
    position = play(game, "roll 1 1", "roll 6 6", "roll 4 4")  # which would have reached GO
    assert (position.squares, position.jailed, asked(game)) == ((10, 0), {0: 0}, (1, "roll"))
    assert payments(game) == []


def test_doubles_are_not_counted_from_one_turn_to_the_next():
    game = start(owners=held([23, 25], [14]))
    play(game, "roll 5 5", "roll 5 5", "roll 1 2", "roll 5 5", "roll 1 3")
    position = play(game, "roll 1 1")
    assert (position.squares, position.jailed, asked(game)) == ((25, 14), {}, (0, "roll"))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("origin", [30, 39], ids=["reaching", "passing"])
def test_go_pays_a_salary_of_200_once(edition, origin):
    game = start(edition=edition, squares=[origin, 0])
    play(game, "roll 4 6")
    assert payments(game) == [("bank", 0, 200, "salary")]


def test_the_salary_is_paid_before_the_square_is_settled():
    game = start(cash=[0, 0], squares=[39, 0])
    play(game, "roll 2 3")
    assert payments(game) == [("bank", 0, 200, "salary"), (0, "bank", 200, "tax")]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("square", "tax"), [(4, 200), (38, 100)])
def test_a_tax_goes_to_the_bank(edition, square, tax):
    assert payments(landing(square, edition=edition)) == [(0, "bank", tax, "tax")]


def test_free_parking_pays_nothing_even_after_a_tax():
    game = start(squares=[1, 17])
    position = play(game, "roll 1 2", "roll 1 2")
    assert (position.cash, position.pot, asked(game)) == ((1_300, 1_500), 0, (0, "roll"))
