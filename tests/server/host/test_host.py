import gc
import json
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import monojr_widget as mj
from monojr_widget.server.web import ports
from monojr_widget.server.web.addresses import Kind, Network
from tests.server.client import join, teacher
from tests.server.hosted import host_game, let_time_pass, networks, restart  # noqa: F401

pytestmark = pytest.mark.usefixtures("networks")

BACK = {"isBack": True}


def port_of(room):
    return urlsplit(room.url).port


def answers(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


@contextmanager
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def screen(client, **wanted):
    """The teacher's frame, once it has these values."""
    client.frame("host")
    client.until(lambda: wanted.items() <= client.frame("host").items())
    return client.frame("host")


def notebook(path, *cells):
    code = [{"cell_type": "code", "source": each, "metadata": {}} for each in cells]
    heading = {"cell_type": "markdown", "source": "# Mine\n\n## One", "metadata": {}}
    Path(path).write_text(json.dumps({"nbformat": 4, "metadata": {}, "cells": [heading, *code]}))
    return path


def test_only_this_computer_reaches_it_until_it_is_opened():
    room = host_game()
    port, code = port_of(room), room.code
    assert room.url.startswith(f"http://127.0.0.1:{port}/#{code}")
    assert (answers("127.0.0.1", port), answers("127.0.0.2", port)) == (True, False)
    assert repr(room).endswith("Only this computer can reach it, until you call open().")
    room.open()
    assert room.url.startswith(f"http://127.0.0.2:{port}/#{code}")
    ana = join(room.url, "Ana")
    assert (room.is_open, room.people) == (True, {"Ana": True})
    assert repr(room) == (
        f"Room: Junior, with 1 device connected.\n  Join at {room.url} (the code is {code})."
    )
    room.open(everywhere=False)
    assert (answers("127.0.0.1", port), answers("127.0.0.2", port)) == (True, False)
    room.close()
    room.close()
    assert (answers("127.0.0.1", port), room.is_open) == (False, False)
    with pytest.raises(ValueError, match="has stopped"):
        room.lock()
    room.open()
    assert (port_of(room), room.code, ana.connect()) == (port, code, "in")


def test_a_class_moves_on_to_the_next_lesson_in_the_same_room():
    room = mj.host("two-dice", port=0)
    room.open()
    url, work, ana = room.url, room.work, join(room.url, "Ana")
    ana.frame("lesson")
    assert (work.pupils, room.folder) == (["Ana"], Path("my-class").resolve())
    room.pause()
    room.hold(2, 3)
    ana.until(lambda: ana.views["pace"] == {"paused": True, "held": [1, 2], "chart": None})
    room.pause(False)
    room.hold(None)
    ana.until(lambda: ana.views["pace"] == {"paused": False, "held": None, "chart": None})
    with pytest.raises(ValueError, match="That is for a game"):
        room.give_seat(0, "Ana")

    assert mj.host(mj.dice(3), folder=Path("other/../my-class")) is room
    with pytest.raises(ConnectionError):
        ana.until(lambda: False)
    assert (room.url, room.is_open, ana.connect(name=None)) == (url, True, "in")
    assert ana.door["title"] != "2. Two dice"
    assert room.work is not work
    assert screen(teacher(room.teacher_url))["activity"]["frame"]["shown"]["tab"] == "rolls"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"what": 7}, "Host a lesson's name"),
        ({"what": mj.quiz("two-dice")}, "Host a lesson's name"),
        ({"what": "two-dise"}, "Did you mean 'two-dice'"),
        ({"what": "missing.ipynb"}, "missing.ipynb"),
        ({"what": "faulty.ipynb"}, "ZeroDivisionError"),
        ({"what": "hosting.ipynb"}, "A lesson cannot host"),
        ({"port": "80"}, "port must be a whole number"),
        ({"port": 70_000}, "port must be a whole number"),
        ({"address": "school.test"}, "address is where pupils reach your proxy"),
        ({"folder": 7}, "folder is a name or a path"),
        ({"folder": " "}, "folder is a name or a path"),
        ({"folder": "faulty.ipynb"}, "Work cannot be kept in"),
    ],
)
def test_a_mistake_leaves_the_running_class_as_it_was(given, said):
    room = host_game()
    url, ana = room.url, join(room.url, "Ana")
    notebook("faulty.ipynb", "1 / 0")
    notebook("hosting.ipynb", "import monojr_widget as mj\nmj.host('two-dice', port=0)")
    with pytest.raises(ValueError, match=said):
        mj.host(**{"what": mj.Game(), "folder": "7B", "port": 0} | given)
    assert (room.url, room.people, list(room.seats)) == (url, {"Ana": True}, ["Ana", "Ben"])
    ana.close()


