"""Whatever is too large is refused, with its limit, before any work is done on it."""

from itertools import count, repeat

import numpy as np
import pytest

import monojr_widget as mj

QUESTIONS = {
    "number": mj.Question("What?", "1/6"),
    "row": mj.Question("What?", [1, 2]),
    "choice": mj.Question("What?", "yes", choices=["yes", "no"]),
}
ANSWERS = {
    "text": ("1 " * 10**6, "50,000 characters"),
    "texts": (["1" * 100] * 1000, "50,000 characters"),
    "range": (range(10**9), "50,000 entries"),
    "long row": ([range(10**9)], "50,000 entries"),
    "endless": (count(), "50,000 entries"),
    "endless rows": (repeat(range(10**4)), "50,000 entries"),
    "array": (np.broadcast_to(0.0, (10**5, 10**5)), "50,000 entries"),
    "power": (1 << 10**7, "30,000 digits"),
}


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("answer", ANSWERS)
def test_a_huge_answer_is_refused_with_the_limit(question, answer):
    given, limit = ANSWERS[answer]
    verdict = QUESTIONS[question].check(given)
    assert verdict.status == "unreadable"
    assert limit in verdict.message


@pytest.mark.parametrize("typed", ["9^9^9^9", "7^3000*7^3000", "81^-1400+82^-1400"])
def test_huge_arithmetic_is_refused_with_the_limit(typed):
    assert "3,000 digits" in QUESTIONS["number"].check(typed).message


def test_a_question_cannot_have_an_endless_answer():
    with pytest.raises(ValueError, match="50,000 entries"):
        mj.Question("What?", count())


def test_an_answer_from_a_generator_is_marked_and_kept():
    quiz = mj.quiz([QUESTIONS["row"]])
    assert quiz[1].check(n for n in (1, 2))
    assert quiz.answers == {1: "1 2"}


@pytest.mark.parametrize(
    ("part", "times", "limit"),
    [
        ("\n", 5_000_000, "500,000 lines"),
        ("\r\n", 2_000_000, "500,000 lines"),
        ("\n", 5_000_001, "5 MB"),
        ("a ", 2_000_000, "500,000 characters"),
        ("2D6-2JDME-A6ZT0-PTWP ", 20_000, "500 codes"),
        (",", 5_000_000, "500,000 characters"),
    ],
)
def test_huge_text_is_refused_with_the_limit(part, times, limit):
    with pytest.raises(mj.DataError, match=limit):
        mj.read_rolls(part * times)
