"""Homework depends on each student's numbers. The figures here are from each quiz's release."""

import re
from hashlib import sha256

import pytest

import monojr_widget as mj

STUDENTS = [None, "Ana", " Zoë  LI", *range(30)]
# A digest of each question's text and answer, for all of those students. Never regenerate them.
RELEASED = {
    "likely-and-unlikely": ["c9239019", "f733b201", "25234159", "ca0bf266"],
    "two-dice": ["9e1c9b61", "0480053b", "907beb3b"],
    "is-a-six-due": ["e404b7f8", "ba84472a", "00bcf50a"],
    "what-is-a-booth-worth": ["3cc0cce8", "24e5464f", "f0c0457a"],
    "is-going-first-fair": ["7df43bae", "df863a34", "0b544239"],
    "markov-chain": ["fa9491d1", "e275cd59", "cfdb54a5"],
    "write-a-bot": ["e02450ba", "f98f6d9e"],
    "luck-or-skill": ["0e923229", "c87e2bdb"],
    "free-parking": ["4f084618", "8a1cde82", "0b896fa8"],
}
RELEASED_SQUARES = "335415414343583438838833181554534184444158415431153113814145318855"


def keys(name):
    return [answered(name, student, seed).key() for student in STUDENTS for seed in (0, 2027)]


def answered(name, student, seed):
    """As for a pupil who had answered each question that has since been replaced."""
    quiz = mj.quiz(name, student, seed=seed)
    for question in quiz._paper.questions:
        if question.replaces:
            quiz._paper.sheet.answer(question.replaces.key, "1")
    return quiz


def digest(rows):
    asked = [(re.sub(r" (Give it as a|Use) fractions?\.$", "", row[1]), row[2]) for row in rows]
    return sha256(repr(asked).encode()).hexdigest()[:8]


@pytest.mark.parametrize("name", RELEASED)
def test_every_student_keeps_their_questions_and_answers(name):
    found = [digest(rows) for rows in zip(*keys(name), strict=True)]
    assert found[: len(RELEASED[name])] == RELEASED[name]


def test_the_long_run_is_asked_of_the_students_own_matrix_and_of_the_same_square_as_before():
    papers = keys("markov-chain")
    dice = [[re.search(r"(\d)-sided", row.question)[1] for row in key[2:]] for key in papers]
    assert {tuple(pair) for pair in dice} == {(sides, sides) for sides in "2356"}
    squares = (re.search(r"end on Square (\d)", key[3].question)[1] for key in papers)
    assert "".join(squares) == RELEASED_SQUARES
