"""Every pupil's lesson runs in one child process, and none can harm another's."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

import monojr_widget as mj
from monojr_widget.classroom.lessons.catalogue import built_in
from monojr_widget.classroom.lessons.notebook import LessonError
from monojr_widget.server import limits
from monojr_widget.server.lessons.messages import NOT_SAVED
from monojr_widget.server.lessons.pupil import HELD, NO_DISK, TOO_LONG, UNSAVED_PRESS
from monojr_widget.server.lessons.runner import INTERRUPTED, LessonRunner
from tests.classroom.lessons.notebooks import QUIZ, lesson_of, text
from tests.server.lessons.running import PATIENCE, Class

BUTTONS = """
import errno, os, pathlib, time

def wait():
    print("Not for any page")
    while not pathlib.Path("go").exists():
        time.sleep(0.01)
    return "Waited"

def endless():
    dice.roll(5)
    while True:
        try:
            sum(range(1000))
        except Exception:
            pass

def fsync(file, real=os.fsync, flag=pathlib.Path("full").resolve()):
    if flag.exists():
        raise OSError(errno.ENOSPC, "No space left on device")
    real(file)

os.fsync = fsync
guess = quiz.predict("What will happen?", id="guess")
buttons = {
    "Wait": wait,
    "Endless": endless,
    "Games": lambda: mj.simulate("junior", 2, games=100_000_000).games,
    "Long": lambda: "x" * 40_000,
    "Die": lambda: os._exit(1),
}
display(guess, guess.experiment(buttons, id="buttons"))
"""


def lesson_in(folder):
    (folder / "own").mkdir()
    (folder / "own/hello.txt").write_text("Hello from beside")
    return lesson_of(
        folder,
        QUIZ.removesuffix("quiz"),
        'print(open("hello.txt").read())',
        'dice = mj.dice(autosave="rolls.json")\ndisplay(dice, quiz[1])',
        BUTTONS,
        text("## Game"),
        'mj.Game("junior", 2, first=0, autosave="game.json")',
        text("## Last"),
    )


def start(folder, **changed):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in changed.items():
            patch.setattr(limits, name, value)
        return Class(lesson_in(folder), folder / "7B")


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with start(tmp_path_factory.mktemp("class"), MOST_WORK_BYTES=100_000) as live:
        yield live


def predicted(live, name):
    page = live.join(name)
    page.act("predict", "7", page.view("prediction"))
    return page


def beside(live, name):
    return live.runner.lesson.path.with_name(name)


def test_each_pupil_has_her_own_dice_and_games(live):
    pages = [live.join(name) for name in ("Ana", "Ben")]
    for page in pages:
        page.roll(2_000)
        page.act("go", 1)
        page.act("play", "roll", page.view("game"), revision=0)
    ana, ben = pages
    assert ana.rolls.total() == ben.rolls.total() == 2_000
    assert ana.rolls != ben.rolls
    assert len({json.loads(page.hand_in.games[0].record)["seed"] for page in pages}) == 2


def test_a_long_experiment_holds_up_nobody_else(live):
    slow = predicted(live, "Slow")
    waiting = slow.start(*slow.pressing("Wait"))
    quick = live.join("Quick")
    quick.roll(3)
    assert waiting not in slow.replies
    beside(live, "go").touch()
    assert slow.error(waiting) is None
    beside(live, "go").unlink()
    assert slow.hand_in.predictions[0].results == ("Waited",)
    assert "Hello from beside" in str(quick.posted)
    assert "Not for any page" not in str(quick.posted + slow.posted)


def test_a_new_connection_gets_every_view_and_no_reply_meant_for_the_last(live):
    old = predicted(live, "Sleepy")
    old.start(*old.pressing("Wait"))
    live.runner.disconnect(old.person)
    new = live.join("Sleepy", wait=False)
    beside(live, "go").touch()
    live.until(lambda: "items" in new.state["lesson"])
    beside(live, "go").unlink()
    assert (new.replies, len(old.replies)) == ({}, 3)
    assert new.card(new.view("experiment"))["results"] == ["Waited"]


def test_a_change_is_in_the_folder_by_the_time_of_its_reply(live):
    page = live.join("Cleo")
    page.roll(7)
    page.act(*page.answering("1/2"))
    page.act("go", 2)
    kept = live.runner.kept(page.person)
    assert kept == live.progress[page.person.id]
    assert (kept.step, kept.hand_in.answers[0].typed, page.rolls.total()) == (2, "1/2", 7)


def test_a_full_disk_is_said_and_the_work_is_saved_once_there_is_room(live):
    page = live.join("Dev")
    beside(live, "full").touch()
    try:
        assert page.refused("roll", 4, page.view("lab")) == UNSAVED_PRESS
        assert page.refused("go", 2) == UNSAVED_PRESS
        late = live.join("Late", wait=False)
        live.until(lambda: live.warnings.get(late.person.id) == NO_DISK)
        assert (live.warnings[page.person.id], page.rolls.total()) == (NOT_SAVED, 0)
    finally:
        beside(live, "full").unlink()
    live.until(lambda: not any(live.warnings.values()) and "items" in late.state["lesson"])
    kept = live.runner.kept(page.person)
    assert (kept.step, kept.hand_in.labs[0].computer.counts.total()) == (2, 4)
    assert str(live.folder) not in str(page.posted + late.posted)


def test_work_past_the_limit_is_refused_and_the_rest_stays(live):
    page = predicted(live, "Eve")
    errors = [page.refused(*page.pressing("Long")) for _ in range(3)]
    assert errors[:2] == [None, None]
    assert "no room" in errors[2]
    assert len(page.card(page.view("experiment"))["results"]) == 2
    page.roll(1)


def test_pupils_are_held_to_some_steps(live):
    page = live.join("Fay")
    live.runner.hold([1, 2])
    try:
        live.until(lambda: page.step == 1)
        assert page.refused("go", 0) == HELD
        page.act("go", 2)
        assert live.join("Gus").step == 1
    finally:
        live.runner.hold(None)
    page.act("go", 0)


def test_a_renamed_pupil_keeps_her_numbers_and_her_answers(live):
    page = live.join("Hal")
    page.act(*page.answering("1/2"))
    before = page.hand_in
    live.rename(page.person, "../Hal Smith")
    live.until(lambda: page.state["lesson"]["frame"]["pupil"] == "../Hal Smith")
    assert (page.hand_in.id, page.hand_in.answers) == (before.id, before.answers)
    assert not [path for path in live.folder.parent.rglob("*") if "Hal" in path.name]


def test_a_child_that_dies_is_started_again_and_every_page_is_redrawn(live):
    page, other = predicted(live, "Ida"), live.join("Jo")
    other.roll(9)
    other.state.clear()
    assert page.refused(*page.pressing("Die")) == INTERRUPTED
    live.until(lambda: "items" in other.state["lesson"])
    other.roll(1)
    assert other.rolls.total() == 10


def test_an_action_that_takes_too_long_is_stopped_and_leaves_nothing(tmp_path):
    with start(tmp_path, ACTION_SECONDS=2) as live:
        pages = {label: predicted(live, label) for label in ("Endless", "Games")}
        started = {page: page.start(*page.pressing(label)) for label, page in pages.items()}
        for page, id in started.items():
            assert page.error(id) == TOO_LONG
            page.roll(1)
            assert (page.rolls.total(), page.hand_in.predictions[0].results) == (1, ())


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("1 / 0", "coins.ipynb, cell 2: `1 / 0` failed with ZeroDivisionError"),
        ("while True: pass", "coins.ipynb, cell 2: The lesson was still running after 1 s"),
        ("import os; os._exit(0)", "coins.ipynb: A cell never finished, or it stopped Python"),
    ],
)
def test_a_faulty_notebook_is_reported_before_anything_begins(cell, why, tmp_path, monkeypatch):
    if "while" in cell:
        monkeypatch.setattr(limits, "OPENING_SECONDS", 1)
    before = psutil.Process().children()
    with pytest.raises(LessonError, match=why):
        LessonRunner(lesson_of(tmp_path, "1", cell), tmp_path / "7B")
    assert not (tmp_path / "7B").exists()
    assert psutil.Process().children() == before


def test_a_lesson_with_code_to_edit_is_refused(tmp_path):
    lesson = next(each for each in built_in().values() if not each.page)
    with pytest.raises(LessonError, match="each needs a notebook"):
        LessonRunner(lesson, tmp_path)


HOST = """
import os, pathlib, signal, sys
from monojr_widget.classroom.lessons.notebook import read_lesson
from tests.server.lessons.running import Class

signal.signal(signal.SIGINT, lambda *_: None)
live = Class(read_lesson(pathlib.Path(sys.argv[1])), pathlib.Path(sys.argv[2]))
page = live.join("Ana")
os.killpg(0, signal.SIGINT)
while True:
    page.roll(1)
    print(page.rolls.total(), flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no groups to signal.")
def test_the_child_outlives_an_interrupt_but_not_its_host_and_nothing_is_lost(tmp_path):
    lesson = lesson_in(tmp_path)
    command = [sys.executable, "-c", HOST, lesson.path, tmp_path / "7B"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as host:
        try:
            acknowledged = [host.stdout.readline() for _ in range(20)]
            (child,) = psutil.Process(host.pid).children()
        finally:
            os.kill(host.pid, signal.SIGKILL)
        acknowledged += host.stdout.readlines()
    psutil.wait_procs([child], PATIENCE)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
    work = mj.read_work(tmp_path / "7B")
    rolls = work._work.roster.pupils[0].latest.labs[0].computer.counts.total()
    assert (work.pupils, work.problems) == (["Ana"], [])
    assert rolls - int(acknowledged[-1]) in (0, 1)  # the last may have been saved and not answered
