"""Rulings for moments and boards that the rule book never meets."""

from tests.positions import advance_to, square
from tests.trading import assert_refused, card, held, home_made, landing, play, start, street

REST = square("free-parking")


def test_a_card_that_moves_you_back_onto_go_pays_no_salary():
    edition = home_made([square("chance"), REST, REST], [card("move-back", 1)], dice=1)
    position = play(start(edition=edition), "roll 1", "draw move-back")
    assert (position.squares, position.cash) == ((0, 0), (1_500, 1_500))


def test_advancing_to_the_square_you_are_on_is_a_whole_lap():
    edition = home_made([square("chance"), REST, REST], [advance_to(1), card("nothing")], dice=1)
    position = play(start(edition=edition), "roll 1", "draw to-1")
    assert (position.squares, position.cash) == ((1, 0), (1_700, 1_500))


def test_half_of_an_odd_price_is_rounded_down():
    edition = home_made([street("red", price=35, house_cost=7), REST, REST], dice=1)
    game = start(edition=edition, cash=[0, 0], owners=held([1]), buildings={1: 1})
    assert [play(game, move).cash[0] for move in ("sell 1", "mortgage 1")] == [3, 3 + 17]


def test_after_the_third_miss_it_is_too_late_for_a_bail_card():
    game = start(cash=[0, 0], owners=held([39]), jailed={0: 2}, bail_cards={0: 1})
    game.roll(1, 2)
    assert_refused(game, "bail card", "must settle a debt first")


def test_an_unpaid_debt_counts_for_nothing_when_time_is_called():
    game = landing(4, cash=[100, 150], owners=held([1]))
    assert game.position.waiting_for == "debt"
    assert play(game, "time").winners == (0,)
