"""A live class, from its teacher's screen and cells, with pupils who have no browser."""

import json
from collections import Counter
from unittest.mock import Mock

import pytest

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.text import to_text
from monojr_widget.server.live_class import activity as live_class
from monojr_widget.server.live_class.pace import Pace, read_pace, write_pace
from monojr_widget.view.class_work.rolls import sample_labels, shared_chart
from tests import classes
from tests.server import client

PREDICT, PLAY, EXPLAIN, CHECK = 1, 2, 6, 7  # steps of two-dice, from 0
PAUSED = "Your teacher has paused the class."


class Class:
    def __init__(self, folder):
        self.folder, self.devices = folder, []
        self.room = mj.host("two-dice", folder=folder, port=0)

    @property
    def screen(self):
        screen = classes.Screen(mj.read_work())
        screen.presenter = self.room._service.activity.presenter()
        return screen

    def join(self, name, step=0):
        self.devices.append(pupil := client.join(self.room.url, name))
        pupil.frame("lesson")
        if step:
            do(pupil, "lesson", "go", step)
        return pupil

    def tapping(self, name, *rolls):
        pupil = self.join(name, PREDICT)
        do(pupil, "1.3", "predict", [[7, 0.5]])
        do(pupil, "lesson", "go", PLAY)
        for faces in rolls:
            do(pupil, "2.1", "tap", faces)
        return pupil

    def row(self, name):
        frame = self.screen.frame
        row = next(each for each in self.screen.show("grid")["rows"] if each["name"] == name)
        states = [cell["state"] for cell in row["cells"]]
        return row | frame["live"]["pupils"].get(row["pupil"], {}) | {"states": states}

    def restart(self, lesson="two-dice"):
        self.close()
        self.room = mj.host(lesson, folder=self.folder, port=0)

    def close(self):
        self.room.close()
        for each in self.devices:
            each.close()


@pytest.fixture
def ours(tmp_path):
    made = Class(tmp_path / "7B")
    yield made
    made.close()


def do(pupil, view, action, value=None):
    assert pupil.act(view, action, value)["error"] is None


def typed(pupil, text):
    return {"number": 1, "id": pupil.frame("7.1")["card"]["id"], "typed": text}


def pace(pupil, part, is_wanted=bool):
    pupil.until(lambda: is_wanted(pupil.views["pace"].get(part)))
    return pupil.views["pace"][part]


def test_she_sees_each_answer_as_it_is_made_and_no_mark_before_the_pupil_does(ours):
    ana = ours.join("Ana", CHECK)  # whose chance is that of a total of 5
    assert ours.row("Ana").items() >= {"here": True, "step": CHECK, "stuck": False}.items()
    for wrong in ("1/11", "1/12", "1/2"):
        do(ana, "7.1", "check", typed(ana, wrong))
    assert ours.row("Ana")["states"] == ["wrong", "notYet", "notYet", "notYet"]
    do(ana, "7.1", "draft", typed(ana, "1/9"))
    assert (ours.row("Ana")["states"][0], ours.row("Ana")["stuck"]) == ("unchecked", True)
    assert ours.screen.show("questions")["questions"][0]["counts"] == [["unchecked", 1]]
    assert ours.room.work.marks()[0] == ("Ana", 1, "1/9", "right", 4)  # as if it were handed in
    do(ana, "7.1", "check", typed(ana, "1/9"))
    assert (ours.row("Ana")["states"][0], ours.row("Ana")["stuck"]) == ("rightAfterTries", False)
    assert len(ours.screen.open()["times"]) == 1

    key = ours.row("Ana")["pupil"]
    ours.join("Ben")
    assert "Someone else" in ours.screen.reply("rename", {"pupil": key, "name": "ben"})["error"]
    ours.screen.act("rename", {"pupil": key, "name": "<b>Anna</b>"})
    ana.until(lambda: ana.frame("lesson")["pupil"] == "<b>Anna</b>")
    renamed = ours.row("<b>Anna</b>")
    assert (renamed["pupil"], renamed["states"][0]) == (key, "rightAfterTries")
    assert not renamed["flagged"]

    ours.screen.act("leaveOut", {"pupil": key, "out": True})
    assert ana.until(lambda: ana.door["state"] == "removed")
    assert ours.room.work.pupils == ["Ben"]
    assert ours.screen.frame["live"]["removed"] == [[key, "<b>Anna</b>"]]
    ours.screen.act("hide", True)
    for tab in ("grid", "questions", "predictions", "rolls"):
        ours.screen.show(tab)
        assert not any(name in json.dumps(ours.screen.frame) for name in ("Ann", "Ben"))
    ours.screen.act("leaveOut", {"pupil": key, "out": False})
    assert ours.room.work.marks()[0] == ("<b>Anna</b>", 1, "1/9", "right", 4)


