"""monojr-class as a process: started, killed, and run again."""

import os
import resource
import socket
import subprocess
from contextlib import suppress
from functools import partial
from itertools import product

import pytest
from websocket import WebSocketException

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.gathering import gather
from tests.server.client import join, teacher
from tests.server.command import PROGRAM, ROLLING, Command, write_lesson

PRESSES = 14


def lab_of(pupil):
    items = pupil.until(lambda: pupil.views["lesson"].get("items"))
    return next(each["view"] for each in items if each["kind"] == "lab")


def rolls_on_show(pupil):
    return pupil.frame(lab_of(pupil))["rolls"]


def rolls_in(folder):
    hand_ins = (each.hand_in for each in gather(folder).hand_ins)
    return {each.name: each.labs[0].computer.counts.total() for each in hand_ins}


def rolls_after(presses):
    """A press that was not yet acknowledged may have counted too."""
    return [2**each - 1 for each in range(presses, PRESSES + 1)]


def test_all_that_was_acknowledged_outlives_a_kill_and_none_of_it_twice(tmp_path):
    write_lesson(tmp_path / "rolls.ipynb", ROLLING)
    with Command(tmp_path, "rolls.ipynb", "--folder=7B", "--port=0", "--no-browser") as first:
        link = first.joining_link()
        pupils = {name: join(link, name) for name in ("Ana", "Ben", "Cy")}
        # Each press rolls another power of two, so a total says exactly which presses counted.
        labs = {pupil: lab_of(pupil) for pupil in pupils.values()}
        for press, pupil in product(range(PRESSES), labs):
            pupil.send(labs[pupil], "roll", 2**press)
        for pupil in pupils.values():
            pupil.until(partial(pupil.replies.get, "1"))
        first.process.kill()
        assert first.process.communicate(timeout=60)[0] == ""  # its lesson's process ends too
    acknowledged, on_disk = {}, rolls_in(tmp_path / "7B")
    for name, pupil in pupils.items():
        with suppress(ConnectionError, WebSocketException):
            pupil.until(lambda: False)
        assert [each for each in pupil.replies.values() if each["error"]] == []
        acknowledged[name] = len(pupil.replies)
        assert on_disk[name] in rolls_after(acknowledged[name])

    with Command(tmp_path, "--no-browser") as again:
        assert (again.link, again.joining_link()) == (first.link, link)
        shown = {}
        for name, pupil in pupils.items():
            assert pupil.connect(name=None) == "in"
            shown[name] = rolls_on_show(pupil)
            assert shown[name] in rolls_after(acknowledged[name])
            assert pupil.act(labs[pupil], "roll", 1)["error"] is None
        assert rolls_in(tmp_path / "7B") == {name: rolls + 1 for name, rolls in shown.items()}
        assert mj.read_work(tmp_path / "7B").pupils == list(pupils)
        assert again.stop() == "\nStopped. Run this again to carry on.\n"
        assert again.process.returncode == 0


def test_it_opens_her_browser_runs_once_in_a_folder_and_outgrows_a_macs_limit(tmp_path):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    as_on_a_mac = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (256, most))
    environment = os.environ | {"BROWSER": "echo Opened %s"}
    with Command(tmp_path, "--port=0", env=environment, preexec_fn=as_on_a_mac) as command:
        assert command.process.stdout.readline() == f"Opened {command.link}\n"
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", command.port))
        waiting = [socket.create_connection(("127.0.0.1", command.port)) for _ in range(400)]
        screen = teacher(command.link)
        assert screen.until(lambda: screen.views["host"])["chooser"]["classes"] == []
        for each in waiting:
            each.close()

        second = subprocess.run(PROGRAM, cwd=tmp_path, capture_output=True, text=True)
        assert second.returncode == 1
        assert second.stderr.endswith(f"in this folder. Your screen is at:\n{command.link}\n")


def test_it_opens_to_the_room_only_when_asked_and_says_so(tmp_path):
    with Command(tmp_path, "--port=0", "--no-browser", "--open") as command:
        socket.create_connection(("127.0.0.2", command.port)).close()
        assert "It is open to the room" in command.printed
