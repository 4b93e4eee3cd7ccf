"""A hand-in has all of one pupil's work on one lesson, and nothing else."""

import json
from collections import Counter

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.document import to_json
from monojr_widget.classroom.hand_ins.making import as_it_stands, hand_in
from monojr_widget.classroom.hand_ins.text import from_text, to_text
from monojr_widget.presenters import guests
from monojr_widget.presenters.game.presenter import GamePresenter
from tests.classroom.hand_ins.pupils import Lesson
from tests.classroom.kernels import another_kernel, new_kernel
from tests.widget.browserless import send
from tests.widget.cards import Card

pytestmark = pytest.mark.usefixtures("folder")


def work_in(made):
    return made._replace(number=0, time=0)


def rolls_in(made):
    return {lab.name: lab.computer.counts.total() for lab in made.labs}


def test_it_has_all_the_work_and_the_words_that_the_pupil_saw():
    lesson = Lesson().work("Ana")
    made = lesson.hand_in()
    assert (made.name, made.lesson, made.seed, made.student) == ("Ana", ("two-dice",) * 2, 0, None)
    first, second, _ = made.answers
    right = str(lesson.quiz[1].answer)
    assert (first.typed, first.tries, second.typed) == (right, ("1/11", right), "")
    assert lesson.quiz[2].text.startswith(second.text)
    guess = ("winner", "Which total will win?", ("2", "7"), "7", ("Ana saw 7 win.",))
    assert made.predictions == (guess,)
    assert made.written == (("why", "Why?", (), "  Six ways,\n\nsays Ana. ", ()),)
    lab, (game,) = made.labs[0], made.games
    assert (lab.name, lab.bars, lab.uses_real) == ("Our rolls", {2: 0.25, 7: 0.5}, True)
    assert lab.computer.counts == Counter(mj.dice(2, seed=1).roll(30))
    assert lab.real.counts == {7: 1}
    ((question, bars, results),) = lab.repeats
    assert (question, bars, results.total()) == (("count", "double", "", 10), {1: 0.75}, 20)
    assert (game.moves, game.notes) == (lesson.game.node, 1)
    assert game.open().cursor.node.annotation.note == "By Ana"
    assert from_text(to_text(made)) == made
    assert len(to_text(made)) < 6_000


def test_cells_that_were_not_run_give_the_same():
    made = Lesson().work("Ana").hand_in()
    assert work_in(Lesson(only_the_quiz=True).hand_in()) == work_in(made)


@pytest.mark.parametrize("only_the_quiz", [False, True])
def test_the_last_pupils_work_stays_out_and_comes_back_with_her(only_the_quiz):
    anas = Lesson().work("Ana").hand_in()
    lesson = Lesson(only_the_quiz=only_the_quiz)
    lesson.quiz.start_afresh()
    Card(lesson.quiz).do("name", "Ben")
    bens = lesson.hand_in()
    assert b"Ana" not in to_json(bens)
    assert not any(rolls_in(bens).values())
    Lesson().work("Ben", rolls=9)
    lesson = Lesson(only_the_quiz=only_the_quiz)
    lesson.quiz.bring_back()
    assert work_in(lesson.hand_in()) == work_in(anas)


@pytest.mark.parametrize("opens_a_lab", [False, True])
def test_a_tab_that_was_left_open_hands_in_its_own_pupils_work(opens_a_lab):
    anas = Lesson().work("Ana").hand_in()
    stale = Lesson(only_the_quiz=True)
    with another_kernel():
        other = Lesson()
        other.quiz.start_afresh()
        other.work("Ben", rolls=9)
    if opens_a_lab:
        stale.lab = mj.dice(2, seed=1, autosave="work/our-rolls.json")
    with pytest.warns(UserWarning, match="Something else changed"):
        assert work_in(stale.hand_in()) == work_in(anas)


def test_a_lab_that_still_shows_the_last_pupils_rolls_is_not_taken_for_this_ones():
    stale = Lesson().work("Ana")
    with another_kernel():
        other = Lesson()
        other.quiz.start_afresh()
        other.work("Ben", rolls=9)
    stale.quiz = mj.quiz("two-dice", autosave="work/answers.json")
    made = stale.hand_in()
    assert (made.name, rolls_in(made)["Our rolls"]) == ("Ben", 9)
    assert b"Ana" not in to_json(made)


