import json
import pickle
import shutil
from copy import deepcopy

import numpy as np
import pytest

import monojr_widget as mj
from monojr_widget.widget.base import MOST_UNSEEN
from monojr_widget.widget.result import VIEW
from tests.widget.cards import Card
from tests.widget.test_lifetime import report


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def saved_quiz(name="answers.json"):
    return mj.quiz("two-dice", autosave=name)


def restarted():
    """A copy of the file stands for a new kernel."""
    return saved_quiz(shutil.copy("answers.json", "restarted.json"))


def texts(quiz):
    return [question.text for question in quiz]


def test_a_box_marks_as_check_does_and_the_quiz_has_what_was_typed():
    quiz = mj.quiz("two-dice")
    first, whole = Card(quiz[1]), Card(quiz)
    assert "1/9" not in json.dumps(whole.widget._frame)
    assert (first.check("1/11"), first["verdict"]) == ("wrong", "Not yet.")
    assert "not equally likely" in first["said"]
    assert first.check(" 4 over 36 ") == "right"
    assert (quiz.answers, whole["score"]) == ({1: "4 over 36"}, "1 of 3 right")
    assert (first.check(""), quiz.answers) == ("blank", {})


def test_a_question_on_its_own_has_a_box_too():
    card = Card(mj.Question("Fair?", "no", choices=["yes", "no"], hint="Look."))
    assert (card["text"], card["choices"], card["hint"]) == ("Fair?", ("yes", "no"), "Look.")
    assert card.check("no") == "right"


def test_what_a_cell_checks_is_kept_as_text_and_a_blank_erases_nothing():
    quiz = mj.quiz("markov-chain")
    matrix = Card(quiz[3])
    quiz[2].check(0.25)
    quiz[3].check(np.array(quiz[3].answer, dtype=float))
    for nothing in ("", None, object(), "1" * 60_000):
        quiz[2].check(nothing)
    assert (quiz.answers[2], matrix["status"], matrix["rows"]) == ("0.25", "right", 8)


@pytest.mark.parametrize("name", ["Ana", "  zoë \t LI. ", "<b>$1$", "李雷", "20417", "…", ""])
def test_a_name_in_the_box_sets_the_questions_that_student_does(name):
    quiz = mj.quiz("two-dice", seed=3)
    first = Card(quiz[1])
    Card(quiz).do("name", name)
    expected = mj.quiz("two-dice", name.replace("\t", " "), seed=3)
    assert (quiz.key(), first["text"]) == (expected.key(), expected[1].text)


def test_a_new_name_hides_only_the_answers_to_questions_that_it_changes():
    def mine(pick):
        total = pick(range(1000))
        return mj.Question(f"Say {total}.", total)

    quiz = mj.quiz([mine, mj.Question("Heads?", "1/2")])
    name, first, second = Card(quiz), Card(quiz[1]), Card(quiz[2])
    name.do("name", "Anna")
    typed, shown = str(quiz[1].answer), first["id"]
    assert [first.check(typed), second.check("1/2")] == ["right", "right"]
    name.do("name", "Ana")
    assert (quiz.answers, first["typed"], first["status"]) == ({2: "1/2"}, "", "blank")
    assert "has changed" in first["said"]
    assert "new numbers" in name["said"]
    late = first.send("check", {"number": 1, "id": shown, "typed": typed})
    assert "had just changed" in late["error"]
    name.do("name", "ANNA")
    assert (quiz.answers, first["status"]) == ({1: typed, 2: "1/2"}, "right")


def test_homework_is_shown_as_a_table_and_a_set_student_is_not_asked_their_name():
    data, _ = mj.quiz("two-dice", "")._repr_mimebundle_()
    assert VIEW not in data
    assert "total of 9" in data["text/html"]
    card = Card(mj.quiz("two-dice", "Ana", autosave="answers.json"))
    assert (card["asks"], card["name"]) == (False, "Ana")


def test_an_experiment_waits_for_its_prediction_and_then_fixes_it():
    guess, rolls = mj.quiz("two-dice").predict("Which?"), iter(["one", "two"])
    box, buttons = Card(guess), Card(guess.experiment({"Roll": lambda: next(rolls)}))
    assert buttons.send("test", "Roll")["error"].startswith("Make your prediction first.")
    box.do("predict", "6")
    box.do("predict", "7")
    buttons.do("test", "Roll")
    buttons.do("test", "Roll")
    assert "stays as it was" in box.send("predict", "8")["error"]
    assert (box["tested"], buttons["predicted"], buttons["results"]) == (True, "7", ["one", "two"])
    assert "StopIteration" in buttons.send("test", "Roll")["error"]
    assert buttons["results"] == ["one", "two"]


