import pytest

import monojr_widget as mj
from tests.positions import payments, play


def test_start_cash_is_what_everyone_starts_with(start):
    assert start(3, start_cash=7).position.cash == (7, 7, 7)


@pytest.mark.parametrize("salary", [0, 3])
def test_salary_is_what_go_pays(start, salary):
    assert play(start(squares=[31, 0], salary=salary), 1).cash == (31 + salary, 31)


def test_a_salary_of_nothing_is_not_a_payment(start):
    game = start(squares=[31, 0], salary=0)
    play(game, 1)
    assert payments(game) == []


def test_without_cards_chance_squares_do_nothing(start):
    position = play(start(cards=False), 1)
    assert (position.squares, position.turn, position.waiting_for) == ((1, 0), 1, "roll")


@pytest.mark.parametrize("faces", [(0,), (7,), (3, 4)])
def test_there_is_one_die_with_six_sides(start, faces):
    with pytest.raises(mj.IllegalMove, match=r"from 1 to 6|one die"):
        start().roll(*faces)


def test_sides_sets_the_highest_face(start):
    game = start(sides=10)
    assert play(game, 10).squares == (10, 0)
    with pytest.raises(mj.IllegalMove, match="from 1 to 10"):
        game.roll(11)


def test_a_loaded_die_cannot_show_a_face_with_no_weight(start):
    game = start(weights=[0, 1, 1, 1, 1, 3])
    assert game.moves() == ["roll"]
    with pytest.raises(mj.IllegalMove, match="never show"):
        game.roll(1)
    assert play(game, 2).squares == (2, 0)


def test_several_dice_move_by_their_total_and_a_double_earns_nothing(start):
    game = start(dice=2)
    game.roll(5, 5)
    assert (game.position.squares, game.position.turn) == ((10, 0), 1)
    with pytest.raises(mj.IllegalMove, match="2 dice"):
        game.roll(5)


@pytest.mark.parametrize(("edition", "pot"), [("junior", False), ("junior-1990", True)])
def test_the_options_have_the_rule_books_defaults(edition, pot):
    printed = {
        **{"start_cash": 31, "salary": 2, "booths": 10, "booths_for_two": 12},
        **{"dice": 1, "sides": 6, "weights": None, "cards": True, "deck": "cycle"},
        **{"pot": pot, "collect": "auto"},
        **{"ending": "first-out", "out_when": "zero", "rounds": None},
        **{"fine": 1, "too_dear": "pass", "ties": "shared", "starts": "highest"},
    }
    assert {name: mj.edition(edition).options[name] for name in printed} == printed
