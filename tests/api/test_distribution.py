"""Worked by hand, or against plain enumeration."""

import pickle
from collections import Counter
from fractions import Fraction as F
from itertools import count, product
from math import inf, sqrt
from operator import delitem, ior, setitem

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monojr_widget as mj

PRIZE = mj.Distribution({1: 3, 5: 1})
WEIGHTS = st.dictionaries(
    st.integers(-30, 30) | st.fractions(-2, 2, max_denominator=4),
    st.integers(1, 9),
    min_size=1,
    max_size=4,
)


def test_weights_become_chances_in_order_and_it_is_a_dictionary():
    made = mj.Distribution({5: 1, 2: 0, np.int64(1): np.int64(3)})
    assert (list(made.items()), made[2], made.remainder) == ([(1, F(3, 4)), (5, F(1, 4))], 0, 0)
    assert made == dict(PRIZE) == pickle.loads(pickle.dumps(PRIZE))


def test_two_dice_have_a_variance_of_35_sixths():
    totals = mj.dice(2).totals
    assert (totals.mean, totals.variance, totals.sd) == (7, F(35, 6), sqrt(35 / 6))


def test_floats_that_are_no_decimals_stay_floats_and_keep_their_digits():
    far = mj.Distribution({1e9: sqrt(2), 1e9 + 1: sqrt(2)})
    assert (far.mean, far.variance, far.sum_of(2)[2e9 + 1]) == (1e9 + 0.5, 0.25, 0.5)
    assert type(far.mean) is type(mj.dice(1).totals.map(sqrt).mean) is float


def test_an_event_is_an_outcome_several_or_a_function():
    totals = mj.dice(2).totals
    events = [[7, 11, 7], {7, 11}, range(7, 12, 4), lambda total: total in (7, 11)]
    assert [totals.chance(event) for event in events] == [F(2, 9)] * 4
    assert (totals.chance(13), totals.chance(12, given=lambda total: total > 10)) == (0, F(1, 3))
    assert totals.given(range(10, 13)) == {10: F(1, 2), 11: F(1, 3), 12: F(1, 6)}


def test_outcomes_may_be_words_or_tuples():
    parity = mj.dice(1).totals.map(lambda face: "low" if face < 3 else "high")
    assert (parity.chance("low"), parity["high"]) == (F(1, 3), F(2, 3))
    pairs = mj.Distribution({(1, 2): 1, (2, 1): 3})
    assert (pairs[2, 1], pairs.chance((1, 2)), pairs.chance([(1, 2), (2, 1)])) == (0.75, 0.25, 1)
    with pytest.raises(KeyError, match="Did you mean 'low'"):
        parity["lo"]


@settings(max_examples=40)
@given(WEIGHTS, st.integers(1, 4))
def test_sums_agree_with_listing_every_way(weights, times):
    one, expected = mj.Distribution(weights), Counter()
    for way in product(one.items(), repeat=times):
        expected[sum(x for x, _ in way)] += np.prod([p for _, p in way])
    assert one.sum_of(times) == sum([one] * times) == dict(expected)
    assert one.sum_of(times).variance == times * one.variance


def test_a_long_sum_is_exact():
    many = mj.dice(1).totals.sum_of(1_000)
    assert (many[1_001], many.mean, many.chance(range(7_000))) == (F(1_000, 6**1_000), 3_500, 1)
    assert len(repr(many)) < 2_000


def test_a_remainder_is_kept_and_each_chance_stays_a_lower_bound():
    cash = mj.Game("junior", first=0).odds(turns=3).cash
    for each in (cash, cash.map(abs), cash.given(lambda change: change < 0), cash + PRIZE):
        assert each.remainder > 0.01
        assert sum(each.known_part().values()) + each.remainder == 1


