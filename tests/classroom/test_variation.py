from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

import numpy
import pytest

import monojr_widget as mj
from monojr_widget.classroom.variation import as_uneven, band

DIE = (1 / 6,) * 6


@pytest.mark.parametrize(("rolls", "percent"), [(30, 28), (300, 67)])
def test_seven_is_often_not_the_sole_commonest_total(rolls, percent):
    dice = mj.dice()
    exact = dice.commonest(7, rolls)
    chances = [float(chance) for chance in dice.totals.values()]
    samples = numpy.random.RandomState(1).multinomial(rolls, chances, 50_000)
    simulated = (samples[:, 5] > numpy.delete(samples, 5, axis=1).max(axis=1)).mean()
    assert round(100 * exact) == percent
    assert exact == pytest.approx(simulated, abs=0.008)


def test_the_chance_of_being_commonest_matches_a_plain_enumeration():
    dice, expected = mj.dice(2, 3), 0
    for rolls in product(dice.totals, repeat=5):
        (leader, most), *others = Counter(rolls).most_common()
        if leader == 4 and all(count < most for _, count in others):
            expected += prod(dice.totals[total] for total in rolls)
    assert dice.commonest(4, 5) == pytest.approx(float(expected), rel=1e-12)


@pytest.mark.parametrize("rolls", [1, 2, 10, 30, 500])
@pytest.mark.parametrize("p", [Fraction(1, 36), Fraction(1, 6), Fraction(1, 2), Fraction(35, 36)])
def test_a_band_is_the_narrowest_that_leaves_at_most_a_fortieth_on_each_side(rolls, p):
    masses = [comb(rolls, n) * p**n * (1 - p) ** (rolls - n) for n in range(rolls + 1)]
    low, high = band(rolls, float(p))
    assert sum(masses[:low]) <= Fraction(1, 40) < sum(masses[: low + 1])
    assert sum(masses[high + 1 :]) <= Fraction(1, 40) < sum(masses[high:])


def test_a_band_for_a_million_rolls_is_the_normal_one():
    assert band(10**6, 0.5) == (499_020, 500_980)


def every_tally(rolls):
    for faces in combinations_with_replacement(range(6), rolls):
        counts = [faces.count(face) for face in range(6)]
        yield counts, Fraction(factorial(rolls), prod(map(factorial, counts)) * 6**rolls)


@pytest.mark.parametrize("rolls", [1, 2, 3, 6, 8])
def test_a_fair_die_is_doubted_at_most_one_time_in_twenty_however_few_the_rolls(rolls):
    assert sum(p for counts, p in every_tally(rolls) if as_uneven(counts, DIE) <= 0.05) <= 0.05


def test_the_simulated_test_agrees_with_the_exact_one():
    seen = [1, 1, 1, 0, 0, 5]
    squares = sum(n * n for n in seen)
    exact = sum(p for counts, p in every_tally(8) if sum(n * n for n in counts) >= squares)
    assert as_uneven(seen, DIE) == pytest.approx(float(exact), abs=0.006)


def test_a_loaded_die_is_caught_and_an_even_tally_is_not():
    assert as_uneven([20, 20, 20, 20, 20, 60], DIE) < 0.001
    assert as_uneven([100_000] * 6, DIE) == 1
