"""How many, how long until, and races: by hand, and in the lab."""

import shutil
from fractions import Fraction as F
from functools import cache
from math import comb

import pytest

import monojr_widget as mj
from tests.widget.test_lab_widget import Page

PAIR = mj.dice(2)


def double(a, b):
    return a == b


def test_five_doubles_in_thirty_rolls_are_binomial():
    doubles = PAIR.how_many(double, rolls=30)
    assert doubles[5] == comb(30, 5) * F(1, 6) ** 5 * F(5, 6) ** 25
    plain = mj.Distribution(dict(doubles))
    assert (doubles.mean, doubles.variance) == (plain.mean, plain.variance) == (5, F(25, 6))
    assert (PAIR.how_many(13, 5), PAIR.how_many(range(13), 5)) == ({0: 1}, {5: 1})


def test_the_wait_for_a_double_has_mean_6_and_variance_30():
    wait = PAIR.until(double)
    assert (wait.mean, wait.variance, wait[1], wait[3]) == (6, 30, F(1, 6), F(25, 216))
    assert 0 < wait.remainder == 1 - sum(wait.values()) < 1e-9
    assert ((wait + wait).mean, wait.sum_of(3).variance) == (12, 90)
    assert PAIR.until(range(13)) == {1: 1}


def test_the_longest_waits_count_in_an_event_only_if_it_surely_has_them():
    wait = PAIR.until(7)
    assert wait.chance(lambda n: n > 4) == wait.chance(lambda n: not n <= 4) == F(5, 6) ** 4
    assert wait.chance(lambda n: n > 8, given=lambda n: n > 5) == F(5, 6) ** 3
    assert wait.given([1, 2]) == {1: F(6, 11), 2: F(5, 11)}
    assert 0 < F(5, 11) - wait.chance(lambda n: n % 2 == 0) < wait.remainder
    assert (wait.chance(lambda n: n > 1_000), wait[1_001] * 6) == (F(5, 6) ** 1_000,) * 2


def test_a_rare_wait_has_a_large_remainder_and_an_exact_mean():
    wait = mj.dice(5).until(30)
    assert (wait.mean, wait.remainder > 0.5) == (7_776, True)


def test_a_race_agrees_with_following_every_step():
    chances = [F(6, 36), F(5, 36), F(1, 36)]

    @cache
    def first_wins(*left):
        if 0 in left:
            return int(left[0] == 0)
        after = ([n - (mover == place) for place, n in enumerate(left)] for mover in range(3))
        return sum(p * first_wins(*each) for p, each in zip(chances, after, strict=True)) * 3

    race = PAIR.race({"low": [2, 3, 4], "six": lambda a, b: a + b == 6, "top": 12, "none": 1}, to=4)
    assert (race["low"], race["none"], sum(race.values())) == (first_wins(4, 4, 4), 0, 1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: PAIR.how_many(7, 10_001), "1 to 10,000"),
        (lambda: PAIR.how_many(12, 10_000), "limit is 4,000"),
        (lambda: PAIR.until(1), "can never happen"),
        (lambda: PAIR.race({"double": double, "low": [3, 4]}), "2 and 2 is in 'double' and 'low'"),
        (lambda: PAIR.race([6, 7]), "with their names"),
        (lambda: PAIR.race({6: 6, 7: 7}, to=201), "1 to 200"),
        (lambda: PAIR.race({0: 0, 1: 1}), "no end"),
        (lambda: mj.dice(mystery=1).race({6: 6, 7: 7}), "mystery"),
        (lambda: mj.dice(mystery=1).until(7), "mystery"),
        (lambda: mj.dice(100).roll(20_001), "1 to 20,000"),
    ],
)
def test_a_mistake_or_a_limit_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_the_faces_of_each_roll_are_kept():
    dice = mj.dice(3, seed=1)
    totals = dice.roll(50)
    assert [sum(throw) for throw in dice.throws] == totals
    page = Page(dice)
    for faces in ([1, 6, 2], [3, 3, 3]):
        page.do("tap", faces)
    page.do("undo")
    assert dice.throws == [(1, 6, 2)]


