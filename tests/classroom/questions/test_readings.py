"""A typed answer is right if any ordinary reading of it is, and no wrong one becomes right."""

import random
from fractions import Fraction
from math import comb

import pytest

import monojr_widget as mj

ROW = [0, 0, "1/4", 0, "1/4", "1/4", 0, "1/4"]
HALVES = [["1/2", "1/2"], ["1/4", "3/4"]]
RIGHT = [
    ("11/6", 2, ["1,833", "1/6 (4+4+3)", "$1,83 per roll", "1·83", "1.83 (11/6)", "1.8(3)"]),
    ("1/6", 4, ["16,667%", "0.16667…", "16,67 % (1 in 6)"]),
    ("5/16", None, ["0.3125 (31.25%)", "0.3125(31%)", "5/16 (10 * (1/32))", "0,3125 or 31,25%"]),
    ("1/9", None, ["4 in 36 (1 in 9)", "4/36 = 1/9 (≈ 11%)", "4/36 (1/9) = 11%", "4/36, 1/9"]),
    ("1/9", None, ["4 ways out of 36", "4 out of 36 rolls", "1/9 (or about 11%)", "1/9!"]),
    (50, None, ["0.5 of 100", "0,5 of 100", "50% of 100 games", "5 times (4+6)"]),
    ("1/4", None, ["1.5 of 6", "1/2 (1/2)", "[1 - 1/2]^2"]),
    (180, None, ["180 rounds", "180 booths", "180 Marbles.", "180 rounds (250 - 70)", "180!"]),
    ("1/7776", None, ["1/7 776", "1/7\u202f776", "1/7,776", "1/7.776", "1 in 7'776"]),
    (2500, None, ["2 500", "2,500", "2.500", "$2 500,00", "2.500,00", "2,500.00"]),
    ("7/3", None, ["2 100/300", "2.333...", "2,3 recurring"]),
    ("5/36", None, ["1/6 · 5/6", "1/6·5/6", "1/6 • 5/6", "1/6 (5/6)", "0.13888…"]),
    *(
        ("25/216", None, [f"{ways}*(1/6)^2*(5/6)^2", f"{ways} (1/6)²(5/6)²"])
        for ways in ("4C2", "C(4,2)", "4!/(2!*2!)", "4!/2!2!", "4!/(2!(4-2)!)", "4 choose 2", "⁴C₂")
    ),
    ("1/6", None, ["1 chance in 6", "0.1666…", "a 1 in 6 chance", "16.66...%", "1/6 (1/6)"]),
    ("1/36", None, ["1/6 (1/6)", "(1/6)(1/6)"]),
    ("3/11", None, ["0.2727…", "0.27272…", "0.(27)"]),
    ("1/11", None, ["0.09…", "0.09 recurring"]),
    ("1/9", None, ["4/36 -> 1/9", "4 dice out of 36"]),
    (ROW, None, ["0, 0, 1/4, 0, 1/4, 1/4, 0 and 1/4"]),
    (HALVES, None, ["((.5,.5),(.25,.75))", "(1/2, 1/2), (1/4, 3/4)", "0,5;0,5\n0,25;0,75"]),
    ("1/7", None, ["0.142857…"]),
    (ROW, None, ["0 0 0,25 0 0,25 0,25 0 0,25", "0, 0, 0,25, 0, 0,25, 0,25, 0, 0,25"]),
    (ROW, None, ["0;0;0,25;0;0,25;0,25;0;0,25", "0,0,1 in 4,0,1 / 4,25 %,0,(1/2)^2"]),
    ([["1/3", "2/3"], [1500, 1.5]], None, ["0,333… 0,666…\n1,500 1,500"]),
]


@pytest.mark.parametrize(
    ("answer", "places", "typed"),
    [(answer, places, typed) for answer, places, ways in RIGHT for typed in ways],
    ids=str,
)
def test_an_answer_is_right_if_an_ordinary_reading_is(answer, places, typed):
    assert mj.Question("What?", answer, places=places).check(typed).status == "right"


