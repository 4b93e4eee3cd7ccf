from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monojr_widget as mj

SIXTH = mj.Question("A six?", Fraction(1, 6), slips={"1/2": "Not equally likely."}, hint="Count.")
EIGHTHS = mj.Question("Two heads in three?", Fraction(3, 8))
MONEY = mj.Question("The mean?", Fraction(-7, 3), places=2)
P = [[Fraction(1, 3), Fraction(2, 3)], [Fraction(1, 4), Fraction(3, 4)]]
MATRIX = mj.Question("The matrix?", P)
WORD = mj.Question("Fair?", "no", choices=["yes", "no"], slips={"yes": "Look at the interval."})


@pytest.mark.parametrize(
    "answer",
    [
        *(3 / 8, Fraction(3, 8), Decimal("0.375"), np.float32(0.375), "3/8", " 6 / 16 ", ".375"),
        *("0,375", "37.5%", "37,5 per cent", "3 in 8", "3 out of 8", "3 of 8", "⅜", "3 ÷ 8"),
    ],
)
def test_a_right_answer_may_be_written_in_any_usual_way(answer):
    verdict = EIGHTHS.check(answer)
    assert verdict
    assert verdict.status == "right"


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *(("2/3", each) for each in ("66 2/3%", "66⅔ %", "66 and 2/3 percent", "200/3%", "²/₃")),
        *(
            ("1/9", each)
            for each in ("(4/36)", "4*(1/6)^2", "4 \u00d7 (1/6)²", "4(1/6)**2", "4/6²")
        ),
        *(("1/9", each) for each in ("4 over 36", "4 out of 6x6", "1 in 18 + 1 in 18", "3^-2")),
        *(("1/9", each) for each in ("4/36 = 1/9", "P(9) = 4/36 ≈ 11.1%", "0.11 = 1/9", "=1/9.")),
        *(("1/9", each) for each in ("1 in 9 chance", "1 - 8/9", "4/(6*6)", "1/3/3", "9⁻¹")),
        *((60, each) for each in ("60 dollars", "$60.", "about 60 times", "1/6 of 360", "060")),
        *((60, each) for each in ("30 x $2 = 60 Dollars", "10% of 600", "60 sixes", "6e1")),
        *((-4, each) for each in ("-2^2", "2-3*2", "2*-2", "-(1+3)", "-3 1/1")),
        *((-4, f"{dash}4") for dash in "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"),
        *((0.49, each) for each in ("216/400 - 1/sqrt(400)", "54% - 1/√400", "0,54 - 400^-0.5")),
        *(("3/8", each) for each in ("%37.5", "% 37,5", "3/8 = %37.5", "75%*50%", "3*.5^3")),
        *(("1/6", kind(1 / 6)) for kind in (np.float16, np.float32, np.float64, np.longdouble)),
        *(("1/6", repr(kind(1 / 6))) for kind in (np.float32, np.float64)),
        *(("1/9", each) for each in ("4/36 (1/9)", "1/9 or 11%", "1/9 of the time", "4/1 (1/6)^2")),
        ("1/6", np.array(1 / 6)),
        (P, np.array(P, dtype=np.float32)),
        (P[0], [np.float32(1 / 3), np.float32(2 / 3)]),
        (P[1], "[np.float64(0.25), np.float64(0.75)]"),
        (P[1], "array([0.25, 0.75])"),
    ],
)
def test_a_right_answer_is_right_as_a_pupil_types_it(answer, typed):
    assert mj.Question("What?", answer).check(typed).status == "right"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("6/36 = 1/5", "not equal"),
        ("1/5 = 1/6", "not equal"),
        ("1/6 or 1/5", "not equal"),
        ("1/6 cents", "cannot read"),
        ("1 6", "cannot read"),
        ("(1/6", "cannot read"),
        ("1/6 +", "cannot read"),
        ("abs(1/6)", "cannot read"),
        ("1/(3-3)", "0 on the bottom"),
        ("0^-1", "0 on the bottom"),
        ("2^(1/3)", "whole powers"),
        ("sqrt(-1)", "no square root"),
        ("9^9^9^9", "too large"),
        ("((9^99)^99)^99", "too large"),
        ("1^" * 99 + "1e99", "200 characters"),
        ("(" * 200, "too many brackets"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_with_the_reason(typed, said):
    verdict = SIXTH.check(typed)
    assert verdict.status == "unreadable"
    assert said in verdict.message


def test_a_short_float_is_allowed_only_its_own_error():
    assert SIXTH.check(np.float32(0.1667)).status != "right"
    assert SIXTH.check(0.16666667).status == "nearly"


@pytest.mark.parametrize(
    ("answer", "places", "ending"),
    [
        ("1/6", None, " Give it as a fraction."),
        ("1/4", None, " Give it as a fraction."),
        ("7/3", None, " Give it as a fraction."),
        (P, None, " Use fractions."),
        ("1/6", 2, " You may round to 2 decimal places."),
        *((answer, None, "") for answer in (100, "$2.50", 0.25)),
    ],
)
def test_a_question_says_when_it_wants_a_fraction(answer, places, ending):
    assert mj.Question("What?", answer, places=places).text == f"What?{ending}"


@pytest.mark.parametrize("answer", [-2.33, -2.333, "-$2.33", "\u22127/3", "-2 1/3", "-2⅓"])
def test_money_may_be_rounded_as_far_as_the_question_says(answer):
    assert MONEY.check(answer)


def test_a_comma_between_thousands_is_not_a_decimal_point():
    assert mj.Question("How many?", 1500).check("1,500")
    assert mj.Question("How many?", 1.5).check("1,5")


@pytest.mark.parametrize(
    ("question", "answer", "status", "hint"),
    [
        (EIGHTHS, 37.5, "nearly", "percentage"),
        (SIXTH, 16.7, "nearly", "percentage"),
        (SIXTH, 17, "nearly", "percentage"),
        (SIXTH, 5 / 6, "nearly", "does not happen"),
        (SIXTH, 0.83, "nearly", "does not happen"),
        (SIXTH, 0.17, "nearly", "exactly, as a fraction"),
        (SIXTH, 0.166, "nearly", "rounded"),
        (SIXTH, "16.7%", "nearly", "rounded"),
        (SIXTH, "6/1", "nearly", "upside down"),
        (EIGHTHS, "3/5", "nearly", "ways that fail"),
        (SIXTH, "1/5", "nearly", "ways that fail"),
        (SIXTH, 3, "wrong", "from 0"),
        (SIXTH, 0.5, "wrong", "Not equally likely."),
        (SIXTH, 0.3, "wrong", "Count."),
        (SIXTH, 0, "wrong", "Count."),
        (SIXTH, "1:5", "unreadable", "odds"),
        (SIXTH, "1/0", "unreadable", "0 on the bottom"),
        (SIXTH, "a sixth", "unreadable", "'a sixth'"),
        (SIXTH, float("nan"), "unreadable", "one number"),
        (SIXTH, True, "unreadable", "one number"),
        (SIXTH, [1, 6], "unreadable", "one number"),
        (MONEY, 2.33, "nearly", "sign"),
        (MONEY, -2.3, "nearly", "2 decimal places"),
        (MONEY, -2.34, "wrong", "another go"),
        (MATRIX, np.array(P, dtype=float).T, "nearly", "transposed"),
        (MATRIX, np.array(P, dtype=float) * 100, "nearly", "percentages"),
        (MATRIX, [[0.33, 0.67], [0.25, 0.75]], "nearly", "rounded"),
        (MATRIX, "1/3 2/3; 1/4 1/4", "wrong", "3 of the 4 entries are right. Look again at row 2"),
        (MATRIX, "1/3 2/3; 1/4 1/4", "wrong", "add up to 1"),
        (MATRIX, [1, 0, 0], "wrong", "2 rows of 2, and this has one row of 3"),
        (MATRIX, [[1, 0], [1]], "unreadable", "Yours have 2, 1"),
        (MATRIX, 0.5, "unreadable", "list"),
        (WORD, "yes", "wrong", "Look at the interval."),
        (WORD, "maybe", "unreadable", "yes, no"),
    ],
)
def test_a_miss_is_false_and_gets_the_hint_that_fits(question, answer, status, hint):
    verdict = question.check(answer)
    assert not verdict
    assert verdict.status == status
    assert hint in verdict.message


def test_a_matrix_may_be_lists_an_array_or_text():
    for answer in (P, np.array(P, dtype=float), "1/3 2/3\n1/4 3/4", "[[1/3, 2/3], [.25, .75]]"):
        assert MATRIX.check(answer)


def test_a_row_may_be_a_list_a_column_or_a_result_of_the_engine():
    shares = mj.chain("eight-squares").long_run
    question = mj.Question("The long run?", shares(exact=True))
    assert question.check(shares())
    assert question.check(np.array([list(shares().values())]).T)
    assert not question.check([1 / 8] * 8)


def test_a_choice_ignores_case_and_takes_a_truth_value():
    assert WORD.check(" No. ")
    assert WORD.check(False)
    assert WORD.check(np.False_)


def test_a_tiny_chance_is_not_taken_for_zero():
    assert not mj.Question("Twenty sixes?", Fraction(1, 6**20)).check(0)


def test_a_slip_that_happens_to_be_the_answer_is_right():
    assert mj.Question("Heads?", "1/2", slips={0.5: "No."}).check(0.5)


@pytest.mark.parametrize("question", [SIXTH, MATRIX, WORD])
@pytest.mark.parametrize("blank", [None, ..., "", "  ", "?", []])
def test_an_unanswered_question_is_asked_again(question, blank):
    verdict = question.check(blank)
    assert (bool(verdict), verdict.status) == (False, "blank")
    assert question.text in repr(verdict)


ANYTHING = st.recursive(
    st.none()
    | st.floats()
    | st.integers()
    | st.text()
    | st.text("0123456789e/%,.- ;()^*=√²")
    | st.binary(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


@given(ANYTHING)
def test_no_answer_stops_the_notebook(answer):
    for question in (SIXTH, MONEY, MATRIX, WORD):
        assert question.check(answer)._repr_html_()


def test_what_a_pupil_types_cannot_become_markup():
    assert "<b>" not in mj.Question("<b>?", 1).check("<b>")._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"text": "", "answer": 1}, "starts with its text"),
        ({"answer": "likely"}, "choices="),
        ({"answer": "maybe", "choices": ["yes", "no"]}, "Use one of: yes, no"),
        ({"answer": "y", "choices": "yn"}, "list of words"),
        ({"answer": "a", "choices": ["a", "A"]}, "the same"),
        ({"answer": 2, "chance": True}, "from 0 to 1"),
        ({"answer": 1, "places": -1}, "places"),
        ({"answer": 1, "slips": [2, 3]}, "its hint"),
    ],
)
def test_a_badly_set_question_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        mj.Question(**{"text": "Why?", **arguments})