@pytest.mark.parametrize("truth", [False, True, np.False_, [True], np.arange(3) == 1])
def test_a_truth_value_is_no_event(truth):
    sixes, odds = mj.dice(1).how_many(6, rolls=2), mj.Game("junior", first=0).odds("roll")
    die, chain = mj.dice(1), mj.chain("eight-squares")
    for ask in (
        *(sixes.chance, sixes.given, lambda event: sixes.chance(1, given=event)),
        *(odds.squares.chance, odds.cash.chance, odds.chance, odds.visits_any, chain.first_visit),
        *(die.chance, die.until, lambda event: die.how_many(event, 2)),
        *(lambda event: die.chance(1, given=event), lambda event: die.race({1: event, 2: 6})),
    ):
        with pytest.raises(ValueError, match=r"True|False"):
            ask(truth)


def test_a_truth_value_is_a_key_only_if_the_outcomes_are_truth_values():
    totals = mj.dice(1).totals
    with pytest.raises(KeyError, match="lambda x: x == 7"):
        totals[totals != 7]
    high = totals.map(lambda face: np.int64(face) > 4)
    assert (high[True], high.chance(np.True_), high.chance([False])) == (F(1, 3), F(1, 3), F(2, 3))
    assert (high.mean, high.given(True).chance(False)) == (F(1, 3), 0)


@pytest.mark.parametrize(
    "change",
    [
        *(lambda d: setitem(d, 1, 1), lambda d: delitem(d, 1), lambda d: ior(d, {1: 1})),
        *(lambda d: d.update({1: 1}), lambda d: d.setdefault(9, 1), lambda d: d.pop(1)),
        *(lambda d: d.popitem(), lambda d: d.clear()),
    ],
)
def test_it_is_read_only(change):
    for each in (PRIZE, mj.chain("eight-squares").after(1), pickle.loads(pickle.dumps(PRIZE))):
        before = dict(each)
        with pytest.raises(TypeError, match="read-only"):
            change(each)
        change(each.copy())
        assert each == before


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mj.Distribution([1, 2]), "each with its weight"),
        (lambda: mj.Distribution({}), "each with its weight"),
        (lambda: mj.Distribution({1: -1}), "weight of 1 must be 0 or more"),
        (lambda: mj.Distribution({1: float("nan")}), "0 or more"),
        (lambda: mj.Distribution({1: 0}), "more than 0"),
        (lambda: mj.Distribution({"a": 1}).mean, "Only numbers have a mean"),
        (lambda: PRIZE.chance("5"), "must be an outcome"),
        (lambda: PRIZE.chance(lambda x: x + 1), "True or False"),
        (lambda: PRIZE.chance(count()), "up to 100,000 outcomes"),
        (lambda: mj.dice().chance([2] * 100_000 + [7]), "up to 100,000 outcomes"),
        (lambda: mj.dice(weights=count()), "a number from 0 to"),
        (lambda: mj.Distribution(range(10**9)), "each with its weight"),
        (lambda: mj.Distribution({inf: 1}).sum_of(2), "Only finite numbers"),
        (lambda: PRIZE.given(2), "can never happen"),
        (lambda: PRIZE.map(lambda x: None), "must return"),
        (lambda: mj.dice(1).until(6).map(lambda n: [n] if n < 3 else 0), "must return"),
        (lambda: PRIZE.sum_of(0), "from 1 to"),
        (lambda: PRIZE.sum_of(100_000), "limit is 4,000"),
        (lambda: mj.Distribution(dict.fromkeys(range(2_000), 1)).sum_of(50), "too much work"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_it_draws_exact_bars_with_its_mean():
    totals = mj.dice(2).totals
    totals._repr_mimebundle_()
    chart, table, facts = totals._shown._result["blocks"]
    assert [each["value"] for each in chart["chart"]["bins"]][4:7] == [5 / 36, 1 / 6, 5 / 36]
    assert table["table"]["rows"][5] == ["7", ("1/6 ≈ 16.7%", 1 / 6)]
    assert dict(facts["facts"])["Variance"] == "35/6 ≈ 5.83"


def test_a_distribution_of_truth_values_is_not_compared_with_one():
    seven = mj.dice(2).totals.map(lambda total: total == 7)
    for outcome in (True, False):
        with pytest.raises(TypeError, match=f"chance.{outcome}"):
            seven.chance(seven == outcome)
