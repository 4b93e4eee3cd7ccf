"""What class.html keeps in its folder."""

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.text import to_text
from monojr_widget.presenters.classes import Classes
from monojr_widget.presenters.views import Views
from tests.classes import RIGHT, hand_in


class Visit:
    def __init__(self, folder, find=lambda title: None):
        self.state, self.error = {}, None
        self.views = Views(self._take)
        Classes(folder, self.views, find, lambda lesson: None)

    def _take(self, posted):
        self.state |= posted.get("update", {})
        self.error = posted.get("reply", {}).get("error")

    def act(self, view, action, value=None, files=()):
        self.views.receive(view, {"action": action, "value": value}, files)
        assert self.error is None

    def add(self, *hand_ins):
        names = [{"name": f"{each.name}.txt"} for each in hand_ins]
        self.act("class", "add", names, [to_text(each).encode() for each in hand_ins])

    @property
    def names(self):
        return [row["name"] for row in self.state["frame"]["shown"]["rows"]]


@pytest.fixture
def visit(tmp_path):
    visit = Visit(tmp_path)
    visit.add(hand_in("Ana"), hand_in("Ben"))
    return visit


def test_a_reload_loses_nothing(visit, tmp_path):
    visit.add(hand_in("Cy", questions="luck-or-skill"), hand_in("Dev", questions="luck-or-skill"))
    visit.act("class", "add", [{"name": "essay.txt"}], [b"Hello"])
    visit.act("class", "lesson", 1)
    ana = visit.state["frame"]["shown"]["rows"][0]["pupil"]
    visit.act("class", "leaveOut", {"pupil": ana, "out": True})
    assert visit.names == ["Ben"]
    assert Visit(tmp_path).state == visit.state
    visit.act("class", "hide", True)
    assert Visit(tmp_path).state == visit.state


def test_another_class_leaves_the_last_to_come_back_to(visit, tmp_path):
    visit.act("classes", "start")
    visit = Visit(tmp_path)
    assert (visit.names, visit.state["empty"]) == ([], True)
    visit.add(hand_in("Cy"))
    (earlier,) = visit.state["others"]
    assert earlier["summary"] == "Two dice, 2 pupils"
    visit.act("classes", "reopen", earlier["id"])
    assert (visit.names, len(visit.state["others"])) == (["Ana", "Ben"], 1)


def test_deleting_leaves_no_name_behind(visit, tmp_path):
    def kept():
        text = "".join(each.read_text() for each in tmp_path.rglob("*") if each.is_file())
        return [name for name in ("Ana", "Cy", "Dev", "Eve") if f"{name}.txt" in text]

    visit.act("classes", "start")
    visit.add(hand_in("Cy"))
    visit.act("classes", "delete")
    assert (kept(), visit.names) == (["Ana"], [])
    visit.act("class", "add", [{"name": "Dev.txt"}], [b"Hello"])
    visit.act("classes", "start")
    visit.add(hand_in("Eve"))
    visit.act("classes", "deleteAll")
    assert (kept(), list(tmp_path.rglob("*.txt")), visit.state["others"]) == ([], [], [])


@pytest.mark.parametrize("damage", ["{", "[]", '{"lesson": 7}', '{"sources": []}'])
def test_the_hand_ins_outlast_a_damaged_index(visit, tmp_path, damage):
    next(tmp_path.glob("*/class.json")).write_text(damage)
    assert Visit(tmp_path).names == ["Pupil 1", "Pupil 2"]


def test_a_teachers_own_quiz_is_found_by_its_title(tmp_path):
    quiz = mj.quiz([mj.Question("Heads?", "1/2")], title="Coins")
    visit = Visit(tmp_path, {"Coins": quiz._paper}.get)
    visit.add(hand_in("Ana", [RIGHT], quiz=quiz))
    assert visit.state["frame"]["shown"]["rows"][0]["cells"] == [{"state": "right", "tries": 1}]
