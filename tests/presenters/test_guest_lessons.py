"""A lesson for a pupil who is not at the teacher's computer."""

import json
import re
from collections import defaultdict

import pytest

from monojr_widget.classroom.lessons.catalogue import NOTEBOOKS
from monojr_widget.classroom.lessons.notebook import LessonError, read_lesson
from monojr_widget.classroom.lessons.work import LessonWork
from monojr_widget.presenters import guests
from monojr_widget.presenters.lab.actions import ACTIONS
from monojr_widget.presenters.lesson.checking import checked
from monojr_widget.presenters.lesson.presenter import LessonPresenter
from monojr_widget.presenters.replies import WENT_WRONG
from tests.classroom.lessons.notebooks import lesson_of, text
from tests.presenters.everything import (
    ANSWER,
    SECRETS,
    SLIP,
    SOURCE,
    found,
    lesson_with_secrets,
    press_everything,
    requests,
)
from tests.presenters.test_lesson_page import PAGES
from tests.presenters.test_malformed import spoiled

TEMPLATE = read_lesson(NOTEBOOKS / "teacher/template/my-lesson.ipynb")


class Page:
    def __init__(self, lesson, folder, guest=True):
        self.folder, self.state, self.sent = folder, defaultdict(dict), []
        self.work = LessonWork(lesson, folder, "Ana")
        self.presenter = LessonPresenter(self.work, self._take, guest=guest)

    def _take(self, posted):
        wire = json.dumps(posted, allow_nan=False, ensure_ascii=False).encode()
        self.sent.append(posted := json.loads(wire))
        self.state[posted["view"]] |= posted.get("update", {})

    def send(self, view, **message):
        start = len(self.sent)
        self.presenter.receive(view, {"id": "1", **message})
        (reply,) = (each["reply"] for each in self.sent[start:] if "reply" in each)
        return reply

    def go(self, step):
        """The step's views."""
        self.send("lesson", action="go", value=step)
        return [item for item in self.state["lesson"]["items"] if "view" in item]

    def saved(self):
        return {path: each.work.contents()[0] for path, each in self.work.run.folder.open.items()}

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def page(tmp_path):
    return Page(lesson_with_secrets(tmp_path), tmp_path / "pupil")


@pytest.mark.parametrize("lesson", [*PAGES, TEMPLATE], ids=lambda lesson: lesson.name)
def test_no_step_of_a_built_in_lesson_sends_a_secret(lesson, tmp_path, caplog):
    page = Page(lesson, tmp_path)
    press_everything(page)
    questions = page.work.paper.questions
    slips = "|".join(re.escape(hint) for each in questions for _, hint in each.slips)
    assert found(page.sent, folder=re.escape(tmp_path.name), slips=slips) == set()
    assert page.work.paper.name == "Ana"
    assert list(page.work.paper.sheet.tries.values()) in ([("424242",)] * n for n in range(5))
    assert not caplog.records


def test_the_owner_is_sent_every_secret_that_a_guest_is_not(page, tmp_path):
    owner = Page(lesson_with_secrets(tmp_path), tmp_path / "owner", guest=False)
    press_everything(owner)
    press_everything(page)
    assert found(owner.sent) == SECRETS.keys()
    assert found(page.sent, folder=re.escape(tmp_path.name)) == set()


def test_what_is_sent_does_not_depend_on_the_answer_the_weights_or_the_seed(tmp_path):
    """So none is there in any encoding. Only rolls may differ."""

    def sent(name, guest, **secrets):
        page = Page(lesson_with_secrets(tmp_path / name, **secrets), tmp_path / name / "a", guest)
        press_everything(page, leave_out=("roll", "run", "sample", "open"))
        # A simulation's dice are a hash of the game's.
        kept = [each for each in page.sent if "answer" not in each.get("reply", {})]
        return re.sub(r'\b[0-9a-f]{16}\b|"Ana \w{6}"|"time": \d+', "", json.dumps(kept))

    others = {"answer": 5, "slip": "Other.", "weights": (1, 1, 1, 1, 1, 0), "seed": 2}
    assert sent("a", True) == sent("b", True, **others)
    assert sent("c", False) != sent("d", False, **others)


def test_a_slip_is_named_only_once_it_has_been_made(page):
    (view,) = (item["view"] for item in page.go(0))
    form = {"number": 1, "id": page.state[view]["frame"]["card"]["id"], "typed": str(ANSWER + 1)}
    page.send(view, action="draft", value=form)
    assert found(page.sent) == set()
    page.send(view, action="check", value=form)
    assert page.state[view]["frame"]["card"]["said"] == SLIP


def test_only_the_step_on_show_is_sent(tmp_path):
    page = Page(
        lesson_of(tmp_path, text("## One\nFirst."), text("## Two\nSecond.")), tmp_path / "a"
    )
    assert found(page.sent, first="First", second="Second") == {"first"}


