"""A quiz's autosave file in each format. Never regenerate one: every release must open it."""

import shutil
from pathlib import Path

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.making import hand_in
from tests.widget.cards import Card


def test_the_name_answers_predictions_and_results_all_come_back(tmp_path):
    copy = shutil.copy(Path(__file__).with_name("quiz-format-1.json"), tmp_path)
    quiz = mj.quiz("two-dice", autosave=copy)
    name = Card(quiz)
    assert (name["name"], quiz.answers) == ("Zoë Li", {1: "4/36 = 1/9", 3: "1/23"})
    assert [each["status"] for each in name["questions"]] == ["right", "blank", "wrong"]
    assert Card(quiz.predict("Why?"))["typed"] == 'It is "biggest"'
    buttons = Card(quiz.predict("Which total will come up most?").experiment({"Roll 30": str}))
    assert (buttons["predicted"], buttons["results"]) == (
        "12 🎲",
        ["7 won.\n6 was next.", "8 won."],
    )
    name.do("name", "")
    assert quiz.answers == {2: "3/11"}


def test_format_2_opens_whole_and_each_answer_is_one_try(tmp_path):
    copy = shutil.copy(Path(__file__).with_name("quiz-format-2.json"), tmp_path)
    quiz = mj.quiz("two-dice", autosave=copy)
    assert [each["status"] for each in Card(quiz)["questions"]] == ["wrong", "right", "unreadable"]
    made = hand_in(quiz._paper)
    assert (made.name, made.id) == ("Zoë", "230e2f674d90b24d")
    assert [each.tries for each in made.answers] == [("1/11",), ("1/12",), ("no idea",)]
    assert [(each.typed, each.results) for each in made.predictions] == [("7", ("7 won",))]


def test_format_3_has_tries_a_draft_a_written_answer_and_the_words(tmp_path):
    copy = shutil.copy(Path(__file__).with_name("quiz-format-3.json"), tmp_path)
    quiz = mj.quiz("two-dice", autosave=copy)
    assert [each["status"] for each in Card(quiz)["questions"]] == ["right", "blank", "blank"]
    made = hand_in(quiz._paper)
    assert [each[3:] for each in made.answers[:2]] == [("1/12", ("1/11", "1/12")), ("1/", ())]
    assert (made.number, made.predictions[0].text) == (2, "Which total will win?")
    assert made.written[0].typed == "  Six ways,\n\nsays Zoë. "