@pytest.mark.parametrize("paths", ["{}/{}.json", "{}-{}.json"])
def test_lessons_that_share_a_process_keep_their_labs_apart(paths):
    def quiz(name):
        return mj.quiz(name, student="Ana", autosave=paths.format(name, "answers"))

    new_kernel()
    rolls, kept = {"two-dice": 2, "is-a-six-due": 6}, []
    for name, times in rolls.items():
        kept += [quiz(name), mj.dice(autosave=paths.format(name, "rolls"))]
        kept[-1].roll(times)
    for name, times in rolls.items():
        assert list(rolls_in(hand_in(quiz(name)._paper)).values()) == [times]
    for name, times in rolls.items():
        new_kernel()
        assert list(rolls_in(hand_in(quiz(name)._paper)).values()) == [times]


@pytest.mark.parametrize(
    ("paths", "second"), [("{}/{}.json", ({1: "1/11"}, 5)), ("{}-{}.json", ({}, 0))]
)
def test_a_fresh_start_takes_in_a_second_quiz_only_if_it_is_in_the_same_folder(paths, second):
    def lesson(name):
        quiz = mj.quiz(name, autosave=paths.format(name, "answers"))
        return quiz, mj.dice(autosave=paths.format(name, "rolls"))

    def work_in(lessons):
        return [(quiz.answers, len(lab.throws)) for quiz, lab in lessons]

    new_kernel()
    lessons = [lesson("two-dice"), lesson("is-a-six-due")]
    for quiz, lab in lessons:
        quiz[1].check("1/11")
        lab.roll(5)
    lessons[0][0].start_afresh()
    assert work_in(lessons) == [({}, 0), second]
    new_kernel()
    lessons = [lesson("two-dice"), lesson("is-a-six-due")]
    assert work_in(lessons) == [({}, 0), second]
    lessons[0][0].bring_back()
    assert work_in(lessons) == [({1: "1/11"}, 5)] * 2


def test_a_lab_in_another_folder_is_the_lessons_too_and_its_path_is_not_told(folder):
    lesson = Lesson().work("Ana")
    mj.dice(autosave="dice/more.json").roll(4)
    made = Lesson(only_the_quiz=True).hand_in()
    assert (
        rolls_in(made) == rolls_in(lesson.hand_in()) == {"Our rolls": 30, "Mystery": 5, "More": 4}
    )
    assert folder.name.encode() not in to_json(made)


def test_it_has_no_key_no_class_sheet_and_no_secret(folder):
    lesson = Lesson().work("Ana")
    Card(lesson.lab).pool("Name,Die 1,Die 2\nZebedee,3,4\nYolanda,1,2")
    made = lesson.hand_in()
    written = to_json(made).decode()
    for hidden in ("Zebedee", "424242", str(lesson.quiz[2].answer), str(lesson.quiz[3].answer)):
        assert hidden not in written
    assert "weights" not in json.loads(written)["labs"][1]
    assert (made.labs[1].secret, made.labs[1].dice) == (True, lesson.mystery._lab.dice_set)
    assert "424242" not in (folder / "work/answers.json").read_text(encoding="utf-8")


def test_a_damaged_lab_is_reported_and_the_rest_is_handed_in(folder):
    Lesson().work("Ana")
    (folder / "work/our-rolls.json").write_text("{")
    saved = Lesson(only_the_quiz=True).quiz.hand_in()
    made = from_text(saved.text)
    assert (made.missing, rolls_in(made)) == (("Our rolls",), {"Mystery": 5})
    assert "“Our rolls” is not in it" in repr(saved)


def test_a_later_one_is_later_whatever_the_clock_says(monkeypatch):
    first = Lesson().work("Ana").hand_in()
    monkeypatch.setattr("time.time", lambda: 1_000)
    second = Lesson().hand_in()
    assert (second.pupil, second.time) == (first.pupil, 1_000)
    assert second.order > first.order


def test_two_anas_are_two_and_so_is_one_who_types_over_her_name():
    lesson = Lesson()
    pupils = [lesson.work("Ana").hand_in().pupil]
    for name in (" ANA", "Ben"):
        Card(lesson.quiz).do("name", name)
        pupils.append(lesson.hand_in().pupil)
    lesson.quiz.start_afresh()
    pupils.append(lesson.work("Ana").hand_in().pupil)
    assert pupils[0] == pupils[1]
    assert len(set(pupils)) == 3