@pytest.mark.parametrize(
    ("answer", "typed", "status", "said"),
    [
        ("5/16", "0.3125 (40%)", "unreadable", "not equal"),
        ("2/5", "0.3125 (40%)", "unreadable", "not equal"),
        ("1/6", "1 in 6 or 1 in 9", "unreadable", "not equal"),
        ("1/6", "1 in 6 or 1 in 5", "unreadable", "not equal"),
        ("1/6", "1 in 6 (1 in 5)", "unreadable", "not equal"),
        ("1/6", "1/6, 1/5", "unreadable", "not equal"),
        ("1/4", "0.2 or 0.25", "unreadable", "not equal"),
        ("1/4", "20% or 25% or 30%", "unreadable", "not equal"),
        (10.5, "10, 10.5, 11", "unreadable", "not equal"),
        ("1/9", "12/36 (1/3)", "wrong", "another go"),
        ("1/4", "1/2 (50%)", "wrong", "another go"),
        ("1/10", "0.09…", "wrong", "another go"),
        ("1/2", "0.5 recurring", "wrong", "another go"),
        ([1, 0, 3], "2*[.5,0,3]", "unreadable", "each entry"),
        ("1/6", "(1/6)(1/6)", "wrong", "another go"),
        ("1/6", "1/6(1/6)", "wrong", "another go"),
        ("1/6", "1/6 times (1/6)", "wrong", "another go"),
        ("1/6", "12,345%", "wrong", "another go"),
        ("1/6", "16,667", "nearly", "percentage"),
        ("1/6", "0.1667…", "nearly", "rounded"),
        ("1/6", "0.8333…", "nearly", "does not happen"),
        ("11/6", "1/6 (4+4+2)", "wrong", "another go"),
        (24, "3 of 8", "wrong", "another go"),
        (400, "sqrt(400)", "wrong", "another go"),
        *((3, f"3 {word}", "unreadable", "cannot read") for word in ("sixths", "cents", "less")),
        *((3, f"3 {word}", "unreadable", "cannot read") for word in ("or more", "millions", "30")),
        (6, "999999999999!", "unreadable", "up to 1,000"),
        (6, "(1000!)!/2", "unreadable", "up to 1,000"),
        (6, "C(999999999,99999999)", "unreadable", "up to 1,000"),
        (6, "2.5!*2", "unreadable", "whole numbers"),
        (6, "1000!*1000!/2", "unreadable", "3,000 digits"),
        (6, "1,000·1.000+1 000+0.12…+0.5 of 2 (3)", "unreadable", "too many ways"),
        (ROW, "0 0 0,25 0 0,25 0,25 0 0,5", "wrong", "7 of the 8 entries are right"),
        (ROW, "0 0 0,25 0 0,25 0,25 0", "wrong", "one row of 7"),
    ],
    ids=str,
)
def test_a_miss_is_judged_by_its_most_sensible_reading(answer, typed, status, said):
    verdict = mj.Question("What?", answer).check(typed)
    assert (verdict.status, said in verdict.message) == (status, True), verdict.message


@pytest.mark.parametrize("typed", ["1,000", "1 000", "1.000 rounds", "0.5 of 2,000"])
def test_a_slip_is_named_though_another_reading_is_nearer(typed):
    question = mj.Question("What?", 180, slips={1000: "That is the longest."})
    assert question.check(typed).message == "Not yet. That is the longest."


def test_a_teachers_answer_that_is_restated_is_no_product():
    keys = [mj.Question("What?", typed).answer for typed in ("4/36 (1/9)", "0.3125 (31.25%)")]
    assert keys == [Fraction(1, 9), Fraction(5, 16)]


def ways_to_type(value, luck):
    top, bottom = value.numerator, value.denominator
    thousands, point = luck.choice([("", "."), (",", "."), (" ", ","), (".", ","), ("", ",")])
    marks, times = str.maketrans({",": thousands, ".": point}), luck.choice("*x·\u00d7")
    ways = [
        f"{top:,}/{bottom:,}",
        f"{top * 3:,} {luck.choice(['in', 'out of', 'chances in'])} {bottom * 3:,}",
        f"1/{bottom:,} {times} {top:,}",
        f"{float(value):,.6f}",
        f"{float(value * 100):,.4f}%",
    ]
    exact, again = luck.choice(ways[:3]), luck.choice(ways)
    ways += [f"{exact} ({again})", f"{exact} = {again}", f"{exact} or {again}"]
    ways += [f"1/{bottom:,} ({top + 1:,} - 1)", f"{ways[3]} rounds"]
    return [way.translate(marks) for way in ways] + [f"C(5,2)*{top}/{comb(5, 2) * bottom}"]


@pytest.mark.parametrize("seed", range(4))
def test_however_a_number_is_typed_it_is_right_for_itself_alone(seed):
    luck = random.Random(seed)
    for _ in range(40):
        value = Fraction(luck.randint(11, 5000), luck.choice([7, 36, 216, 1296, 7776]))
        other = value * luck.choice([Fraction(9, 10), Fraction(11, 10), 2, 10, -1])
        ours, theirs = (mj.Question("What?", each, places=5) for each in (value, other))
        for typed in ways_to_type(value, luck):
            assert ours.check(typed).status == "right", typed
            assert theirs.check(typed).status != "right", typed
            assert not ours.check(f"{typed} or {other}"), typed
