"""A host gives each pupil a folder, and one process keeps them all apart."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import monojr_widget as mj
from monojr_widget.storage.folders import Folder, saving_in
from tests.lessons.running import run_all
from tests.lessons.test_running import NO_CODE
from tests.widget.cards import Card

KINDS = [mj.Game, mj.dice, lambda **how: mj.quiz("two-dice", **how)]


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@pytest.mark.parametrize("make", KINDS)
def test_autosave_makes_its_folders(make, tmp_path):
    make(autosave="my-work/7B/ours.json")
    assert (tmp_path / "here/my-work/7B/ours.json").is_file()


@pytest.mark.parametrize("make", KINDS)
def test_a_file_where_a_folder_should_be_is_named_and_left(make, tmp_path):
    (tmp_path / "here/my-work").write_text("my essay")
    with pytest.raises(OSError, match="the folder my-work cannot be made"):
        make(autosave="my-work/ours.json")
    assert (tmp_path / "here/my-work").read_text() == "my essay"


def test_no_path_leaves_a_pupils_folder(tmp_path):
    for path in ("../ours.json", tmp_path / "ours.json"):
        with saving_in(Folder(tmp_path / "ana")), pytest.raises(ValueError, match="kept apart"):
            mj.dice(autosave=path)


@pytest.mark.parametrize("lesson", NO_CODE)
def test_a_lesson_writes_only_in_the_hosts_folder(lesson, tmp_path):
    with saving_in(Folder(tmp_path / "ana")):
        run_all(lesson)
    assert list((tmp_path / "here").iterdir()) == []
    assert (tmp_path / f"ana/my-work/lesson-{lesson[0]}/answers.json").is_file()


def test_two_pupils_at_once_have_their_own_work_names_and_fresh_starts(tmp_path):
    together = Barrier(2)

    def lesson(name):
        with saving_in(Folder(tmp_path / name)):
            together.wait()
            made = [make(autosave=f"{number}.json") for number, make in enumerate(KINDS)]
        Card(made[2]).do("name", name)
        return made

    with ThreadPoolExecutor(2) as threads:
        anas, bens = threads.map(lesson, ["Ana", "Ben"])
        for game, lab, _ in (anas, bens):
            game.roll()
            lab.roll(5)
        anas[2].start_afresh()
        again = list(threads.map(lesson, ["Ana", "Ben"]))
    assert [(game.node, len(lab.throws)) for game, lab, _ in again] == [(0, 0), (1, 5)]
    assert [Card(lab).widget._frame["label"][:3] for _, lab, _ in again] == ["Ana", "Ben"]
