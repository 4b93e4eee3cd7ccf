"""Choosing a class and a lesson, and carrying on with them."""

import json
import shutil
import socket
from pathlib import PureWindowsPath
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

import monojr_widget as mj
from monojr_widget import class_cli
from monojr_widget.classroom.lessons.catalogue import find_lesson
from monojr_widget.server.chooser.chooser import HOME, MEMORY, Chooser
from monojr_widget.server.chooser.classes import folder_for, name_of
from monojr_widget.server.chooser.memory import Memory
from monojr_widget.server.chooser.presenter import ChooserPresenter
from monojr_widget.server.host.service import Service
from tests.server.command import write_lesson
from tests.server.echo import Echo


class Unrun(Echo):
    def presenter(self):
        return SimpleNamespace(update=lambda: {"frame": {}})


class Screen:
    """One run of the command. Its lessons are not run."""

    def __init__(self, here, folder=None, lesson=None):
        (here / MEMORY.parent).mkdir(parents=True, exist_ok=True)
        memory = Memory.read(here / MEMORY)
        self.service = Service(lambda _: self.presenter, memory.secret)
        chooser = Chooser(here, memory, self.service, lambda lesson: lambda folder: Unrun())
        self.presenter = ChooserPresenter(chooser)
        chooser.start(folder and here / folder, lesson and find_lesson(lesson), 0, None)

    @property
    def frame(self):
        return self.presenter.update()["chooser"]

    @property
    def state(self):
        return *self.frame["chosen"].values(), self.service.room is not None

    def choose(self, name, lesson):
        replies, value = [], {"name": name, "lesson": lesson}
        self.presenter.receive({"action": "startLesson", "value": value}, replies.append)
        return replies[0]["error"]


@pytest.fixture
def run(tmp_path):
    """Each run stops the last."""
    screens = []

    def run(*arguments, here=tmp_path, **more):
        for each in screens:
            each.service.close()
        screens.append(Screen(here, *arguments, **more))
        return screens[-1]

    yield run
    screens[-1].service.close()


@pytest.mark.parametrize(
    "name",
    [
        *[
            "7/B",
            "../up",
            "..",
            ".command",
            "/etc",
            "C:\\x",
            "CON",
            "nul.txt",
            "Mr. B.",
            "50%25",
            "~",
            "<b>?",
            "七年级",
        ],
        "🎲" * 40,
    ],
)
def test_a_name_stays_text_and_is_one_folder_on_any_system(name, tmp_path):
    folder = folder_for(name, [], tmp_path)
    folder.mkdir()
    assert [name_of(each) for each in tmp_path.iterdir()] == [name]
    assert folder.name == folder.name.strip(".") == PureWindowsPath(folder.name).name
    assert not set(folder.name) & set('<>:"/\\|?*')
    assert folder.name.partition(".")[0].upper() not in ("CON", "NUL")


def test_capitals_spaces_and_a_macs_accents_make_no_second_class(tmp_path):
    known = tmp_path / "Premie\u0300re B"
    assert folder_for("  premi\u00e8re   b ", [known], tmp_path) == known


def test_it_offers_the_lessons_that_are_pages_and_her_own(run, tmp_path):
    write_lesson(tmp_path / "coins.ipynb", "1")
    (tmp_path / "notes.ipynb").write_text("Not JSON")
    frame = run().frame
    *built_in, own = frame["lessons"]
    assert [each["title"][0] for each in built_in] == list("1234589")
    assert built_in[1] == {
        "id": "two-dice",
        "title": "2. Two dice",
        "ages": "11 to 14",
        "file": None,
    }
    assert (own["title"], own["file"]) == ("Coins", "coins.ipynb")
    assert frame["unreadable"] == ["notes.ipynb: It is not a Jupyter notebook of up to 50 MB."]


@pytest.mark.parametrize(
    ("name", "lesson", "why"),
    [
        (" ", "two-dice", "Give the class a name first."),
        (["7B"], "two-dice", "Give the class a name first."),
        ("x" * 41, "two-dice", "A class's name may have up to 40 characters."),
        ("a\0", "two-dice", "That name has a character that cannot be shown. Type it again."),
        ("7B", "", "Choose a lesson from the list."),
        ("7B", "markov-chain", "Choose a lesson from the list."),
        ("7B", "../elsewhere.ipynb", "Choose a lesson from the list."),
    ],
)
def test_a_bad_choice_says_why_and_makes_no_class(run, tmp_path, name, lesson, why):
    assert run().choose(name, lesson) == why
    assert list((tmp_path / HOME).iterdir()) == [tmp_path / MEMORY.parent]


