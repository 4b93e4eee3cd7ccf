"""There is one way to start again, and it can be undone."""

import json
import shutil
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import pytest

import monojr_widget as mj
from monojr_widget.storage import autosave
from tests.classroom.kernels import another_kernel, keeping, lab_tab, new_kernel, quiz_tab
from tests.widget.cards import Card

pytestmark = pytest.mark.usefixtures("folder")

WORK = [
    ("roll", 30),
    ("tap", [3, 4]),
    ("predict", [[7, 0.5]]),
    ("run", 10),
    ("predictRuns", [[1, 0.5]]),
    ("mark", {"part": "event", "name": "double"}),
    ("pool", [{"name": "", "data": "Ana,Ben\n12,8\n9,4\n7,7"}]),
]


def drawn(page):
    frame = page.widget._frame
    figures = [frame["totals"], frame["board"], frame["repeat"]["figure"], page.widget._class]
    return frame["code"], json.dumps(figures)


@pytest.mark.parametrize("work", WORK, ids=lambda work: work[0])
@pytest.mark.parametrize("autosaved", [False, True])
def test_any_work_in_a_lab_is_cleared_and_comes_back(work, autosaved):
    page = Card(lab_tab() if autosaved else mj.dice())
    blank = drawn(page)
    page.do(*work)
    worked = drawn(page)
    page.do("afresh")
    page.do("afresh")
    page = Card(lab_tab()) if autosaved else page
    assert drawn(page) == blank != worked
    after = page.do("bringBack", page.widget._frame["keeping"]["earlier"][0]["id"])["keeping"]
    assert (drawn(page), after["earlier"], after["undo"]) == (worked, [], None)


def test_work_since_the_fresh_start_outlives_the_undo_and_makes_no_more_files(folder):
    lab = lab_tab()
    first = lab.roll(30)
    lab.start_afresh()
    second = lab.roll(5)
    for totals, other in [(first, "5 rolls"), (second, "30 rolls")] * 2:
        lab.bring_back()
        lab = lab_tab()
        assert (list(map(sum, lab.throws)), lab.earlier) == (totals, [other])
    assert len(list(folder.iterdir())) == 3


def test_a_seed_discards_no_rolls():
    page = Card(mj.dice())
    page.do("predict", [[7, 0.5]])
    assert page.do("seed", "1")["predicted"]
    assert page.do("roll", 30)["code"] == "2D6-2JDME-A6ZT0-PTWP"
    assert "Start afresh" in page.send("seed", "2")["error"]
    assert page.do("seed", "1")["rolls"] == 30


def test_nothing_is_cleared_from_the_file_until_its_copy_is_written(monkeypatch):
    (lab := lab_tab()).roll(30)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(autosave, "spare_name", Mock(side_effect=OSError("No room")))
        with pytest.warns(UserWarning, match="No room"):
            lab.start_afresh()
        assert (lab.earlier, len(lab_tab().throws)) == (["30 rolls"], 30)
    lab.roll(1)
    assert (lab_tab().earlier, len(lab_tab().throws)) == (["30 rolls"], 1)


def test_a_damaged_copy_is_refused_and_costs_nothing(folder):
    (lab := lab_tab()).roll(30)
    lab.start_afresh()
    lab.roll(5)
    copy = folder / "rolls-1.json"
    copy.write_text(json.dumps(json.loads(copy.read_text()) | {"taps": [[9, 9]]}))
    (folder / "rolls-2.json").write_text("{")
    with pytest.raises(mj.RecordError, match="damaged"):
        lab.bring_back()
    assert len(lab.throws) == len(lab_tab().throws) == 5


def test_asking_for_work_that_is_not_there_says_so():
    lab = mj.dice()
    with pytest.raises(ValueError, match="Nothing has been set aside"):
        lab.bring_back()
    lab.roll()
    lab.start_afresh()
    with pytest.raises(ValueError, match="number must be"):
        lab.bring_back(2)


class Lesson:
    """As Run All leaves it, in a new kernel."""

    def __init__(self):
        self.quiz = quiz_tab()
        self.lab, self.game = mj.dice(autosave="rolls.json"), mj.Game(autosave="game.json")
        self.story = mj.load("teachers.json", autosave="story.json")

    def work(self, name, amount):
        Card(self.quiz).do("name", name)
        self.quiz[1].check(amount)
        self.lab.roll(amount)
        self.game.advance(turns=amount)
        self.story.note(f"By {name}")

    @property
    def state(self):
        name = Card(self.quiz)["name"]
        return name, self.quiz.answers, self.lab.throws, self.game.node, self.story.notes


@pytest.fixture
def lesson(folder):
    teachers = mj.Game("junior", 2, seed=1)
    teachers.note("Who wins?")
    teachers.save("teachers.json")
    return Lesson()


def test_a_lesson_is_set_aside_whole_and_comes_back_whole_after_a_restart(lesson):
    blank, unsaved = lesson.state, mj.dice()
    unsaved.roll(3)
    lesson.work("Ana", 30)
    anas = lesson.state
    for _ in range(2):
        Card(lesson.quiz).do("afresh")
    assert lesson.state == Lesson().state == blank
    assert (len(unsaved.throws), mj.load("teachers.json").notes) == (3, {0: "Who wins?"})

    lesson = Lesson()
    lesson.quiz.bring_back()
    assert (lesson.state, lesson.quiz.earlier) == (anas, [])

    lesson.quiz.start_afresh()
    lesson.work("Ben", 5)
    bens = lesson.state
    for state, other in [(anas, "Ben: 1 answer"), (bens, "Ana: 1 answer")]:
        lesson = Lesson()
        lesson.quiz.bring_back()
        lesson = Lesson()
        assert (lesson.state, lesson.quiz.earlier) == (state, [other])