def test_a_stated_port_must_be_free():
    room = host_game()
    url, ana = room.url, join(room.url, "Ana")
    with taken_port() as port:
        for folder in ("7B", "8C"):
            with pytest.raises(ValueError, match=f"Port {port} cannot be used"):
                host_game(folder, port)
    assert (room.url, room.people) == (url, {"Ana": True})
    assert host_game("8C").code != room.code  # the failure has let go of that folder
    room.open()
    last = port_of(room)
    assert host_game("7B", port) is room
    assert (port_of(room), answers("127.0.0.2", port), answers("127.0.0.2", last)) == (
        *(port, True, False),
    )
    ana.url = room.url
    assert ana.connect(name=None) == "in"


def test_a_game_that_cannot_begin_gives_way_to_the_last_one():
    room, game = host_game(), mj.Game("classic", 3)
    mj.host(game, folder="8C", port=0)
    with pytest.raises(ValueError, match="another folder"):
        mj.host(game, folder="7B")
    assert list(room.seats) == ["Ana", "Ben"]
    assert join(room.url, "Ana").door["kind"] == "table"
    with pytest.raises(ValueError, match="another folder"):
        mj.host(game, folder="9D", port=0)
    assert host_game("9D").people == {}


def test_with_no_stated_port_it_takes_the_last_or_else_the_next_that_is_free(monkeypatch):
    with taken_port() as usual:
        monkeypatch.setattr(ports, "USUAL_PORT", usual)
        room = host_game(port=None)
        port, code = port_of(room), room.code
        assert usual < port < usual + ports.SPARE_PORTS
        join(room.url, "Ana")
        room.open()
    restart()
    room = host_game(port=None)
    assert (port_of(room), room.code, room.is_open) == (port, code, False)
    view = teacher(room.teacher_url)
    screen(view, returning=True, moved=False)
    room.open()
    screen(view, returning=False)
    restart()
    assert port_of(host_game(port=0)) == port
    restart()
    with socket.create_server(("127.0.0.1", port)):
        screen(teacher(host_game(port=None).teacher_url), returning=True, moved=True)


def test_the_next_class_takes_the_place_of_the_last_on_their_one_port(monkeypatch):
    with taken_port() as usual:
        monkeypatch.setattr(ports, "USUAL_PORT", usual)
    lesson = notebook("mine.ipynb", "1")
    game, first = host_game("table"), mj.host(lesson, folder="7B")
    first.open()
    with pytest.raises(ValueError, match="ZeroDivisionError"):
        mj.host(notebook("faulty.ipynb", "1 / 0"), folder="8C")
    assert first.is_open
    second = mj.host(lesson, folder="8C")
    assert (repr(first), port_of(second), answers("127.0.0.2", usual)) == (
        *("Room: stopped.", usual, False),
    )
    assert answers("127.0.0.1", port_of(game))


SCRIPT = """
import sys, monojr_widget as mj
print(mj.host("two-dice", folder="7B", port=0).url, flush=True)
sys.stdin.read()
"""


def test_a_room_with_no_name_runs_until_its_program_ends_and_keeps_its_folder_till_then():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", SCRIPT], text=True, **pipes) as program:
        ana = join(program.stdout.readline().strip(), "Ana")
        ana.frame("lesson")
        with pytest.raises(ValueError, match="Another notebook or program is hosting"):
            host_game()
        assert program.communicate(timeout=60) == ("", "")
    assert program.returncode == 0
    url = host_game().url
    gc.collect()
    assert join(url, "Ana").door["state"] == "taken"


@pytest.mark.parametrize("variable", ["COLAB_RELEASE_TAG", "BINDER_SERVICE_HOST", None])
def test_where_nobody_could_join_it_points_to_hand_ins(monkeypatch, variable):
    game = mj.Game()
    with monkeypatch.context() as patch:
        if variable:
            patch.setenv(variable, "1")
        else:
            patch.setattr(sys, "platform", "emscripten")
        with pytest.raises(ValueError, match=r"connect to.*press Hand in"):
            mj.host(game, port=0)
    assert list(Path().iterdir()) == []