def test_each_class_keeps_its_code_on_one_port(run):
    screen, seen = run(), []
    for name, lesson in [("7B", "two-dice"), ("7a", "two-dice"), ("7b", "is-a-six-due")]:
        assert screen.choose(name, lesson) is None
        seen.append((screen.service.room.code, screen.service.teacher_url))
    assert seen[0] == seen[2] != seen[1]
    assert len({link for _, link in seen}) == 1
    assert screen.frame["classes"] == ["7a", "7B"]


def test_a_class_from_a_notebook_keeps_its_port_and_her_own_page_stays(run, tmp_path):
    screen = run()
    server, first = screen.service.server, screen.service.server.port
    screen.choose("7B", "two-dice")
    with mj.host(mj.Game(), folder=tmp_path / HOME / "8C", port=0) as room:
        port = urlsplit(room.url).port
    assert (screen.choose("8C", "two-dice"), server.port) == (None, port)
    for each in (first, port):
        socket.create_connection(("127.0.0.1", each)).close()
    assert (screen.choose("7B", "two-dice"), server.port) == (None, first)
    with socket.create_server(("127.0.0.1", port)):
        assert (screen.choose("8C", "two-dice"), server.port) == (None, first)
    socket.create_connection(("127.0.0.1", first)).close()


def test_it_carries_on_unless_it_is_told_something_else(run):
    assert run(lesson="two-dice").state == ("", "two-dice", False)
    run().choose("7B", "two-dice")
    assert run().state == run(lesson="two-dice").state == ("7B", "two-dice", True)
    assert run(lesson="is-a-six-due").state == ("7B", "is-a-six-due", False)
    assert run("8C").state == ("8C", "two-dice", False)
    assert run().state == ("7B", "two-dice", True)
    assert run("8C", "is-a-six-due").state == run().state == ("8C", "is-a-six-due", True)


def test_a_class_that_she_deleted_is_not_made_again(run, tmp_path):
    run().choose("7B", "two-dice")
    shutil.rmtree(tmp_path / HOME / "7B")
    assert run().state == ("", "two-dice", False)


def test_a_copy_of_her_folder_carries_on_in_the_copy(run, tmp_path):
    run(here=tmp_path / "old").choose("7B", "two-dice")
    shutil.copytree(tmp_path / "old", tmp_path / "new")
    assert run(here=tmp_path / "new").service.room.folder == tmp_path / "new" / HOME / "7B"


def test_a_lesson_that_has_gone_is_said_on_screen(run, tmp_path):
    write_lesson(path := tmp_path / "coins.ipynb", "1")
    run("7B", path)
    path.unlink()
    screen = run()
    assert screen.state == ("7B", str(path), False)
    assert screen.frame["problem"].startswith("coins.ipynb: It cannot be read")


@pytest.mark.parametrize("damage", [{"secret": ""}, {"port": "80"}, {"version": 2}, {"port": -1}])
def test_a_damaged_memory_is_as_good_as_none(tmp_path, damage):
    (kept := Memory(port=8765, folder="7B")).write(path := tmp_path / "last.json")
    assert Memory.read(path) == kept
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert Memory.read(path).folder == ""


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["two-dise"], "Did you mean 'two-dice'"),
        (["missing.ipynb"], "missing.ipynb: It cannot be read"),
        (["fails.ipynb", "--folder=7B"], "fails.ipynb, cell 2: .*ZeroDivisionError"),
        (["markov-chain"], "6-markov-chain.ipynb: Pupils edit its code"),
        (["--port=70000"], "--port must be a whole number from 0 to 65,535"),
        (["--address=school"], "where pupils reach your proxy"),
        (["--port={taken}"], r"Port \d+ cannot be used"),
    ],
)
def test_a_wrong_argument_is_named(tmp_path, monkeypatch, arguments, why):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("webbrowser.open", pytest.fail)
    write_lesson(tmp_path / "fails.ipynb", "1 / 0")
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(SystemExit, match=why):
        class_cli.main([each.format(taken=other.getsockname()[1]) for each in arguments])
    assert not (tmp_path / "7B").exists()
