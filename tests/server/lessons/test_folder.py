"""A live class's folder holds the same work as hand-ins do, from week to week."""

import shutil

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.hand_in import LessonId
from monojr_widget.server.lessons import dice
from monojr_widget.server.lessons.folder import folder_for
from tests.classroom.lessons.notebooks import QUIZ, lesson_of, text
from tests.server.lessons.running import Class

OWN = """import monojr_widget as mj
def double(pick):
    number = pick(range(1, 1000))
    return mj.Question(f"What is twice {number}?", 2 * number, id="double")
mj.quiz([double], title="Doubling", autosave="answers.json")
"""


def statuses(work):
    return [(row.pupil, row.status) for row in work.marks() if row.question == 1]


def test_two_weeks_in_one_folder(tmp_path):
    folder = tmp_path / "work/7B"
    first = lesson_of(tmp_path / "1", text("# Week one"), QUIZ)
    second = lesson_of(folder, text("# Week two"), OWN)
    with Class(first, folder) as live:
        ana, ben, rude = map(live.join, ["Ana", "Ben", "Rude"])
        ana.act(*ana.answering(str(mj.quiz("two-dice", student="Ana")[1].answer)))
        ben.act(*ben.answering("0.999"))
    with Class(second, folder) as live:
        ana = live.join("Ana")
        number = int(ana.card(ana.view("question"))["text"].split()[-1][:-1])
        ana.act(*ana.answering(str(2 * number)))
        live.rename(ana.person, "Anna Li")
        with live.saving():
            live.register.using(rude.person.device).is_removed = True
    mj.quiz("two-dice", student="Cleo").hand_in(folder / "cleo.txt")

    last_week = mj.read_work(folder, lesson="two-dice")
    assert statuses(last_week) == [("Anna Li", "right"), ("Ben", "wrong"), ("Cleo", "blank")]
    assert last_week.problems == []
    assert mj.read_work(folder).pupils == ["Anna Li"]
    assert statuses(mj.read_work(folder, lesson=second.path)) == [("Anna Li", "right")]

    zips = [
        shutil.make_archive(tmp_path / "inside", "zip", folder),
        shutil.make_archive(tmp_path / "whole", "zip", folder.parent.parent, "work/7B"),
    ]
    for copy in (folder.parent, *zips):
        assert mj.read_work(copy).pupils == ["Anna Li"]
        again = mj.read_work(copy, lesson="two-dice")
        assert (statuses(again), again.problems) == (statuses(last_week), [])
    beside = mj.quiz("two-dice", student="Di").hand_in(folder.parent / "di.txt")
    assert mj.read_work(beside.path.parent).pupils == ["Anna Li", "Ben", "Cleo", "Di"]

    with Class(first, folder) as live:
        ana = live.join("Anna Li")
        assert ana.card(ana.view("question"))["status"] == "right"
    assert statuses(mj.read_work(folder)) == statuses(last_week)
    copies = shutil.make_archive(tmp_path / "copy", "zip", folder / "coins")
    assert mj.read_work(copies).pupils == ["Anna Li", "Ben", "Rude"]
    (folder / "ben.txt").write_text("I forgot.")
    assert [each.source for each in mj.read_work(folder).problems] == ["ben.txt"]


@pytest.mark.parametrize(
    ("title", "quiz", "name"),
    [("Old", "new", "coins"), ("New", "old", "coins"), ("New", "new", "coins-2")],
)
def test_an_edited_notebook_keeps_its_work_and_another_gets_its_own(title, quiz, name, tmp_path):
    lesson, old = lesson_of(tmp_path, text("# Old")), LessonId("", "old")
    folder_for(lesson, old, tmp_path).begin(lesson, old)
    assert folder_for(lesson._replace(title=title), LessonId("", quiz), tmp_path).name == name


def test_each_pupil_has_a_lab_of_the_teachers_dice(tmp_path):
    loaded = mj.dice(1, weights=[1, 0, 0, 0, 0, 3], mystery=True, seed=1)
    loaded._lab.use_real_dice(True)
    with Class(dice.lesson_of(loaded._lab, tmp_path), tmp_path) as live:
        pages = [live.join(name) for name in ("Ana", "Ben")]
        assert all(page.hand_in.labs[0].uses_real for page in pages)
        for page in pages:
            page.roll(100)
    labs = [page.hand_in.labs[0] for page in pages]
    assert [(lab.dice, lab.secret) for lab in labs] == [(loaded._lab.dice_set, True)] * 2
    assert [set(page.rolls) for page in pages] == [{1, 6}] * 2
    assert labs[0].computer.tag != labs[1].computer.tag
    work = mj.read_work(tmp_path)
    assert (work.pupils, work.problems) == (["Ana", "Ben"], [])


def test_the_same_dice_are_the_same_lesson_even_if_their_weights_were_drawn(tmp_path):
    def hosted(made):
        return dice.lesson_of(made._lab, tmp_path)

    before, after = mj.dice(1, 20, mystery=True), mj.dice(1, 20, mystery=True)
    first = hosted(before)
    assert hosted(mj.dice()) == hosted(mj.dice())
    assert hosted(after) == first
    assert after._lab.dice_set == before._lab.dice_set
    other = hosted(mj.dice(1, 20, mystery=7))
    assert (other.name, other.title) == ("dice-3", "One mystery die with 20 sides (2)")


def test_a_damaged_list_of_dice_is_left_alone(tmp_path):
    dice.lesson_of(mj.dice()._lab, tmp_path)
    (tmp_path / dice.HOSTED).write_text("{")
    with pytest.raises(ValueError, match="is damaged"):
        dice.lesson_of(mj.dice(3)._lab, tmp_path)
    assert (tmp_path / dice.HOSTED).read_text() == "{"