def test_the_server_keeps_the_pace_and_loses_no_text(ours, monkeypatch):
    ana, ben = ours.join("Ana", CHECK), ours.join("Ben", EXPLAIN)
    ours.room.pause()
    assert pace(ana, "paused")
    assert ana.act("7.1", "check", typed(ana, "1/9"))["error"] == PAUSED
    assert ana.act("lesson", "go", 0)["error"] == PAUSED
    monkeypatch.setattr(live_class, "SECONDS_FOR_TEXT", float("inf"))
    do(ana, "7.1", "draft", typed(ana, "1/"))
    monkeypatch.setattr(live_class, "SECONDS_FOR_TEXT", -1)
    assert ana.act("7.1", "draft", typed(ana, "1/6"))["error"] == PAUSED
    assert ours.room.work.marks()[0].typed == "1/"
    ours.room.pause(False)

    ours.screen.act("hold", [PREDICT, PLAY])
    ben.until(lambda: ben.frame("lesson")["step"] == PLAY)
    do(ben, "6.1", "write", {"id": "winner", "typed": "It has the mo"})
    assert ours.room.work.marks()[-1].typed == "It has the mo"
    ana.until(lambda: ana.frame("lesson")["step"] == PLAY)
    assert ana.act("7.1", "check", typed(ana, "1/9"))["error"]
    assert ana.act("lesson", "go", PLAY + 1)["error"]
    do(ana, "lesson", "go", PREDICT)
    cy = ours.join("Cy")
    cy.until(lambda: cy.frame("lesson")["step"] == PREDICT)
    assert ours.room.steps == {"Ana": 2, "Ben": 3, "Cy": 2}
    ours.room.hold(None)
    do(ana, "lesson", "go", CHECK)

    monkeypatch.setattr(live_class, "write_pace", Mock(side_effect=OSError("The disk is full.")))
    assert "could not be saved" in ours.screen.reply("pause", True)["error"]
    assert ana.act("lesson", "go", 0)["error"] == PAUSED

    for steps in ([2, 1], [0, 10], [1], "12", [None, 1], [0.5, 1]):
        assert ours.screen.reply("hold", steps)["error"]
    with pytest.raises(ValueError, match="from 1 to 10, not 0"):
        ours.room.hold(0)
    assert ours.screen.frame["live"]["held"] is None


