"""A lesson's presenter, driven as its page drives it."""

import json
import subprocess
import sys
from collections import defaultdict

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.text import from_text
from monojr_widget.classroom.lessons.catalogue import built_in
from monojr_widget.classroom.lessons.notebook import LessonError
from monojr_widget.classroom.lessons.work import LessonWork
from monojr_widget.presenters.lesson.checking import checked
from monojr_widget.presenters.lesson.presenter import LessonPresenter
from monojr_widget.presenters.views import GONE
from tests.classroom.lessons.notebooks import QUIZ, lesson_of, text

IMPORT = "import monojr_widget as mj"
LAB = 'mj.dice({}, autosave="my-work/rolls.json")'
GAME = 'game = mj.Game("junior", 2, first=0, autosave="game.json")\n'
PAGES = [lesson for lesson in built_in().values() if lesson.page]


class Screen:
    def __init__(self, lesson, folder, name="Ana"):
        self.state, self.posted = defaultdict(dict), []
        self.presenter = LessonPresenter(LessonWork(lesson, folder / "pupil", name), self._take)

    def _take(self, posted):
        self.posted.append(posted := json.loads(json.dumps(posted, allow_nan=False)))
        self.state[posted["view"]] |= posted.get("update", {})

    def send(self, view, **message):
        self.posted.clear()
        self.presenter.receive(view, {"id": "1", **message})
        (reply,) = (each["reply"] for each in self.posted if "reply" in each)
        return reply

    def act(self, action, value=None, view="lesson"):
        reply = self.send(view, action=action, value=value)
        assert reply["error"] is None
        return reply.get("answer")

    def views(self, kind):
        return [item["view"] for item in self.state["lesson"]["items"] if item["kind"] == kind]

    @property
    def cards(self):
        return [self.state[view]["frame"]["card"] for view in self.views("quiz")]

    @property
    def frame(self):
        return self.state["lesson"]["frame"]

    @property
    def done(self):
        return [step["title"] for step in self.frame["steps"] if step["done"]]

    def answer(self, typed):
        card = self.cards[0]
        form = {"number": card["number"], "id": card["id"], "typed": typed}
        self.act("check", form, self.views("quiz")[0])

    def roll(self, times):
        self.act("roll", times, self.views("lab")[0])

    def hand_in(self):
        return from_text(self.act("handIn", view="hand-in")["text"])


def rolls_in(hand_in):
    return [lab.computer.counts.total() for lab in hand_in.labs]


@pytest.mark.parametrize("lesson", PAGES, ids=lambda lesson: lesson.name)
def test_every_step_of_a_built_in_page_is_drawn_with_no_name_card(lesson, tmp_path):
    checked(lesson, tmp_path / "check")
    screen, numbers = Screen(lesson, tmp_path), []
    for step in range(len(lesson.steps)):
        screen.act("go", step)
        assert screen.state["lesson"]["items"]
        assert "name" not in [card["kind"] for card in screen.cards]
        numbers += [card["number"] for card in screen.cards if card["kind"] == "question"]
    assert sorted(numbers) == list(range(1, screen.presenter.work.paper.count + 1))
    assert screen.hand_in().name == "Ana"


def test_only_the_step_on_show_is_sent_and_takes_presses(tmp_path):
    lesson = lesson_of(tmp_path, IMPORT, LAB.format(2), text("## Two"), "1")
    screen = Screen(lesson, tmp_path)
    (lab,) = screen.views("lab")
    screen.act("go", 1)
    assert {each["view"] for each in screen.posted} == {"lesson"}
    assert screen.send(lab, action="roll", value=1)["error"] == GONE
    assert "step must be" in screen.send("lesson", action="go", value=2)["error"]
    assert screen.frame["step"] == 1


