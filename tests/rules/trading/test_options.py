import pytest

import monojr_widget as mj
from tests.positions import payments
from tests.trading import BROWN, EDITIONS, asked, assert_refused, built, held, landing, play, start


@pytest.mark.parametrize(("edition", "cash"), list(zip(EDITIONS, [1_500, 15_000], strict=True)))
def test_the_options_have_the_rule_books_defaults(edition, cash):
    printed = {
        **{"start_cash": cash, "salary": 200, "fine": 50, "houses": 32, "hotels": 12},
        **{"dice": 2, "sides": 6, "weights": None, "cards": True, "deck": "cycle"},
        **{"doubles_to_jail": 3, "decliner_bids": True, "rounds": None},
        **{"pot": False, "go_bonus": 0, "auctions": True, "rent_in_jail": True},
        **{"laps_before_buying": 0, "trades": True, "doubles_again": True},
    }
    assert {name: mj.edition(edition).options[name] for name in printed} == printed


def test_start_cash_and_salary_can_be_changed():
    game = start(squares=[37, 0], start_cash=7, salary=400)
    assert play(game, "roll 1 2").cash == (407, 7)


@pytest.mark.parametrize("move", ["bail", "roll 4 6"])
@pytest.mark.parametrize("fine", [0, 75])
def test_fine_is_what_leaving_jail_costs(move, fine):
    position = play(start(jailed={0: 2}, fine=fine), move)
    assert (position.cash, position.jailed) == ((1_500 - fine, 1_500), {})


def test_houses_and_hotels_are_the_banks_stock():
    game = start(owners=held(BROWN), buildings=built(BROWN, 4, 3), houses=8, hotels=1)
    play(game, "build 3", "build 1")
    assert_refused(game, "build 3", "no hotel left")
    assert_refused(start(owners=held(BROWN), houses=0), "build 1", "no house left")


@pytest.mark.parametrize("limit", [1, 2, 4])
def test_doubles_to_jail_is_how_many_running_jail_you(limit):
    game = start(squares=[10, 0], owners=held([12, 14, 16]), doubles_to_jail=limit)
    jailed = [bool(play(game, "roll 1 1").jailed) for _ in range(limit)]
    assert jailed == [False] * (limit - 1) + [True]


def test_doubles_to_jail_of_0_turns_the_rule_off():
    game = start(squares=[10, 0], owners=held([12, 14, 16, 18]), doubles_to_jail=0)
    position = play(game, *["roll 1 1"] * 5)
    assert (position.squares, position.jailed, asked(game)) == ((20, 0), {}, (0, "roll"))


@pytest.mark.parametrize("square", [7, 17])
def test_without_cards_card_squares_do_nothing(square):
    assert asked(landing(square, cards=False)) == (1, "roll")


def test_one_die_never_shows_a_double():
    game = start(dice=1, squares=[9, 10], jailed={1: 1})
    assert play(game, "roll 1").turn == 1
    assert play(game, "roll 1").jailed == {1: 2}


@pytest.mark.parametrize(
    ("faces", "double"), [("2 2 2", True), ("1 1 4", False), ("4 1 1", False), ("1 4 1", False)]
)
def test_three_dice_move_by_their_total_and_are_a_double_only_if_all_alike(faces, double):
    position = play(start(dice=3, squares=[4, 0]), f"roll {faces}")
    assert (position.squares, position.turn) == ((10, 0), 0 if double else 1)
    position = play(start(dice=3, jailed={0: 0}), f"roll {faces}")
    assert position.jailed == ({} if double else {0: 1})


def test_big_dice_earn_a_salary_for_each_lap():
    game = start(sides=100)
    assert play(game, "roll 50 40").squares == (10, 0)
    assert payments(game) == [("bank", 0, 400, "salary")]


def test_loaded_dice_cannot_show_a_face_with_no_weight():
    assert_refused(start(weights=[0, 1, 1, 1, 1, 3]), "roll 2 1", "never show")