def test_the_chart_is_of_the_whole_class_and_all_outlasts_a_restart(ours):
    with pytest.raises(ValueError, match="Nobody has rolled"):
        ours.room.show_chart()
    ana = ours.tapping("Ana", [3, 4], [1, 1])
    ours.tapping("Ben", [3, 4])
    with pytest.raises(ValueError, match="Our rolls"):
        ours.room.show_chart("Their rolls")
    ours.room.show_chart("Our rolls")
    assert pace(ana, "chart")["figure"] is None  # or Ana could work out Ben's
    ours.tapping("Cy", [6, 6])
    chart = pace(ana, "chart", lambda chart: chart["figure"])
    assert chart["summary"].endswith("4 rolls from 3 pupils.")
    assert chart["figure"]["chart"]["rolled"]["counts"] == [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1]
    assert "exact" not in chart["figure"]["chart"]
    ours.screen.act("reveal", ours.screen.show("rolls")["sample"])
    pace(ana, "chart", lambda chart: "exact" in chart["figure"]["chart"])
    assert not any(name in text for text in ana.received for name in ('"Ben', '"Cy'))

    for name in ("Dev", "Eve"):
        ours.screen.act("add", [{"name": "", "text": to_text(classes.hand_in(name))}])
    ours.screen.act("leaveOut", {"pupil": ours.row("Eve")["pupil"], "out": True})
    ours.room.remove("Ben")
    ours.room.bring_back("Ben")
    ours.room.hold(3)
    ours.room.pause()
    ours.room.hide_names()
    before = ours.screen.frame
    ours.restart()
    after = ours.screen.frame
    for each in before["live"]["pupils"].values():
        each["here"] = False
    assert after == before
    assert ours.room.work.pupils == ["Ana", "Ben", "Cy", "Dev"]
    ana.url = ours.room.url
    ana.connect()
    assert ana.act("2.1", "tap", [2, 2])["error"] == PAUSED
    assert ana.views["pace"] == {"paused": True, "held": [PLAY, PLAY], "chart": chart}
    ours.room.show_chart(False)
    pace(ana, "chart", lambda chart: chart is None)

    ours.restart("is-a-six-due")
    frame = ours.screen.frame
    assert (frame["live"]["paused"], frame["live"]["held"], frame["hidden"]) == (False, None, True)
    assert [each["step"] for each in frame["live"]["pupils"].values()] == [None] * 3
    assert (frame["pupils"], frame["problems"], ours.room.work.pupils) == (3, [], [])
    assert ours.screen.open()["answers"][0]["state"] == "notYet"


def test_a_hidden_pupil_keeps_her_number_and_one_who_is_left_out_stays_out(ours):
    def numbers():
        return [(row["pupil"], row["name"]) for row in ours.screen.show("grid")["rows"]]

    def add(name):
        text = to_text(classes.hand_in(name))
        ours.screen.act("add", [{"name": "Pasted text", "text": text}])

    ours.join("Ana")
    ours.room.hide_names()
    for name in "BCDEFG":
        before = numbers()
        add(name)
        assert numbers()[:-1] == before
    assert [name for _, name in numbers()] == [f"Pupil {n}" for n in range(1, 8)]
    ours.screen.act("leaveOut", {"pupil": numbers()[1][0], "out": True})
    assert mj.read_work(ours.folder).pupils == ours.room.work.pupils == ["Ana", *"CDEFG"]


def shared(*labs):
    hand_ins = [classes.hand_in(f"Pupil {n}", labs=(lab,)) for n, lab in enumerate(labs)]
    roster = classes.read(*hand_ins)._work.roster
    key = next(iter(sample_labels(roster)))
    return shared_chart(roster, key, revealed=key)


def mystery(weights, tag):
    dice = mj.dice(1, weights=weights)._lab.dice_set
    rolls = classes.Rolls(tag, Counter({1: tag, 6: 3}))
    return classes.lab(dice=dice, computer=rolls, mystery=True, secret=True)


def test_a_shared_chart_is_the_same_whatever_the_mystery():
    low, high = [3, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 3]
    one, other = (shared(*(mystery(each, tag) for tag in (1, 2, 3))) for each in (low, high))
    assert one == other
    assert one["figure"]["chart"]["rolled"]["counts"] == [6, 0, 0, 0, 0, 9]
    assert shared(mystery(low, 1), mystery(low, 2), mystery(high, 3))["figure"] is None


def test_a_pace_that_no_longer_fits_is_put_right(tmp_path):
    write_pace(path := tmp_path / "pace.json", Pace("ours", held=(2, 8)))
    assert read_pace(path, "ours", steps=5) == Pace("ours", held=(2, 4))
    path.write_text("{", encoding="utf-8")
    assert read_pace(path, "ours", steps=5) == Pace("ours", hidden=True)
