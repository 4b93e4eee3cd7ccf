import pytest

from tests.positions import at_table, home_made, payments, play, square


def test_passing_go_pays_two_dollars(start):
    position = play(start(squares=[30, 0], owners={2: 0}), 4)
    assert (position.squares, position.cash) == ((2, 0), (33, 31))


def test_landing_on_go_pays_too_and_leaving_it_does_not(start):
    game = start(squares=[30, 4], owners={2: 0})
    assert play(game, 2).squares[0] == 0
    play(game, 6, 2)
    assert payments(game) == [("bank", 0, 2, "salary")]


def test_salary_is_paid_before_the_square_you_reach_is_settled(start):
    game = start(cash=[1, 31], squares=[30, 0], owners={2: 1, 3: 1})
    position = play(game, 4)
    assert payments(game) == [("bank", 0, 2, "salary"), (0, 1, 2, "rent")]
    assert (position.cash, position.out) == ((1, 33), ())


def test_a_roll_that_laps_a_small_board_twice_pays_twice():
    game = at_table(home_made([square("lunch")] * 3), squares=[3, 0])
    position = play(game, 6)
    assert (position.squares, position.cash) == ((1, 0), (35, 31))


@pytest.mark.parametrize("train", [5, 13, 21, 29])
def test_on_roll_again_the_same_player_rolls_moves_and_settles_again(start, train):
    game = start(squares=[train - 1, 0])
    position = play(game, 1)
    assert (position.turn, position.waiting_for, position.cash) == (0, "roll", (31, 31))
    position = play(game, 1)
    assert (position.owners, position.turn) == ({train + 1: 0}, 1)


def test_rolling_again_is_the_same_turn(start):
    game = start(squares=[26, 0])
    play(game, 3, 6, 2)  # 29, then past GO to 3; then the rival to 2
    assert [(row.turn, row.reason) for row in game.ledger()] == [
        (1, "salary"),
        (1, "purchase"),
        (2, "purchase"),
    ]


@pytest.mark.parametrize(("edition", "payee"), [("junior", "bank"), ("junior-1990", "pot")])
@pytest.mark.parametrize("show", [8, 24])
def test_fireworks_and_the_water_show_cost_two_dollars(edition, payee, show):
    game = at_table(edition, squares=[show - 1, 0])
    assert play(game, 1).cash == (29, 31)
    assert payments(game) == [(0, payee, 2, "fee")]


@pytest.mark.parametrize("rest", [10, 16])
def test_on_lunch_and_free_time_nothing_happens(start, rest):
    game = start(squares=[rest - 1, 0])
    position = play(game, 1)
    assert (position.squares, position.turn, payments(game)) == ((rest, 0), 1, [])


@pytest.mark.parametrize(("edition", "payee"), [("junior", "bank"), ("junior-1990", "pot")])
def test_go_to_lunch_costs_three_dollars_and_pays_no_salary(edition, payee):
    game = at_table(edition, squares=[24, 0])
    position = play(game, 2)
    assert (position.squares, position.cash, position.turn) == ((10, 0), (28, 31), 1)
    assert payments(game) == [(0, payee, 3, "fee")]


def test_after_going_to_lunch_you_move_as_usual_next_turn(start):
    assert play(start(squares=[24, 0]), 2, 2, 1).squares == (11, 2)


@pytest.mark.parametrize(("edition", "options"), [("junior-1990", {}), ("junior", {"pot": True})])
def test_fees_gather_in_a_pot_that_landing_on_free_time_wins(edition, options):
    game = at_table(edition, 4, squares=[7, 25, 15, 15], **options)
    assert play(game, 1, 1).pot == 5
    position = play(game, 1, 1)
    assert (position.cash, position.pot) == ((29, 28, 36, 31), 0)
    assert payments(game)[2:] == [("pot", 2, 5, "pot")]


@pytest.mark.parametrize(("edition", "options"), [("junior", {}), ("junior-1990", {"pot": False})])
def test_with_no_pot_free_time_pays_nothing(edition, options):
    position = play(at_table(edition, squares=[7, 15], **options), 1, 1)
    assert (position.cash, position.pot) == ((29, 31), 0)


def test_neither_passing_free_time_nor_landing_on_lunch_wins_the_pot():
    game = at_table("junior-1990", 3, squares=[7, 15, 9], owners={18: 1})
    assert play(game, 1, 3, 1).pot == 2


def test_purchases_never_go_to_the_pot():
    assert play(at_table("junior-1990"), 6).pot == 0