def test_a_teachers_quiz_has_one_title_for_all_and_a_title_changes_no_numbers():
    def total(pick):
        return mj.Question(f"What is\n{pick(range(100))} + 0?", 1)

    def lesson(questions, **arguments):
        return hand_in(mj.quiz(questions, **{"student": "Ana"} | arguments)._paper).lesson

    assert lesson([total]) == lesson([total], student="Ben") == ("", "What is 0 + 0?")
    assert lesson([total], title="two-dice") != lesson("two-dice")
    assert (lesson(["Why?"]).title, lesson([], title="Coins").title) == ("Why?", "Coins")
    untitled = mj.quiz([total], "Ana", autosave="answers.json")
    untitled[1].check(1)
    new_kernel()
    titled = mj.quiz([total], "Ana", title="Sums", autosave="answers.json")
    assert (titled[1].text, titled.answers) == (untitled[1].text, {1: "1"})


def test_a_cell_needs_a_name_says_what_it_saved_and_writes_over_nothing(folder):
    quiz = mj.quiz("two-dice")
    with pytest.raises(ValueError, match="Give your name first"):
        quiz.hand_in()
    assert not list(folder.iterdir())
    first, second = quiz.hand_in("in", name="<Ana>"), quiz.hand_in("in")
    assert [first.path.name, second.path.name] == ["Ana - two-dice.txt", "Ana - two-dice-1.txt"]
    assert from_text(first.path.read_text(encoding="utf-8")).number == 1
    (folder / "notes.txt").write_text("Mine")
    assert quiz.hand_in("notes.txt").path == folder / "notes-1.txt"
    assert "<Ana>" not in second._repr_html_()
    assert repr(Lesson().work("Ben").quiz.hand_in()).endswith(
        "It has 2 of 4 answers, 1 prediction, 2 drawn charts, 36 rolls, 20 runs and 1 game."
    )


def test_a_name_that_changes_an_answered_question_is_not_passed_over():
    quiz = mj.quiz("two-dice")
    quiz[1].check("1/9")
    assert "Question 1 has changed since you answered it" in repr(quiz.hand_in(name="Zoë"))


def test_a_quiz_with_the_same_numbers_for_all_still_asks_for_a_name():
    quiz = mj.quiz("two-dice", student="", autosave="answers.json")
    card, text = Card(quiz), quiz[1].text
    assert card["asks"]
    assert "Give your name first" in card.send("handIn")["error"]
    card.do("name", "Zoë")
    made = from_text(card.send("handIn")["answer"]["text"])
    assert (made.name, made.student, quiz[1].text) == ("Zoë", "", text)


def notes_in(made):
    trees = {game.name: game.open().tree.nodes.values() for game in made.games}
    return {
        name: [node.annotation.note for node in nodes if node.annotation.note]
        for name, nodes in trees.items()
    }


def live_work(lesson):
    return notes_in(as_it_stands(lesson.quiz._paper, with_earlier_games=True))


def send_as_guest(game, action, value=None):
    live, replies = game._live, []
    message = {"id": "x", "revision": live.revision, "action": action, "value": value}
    GamePresenter(live, guests.GAME).receive(message, replies.append)
    assert replies[0]["error"] is None


def test_a_live_class_has_her_notes_on_earlier_games():
    lesson = Lesson().work("Ana")
    for note in ("", "Third"):
        send_as_guest(lesson.game, "again")
        lesson.game.roll()
        lesson.game.note(note)
    lesson = Lesson()
    assert live_work(lesson) == {"Game": ["Third"], "Game (1)": ["By Ana"]}
    send_as_guest(lesson.game, "earlier", 1)
    send_as_guest(lesson.game, "again")
    assert live_work(lesson) == {"Game (1)": ["By Ana"], "Game (3)": ["Third"]}


def test_a_note_that_she_has_undone_is_not_in_a_live_class():
    lesson = Lesson().work("Ana")
    send(lesson.game, "undo")
    assert lesson.game._live.earlier
    assert live_work(lesson) == {"Game": []}


def test_the_last_pupils_earlier_games_change_neither_the_dice_nor_the_hand_in():
    quiz = mj.quiz("two-dice", autosave="shared/answers.json")
    game = mj.Game("junior", 2, seed=1, autosave="shared/game.json")
    for _ in range(2):
        game.roll()
        game.note("By Ana, who gave no name")
        send(game, "again")
    quiz.start_afresh()
    Card(quiz).do("name", "Ben")
    assert hand_in(quiz._paper).games == ()
    send(game, "again")
    assert game._live.match.setup.game == 1
