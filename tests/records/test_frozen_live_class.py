"""A live class's folder. Never regenerate it: every release must open it, and carry on in it."""

import shutil
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.server.client import join

ZOE, BEN = "a" * 32, "b" * 32  # what their devices keep


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("live-class-format-1"), tmp_path / "7B")


def rolls_in(work):
    return [each.latest.labs[0].computer.counts.total() for each in work._work.roster.pupils]


def test_each_lesson_is_read(folder):
    work, dice = mj.read_work(folder), mj.read_work(folder / "dice-1")
    assert (work.pupils, dice.pupils, work.problems + dice.problems) == (["Zoë Li"], ["Zoë Li"], [])
    assert tuple(work.marks()[0]) == ("Zoë Li", 1, "1/12", "right", 2)
    assert rolls_in(dice) == [12]


def test_the_class_carries_on(folder):
    with mj.host("two-dice", folder=folder, port=0) as room:
        assert (room.code, room.is_locked, room.steps) == ("JP68CB", True, {"Zoë Li": 8})
        zoe, ben = (join(room.url, None, hello={"device": each}) for each in (ZOE, BEN))
        assert (zoe.frame("7.1")["card"]["status"], ben.door["state"]) == ("right", "removed")
        mj.host(mj.dice(1, mystery=True), folder=folder)
        assert zoe.connect() == "in"
        zoe.frame("0.0")
        assert zoe.act("0.0", "roll", 1)["error"] is None
        assert rolls_in(room.work) == [13]