def test_a_step_is_done_once_it_is_read_used_or_answered_and_stays_so(tmp_path):
    steps = text("## Roll"), LAB.format(2), text("## Ask"), "quiz[1]", text("## End")
    lesson = lesson_of(tmp_path, text("Hello."), QUIZ + ";", *steps)
    screen = Screen(lesson, tmp_path)
    for step in (1, 2, 1):
        screen.act("go", step)
    assert screen.done == ["Start"]
    screen.act("use")
    screen.act("go", 2)
    screen.answer("1/2")
    again = Screen(lesson, tmp_path, "Someone else")
    assert (again.done, again.frame["step"]) == (["Start", "Roll", "Ask"], 2)
    assert (again.frame["pupil"], again.cards[0]["typed"]) == ("Ana", "1/2")


def test_a_name_is_put_right_and_the_work_stays(tmp_path):
    screen = Screen(lesson_of(tmp_path, QUIZ, LAB.format(2)), tmp_path, "Aan")
    screen.roll(10)
    assert screen.send("lesson", action="name", value=" ")["error"] == "Type your name first."
    screen.act("name", "Ana")
    assert (screen.frame["pupil"], rolls_in(screen.hand_in())) == ("Ana", [10])


def test_a_name_that_is_put_right_keeps_the_numbers_that_were_answered(tmp_path):
    lesson = lesson_of(tmp_path, QUIZ)
    screen = Screen(lesson, tmp_path, "Bne")
    screen.act("name", "Ben")
    asked = [card["text"] for card in screen.cards]
    assert asked == [each.text for each in mj.quiz("two-dice", "Ben")]
    assert asked[0] != mj.quiz("two-dice", "Ben Ross")[1].text
    screen.answer(str(mj.quiz("two-dice", "Ben")[1].answer))
    for name in ("Ben Rose", "Ben Ross"):
        screen.act("name", name)
    again = Screen(lesson, tmp_path)
    assert [card["text"] for card in again.cards] == asked
    work = mj.read_work(again.act("handIn", view="hand-in")["text"])
    first = work.marks()[0]
    assert (first.pupil, first.status) == ("Ben Ross", "right")
    (told,) = work.problems
    assert "the name “Ben”" in str(told)
    again.act("name", "ben")
    assert again.hand_in().numbers_from == ""


def test_the_questions_that_no_cell_shows_stand_where_the_quiz_does(tmp_path):
    own = '[mj.Question("A?", 1), mj.Question("B?", 2), "Why?"]'
    cells = IMPORT, f'quiz = mj.quiz({own}, autosave="a.json")\nquiz', text("## On"), "quiz[1]"
    screen = Screen(lesson_of(tmp_path, *cells), tmp_path)
    assert [card["text"][:2] for card in screen.cards] == ["B?", "Wh"]


def test_a_later_cell_has_the_pupils_own_numbers(tmp_path):
    lesson = lesson_of(tmp_path, QUIZ + ";", "print(quiz[1].text)", "quiz[1]")
    screen = Screen(lesson, tmp_path, "Ben")
    assert screen.state["lesson"]["items"][0]["pieces"][0][2] == [screen.cards[0]["text"]]


def test_a_lesson_with_no_quiz_hands_in_its_rolls(tmp_path):
    screen = Screen(lesson_of(tmp_path, text("# Coins"), IMPORT, LAB.format(1)), tmp_path)
    screen.roll(10)
    made = screen.hand_in()
    assert (made.name, made.lesson.title, rolls_in(made)) == ("Ana", "Coins", [10])


def test_a_boards_settings_come_from_the_cell_and_then_from_the_pupil(tmp_path):
    shown = GAME + "game.widget.win_bar = True\ngame.widget"
    lesson = lesson_of(tmp_path, IMPORT, shown, text("## Again"), "game")
    screen = Screen(lesson, tmp_path)
    (board,) = screen.state["lesson"]["items"]
    assert board["settings"] == {"speed": "normal", "win_bar": True, "young": False}
    chosen = {"speed": "fast", "win_bar": False, "young": True}
    screen.act("board", {"view": board["view"], "settings": chosen})
    screen.act("go", 1)
    assert screen.state["lesson"]["items"][1]["settings"] == chosen
    assert Screen(lesson, tmp_path).state["lesson"]["items"][1]["settings"]["young"]


