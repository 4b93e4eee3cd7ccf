import copy
import pickle
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

import monojr_widget as mj


def test_two_dice_have_the_chances_in_every_textbook():
    assert mj.dice().totals == {n: Fraction(6 - abs(n - 7), 36) for n in range(2, 13)}


def test_three_dice_make_ten_more_often_than_nine_as_galileo_found():
    totals = mj.dice(3).totals
    assert (totals[9], totals[10], totals[19]) == (Fraction(25, 216), Fraction(27, 216), 0)


def test_loaded_totals_match_a_plain_enumeration():
    weights, expected = [0.5, 0, 0.2, 0.3], Counter()
    for throw in product([1, 3, 4], repeat=4):
        expected[sum(throw)] += prod(Fraction(str(weights[face - 1])) for face in throw)
    assert mj.dice(4, 4, weights=weights).totals == expected


def test_the_largest_dice_set_is_still_exact():
    totals = mj.dice(100, 10).totals
    assert (sum(totals.values()), totals[101]) == (1, Fraction(100, 10**100))


def test_a_condition_changes_a_chance():
    assert mj.dice().chance(lambda a, b: a == b) == Fraction(1, 6)
    assert mj.dice().chance(lambda a, b: a == b, given=lambda a, b: a + b > 8) == Fraction(1, 5)
    assert mj.dice(4).chance(lambda *faces: 6 in faces) == 1 - Fraction(5, 6) ** 4


def test_an_event_may_be_given_as_totals():
    assert mj.dice().chance([7, 11, 7]) == Fraction(2, 9)
    assert mj.dice().chance(12, given=lambda a, b: a == 6) == Fraction(1, 6)
    assert mj.dice(51).chance(range(179, 10**12)) == Fraction(1, 2)
    assert mj.dice(1, weights=[1, 1, 1, 1, 1, 5]).chance(6, given={2, 4, 6}) == Fraction(5, 7)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mj.dice(0), "from 1 to 100"),
        (lambda: mj.dice(10**9), "from 1 to 100"),
        (lambda: mj.dice(2, 1), "sides"),
        (lambda: mj.dice(100, 100), "highest total may be 1,000"),
        (lambda: mj.dice(weights=[1, 2]), "sides=2"),
        (lambda: mj.dice(weights=[-1] * 6), "from 0 to"),
        (lambda: mj.dice(seed="x"), "seed"),
        (lambda: mj.dice(mystery="yes"), "True or False"),
        (lambda: mj.dice(mystery=3, weights=[1] * 6), "its own weights"),
        (lambda: mj.dice().roll(10**7), "1,000,000"),
        (lambda: mj.dice(30).chance(lambda *faces: True), "as totals"),
        (lambda: mj.dice().chance(lambda total: total == 7), "one argument for each die"),
        (lambda: mj.dice().chance(lambda a, b: a + b), "True or False, but it gave 2"),
        (lambda: mj.dice().chance("doubles"), "a function such as"),
        (lambda: mj.dice().chance(7, given=13), "can never happen"),
        (lambda: mj.dice().commonest(7, 10**6), "2,000"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_seed_gives_the_same_rolls_however_they_are_batched():
    one, other = mj.dice(seed=5), mj.dice(seed=5)
    rolls = one.roll(30)
    assert rolls == other.roll() + other.roll(29) != mj.dice(seed=6).roll(30)
    assert one.counts == Counter(rolls)


def test_rolls_follow_the_weights():
    counts = Counter(mj.dice(1, 3, weights=[1, 0, 3], seed=1).roll(10_000))
    assert set(counts) == {1, 3}
    assert abs(counts[3] - 7_500) < 175  # four standard deviations


def test_a_mystery_gives_no_chance_until_it_is_revealed():
    die = mj.dice(1, weights=[1, 1, 1, 1, 1, 5], mystery=True)
    for ask in (lambda: die.totals, lambda: die.chance(6), lambda: die.commonest(6, 10)):
        with pytest.raises(ValueError, match="reveal"):
            ask()
    fair = mj.dice(1, weights=[1] * 6, mystery=True)
    assert (repr(die), die._repr_html_()) == (repr(fair), fair._repr_html_())
    die.reveal()
    assert die.totals[6] == Fraction(1, 2)


def secret(**arguments):
    die = mj.dice(1, **arguments)
    die.reveal()
    return tuple(die.totals.values())


def test_a_numbered_mystery_is_the_same_for_a_whole_class_and_some_are_fair():
    assert secret(mystery=7, seed=1) == secret(mystery=7, seed=2)
    secrets = Counter(secret(mystery=number) for number in range(1, 401))
    assert len(secrets) == 1 + 6 * 3
    assert 70 < secrets[(Fraction(1, 6),) * 6] < 130


def test_dice_that_were_shown_can_be_copied_and_roll_on_alike():
    dice = mj.dice(seed=1)
    dice._repr_mimebundle_()
    assert copy.deepcopy(dice).roll(9) == pickle.loads(pickle.dumps(dice)).roll(9) == dice.roll(9)
