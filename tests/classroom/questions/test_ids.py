"""Answers are kept by id and by numbers, so they outlast a rewording and never move to another."""

import json
import shutil
import tomllib
from fractions import Fraction
from importlib.resources import files
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.api.teaching.prediction import Prediction
from monojr_widget.classroom.questions import bank
from monojr_widget.classroom.questions.exercise import ask
from tests.classroom.kernels import new_kernel
from tests.records import test_frozen_lessons as frozen
from tests.widget.cards import Card

HEADS, SIX = mj.Question("Heads?", "1/2"), mj.Question("A six?", "1/6")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def reopened(questions="two-dice"):
    new_kernel()
    return mj.quiz(questions, autosave="answers.json")


def saved():
    return json.loads(Path("answers.json").read_text(encoding="utf-8"))


def reword_the_bank(monkeypatch):
    """Backwards, so that neither its words nor its numbers are as they were."""
    for module in vars(bank).values():
        if hasattr(module, "QUESTIONS"):
            monkeypatch.setattr(module, "ask", lambda text, *a, **k: ask(text[::-1], *a, **k))


def test_an_old_file_is_rewritten_with_ids_though_the_bank_has_been_reworded(monkeypatch):
    shutil.copy(Path(frozen.__file__).with_name("quiz-format-1.json"), "answers.json")
    reword_the_bank(monkeypatch)
    for _ in range(2):
        quiz = reopened()
        assert "chance" not in quiz[1].text
        assert quiz.answers == {1: "4/36 = 1/9", 3: "1/23"}
    assert (saved()["version"], saved()["answers"][1]) == (3, ["one_total", "5", "4/36 = 1/9"])
    Card(quiz).do("name", "")
    assert quiz.answers == {2: "3/11"}


def test_a_replaced_question_stays_though_it_has_been_reworded(monkeypatch):
    shutil.copy(Path(__file__).with_name("lesson-6-answers.json"), "answers.json")
    reword_the_bank(monkeypatch)
    assert Card(reopened("markov-chain")[2])["status"] == "right"


@pytest.mark.parametrize("lesson", ["3-is-a-six-due", "4-what-is-a-booth-worth"])
def test_a_lessons_old_work_opens_though_it_has_been_reworded(lesson, tmp_path, monkeypatch):
    predict, experiment = mj.Quiz.predict, Prediction.experiment

    def changed_predict(quiz, text, **others):
        return predict(quiz, text[::-1], **others)

    def changed_experiment(guess, buttons, id):
        return experiment(guess, {label[::-1]: run for label, run in buttons.items()}, id=id)

    monkeypatch.setattr(mj.Quiz, "predict", changed_predict)
    monkeypatch.setattr(Prediction, "experiment", changed_experiment)
    reword_the_bank(monkeypatch)
    frozen.test_each_pupils_work_opens_whole(frozen.FOLDERS[0], lesson, tmp_path, monkeypatch)


def test_a_pupils_old_copy_of_a_lesson_has_no_ids_and_finds_the_same_work():
    shutil.copy(frozen.FOLDERS[0] / "lesson-3" / "answers.json", "answers.json")
    quiz = mj.quiz("is-a-six-due", autosave="answers.json")
    old = Card(quiz.predict("Who is right?").experiment({"One try each": lambda: "New"}))
    old.do("test", old["buttons"][0]["id"])
    new = Card(quiz.predict("Who?", id="who").experiment({"Try": str}, id="one-try"))
    assert (new["predicted"], new["results"]) == (old["predicted"], old["results"])
    assert new["results"][1:] == ["New"]


def test_the_bank_keeps_the_ids_and_variants_that_old_files_are_given():
    table = files("monojr_widget.classroom.questions") / "format_1.toml"
    for title, listed in tomllib.loads(table.read_text(encoding="utf-8")).items():
        for student in range(5):
            variants = dict(each.key for each in mj.quiz(title, student)._paper.questions)
            for name, released in listed["questions"].items():
                assert variants[name] in released.values()


def test_a_teachers_question_that_reads_like_the_banks_is_her_own():
    questions = [mj.quiz("two-dice")[1], mj.quiz("two-dice", "Ana")[1]]
    reopened(questions)[1].check("1/9")
    assert reopened(questions).answers == {1: "1/9"}


