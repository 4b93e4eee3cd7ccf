"""A try is an answer whose mark the pupil was shown. A written answer is never marked."""

import json
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.making import hand_in
from monojr_widget.classroom.questions.worksheet import MOST_TRIES
from tests.classroom.kernels import new_kernel, quiz_tab
from tests.widget.cards import Card

pytestmark = pytest.mark.usefixtures("folder")


def first(quiz):
    answer = hand_in(quiz._paper).answers[0]
    return answer.typed, answer.tries


def draft(card, typed):
    card.do("draft", {"number": card["number"], "id": card["id"], "typed": typed})


def test_the_same_answer_again_a_blank_and_an_unreadable_one_are_not_tries():
    quiz = quiz_tab("Ana")
    for typed in ["1/11", "1 / 11", "", "no idea", "1 IN 7", "1 in 7", "1/11"]:
        Card(quiz[1]).check(typed)
    assert first(quiz_tab()) == ("1/11", ("1/11", "1 IN 7"))


def test_a_draft_is_kept_and_handed_in_but_is_marked_nowhere_even_after_a_restart():
    quiz = quiz_tab("Ana")
    right = str(quiz[1].answer)
    for typed in (right[:1], right[:2], right):
        draft(Card(quiz[1]), typed)
    quiz = quiz_tab()
    card = Card(quiz[1])
    assert (card["typed"], card["status"], Card(quiz)["score"]) == (right, "blank", "0 of 3 right")
    assert first(quiz) == (right, ())
    assert card.check(right) == "right"
    draft(card, right)  # as when the box is left
    assert (card["status"], first(quiz)) == ("right", (right, (right,)))


def test_no_number_of_tries_and_no_clearing_pushes_out_the_first():
    quiz = mj.quiz("two-dice", "Ana")
    for number in range(3 * MOST_TRIES):
        quiz[1].check("?" * (number + 1))
    for number in range(3 * MOST_TRIES):
        quiz[1].check(f"1/{100 + number}")
    Card(quiz[1]).check("")
    quiz[1].check(quiz[1].answer)
    wrong = tuple(f"1/{100 + number}" for number in range(MOST_TRIES))
    assert first(quiz) == (str(quiz[1].answer), wrong)


def test_tries_outlast_another_name_and_a_new_id():
    quiz = quiz_tab("Zoë")
    quiz[1].check("1/11")
    for name in ("", "Zoë"):
        Card(quiz).do("name", name)
    assert first(quiz) == ("1/11", ("1/11",))
    own = mj.quiz([mj.Question("Heads?", "1/2")], "Ana", autosave="own.json")
    own[1].check("1/3")
    Card(own[1]).check("")
    own = mj.quiz([mj.Question("Heads?", "1/2", id="heads")], "Ana", autosave="own.json")
    assert first(own) == ("", ("1/3",))


def test_two_tabs_that_change_at_once_keep_the_tries_drafts_and_writing_of_both():
    one, two = quiz_tab("Ana"), quiz_tab()
    right = str(one[1].answer)
    with one._paper.sheet.changing() as sheet:
        one._paper.answer(1, right)
        one._paper.draft(2, "1/")
        sheet.write("why", " Six\nways ")
        two[1].check("1/11")
        two[1].check(right)
    quiz = quiz_tab()
    assert (first(quiz), quiz.earlier) == ((right, ("1/11", right)), [])
    assert [each["status"] for each in Card(quiz)["questions"]] == ["right", "blank", "blank"]
    assert (quiz.answers[2], Card(quiz.ask("Why?", id="why"))["typed"]) == ("1/", " Six\nways ")


def test_no_mark_is_stored():
    quiz = quiz_tab("Ana")
    quiz[1].check(quiz[1].answer)
    quiz[2].check("1/1000")
    kept = json.loads(Path("answers.json").read_text(encoding="utf-8"))
    assert [tries for _, _, tries in kept["tries"]] == [[str(quiz[1].answer)], ["1/1000"]]
    assert not {"right", "wrong"} & set(json.dumps(kept).split('"'))


def test_a_quiz_lists_its_written_questions_but_takes_no_lessons_name_for_one():
    quiz = mj.quiz(["Why?", mj.Question("How many?", 2)], "Ana")
    assert repr(quiz).split()[-4:] == ["1.", "How", "many?", "Why?"]
    with pytest.raises(ValueError, match="goes by itself"):
        mj.quiz(["two-dice"])


def test_a_written_answer_is_kept_as_typed_apart_from_a_prediction_and_has_no_number():
    def lesson():
        new_kernel()
        return mj.quiz(["Why?", mj.Question("Heads?", "1/2")], autosave="answers.json")

    typed = "  First,\n\n<b>then</b> 七 🎲\n"
    Card(lesson()).do("write", {"id": "Why?", "typed": typed})
    quiz = lesson()
    assert (len(quiz), quiz[1].text, Card(quiz)["score"]) == (
        1,
        "Heads? Give it as a fraction.",
        "0 of 1 right",
    )
    assert [each["typed"] for each in Card(quiz)["written"]] == [typed]
    assert (Card(quiz.ask("Why?"))["typed"], Card(quiz.predict("Why?"))["typed"]) == (typed, "")
    assert Card(quiz.ask("Why so?", id="Why?"))["typed"] == typed
    quiz.start_afresh()
    assert (Card(quiz.ask("Why?"))["typed"], quiz.earlier) == ("", ["1 answer"])