def test_a_cell_looks_after_the_people():
    room = host_game()
    ana, cy = join(room.url, "Ana"), join(room.url, "Batman")
    room.rename("batman", "Cy")
    room.give_seat("Ben", "Cy")
    assert room.seats == {"Ana": "Ana", "Ben": "Cy"}
    room.remove("Cy")
    assert (room.people, cy.connect()) == ({"Ana": True}, "removed")
    room.bring_back("Cy")
    room.lock()
    assert (cy.connect(), join(room.url, "Di").door["state"]) == ("in", "name")
    with pytest.raises(ValueError, match="Nobody called 'Di' has joined"):
        room.remove("Di")
    with pytest.raises(ValueError, match="That is for a lesson"):
        room.pause()

    for answer, state in ((room.refuse, "refused"), (room.let_in, "in")):
        new = join(room.url, "Ana", hello=BACK)
        assert room.requests == {new.door["check"]: "Ana"}
        answer(new.door["check"])
        assert (
            new.until(lambda new=new: new.door["state"] != "waiting" and new.door)["state"] == state
        )
    ana.until(lambda: ana.door["state"] == "moved")
    with pytest.raises(ValueError, match="No device that is waiting shows 47"):
        room.let_in(47)


def test_letting_all_in_passes_over_any_that_need_a_warning():
    room = host_game()
    old = {name: join(room.url, name) for name in ("Ana", "Ben", "Cy", "Di")}
    for name in ("Ben", "Cy", "Di"):
        old[name].close()
    view = teacher(room.teacher_url)
    screen(view, here=1)
    new = [join(room.url, name, hello=BACK) for name in ("Ana", "Ben", "Cy", "Cy")]
    view.until(lambda: len(view.frame("host")["requests"]) == len(new))
    seen = view.frame("host")["requests"]
    assert [(each["here"], each["plain"]) for each in seen] == [
        *((True, False), (False, True), (False, False), (False, False))
    ]
    new.append(join(room.url, "Di", hello=BACK))  # after she had read the list
    assert view.act("host", "admitAll", [each["id"] for each in seen])["error"] is None
    assert [each.person.name for each in room._room.door.requests] == ["Ana", "Cy", "Cy", "Di"]


def test_hidden_names_are_not_sent():
    room = mj.host("two-dice", port=0)
    devices = [join(room.url, "Zebedee"), join(room.url, "Zebedee", hello=BACK)]
    room._room.warn(None, "Zebedee's work could not be saved.")
    room.hide_names()
    view = teacher(room.teacher_url)
    frame = screen(view, people=None, warnings=["…'s work could not be saved."])
    assert frame["requests"][0]["number"] == devices[1].door["check"]
    assert "Zebedee" not in "".join(view.received)
    assert view.act("host", "hide", False)["error"] is None
    assert screen(view, warnings=room.warnings)["requests"][0]["name"] == "Zebedee"


def test_the_address_follows_the_network(networks):  # noqa: F811
    room = host_game()
    view, port = teacher(room.teacher_url), port_of(room)
    screen(view, reach="computer", invitation=None)
    networks[:] = [Network(Kind.UNLIKELY, "docker0", "127.0.0.3")]
    room.open()
    screen(view, reach="network", network=None, invitation=None)
    assert "does not seem to be on Wi-Fi" in repr(room)
    networks.insert(0, Network(Kind.WIRED, "eth0", "127.0.0.4"))
    assert screen(view, network="127.0.0.4")["invitation"]["address"] == f"127.0.0.4:{port}"
    room.open(network="127.0.0.3")
    assert urlsplit(room.url).hostname == "127.0.0.3"
    with pytest.raises(ValueError, match=r"It has: 127\.0\.0\.4, 127\.0\.0\.3"):
        room.open(network="127.0.0.9")


def test_behind_a_proxy_the_link_is_the_public_one():
    room = host_game(address="https://school.test/maths")
    assert room.url.startswith(f"https://school.test/maths/#{room.code}")
    frame = screen(teacher(room.teacher_url), proxied=True, reach="computer")
    assert (frame["invitation"]["address"], frame["link"]) == (
        "https://school.test/maths/",
        room.url,
    )
    room.close()
    room.open(everywhere=False)
    assert room.url.startswith("https://school.test/maths/#")
    assert host_game().url.startswith("http://127.0.0.1:")


def test_it_says_when_nobody_has_come_and_folds_when_all_have(monkeypatch):
    room = host_game()
    view, herself = teacher(room.teacher_url), join(room.url, "Me")
    room.open()
    screen(view, reach="network", attendance="arriving", here=1)
    let_time_pass(monkeypatch)
    screen(view, attendance="unreached")
    ana = join(room.url, "Ana", header=["X-Forwarded-For: 192.0.2.1"])  # as if from elsewhere
    screen(view, attendance="settled", here=2)
    for each in (herself, ana):
        each.close()
    screen(view, attendance="arriving", here=0)


def test_a_saved_notebook_would_not_hold_the_secret():
    room = host_game()
    shown, secret = room._repr_mimebundle_(), urlsplit(room.teacher_url).fragment
    saved = json.dumps([shown, room._shown.get_state()])
    assert (room.code in saved, secret in saved) == (True, False)
    room._shown.close()
