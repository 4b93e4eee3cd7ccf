"""Part of a lab is sent only what it shows, and takes only what its controls can do."""

import json

import pytest

import monojr_widget as mj
from monojr_widget.presenters.lab.actions import ACTIONS
from monojr_widget.presenters.lab.part import DRAW_FIRST, ELSEWHERE
from tests.widget.test_lab_widget import Page


@pytest.mark.parametrize(
    ("parts", "mystery", "taken"),
    [
        (["predict"], False, {"predict"}),
        (["roll"], False, {"roll"}),
        (["tap"], False, {"tap", "undo"}),
        (["roll", "tap"], False, {"roll", "tap", "undo", "real"}),
        (["events"], False, {"mark"}),
        (["reveal"], False, {"reveal"}),
        (["roll", "reveal"], True, {"roll", "test", "reveal"}),
    ],
)
def test_any_other_action_is_refused(parts, mystery, taken):
    page = Page(mj.dice(mystery=mystery).show(*parts))
    refused = {action for action in ACTIONS if page.send(action)["error"] == ELSEWHERE}
    assert set(ACTIONS) - refused == taken | {"bringBack", "keepThis"}


def test_events_has_no_condition_and_no_list():
    dice = mj.dice()
    Page(dice).do("mark", {"part": "given", "name": "double"})
    page = Page(dice.show("events"))
    for form in [{"part": "given", "cell": 1}, {"part": "event", "name": "total-7"}]:
        assert page.send("mark", form)["error"] == ELSEWHERE
    dice.reveal()
    board = page.do("mark", {"part": "event", "cell": 1})["board"]
    assert (board["given"]["cells"], "1/36" in json.dumps(board["facts"])) == ([], True)


@pytest.mark.parametrize("mystery", [False, True])
@pytest.mark.parametrize("part", ["predict", "roll"])
def test_a_reveal_in_a_later_step_shows_nothing_in_an_earlier_one(part, mystery):
    dice = mj.dice(mystery=mystery, seed=918273)
    page = Page(dice.show(part))
    before = page.widget._frame | {"predicts": False}
    dice.reveal()
    assert page.widget._frame == before
    assert "918273" not in page.everything


def test_a_prediction_is_drawn_with_no_rolls_in_sight_and_stays_after_the_reveal():
    dice = mj.dice()
    page, later = Page(dice.show("predict")), Page(dice.show("reveal"))
    page.do("predict", [[7, 0.25]])
    before = page.everything
    dice.roll(30)
    Page(dice).pool("Ana,Ben\n12,8\n9,4\n7,7")
    assert page.everything == before
    chart = later.do("reveal", True)["totals"]["chart"]
    assert chart["prediction"][5] == 0.25
    assert (sum(chart["rolled"]["counts"]), chart["exact"][5]) == (30, 1 / 6)
    assert "stays as it was" in page.send("predict", [[7, 0.17]])["error"]


def test_rolls_stop_at_the_limit_and_real_ones_are_counted_apart():
    dice = mj.dice()
    page = Page(dice.show("roll", "tap", up_to=12))
    page.do("roll", 10)
    for times in (10, 10_000):
        assert page.send("roll", times)["error"] == "There is room for only 2 more rolls."
    assert page.do("roll", 2)["rolls"] == 12
    for _ in range(12):
        page.do("tap", [3, 4])
    for message in [("roll", 1), ("tap", [1, 1])]:
        assert page.send(*message)["error"] == "You have your 12 rolls. That is enough."
    assert dice.throws == [(3, 4)] * 12


def test_a_part_with_one_source_of_rolls_shows_that_one():
    dice = mj.dice()
    rolling, tapping = Page(dice.show("roll")), Page(dice.show("tap"))
    rolling.do("roll", 10)
    tapping.do("tap", [1, 2])
    frames = [page.widget._frame for page in (rolling, tapping)]
    assert [(frame["real"], frame["rolls"]) for frame in frames] == [(False, 10), (True, 1)]


def test_work_that_the_whole_lab_set_aside_can_be_brought_back(tmp_path):
    dice = mj.dice(autosave=tmp_path / "rolls.json")
    dice.roll(30)
    dice.start_afresh()
    page = Page(dice.show("roll"))
    keeping = page.widget._frame["keeping"]
    assert keeping["saved"]
    assert page.do("bringBack", keeping["earlier"][0]["id"])["rolls"] == 30


@pytest.mark.parametrize(
    ("show", "said"),
    [
        (lambda: mj.dice().show(), 'Say which parts of the lab to show: "predict", "roll"'),
        (lambda: mj.dice().show("rol"), "cannot be 'rol'.*roll"),
        (lambda: mj.dice().show(["roll"]), "A part of the lab cannot be"),
        (lambda: mj.dice().show("roll", up_to=0), "up_to"),
        (lambda: mj.dice().show("predict", up_to=30), 'needs the part "roll" or "tap"'),
        (lambda: mj.dice(mystery=True).show("tap"), "Only the computer"),
    ],
)
def test_a_part_that_makes_no_sense_is_refused(show, said):
    with pytest.raises(ValueError, match=said):
        show()


def test_a_part_that_asks_for_bars_gives_nothing_away_before_one_is_drawn():
    page = Page(mj.dice().show("predict", "roll", "tap", "reveal"))
    for message in [("roll", 10_000), ("tap", [3, 4]), ("reveal", True)]:
        assert page.send(*message)["error"] == DRAW_FIRST
    page.do("predict", [[7, 0.25]])
    assert page.do("roll", 10)["rolls"] == 10
    assert page.do("reveal", True)["revealed"]


def test_another_mystery_follows_the_reveal_and_the_last_one_is_kept(tmp_path):
    page = Page(mj.dice(1, mystery=True, autosave=tmp_path / "die.json").show("roll", "reveal"))
    assert not page.do("roll", 10)["another"]
    assert page.do("reveal", True)["another"]
    frame = page.do("afresh")
    assert (frame["rolls"], frame["revealed"], frame["another"]) == (0, False, False)
    assert page.do("bringBack", frame["keeping"]["earlier"][0]["id"])["rolls"] == 10


@pytest.mark.parametrize("how", [{}, {"mystery": 7}, {"mystery": True, "seed": 7}])
def test_dice_that_would_be_the_same_again_offer_no_others(how):
    page = Page(mj.dice(1, **how).show("roll", "reveal"))
    assert not page.do("reveal", True)["another"]
    assert page.send("afresh")["error"] == ELSEWHERE
