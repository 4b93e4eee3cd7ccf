"""The runner inside a real room."""

import pytest

import monojr_widget as mj
from monojr_widget.server.lessons.messages import NOT_SAVED
from monojr_widget.server.lessons.pupil import MOVED, UNSAVED_PRESS
from tests.server.client import join, teacher
from tests.server.lessons.test_runner import lesson_in


def test_a_full_disk_is_said_on_both_screens_and_then_the_folder_has_all_the_work(tmp_path):
    notebook, folder = lesson_in(tmp_path).path, tmp_path / "7B"
    with mj.host(notebook, folder=folder, port=0) as room:
        ana, screen = join(room.url, "Ana"), teacher(room.teacher_url)
        items = ana.until(lambda: ana.views["lesson"].get("items"))
        view = next(each["view"] for each in items if each["kind"] == "quiz")
        card = ana.frame(view)["card"]
        notebook.with_name("full").touch()
        reply = ana.act(view, "check", {"number": 1, "id": card["id"], "typed": "0.999"})
        assert (reply["error"], ana.door["problem"]) == (UNSAVED_PRESS, NOT_SAVED)
        screen.until(lambda: NOT_SAVED in screen.frame("host")["warnings"])
        for stop in (room.close, lambda: mj.host(mj.Game(), folder=folder)):
            with pytest.raises(ValueError, match="stopping would lose it"):
                stop()
        notebook.with_name("full").unlink()
        ana.until(lambda: not ana.door["problem"])
        screen.until(lambda: not screen.frame("host")["warnings"])
        room.rename("Ana", "Anna")
        read = mj.read_work(folder)
        assert list(read.marks()) == list(room.work.marks())
        assert (read.marks()[0][:4], read.problems) == (("Anna", 1, "0.999", "wrong"), [])
        ana.close()
        screen.close()


def test_a_folder_that_is_renamed_is_not_made_again_and_the_lesson_waits_for_it(tmp_path):
    folder, away = tmp_path / "7B", tmp_path / "7C"
    with mj.host(mj.dice(), folder=folder, port=0) as room:
        ana = join(room.url, "Ana")
        ana.frame("0.0")
        ana.act("0.0", "roll", 3)
        folder.rename(away)
        assert ana.act("0.0", "roll", 10)["error"] == MOVED
        ana.connect()
        assert ana.act("lesson", "go", 0)["error"] == ana.door["problem"] == MOVED
        assert (room.warnings, folder.exists()) == ([MOVED], False)
        away.rename(folder)
        assert (ana.frame("0.0")["rolls"], room.warnings) == (3, [])
        ana.close()