def test_a_lesson_with_only_rolls_comes_back_too(lesson):
    lesson.lab.roll(3)
    lesson.quiz.start_afresh()
    lesson = Lesson()
    assert (lesson.lab.throws, lesson.quiz.earlier) == ([], ["No name or answers"])
    lesson.quiz.bring_back()
    assert len(lesson.lab.throws) == 3


def test_undo_is_offered_only_where_start_afresh_was_pressed_and_until_the_next_change(lesson):
    lesson.work("Ana", 3)
    Card(lesson.lab).do("afresh")
    assert keeping(lesson.lab)["undo"] == keeping(lesson.lab)["earlier"][0]["id"]
    lesson.quiz.start_afresh()
    assert (keeping(lesson.lab)["undo"], lesson.lab.earlier) == (None, ["3 rolls"])
    assert keeping(lesson.quiz)["undo"] == keeping(lesson.quiz)["earlier"][0]["id"]
    lesson.lab.roll(5)
    lesson.lab.start_afresh()
    assert Card(lesson.lab).do("real", True)["keeping"]["undo"] is None


@pytest.mark.parametrize("opened", list(product([False, True], repeat=4)), ids=str)
def test_each_pupil_has_her_own_work_though_only_the_first_cell_was_run(lesson, opened):
    def quiz(whole):
        return Lesson().quiz if whole else quiz_tab()

    blank = lesson.state
    lesson.work("Ana", 3)
    anas = lesson.state
    quiz(opened[0]).start_afresh()
    lesson = Lesson()
    assert lesson.state == blank
    lesson.work("Eve", 5)
    eves = lesson.state
    quiz(opened[1]).bring_back()
    quiz(opened[2]).start_afresh()
    quiz(opened[3]).bring_back()
    lesson = Lesson()
    assert lesson.state == anas
    lesson.quiz.bring_back()
    assert Lesson().state == eves


def test_a_fresh_start_reaches_a_lab_in_another_kernel_but_no_unrelated_file():
    def other_lab():
        return mj.dice(autosave="other.json")

    other_lab().roll(7)
    quiz, lab = quiz_tab(), mj.dice(autosave="rolls.json")
    lab.roll(3)
    with another_kernel():
        quiz_tab().start_afresh()
    assert (mj.dice(autosave="rolls.json").throws, len(other_lab().throws)) == ([], 7)
    quiz.bring_back()
    assert len(lab.throws) == 3


def test_rolls_in_a_tab_that_missed_the_fresh_start_are_not_the_next_pupils(lesson):
    Card(lesson.quiz).do("name", "Ana")
    with another_kernel():
        Lesson().quiz.start_afresh()
    with pytest.warns(UserWarning, match="now writes"):
        lesson.lab.roll(10)
    bens = Lesson()
    assert (bens.lab.throws, bens.lab.earlier) == ([], ["10 rolls"])
    bens.quiz.start_afresh()
    assert keeping(bens.lab)["other"] is None


@pytest.fixture
def released(folder):
    """Amy, Bob and Cy in turn, with 11, 22 and 33 rolls, in files that have no ids."""
    shutil.copytree(Path(__file__).with_name("released-lesson"), folder, dirs_exist_ok=True)
    return lambda: (
        mj.quiz("likely-and-unlikely", autosave="answers.json"),
        mj.dice(1, autosave="rolls.json"),
    )


def test_earlier_pupils_files_with_no_id_are_earlier_work_and_come_back_alone(released):
    quiz, lab = released()
    assert (keeping(quiz)["other"], keeping(lab)["other"]) == (None, None)
    quiz.bring_back(quiz.earlier.index("Old Amy: 1 answer") + 1)
    assert (quiz.answers, lab.throws) == ({1: "1/11"}, [])
    assert "Only the answers came back" in keeping(quiz)["caution"]
    quiz.bring_back()
    assert (quiz.answers, len(lab.throws), keeping(quiz)["caution"]) == ({1: "1/33"}, 33, None)


def test_this_pupils_second_file_with_no_id_is_announced_until_a_fresh_start(released, folder):
    for name in ("answers", "rolls"):
        (folder / f"{name}-3.json").write_text((folder / f"{name}.json").read_text() + " ")
    quiz, lab = released()
    assert "(Old Cy: 1 answer)." in keeping(quiz)["other"]["said"]
    assert "(33 rolls)." in keeping(lab)["other"]["said"]
    quiz.start_afresh()
    new_kernel()
    assert [keeping(each)["other"] for each in released()] == [None, None]


def test_a_lab_or_an_unsaved_quiz_starts_afresh_alone(lesson):
    lesson.work("Ana", 3)
    anas, unsaved = lesson.state, mj.quiz("two-dice")
    unsaved[1].check("1")
    unsaved.start_afresh()
    assert (unsaved.answers, lesson.state) == ({}, anas)
    lesson.lab.start_afresh()
    assert (lesson.quiz.answers, lesson.game.node) == (anas[1], anas[3])


def test_downloads_are_named_for_the_pupil_and_differ_even_with_one_seed():
    def label(lab):
        return Card(lab).widget._frame["label"]

    assert label(mj.dice(seed=1)) != label(mj.dice(seed=1))
    quiz_tab("Ana")
    anas = label(mj.dice(autosave="rolls.json"))
    new_kernel()
    assert anas == f"Ana{label(lab_tab())}"