QUESTIONS = [
    ({"kind": "count", "event": "any-6", "size": 4}, "0", F(125, 216) ** 4),
    ({"kind": "wait", "event": "alike"}, "2", F(35, 36**2)),
    (
        {"kind": "race", "event": "total-9", "rival": "total-10", "size": 1},
        "a total of 9",
        F(25, 52),
    ),
    ({"kind": "mean", "size": 2}, "3.5", F(6, 6**6)),
]


@pytest.mark.parametrize(
    ("question", "label", "chance"), QUESTIONS, ids=lambda each: str(each)[:16]
)
def test_in_the_lab_the_runs_come_out_near_the_answer_which_waits_for_reveal(
    question, label, chance
):
    page = Page(mj.dice(3, seed=1))
    page.do("question", question)
    hidden = page.do("run", 1_000)["repeat"]
    assert "exact" not in hidden["figure"]["chart"]
    assert "theory" not in str(hidden)
    chart = page.do("revealRuns", True)["repeat"]["figure"]["chart"]
    assert chart["exact"][chart["labels"].index(label)] == float(chance)
    assert (sum(chart["exact"]), sum(chart["rolled"]["counts"])) == (pytest.approx(1), 1_000)
    bars = zip(chart["rolled"]["shares"], chart["band"], strict=True)
    assert (
        sum(not low <= share <= high for share, (low, high) in bars) <= 1 + len(chart["band"]) / 10
    )


def test_the_mean_of_a_larger_sample_spreads_less():
    page, spreads = Page(mj.dice(1)), []
    for size in (1, 30):
        page.do("question", {"kind": "mean", "size": size})
        spreads.append(dict(page.do("revealRuns", True)["repeat"]["facts"]["facts"]))
    assert [each["Standard deviation"] for each in spreads] == ["1.71 in theory", "0.31 in theory"]


def test_each_question_keeps_its_work_through_a_restart_and_leaves_the_rolls_alone(tmp_path):
    dice = mj.dice(seed=1, autosave=tmp_path / "a.json")
    page = Page(dice)
    page.do("predictRuns", [[2, 0.3]])
    first = page.do("run", 10)["repeat"]["figure"]
    page.do("question", {"kind": "wait", "event": "total-2"})
    second = page.do("run", 100)["repeat"]["figure"]
    again = Page(mj.dice(seed=1, autosave=shutil.copy(tmp_path / "a.json", tmp_path / "b.json")))
    assert again.widget._frame["repeat"]["figure"] == second
    assert again.do("question", {"kind": "count"})["repeat"]["figure"] == first
    assert dice.roll(5) == mj.dice(seed=1).roll(5)


@pytest.mark.parametrize("shape", [(1, 2), (1, 100), (2, 20), (4, 6), (100, 10)], ids=str)
@pytest.mark.parametrize("kind", ["count", "wait", "race", "mean"])
def test_any_dice_can_be_asked_any_question(shape, kind):
    page = Page(mj.dice(*shape, seed=1))
    page.do("question", {"kind": kind})
    page.do("run", 10)
    chart = page.do("revealRuns", True)["repeat"]["figure"]["chart"]
    assert sum(chart["exact"]) == pytest.approx(1)


def test_a_mystery_is_not_given_away_and_a_wait_with_no_end_is_refused():
    page = Page(mj.dice(100, 2, weights=[1, 0], mystery=True))
    page.do("question", {"kind": "wait", "event": "any-2"})
    assert "too many rolls" in page.send("run", 1)["error"]
    assert "mystery" in page.send("revealRuns", True)["error"]


def test_a_wait_with_no_end_has_no_finite_mean_or_spread():
    page = Page(mj.dice(1, 2, weights=[1, 0]))
    page.do("question", {"kind": "wait"})
    facts = dict(page.do("revealRuns", True)["repeat"]["facts"]["facts"])
    assert facts == {"Mean": "∞ in theory", "Standard deviation": "∞ in theory"}
