from fractions import Fraction

import numpy as np
import pytest

import monojr_widget as mj
from monojr_widget.classroom.questions.bank import BANK

# Worked without the engine, from the wording of each question.
BY_HAND = {
    "likely-and-unlikely": ["1/6", "likely", 100, "3/8"],
    "two-dice": ["4/36", "6/36", "4/16"],
    "is-a-six-due": ["1/6", "1/2", "10/15"],
    "what-is-a-booth-worth": [(4 + 4 + 3) / 6, 30 * 12 / 6, (12 - 3) / 6],
    "is-going-first-fair": ["5/16", 0.54 - 0.05, "no"],
    "write-a-bot": ["unclear", 1 - 0.95**10],
    "luck-or-skill": ["2/6", 3 * 0.4**2 * 0.6 + 0.4**3],
    "free-parking": [1250 / 5 - 70, 20 * 150, "at most"],
}


def ring(sides):
    matrix = np.zeros((8, 8))
    for start in range(8):
        for roll in range(1, sides + 1):
            end = (start + roll) % 8
            matrix[start, 2 if end == 6 else end] += 1 / sides
    return matrix


BY_HAND["markov-chain"] = [
    "0 0 1/4 0 1/4 1/4 0 1/4",
    (ring(4) @ ring(4))[3, 7],
    ring(3),
    np.linalg.matrix_power(ring(3), 200)[0, 2],
]


@pytest.mark.parametrize("name", BANK)
def test_the_engine_agrees_with_answers_worked_another_way(name):
    for question, answer in zip(mj.quiz(name), BY_HAND[name], strict=True):
        assert question.check(answer), question.answer


@pytest.mark.parametrize("name", BANK)
def test_every_pupil_in_a_class_can_be_right_by_copying_their_key(name):
    papers = [mj.quiz(name, student=number) for number in range(30)]
    for quiz in papers:
        for question, row in zip(quiz, quiz.key(), strict=True):
            assert question.check(row.answer)
    for number in range(1, len(papers[0]) + 1):
        assert len({quiz[number].text for quiz in papers}) > 1


@pytest.mark.parametrize(
    ("name", "number", "answer", "hint"),
    [
        ("two-dice", 1, "1/11", "not equally likely"),
        ("two-dice", 1, "2/21", "Count both"),
        ("is-a-six-due", 1, "1/2", "right for cards"),
        ("is-a-six-due", 3, "12/24", "remembers"),
        ("what-is-a-booth-worth", 1, 3.67, "pay nothing"),
        ("markov-chain", 1, ring(4)[:, 3], "column"),
        ("markov-chain", 3, ring(3).T, "transposed"),
        ("write-a-bot", 2, "50%", "twice"),
        ("free-parking", 1, 750, "in order"),
        ("free-parking", 2, "$1200", "the other receives"),
        ("free-parking", 3, "exactly", "round 1,001"),
    ],
)
def test_a_lessons_misconception_gets_its_own_hint(name, number, answer, hint):
    assert hint in mj.quiz(name)[number].check(answer).message


def total(pick):
    target = pick(range(1_000_000))
    return mj.Question(f"Say {target}.", target)


def test_a_name_gives_the_same_numbers_however_it_is_typed():
    names = ["Zoë Li", " zoe\u0308  LI "]
    assert len({mj.quiz([total], name)[1].answer for name in names}) == 1


def test_another_name_seed_or_place_gives_other_numbers():
    quizzes = [mj.quiz([total, total], name, seed=seed) for name in "AB" for seed in (0, 1)]
    assert len({question.answer for quiz in quizzes for question in quiz}) == 8


def test_homework_that_is_already_set_keeps_its_numbers():
    assert mj.quiz([total], "Ana", seed=7)[1].answer == 249447


def test_with_no_name_everyone_gets_the_first_option():
    assert mj.quiz([total], " ")[1].answer == mj.quiz([total])[1].answer == 0


def test_showing_a_quiz_gives_no_answer_away():
    quiz = mj.quiz([mj.Question("A double six?", Fraction(1, 36))])
    assert "1/36" not in repr(quiz) + quiz._repr_html_() + repr(quiz[1].check(0.5))
    assert "1/36" in quiz.key()._repr_html_()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mj.quiz("two dice"), "Did you mean 'two-dice'"),
        (lambda: mj.quiz("two-dice")[0], "from 1 to 3"),
        (lambda: mj.quiz("two-dice", ["Ana"]), "student must be text"),
        (lambda: mj.quiz("two-dice", seed=-1), "seed"),
        (lambda: mj.quiz([]), "list of questions"),
        (lambda: mj.quiz([lambda pick: None]), "returns one"),
        (lambda: mj.quiz([lambda pick: pick(6)]), "list or range"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
