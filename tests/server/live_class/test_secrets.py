"""The bytes that come down a pupil's socket, while she presses everything."""

import csv
import re

import pytest

import monojr_widget as mj
from monojr_widget.presenters import guests
from monojr_widget.presenters.game.presenter import GamePresenter
from monojr_widget.server.live_class.activity import LiveClass
from monojr_widget.server.room.live_room import LiveRoom
from monojr_widget.server.web.server import Server
from tests.presenters.everything import SEED, found, lesson_with_secrets, press_everything
from tests.presenters.test_malformed import MESSAGES
from tests.server.client import join, teacher
from tests.server.tables import hosted, play, sit

NAMES = ("Anastasia", "Bartholomew", "=Clementine")
MARKUP = "</script><img src=x onerror=alert(1)>"


class Page:
    """A client, as `press_everything` drives it."""

    def __init__(self, client):
        self.client, self.state = client, client.views

    def send(self, view, action=None, **message):
        return self.client.act(view, action, **message)


@pytest.fixture
def live(tmp_path):
    lesson = lesson_with_secrets(tmp_path, lab=None)  # or every pupil would have the same rolls
    room, live = LiveRoom(tmp_path / "7B"), LiveClass(lesson, tmp_path / "7B")
    server = Server(0, room.register.secret, live.presenter)
    server.serve(room)
    room.begin(live)
    live.home = f"http://127.0.0.1:{server.port}/"
    yield live
    server.stop()


def enter(live, name):
    client = join(f"{live.home}#{live.room.register.long_code}", name)
    client.frame("lesson")
    return client


def work(client, words):
    """She leaves her words in an answer, a prediction, a written answer and a note."""

    def do(view, action, value):
        assert client.act(view, action, value)["error"] is None

    do("0.0", "check", {"number": 1, "id": client.frame("0.0")["card"]["id"], "typed": words})
    do("lesson", "go", 1)
    do("1.1", "predict", words)
    do("1.3", "write", {"id": "why", "typed": words})
    do("lesson", "go", 2)
    do("2.3", "roll", 30)
    do("lesson", "go", 3)
    do("3.1", "play", "roll")
    do("3.1", "annotate", {"node": 1, "changes": {"note": words}})


def test_a_pupil_is_sent_no_secret_and_nothing_of_anothers(live, tmp_path):
    pupils = {name: enter(live, name) for name in NAMES}
    for name, client in pupils.items():
        work(client, f"={name}'s words {MARKUP}")
    screen = teacher(f"{live.home}teacher#{live.room.register.secret}")
    screen.act("host", "show", "rolls")
    sample = screen.until(lambda: screen.frame("host")["shown"].get("sample"))
    for action in ("reveal", "chart"):
        assert screen.act("host", action, sample)["error"] is None
    for client in pupils.values():
        client.until(lambda client=client: (client.views["pace"].get("chart") or {}).get("figure"))
    screen.until(lambda: screen.frame("host")["shown"]["revealed"])
    marks = screen.act("host", "marks", ",")["answer"]
    screen.act("host", "open", {"pupil": next(iter(live.people)), "handIn": 0})
    replay = screen.act("host", "game", 0)["answer"]
    press_everything(Page(pupils[NAMES[0]]))

    private = {
        **{each.name: f"{each.name}|{each.id}" for each in live.room.people},
        "the folder": re.escape(tmp_path.name),
        "the teacher's link": re.escape(live.room.register.secret),
    }
    for name, client in pupils.items():
        assert found("".join(client.received), **private) == {name}
    assert found("".join(screen.received), **private) >= {*NAMES, "the weights", "the exact bars"}
    cells = [cell for row in csv.reader(marks.splitlines()) for cell in row]
    assert "'=Clementine" in cells
    assert [cell for cell in cells if cell.startswith("=")] == []
    assert "<html" in replay
    assert MARKUP not in replay


def test_json_that_no_page_would_send_is_refused_and_the_lesson_goes_on(live):
    ana = enter(live, "Ana")
    for value in ("1e999", "9" * 4_000, '"\\ud83d"', "[" * 400 + "]" * 400, "[" * 900 + "]" * 900):
        message = f'{{"id": "odd", "action": "go", "value": {value}}}'
        ana.socket.send(f'{{"view": "lesson", "message": {message}}}')
        assert ana.reply("odd")["error"] == guests.UNREADABLE
    assert ana.act("lesson", "go", 1)["error"] is None


def test_no_device_at_a_table_is_sent_the_seed(tmp_path):
    game = mj.Game("classic", ["Ana", "Ben"], first=0, seed=SEED)
    game.roll(2, 4)
    with hosted(game, tmp_path) as table:
        devices = [sit(table, name) for name in ("Ana", "Ben", "Gran")]
        for device in devices:
            for message in MESSAGES.values():
                device.act("board", **message)
        assert play(devices[0], "buy")["error"] is None
        assert play(devices[1], "roll")["error"] is None
    for device in devices:
        assert found("".join(device.received), folder=re.escape(tmp_path.name)) == set()
    assert found(GamePresenter(game._live).update()) == {"a seed", "the game's seed"}
