import pytest

import monojr_widget as mj
from tests.positions import EDITIONS, advance_to, at_table, home_made, payments, play, square


@pytest.mark.parametrize("chance", [1, 4, 9, 17, 20, 25])
def test_landing_on_chance_asks_for_a_card(start, chance):
    position = play(start(squares=[chance - 1, 0]), 1)
    assert (position.actor, position.waiting_for) == (0, "card")


@pytest.mark.parametrize(
    ("edition", "target", "price"),
    [
        *[(edition, *ride) for edition in EDITIONS for ride in [(11, 2), (14, 3)]],
        *[("junior", *ride) for ride in [(23, 4), (28, 4), (31, 5)]],
        *[("junior-1990", *ride) for ride in [(18, 3), (27, 4), (30, 5)]],
    ],
)
def test_a_go_to_card_moves_you_forward_to_buy_its_attraction(edition, target, price):
    position = play(at_table(edition), 1, f"draw to-{target}")
    assert (position.squares, position.owners) == ((target, 0), {target: 0})
    assert (position.cash, position.turn) == ((31 - price, 31), 1)


def test_a_go_to_card_pays_salary_past_go_and_settles_its_square_once(start):
    game = start(squares=[16, 0], owners={14: 1})
    play(game, 1, "draw to-14")
    assert payments(game) == [("bank", 0, 2, "salary"), (0, 1, 3, "rent")]


def test_the_card_to_go_pays_one_salary(start):
    position = play(start(), 1, "draw to-0")
    assert (position.squares, position.cash) == ((0, 0), (33, 31))


@pytest.mark.parametrize("show", [8, 24])
def test_a_card_to_a_show_charges_its_fee_once(start, show):
    position = play(start(), 1, f"draw to-{show}")
    assert (position.squares, position.cash) == ((show, 0), (29, 31))


@pytest.mark.parametrize("train", [13, 21, 29])
def test_a_card_to_a_train_lets_you_roll_again(start, train):
    position = play(start(), 1, f"draw to-{train}")
    assert (position.squares, position.actor, position.waiting_for) == ((train, 0), 0, "roll")


@pytest.mark.parametrize(("edition", "payee"), [("junior", "bank"), ("junior-1990", "pot")])
def test_the_lunch_card_costs_three_dollars_and_pays_no_salary(edition, payee):
    game = at_table(edition, squares=[24, 0])
    assert play(game, 1, "draw to-lunch").squares == (10, 0)
    assert payments(game) == [(0, payee, 3, "fee")]


def small_deck(**options):
    """Every roll of 1 from GO draws a card, and every card leads back to GO or to a rest."""
    squares = [square("chance"), square("lunch"), square("free-time")]
    cards = [advance_to(0), advance_to(2), advance_to(3)]
    return at_table(home_made(squares, cards), 4, **options)


def test_a_drawn_card_goes_to_the_bottom_so_the_deck_repeats_in_order():
    game = small_deck()
    play(game, 1, "draw to-3", 1)
    assert game.moves() == ["draw to-0", "draw to-2"]
    play(game, "draw to-0", 1, "draw to-2")
    for roll, card in [(1, "draw to-3"), (2, "draw to-0"), (1, "draw to-2"), (3, "draw to-3")]:
        play(game, roll)
        assert game.moves() == [card]
        play(game, card)


def test_a_card_with_two_copies_can_be_drawn_twice_but_not_three_times(start):
    game = start(3)
    play(game, 1, "draw booth-orange", "booth 14", 1, "draw booth-orange", 1)
    with pytest.raises(mj.IllegalMove, match="reshuffle"):
        game.draw("booth-orange")


def test_a_card_is_at_the_bottom_before_it_is_followed():
    edition = home_made([square("chance")] * 3, [advance_to(2), advance_to(0)])
    game = at_table(edition)
    play(game, 1, "draw to-2")
    assert game.moves() == ["draw to-0"]
    play(game, "reshuffle")
    assert game.moves() == ["draw to-2", "draw to-0"]


def test_with_replacement_every_draw_is_from_the_full_deck():
    game = small_deck(deck="replace")
    play(game, 1, "draw to-3", 1, "draw to-3", 1)
    assert game.moves() == ["draw to-0", "draw to-2", "draw to-3"]


def test_a_card_to_the_square_you_stand_on_is_a_whole_lap():
    edition = home_made([square("chance")] * 3, [advance_to(1), advance_to(0)])
    position = play(at_table(edition), 1, "draw to-1")
    assert (position.squares, position.cash, position.waiting_for) == ((1, 0), (33, 31), "card")


def test_a_blank_card_ends_the_turn():
    edition = home_made([square("chance")] * 3, [{"id": "blank", "effect": "nothing"}])
    position = play(at_table(edition), 1, "draw blank")
    assert (position.squares, position.cash, position.turn) == ((1, 0), (31, 31), 1)
