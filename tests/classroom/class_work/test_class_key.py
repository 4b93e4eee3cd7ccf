"""The class view saves the key of the lesson on show."""

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.text import to_text
from monojr_widget.classroom.questions.bank import BANK
from monojr_widget.presenters.class_work import NO_KEY
from tests.classes import hand_in
from tests.classroom.lessons.notebooks import text, write

OWN = "mj.quiz([mj.Question('Heads?', '1/2')], title='Coins', autosave='answers.json')"


def ask_for_key(work):
    replies = []
    work._presenter().receive({"action": "key"}, replies.append)
    return replies[0]


def key_of(lesson, folder):
    mj.lesson(lesson).key(folder / "key.html")
    return (folder / "key.html").read_text(encoding="utf-8")


def test_a_built_in_lesson_needs_no_notebook(tmp_path):
    work = mj.read_work(to_text(hand_in("Ana")))
    assert ask_for_key(work)["answer"] == key_of("two-dice", tmp_path)


def test_a_teachers_own_lesson_needs_hers(tmp_path):
    notebook = tmp_path / "coins.ipynb"
    write(notebook, text("# Coins"), f"import monojr_widget as mj\nquiz = {OWN}", "quiz[1]")
    quiz = mj.quiz([mj.Question("Heads?", "1/2")], title="Coins")
    pasted = to_text(hand_in("Ana", quiz=quiz))
    assert ask_for_key(mj.read_work(pasted))["error"] == NO_KEY
    key = ask_for_key(mj.read_work(pasted, lesson=notebook))["answer"]
    assert key == key_of(notebook, tmp_path)
    assert "1/2" in key


@pytest.mark.parametrize("name", BANK)
def test_a_lesson_marks_as_its_name_and_its_quiz_do(name, tmp_path):
    quiz = mj.quiz(name, student="Ana")
    quiz[1].check(quiz[1].answer)
    pasted = quiz.hand_in(tmp_path).text
    for lesson in (name, mj.lesson(name), mj.quiz(name)):
        assert mj.read_work(pasted, lesson=lesson).marks()[0].status == "right"