@pytest.mark.parametrize("again", [saved_quiz, restarted])
def test_everything_survives_a_rerun_and_a_restart(again):
    def cards(quiz):
        guess = quiz.predict("Which?")
        buttons = guess.experiment({"Roll": lambda: mj.dice().roll(9)})
        return [Card(each) for each in (quiz, quiz[2], guess, buttons)]

    name, question, box, buttons = before = cards(saved_quiz())
    name.do("name", "Zoë \ud83c")
    question.check("⅓ \ud83c")
    box.do("predict", "7")
    buttons.do("test", "Roll")
    assert name.widget._frame["warning"] is None
    assert [each.widget._frame for each in cards(again())] == [
        each.widget._frame for each in before
    ]


def test_a_teacher_can_change_a_question_and_run_the_cell_again():
    heads, six = mj.Question("Heads?", "1/2"), mj.Question("A six?", "1/6")
    for question in mj.quiz([heads, heads, heads], autosave="answers.json"):
        question.check("1/2")
    quiz = mj.quiz([heads, six], autosave="answers.json")
    assert (quiz.answers, Card(quiz)["score"]) == ({1: "1/2"}, "1 of 2 right")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "monojr-dice"}, "holds something else"),
        ({"version": 4}, "newer release"),
        ({"arguments": {"questions": "luck-or-skill"}}, "other arguments"),
        ({"name": 7}, "damaged"),
        ({"answers": [[0, "Why?", "1"]]}, "damaged"),
        ({"predictions": [["Why?"]]}, "damaged"),
        ({"results": [["Why?", "Roll"]]}, "damaged"),
    ],
    ids=str,
)
def test_a_file_that_is_not_this_quizs_is_refused_and_left_alone(folder, change, cause):
    saved_quiz()
    text = json.dumps(json.loads((folder / "answers.json").read_text()) | change)
    (folder / "answers.json").write_text(text)
    with pytest.raises(mj.RecordError, match=cause):
        saved_quiz()
    assert (folder / "answers.json").read_text() == text


def test_a_card_says_when_it_cannot_save_and_still_works(folder):
    (folder / "gone").mkdir()
    card = Card(saved_quiz("gone/answers.json")[1])
    shutil.rmtree(folder / "gone")
    with pytest.warns(UserWarning, match="could not be autosaved"):
        assert card.check("1/9") == "right"
    assert "could not be autosaved" in card.widget._frame["warning"]
    with pytest.warns(UserWarning, match="could not be autosaved"):
        assert card.do("afresh")["card"]["typed"] == ""


@pytest.mark.parametrize(
    "message",
    [
        ("name", None),
        ("name", "x" * 201),
        ("name", "a\0"),
        ("check", "1/9"),
        ("check", {"number": 4, "id": "", "typed": ""}),
        ("predict", "7"),
        ("afresh", 1),
        ("bringBack", "nothing"),
        ("bringBack", []),
    ],
    ids=lambda message: str(message)[:30],
)
def test_a_bad_message_gets_an_error_and_changes_nothing(message):
    card = Card(saved_quiz())
    card.do("name", "Ana")
    before = card.widget._frame
    assert card.send(*message)["error"]
    assert card.widget._frame == before == Card(restarted()).widget._frame


def test_a_billion_questions_are_refused_unread():
    with pytest.raises(ValueError, match="up to 10,000"):
        mj.quiz(range(10**9))


@pytest.mark.parametrize("buttons", [{}, {"Roll": 1}, {"": print}, print])
def test_bad_buttons_are_refused(buttons):
    with pytest.raises(ValueError, match="label"):
        mj.quiz("two-dice").predict("Which?").experiment(buttons)


@pytest.mark.parametrize("copy", [deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_copy_keeps_the_answers_and_leaves_the_file_alone(copy, folder):
    quiz = mj.quiz([lambda pick: mj.Question("Which?", pick([1, 2]))], autosave="answers.json")
    Card(quiz[1]).check("1")
    before, twin = (folder / "answers.json").read_text(), copy(quiz)
    assert twin.answers == {1: "1"}
    twin[1].check("2")
    assert (quiz.answers, (folder / "answers.json").read_text()) == ({1: "1"}, before)


def test_the_cards_of_earlier_runs_stop_watching_and_catch_up_if_shown_again():
    first = Card(question := saved_quiz()[1])
    report(first.widget, False)
    for _ in range(3 * MOST_UNSEEN):
        report(Card(saved_quiz()[1]).widget, False)
    assert len(question._paper.sheet.watchers) < 2 * MOST_UNSEEN
    question.check("1/9")
    assert Card(question)["status"] == "right"


def test_a_card_works_through_its_presenter_with_no_widget():
    presenter, replies = mj.quiz("two-dice")[1]._presenter(), []
    form = {"number": 1, "id": presenter.update()["frame"]["card"]["id"], "typed": "1/9"}
    presenter.receive({"id": 7, "action": "check", "value": form}, replies.append)
    assert replies == [{"id": 7, "error": None}]
    assert presenter.update()["frame"]["card"]["status"] == "right"