def test_with_no_id_an_answer_follows_its_text_and_is_kept_while_that_is_gone():
    for question in reopened([HEADS, SIX]):
        question.check(question.answer)
    assert reopened([mj.Question("New?", 1), SIX, HEADS]).answers == {2: "1/6", 3: "1/2"}
    quiz = reopened([mj.Question("Tails?", "1/2"), SIX])
    assert (quiz.answers, "has changed" in Card(quiz[1])["said"]) == ({2: "1/6"}, True)
    quiz = reopened([SIX, HEADS])
    Card(quiz[1]).check("")
    assert quiz.answers == {2: "1/2"}


def test_questions_with_one_text_and_no_id_keep_to_their_places():
    reopened([HEADS, HEADS])[2].check("1/2")
    assert reopened([HEADS, HEADS]).answers == {2: "1/2"}
    assert reopened([HEADS, SIX, HEADS]).answers == {}


def test_with_an_id_an_answer_outlasts_rewording_and_reordering():
    reopened([mj.Question("Heads?", "1/2", id="coin"), SIX])[1].check("0.5")
    assert reopened([HEADS, mj.Question("¿Cara?", "1/2", id="coin")]).answers == {2: "0.5"}


@pytest.mark.parametrize(("text", "id"), [("Heads?", "coin"), ("¿Cara?", "Heads?")])
def test_an_id_can_be_given_after_the_answer(text, id):
    reopened([HEADS])[1].check("0.5")
    quiz = reopened([SIX, mj.Question(text, "1/2", id=id)])
    assert quiz.answers == {2: "0.5"}
    quiz = reopened([mj.Question("Reworded?", "1/2", id=id)])
    assert quiz.answers == {1: "0.5"}

    guess = quiz.predict("Heads?")
    Card(guess).do("predict", "Yes")
    Card(guess.experiment({"Toss": lambda: "Tails"})).do("test", "Toss")
    card = Card(reopened([SIX]).predict(text, id=id).experiment({"Toss": str}, id="toss"))
    assert (card["predicted"], card["results"]) == ("Yes", ["Tails"])


@pytest.mark.parametrize(
    "options", [(7, 8), (Fraction(1, 2), Fraction(1, 3)), ({"face": 1}, {"face": 2})], ids=str
)
def test_an_id_does_not_carry_an_answer_to_other_numbers(options):
    def asking(option):
        return [lambda pick: mj.Question(f"{pick([option])} {pick([lambda: 0])}?", 1, id="it")]

    reopened(asking(options[0]))[1].check("1")
    assert reopened(asking(options[1])).answers == {}
    assert reopened(asking(options[0])).answers == {1: "1"}


def test_a_prediction_and_its_results_outlast_rewording():
    guess = reopened().predict("Which?", id="which")
    Card(guess).do("predict", "7")
    card = Card(guess.experiment({"Roll": lambda: "8", "Again": lambda: "9"}, id="rolls"))
    for button in card["buttons"]:
        card.do("test", button["id"])
    guess = reopened().predict("¿Cuál?", id="which")
    card = Card(guess.experiment({"Tira": str}, id="rolls"))
    assert (card["predicted"], card["results"], Card(guess)["tested"]) == ("7", ["8", "9"], True)
    assert Card(guess.experiment({"Tira": str}, id="roll"))["results"] == []


@pytest.mark.parametrize(("text", "id"), [("Why?", None), ("Why so?", "Why?")])
def test_an_id_sets_a_prediction_apart_from_another_with_its_text(text, id):
    quiz = reopened()
    first, second = Card(quiz.predict(text, id=id)), Card(quiz.predict("Why?", id="second"))
    first.do("predict", "Luck")
    assert (first["typed"], second["typed"]) == ("Luck", "")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mj.quiz([mj.Question(text, 1, id="a") for text in "xy"]), "Two questions"),
        (lambda: mj.Question("Why?", 1, id=1), "id is a name"),
        (lambda: mj.quiz([SIX]).predict("Why?", id=" "), "id is a name"),
    ],
)
def test_a_bad_id_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