def test_a_lab_that_is_no_mystery_can_be_revealed(tmp_path):
    lesson = lesson_of(tmp_path, "import monojr_widget as mj\nmj.dice(1, autosave='lab.json')")
    page = Page(lesson, tmp_path / "pupil")
    assert page.send("0.0", action="reveal", value=True)["error"] is None
    assert page.state["0.0"]["frame"]["totals"]["chart"]["exact"] == [1 / 6] * 6


def test_an_action_that_is_added_later_is_refused(page, monkeypatch):
    monkeypatch.setitem(ACTIONS, "later", lambda lab: None)
    assert page.send(page.go(2)[-1]["view"], action="later")["error"] == guests.NOT_HERE


def test_a_mistake_in_a_lessons_button_goes_to_the_log(page, caplog):
    prediction, experiment, _ = (item["view"] for item in page.go(1))
    page.send(prediction, action="predict", value="Six.")
    assert page.send(experiment, action="test", value="try#1")["error"] == WENT_WRONG
    assert SOURCE in caplog.text


@pytest.mark.parametrize("step", range(4))
def test_a_failed_save_is_said_without_its_path(page, step):
    items = page.go(step)
    for autosave in page.work.run.folder.open.values():
        autosave.work.warning = f"This work could not be autosaved: {autosave.path}"
    page.presenter.redraw()
    assert {page.state[item["view"]]["frame"]["warning"] for item in items} == {guests.NOT_SAVED}


def test_a_lesson_cannot_show_a_classs_work(tmp_path):
    (tmp_path / "class").mkdir()
    cell = f"import monojr_widget as mj\nmj.read_work({str(tmp_path / 'class')!r})"
    with pytest.raises(LessonError, match="It shows a class's work"):
        checked(lesson_of(tmp_path, cell), tmp_path / "check")


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


ODD = {
    guests.UNREADABLE: [
        *(nested(100_000), float("nan"), float("inf"), 10**5_000, -1e300),
        *("\ud83d", {"\udc00": 1}, [{"node": float("nan")}]),
    ],
    guests.TOO_LONG: ["x" * 1_000_000, [0] * 1_000_000, [["x" * 40_000]] * 2],
}


@pytest.mark.parametrize("step", range(5))
def test_odd_json_is_refused_by_every_action_and_changes_nothing(page, step):
    items = page.go(step)
    before = page.files()
    messages = [
        (item["view"], message)
        for item in items
        for message in requests(item, page.state[item["view"]])
    ]
    for view, message in [*messages, ("lesson", {"action": "go", "value": 0})]:
        for refusal, values in ODD.items():
            for key in ("value", "id", "revision"):
                for value in values:
                    assert page.send(view, **message | {key: value})["error"] == refusal
    assert page.files() == before


@pytest.mark.parametrize("step", range(3))
def test_a_value_of_the_wrong_type_is_refused_plainly_and_leaves_the_work_whole(page, step):
    """tests/presenters/test_malformed.py does the same to a game."""
    for item in page.go(step):
        view = item["view"]
        for message in requests(item, page.state[view]):
            for value, _ in spoiled(message["value"]):
                before = page.saved()
                error = page.send(view, **message | {"value": value})["error"]
                assert error != WENT_WRONG, (message, value)
                assert not error or page.saved() == before, (message, value)
    again = Page(page.work.run.lesson, page.folder)
    assert not again.work.has_unopened
    assert again.saved() == page.saved()


def test_one_bad_setting_leaves_a_boards_others_as_they_were(page):
    (board,) = page.go(3)
    form = {"view": board["view"], "settings": {"speed": "fast", "win_bar": 3, "young": True}}
    assert "win_bar must be" in page.send("lesson", action="board", value=form)["error"]
    assert page.go(3) == [board]


def test_the_moves_after_a_question_are_sent_only_once_it_has_a_guess(tmp_path):
    page = Page(read_lesson(NOTEBOOKS / "lessons/8-luck-or-skill.ipynb"), tmp_path)
    view = page.go(2)[0]["view"]

    def do(action, value):
        revision = page.state[view]["frame"]["revision"]
        assert page.send(view, action=action, value=value, revision=revision)["error"] is None

    def told():
        do("seek", 28)
        do("ask", {"topic": "moves", "form": 300})
        wire = json.dumps(page.sent)
        return [words in wire for words in ("Turn 14", "Turn 15", "Which rolls", "Ben wins")]

    assert told() == [True, False, False, False]
    do("annotate", {"node": 21, "changes": {"guess": "Take it"}})
    assert told() == [True, True, True, False]
    do("annotate", {"node": 27, "changes": {"guess": "A three"}})
    assert told() == [True, True, True, True]