def test_a_result_opens_one_game_at_a_time_under_itself(tmp_path):
    cells = IMPORT, 'mj.simulate("junior", 2, games=20, seed=1)', "'after'"
    screen = Screen(lesson_of(tmp_path, *cells), tmp_path)
    (result,) = screen.views("result")
    for number in (1, 2):
        assert screen.send(result, value={"game": number})["error"] is None
    kinds = [item["kind"] for item in screen.state["lesson"]["items"]]
    assert kinds == ["result", "game", "prose"]
    assert screen.state[screen.views("game")[0]]["board"]


@pytest.mark.parametrize("changed", [LAB.format(3), 'mj.dice(2, autosave="other.json")'])
def test_work_that_a_changed_lesson_cannot_open_is_kept_and_comes_back(tmp_path, changed):
    def screen_with(lab):
        return Screen(lesson_of(tmp_path, QUIZ, lab, text("## On")), tmp_path)

    first = screen_with(LAB.format(2))
    first.roll(10)
    first.answer("1/2")
    first.act("go", 1)
    assert not first.frame["unopened"]
    saved = (tmp_path / "pupil/my-work/rolls.json").read_text()
    second = screen_with(changed)
    assert (second.frame["unopened"], second.frame["step"]) == (True, 0)
    assert second.cards[0]["typed"] == "1/2"
    assert [file["text"] for file in second.act("unopened")] == [saved]
    second.roll(1)
    second.act("go", 1)
    assert screen_with(changed).frame["step"] == 1
    assert rolls_in(screen_with(LAB.format(2)).hand_in())[0] == 10
    assert 1 in rolls_in(screen_with(changed).hand_in())


def test_a_damaged_file_is_kept_and_does_not_block_the_lesson(tmp_path):
    lesson = lesson_of(tmp_path, QUIZ)
    Screen(lesson, tmp_path)
    for file in ("answers.json", "_page/place.json"):
        (tmp_path / "pupil" / file).write_text("{")
    screen = Screen(lesson, tmp_path)
    assert (screen.frame["pupil"], screen.act("unopened")[0]["text"]) == ("Ana", "{")


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("mj.dice(2)", 'cell 2: This dice lab .* Give mj.dice autosave="my-work/coins/rolls.json"'),
        ("mj.dice(2).show('roll')", "cell 2: This dice lab is not saved"),
        ("mj.Game()", "cell 2: This game is not saved"),
        ("mj.Question('Heads?', '1/2')", "cell 2: This question is not saved"),
        ("quiz = mj.quiz('two-dice')", "Its quiz is not saved"),
        ("a, b = mj.quiz('two-dice'), mj.quiz('free-parking')", "two quizzes"),
        (text("<script></script>"), "cell 2: A page cannot show <script>"),
    ],
)
def test_a_lesson_that_would_lose_work_or_be_drawn_wrongly_is_refused(tmp_path, cell, said):
    with pytest.raises(LessonError, match=said):
        checked(lesson_of(tmp_path, IMPORT, cell), tmp_path / "check")


def test_a_page_needs_no_widget_and_no_package_that_its_cells_do_not_use(tmp_path):
    names = [lesson.name for lesson in PAGES if lesson.name != "free-parking"]
    script = f"""
import sys, pathlib
import monojr_widget.worker.lesson
from monojr_widget.classroom.lessons.catalogue import built_in
from monojr_widget.classroom.lessons.work import LessonWork
from monojr_widget.presenters.lesson.presenter import LessonPresenter
for name in {names}:
    lesson = built_in()[name]
    page = LessonPresenter(LessonWork(lesson, pathlib.Path({str(tmp_path)!r}, name), "Ana"), id)
    for step in range(len(lesson.steps)):
        page.receive("lesson", {{"action": "go", "value": step}})
    assert page.work.step == step
print(sys.modules.keys() & {{"numpy", "ipywidgets", "latex2mathml"}})
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
