"""Labs of version 2, whose questions name their events in words. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.view.lab import event
from tests.widget.test_lab_widget import Page

FILES = Path(__file__).parent / "repeats-format-2"
# What that version gave for each question: its first three counts, and those after 100 more runs.
GAVE = {
    1: [
        (("count", "even"), [0, 0, 0], [0, 1, 7]),
        (("wait", "over-3"), [8, 3, 0], [63, 29, 9]),
        (("race", "odd", "total-6"), [12, 0], [107, 5]),
    ],
    2: [
        (("count", "double"), [0, 3, 4], [15, 47, 29]),
        (("wait", "first-6"), [2, 0, 0], [18, 12, 13]),
        (("count", "any-6"), [0, 0, 5], [1, 11, 32]),
        (("race", "every"), [0, 0, 0], [0, 0, 4]),
        (("race", "over-8", "total-7"), [9, 5], [85, 29]),
        (("mean",), [0, 1, 1], [0, 1, 1]),
    ],
    3: [
        (("wait", "alike"), [0, 0, 1], [3, 3, 4]),
        (("count", "any-6"), [0, 0, 1], [1, 4, 15]),
        (("race", "even", "odd"), [7, 5], [50, 62]),
    ],
}


def opened(count, source, path):
    return Page(mj.dice(count, seed=7, autosave=shutil.copy(source, path)))


@pytest.mark.parametrize("count", GAVE)
def test_each_question_keeps_its_work_and_its_seeded_runs_in_any_wording(
    count, tmp_path, monkeypatch
):
    monkeypatch.setattr(event, "_LABELS", dict.fromkeys(event._LABELS, ("reworded",)))
    opened(count, FILES / f"{count}-dice.json", tmp_path / "a.json")
    page = opened(count, tmp_path / "a.json", tmp_path / "b.json")
    for number, (question, kept, later) in enumerate(GAVE[count]):
        form = dict(zip(("kind", "event", "rival"), question, strict=False))
        repeat = page.do("question", form)["repeat"]
        chart = repeat["figure"]["chart"]
        assert (repeat["runs"], chart["prediction"][0]) == (10 + number, (number + 1) / 10)
        assert chart["rolled"]["counts"][:3] == kept
        assert page.do("run", 100)["repeat"]["figure"]["chart"]["rolled"]["counts"][:3] == later


def test_it_is_saved_again_with_ids_and_shown_in_the_same_words(tmp_path):
    page = opened(1, FILES / "1-dice.json", tmp_path / "a.json")
    saved = json.loads((tmp_path / "a.json").read_text())
    assert saved["version"] == 3
    assert saved["attempts"][-1]["question"] == ["race", "odd", "total-6", 5]
    title = page.widget._frame["repeat"]["figure"]["title"]
    assert title == "Which comes up 5 times first: an odd number, or a roll of 6?"


def test_the_runs_of_an_unknown_event_are_not_given_to_another(tmp_path):
    path = tmp_path / "a.json"
    path.write_text((FILES / "2-dice.json").read_text().replace("a first die of 6", "a prime"))
    with pytest.raises(mj.RecordError, match=r"no question \['wait', 'a prime'"):
        mj.dice(2, seed=7, autosave=path)
