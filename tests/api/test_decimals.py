"""A typed decimal means that decimal."""

from decimal import Decimal
from fractions import Fraction as F
from math import pi, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monojr_widget as mj
from monojr_widget.core.decimals import meant

STAKE = mj.Distribution({0.2: 1, -0.1: 2})


def test_six_stakes_can_break_even():
    six = STAKE.sum_of(6)
    assert (six.chance(lambda x: x > 0), six[0], len(six)) == (F(233, 729), F(240, 729), 7)
    assert (six, six.mean, six.variance) == (sum([STAKE] * 6), 0, F(12, 100))


@given(st.integers(-(10**9), 10**9), st.integers(0, 9))
def test_a_float_is_read_as_it_was_typed(digits, places):
    assert meant(float(f"{digits}e-{places}")) == F(digits, 10**places)


def test_a_float_from_a_little_arithmetic_is_read_as_its_answer():
    found = [
        meant(each) for each in (1 / 6, 1 - 2 / 3, 0.1 * 3, 1 - 0.9999, 1e-300, 0.333333333333)
    ]
    assert found == [F(1, 6), F(1, 3), F(3, 10), F(1, 10**4), F(1, 10**300), F("0.333333333333")]
    assert [type(meant(each)) for each in (pi, sqrt(2), 1e9 * pi, 1e-9 * pi)] == [float] * 4


@pytest.mark.parametrize("kind", [float, F, Decimal, np.float64, np.float32])
def test_outcomes_weights_keys_and_events_may_be_any_kind_of_number(kind):
    one = mj.Distribution({kind("0.1"): kind("0.3"), kind("0.2"): kind("0.7")})
    two, both = one + one, F(42, 100)
    assert (one.mean, (one + kind("0.1"))[0.3]) == (F(17, 100), F(7, 10))
    for key in (0.3, 0.1 + 0.2, F(3, 10), kind("0.3")):
        assert (two[key], two.get(key), key in two, two.chance([key])) == (both, both, True, both)
    for event in (
        lambda x: x == 0.3,
        lambda x: F(3, 10) == x == F(3, 10),
        lambda x: 0.3 <= x <= 0.3,
        lambda x: 3 * x - 0.9 == 0,
        lambda x: x % 0.3 == 0,
        lambda x: abs(x - 0.1) + 0.1 == 0.3,
    ):
        assert two.chance(event) == both


def test_map_works_in_decimals():
    totals = mj.dice(2).totals
    for prize in (lambda total: 0.1 * total - 0.3, lambda total: total / 10 - 0.3):
        won = totals.map(prize)
        assert (won[0], won.chance(lambda x: x > 0), won.mean) == (F(2, 36), F(33, 36), F(2, 5))
    assert totals.map(lambda total: [0.1, 0.2][total % 2]).mean == F(3, 20)
    assert totals.map(lambda total: len(str(total)) / 10) == {0.1: F(5, 6), 0.2: F(1, 6)}
    assert STAKE.map(lambda x: (x + 0.1, f"{x:.2f}")) == {
        (0.3, "0.20"): F(1, 3),
        (0, "-0.10"): F(2, 3),
    }


def test_a_decimal_is_exact_beside_a_whole_outcome():
    dice, tenth = mj.dice(2), 0.1
    totals, over_seven = dice.totals, F(15, 36)
    for event in (lambda x: x * 0.1 > 0.7, lambda x: 1.1 * x > 7.7, lambda x: tenth * x > 0.7):
        assert totals.chance(event) == over_seven
    assert totals.map(lambda x: f"{x} wins" if x * 0.1 == 0.7 else "loses")["7 wins"] == F(1, 6)
    assert dice.chance(lambda a, b: 0.1 * a + 0.1 * b > 0.7) == over_seven
    assert dice.chance(lambda a, b: a / 10 + b / 10 == 3 / 10) == F(2, 36)
    assert mj.dice(1).until(6).chance(lambda n: n * 0.1 > 0.3) == F(5, 6) ** 3
    sums = totals.sum_of(25)
    assert sums.chance(lambda s: abs(s / 25 - 7) <= 0.2) == sums.chance(range(170, 181))
    odds = mj.Game("classic", 2, first=0).odds("roll")
    assert odds.chance(lambda end: end.square * 0.1 == 0.6) == F(5, 36)


def test_a_whole_outcome_is_still_an_int():
    mixed = mj.Distribution({3: 1, "bust": 1})
    assert mixed.chance(lambda x: isinstance(x, int) and x * 0.5 > 1) == F(1, 2)
    assert mixed.map(lambda x: type(x).__name__) == {"int": F(1, 2), "str": F(1, 2)}


def test_outcomes_stay_plain_floats_and_two_spellings_are_one_outcome():
    assert {type(outcome) for outcome in STAKE.map(lambda x: -x).sum_of(2)} == {float}
    assert mj.Distribution({0.3: 1, 0.1 + 0.2: 1, F(3, 10): 1}) == {0.3: 1}


def test_other_floats_that_cancel_come_to_nothing():
    walk = mj.Distribution({pi: 1, -pi: 1}).sum_of(10)
    assert (len(walk), walk[0]) == (11, F(252, 1024))


def test_a_die_has_the_weights_that_were_typed():
    assert mj.dice(1, 2, weights=np.float32([0.1, 0.9])).chance(1) == F(1, 10)
    assert mj.dice(1, 2, weights=[1 - 0.7, 0.7]).chance(1) == F(3, 10)
    with pytest.raises(ValueError, match="too fine"):
        mj.dice(1, 2, weights=[0.1234567, 1])
