"""The runner inside a real room."""

import monojr_widget as mj
from monojr_widget.server.lessons.pupil import NOT_SAVED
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
        assert reply["error"] == ana.door["problem"] == NOT_SAVED
        screen.until(lambda: NOT_SAVED in screen.frame("host")["warnings"])
        notebook.with_name("full").unlink()
        ana.until(lambda: not ana.door["problem"])
        screen.until(lambda: not screen.frame("host")["warnings"])
        room.rename("Ana", "Anna")
        read = mj.read_work(folder)
        assert list(read.marks()) == list(room.work.marks())
        assert (read.marks()[0][:4], read.problems) == (("Anna", 1, "0.999", "wrong"), [])
        ana.close()
        screen.close()
