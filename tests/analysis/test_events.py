"""Events on the board: any of these squares, and given that."""

import pickle
from fractions import Fraction as F

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds import walk
from tests.positions import at_table, home_made, square
from tests.trading import start


def ring(size):
    """Nothing happens on it, and its die has a 1 and a 2."""
    return at_table(home_made([square("lunch")] * (size - 1), sides=2))


def test_any_of_several_squares_counts_a_pawn_that_lands_on_two_only_once():
    odds = ring(8).odds(turns=2)  # it lands on 1 and 2, 1 and 3, 2 and 3, or 2 and 4
    assert (odds.visits[1], odds.visits[3], odds.visits_any([1, 3])) == (F(1, 2), F(1, 2), F(3, 4))
    assert (odds.visits_any([1, 2]), odds.visits_any(range(5, 8)), odds.visits_any([])) == (1, 0, 0)


def test_on_a_lap_only_two_steps_of_two_miss_both_1_and_3():
    lap = ring(8).odds("lap")
    assert lap.visits_any([1, 3]) == F(3, 4)
    assert lap.visits_any([5, 6]) == 1  # no step is long enough to jump both


@pytest.mark.parametrize("until", ["turn", "lap"])
def test_any_of_one_square_is_its_chance_of_a_visit_through_cards_too(until):
    odds = start(squares=[31, 0], deck="replace").odds(until)
    assert odds.visits_any(39) == odds.visits_any([39, 39]) == odds.visits[39] > 0


def test_an_event_sees_the_square_the_cash_and_going_out():
    game = start(cards=False, cash=[150, 1500])  # only the tax of 200, four squares on, is too much
    odds = game.odds("roll", policy="decline")
    assert odds.chance(lambda end: end.out) == F(3, 36)
    assert odds.chance(lambda end: end.square < 6, given=lambda end: not end.out) == F(7, 33)
    assert odds.chance(lambda end: end.change < 0, given=[3, "Income Tax"]) == F(3, 5)
    assert pickle.loads(pickle.dumps(odds)).chance("Income Tax") == F(3, 36)


def test_with_a_large_remainder_the_known_part_of_each_chance_is_a_lower_bound(monkeypatch):
    def asked(odds):
        return odds.chance(lambda end: end.change < 0, given=range(9)), odds.visits_any([2, 3])

    whole = asked(at_table().odds())
    monkeypatch.setattr(walk, "DEEPEST", 1)
    part = asked(at_table().odds().known_part())
    assert all(0 < least <= true for least, true in zip(part, whole, strict=True))


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda odds: odds.chance(lambda end: end.change), "must answer True or False"),
        (lambda odds: odds.chance(6, given=1), "can never happen"),
        (lambda odds: odds.visits_any(["Chance"]), "7, 22 or 36"),
        (lambda odds: odds.visits_any([40]), "0 to 39"),
        (lambda odds: odds.visits_any(range(10**12)), "up to 1,000 squares"),
        (lambda odds: ring(4).odds("lap").chance(2), "Use visits_any"),
    ],
)
def test_a_bad_event_is_refused(ask, words):
    with pytest.raises(ValueError, match=words):
        ask(mj.Game("classic", 2, first=0).odds("roll"))
