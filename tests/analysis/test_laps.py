"""A sweep round the board gives what plain enumeration does."""

from fractions import Fraction as F

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds import lap, walk
from tests.analysis.enumeration import LapEnumeration
from tests.positions import advance_to, at_table, home_made, square
from tests.trading import card

FREE, CHANCE = square("free-time"), square("chance")
PARKING, CHEST = square("free-parking"), square("chest")


def forwards(deck, blanks):
    """No card leads back, so every line soon reaches GO."""
    squares = [CHANCE, FREE, CHANCE, CHANCE, FREE, CHANCE, FREE]
    cards = [advance_to(5), advance_to(7, copies=2), card("nothing", copies=blanks)]
    return at_table(home_made(squares, cards, sides=3, deck=deck))


def with_jail():
    squares = [CHANCE, square("jail"), CHEST, PARKING, CHANCE, square("go-to-jail"), CHEST]
    chance = [card("move-back", 2), card("go-to-jail"), card("pay", 5, copies=5)]
    chest = [card("keep-jail-card"), advance_to(4)]
    return at_table(home_made(squares, chance, chest, game="trading", sides=3))


@pytest.mark.parametrize(("deck", "blanks"), [("cycle", 1), ("cycle", 6), ("replace", 2)])
def test_a_lap_that_must_end_equals_plain_enumeration(deck, blanks):
    game = forwards(deck, blanks)
    odds = game.odds("lap")
    assert odds.remainder == 0
    assert odds.visits == LapEnumeration(game, least=0).visits


def test_a_lap_that_can_go_back_lies_within_the_bounds_of_plain_enumeration():
    game = with_jail()
    odds, plain = game.odds("lap", policy="bail"), LapEnumeration(game, F(1, 400_000), "bail")
    assert odds.remainder < plain.remainder < F(1, 50)
    assert set(odds.visits) == set(plain.visits)
    for number, least in plain.visits.items():
        assert least - odds.remainder <= odds.visits[number] <= least + plain.remainder


@pytest.mark.parametrize("edition", ["junior", "classic", "eight-squares"])
def test_the_ways_to_a_square_sum_to_its_chance_though_lines_are_left(edition, monkeypatch):
    monkeypatch.setattr(walk, "MOST_WORK", 60_000)
    odds = at_table(edition).odds("lap").known_part()
    assert odds.remainder
    for number in (3, 7):
        assert sum(way.chance for way in odds.why(number)) == odds.visits[number] > 0


def test_a_lap_may_end_by_landing_on_go():
    """From three squares away: a 3; a 1 and a 2, in either order; or three 1s."""
    game = mj.Game(home_made([FREE] * 7, sides=6), 2, first=0, start={"squares": [5, 0]})
    lands = F(1, 6) + F(2, 36) + F(1, 216)
    assert game.odds("lap").visits[0] == sum(way.chance for way in game.odds("lap").why(0)) == lands


def test_squares_give_the_same_chances_one_at_a_time(monkeypatch):
    together = with_jail().odds("lap")
    monkeypatch.setattr(lap, "MOST_BITS", 0)
    apart = with_jail().odds("lap")
    assert (apart.visits, apart.remainder) == (together.visits, together.remainder)
