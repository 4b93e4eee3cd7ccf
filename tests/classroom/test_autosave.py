"""A lab's work survives a rerun and a restart. A copy of its file stands for a new kernel."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.widget.test_lab_widget import Page, sizes

pytestmark = pytest.mark.usefixtures("folder")


def restarted(name, **arguments):
    return mj.dice(**arguments, autosave=shutil.copy(name, "restarted.json"))


@pytest.mark.parametrize(
    "arguments",
    [{}, {"count": 3, "seed": 2**63}, {"count": 1, "mystery": True}, {"sides": 4, "mystery": 7}],
    ids=str,
)
def test_everything_on_the_page_comes_back_and_the_rolls_carry_on(arguments):
    dice = mj.dice(**arguments, autosave="rolls.json")
    page, count = Page(dice), arguments.get("count", 2)
    page.do("predict", [[4, 0.25]])
    page.do("roll", 7)
    page.do("roll", 100)
    for face in (1, 4, 2):
        page.do("tap", [face] * count)
    page.do("undo")
    page.do("tap", [3] * count)
    page.do("mark", {"part": "event", "cell": 2})
    page.do("mark", {"part": "given", "cell": 2})
    page.do("reveal", True)
    again = restarted("rolls.json", **arguments)
    assert Page(again).everything == page.everything
    assert again.roll(20) == dice.roll(20)
    assert again.counts == dice.counts


def test_a_rerun_cell_and_the_lab_that_it_made_before_are_one(folder):
    first = mj.dice(autosave="rolls.json")
    first.roll(5)
    second = mj.dice(autosave="rolls.json")
    first.roll(2)
    assert sum(second.counts.values()) == 7
    assert [path.name for path in folder.iterdir()] == ["rolls.json"]


def test_deleting_the_file_starts_afresh(folder):
    (first := mj.dice(autosave="rolls.json")).roll(5)
    (folder / "rolls.json").unlink()
    assert (mj.dice(autosave="rolls.json").counts, bool(first.counts)) == ({}, True)


def test_what_another_program_wrote_is_kept(folder):
    dice = mj.dice(autosave="rolls.json")
    (folder / "rolls.json").write_text("theirs")
    with pytest.warns(UserWarning, match=r"now writes rolls-1\.json"):
        dice.roll(4)
    assert (folder / "rolls.json").read_text() == "theirs"
    assert restarted("rolls-1.json").counts == dice.counts


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "monojr-record"}, "holds something else"),
        ({"version": 99}, "newer release"),
        ({"arguments": {"count": 3}}, "other arguments"),
        ({"rolls": 10**9}, "damaged.*rolls must be"),
        ({"taps": [[7, 1]]}, "damaged.*A face"),
        ({"event": None}, "damaged"),
        ({"id": 7}, "damaged"),
        ({"sealed": "AAAA"}, "damaged"),
    ],
    ids=str,
)
def test_a_file_that_is_not_this_labs_is_refused_and_left_alone(folder, change, cause):
    mj.dice(autosave="rolls.json")
    text = json.dumps(json.loads((folder / "rolls.json").read_text()) | change)
    (folder / "rolls.json").write_text(text)
    with pytest.raises(mj.RecordError, match=cause):
        mj.dice(autosave="rolls.json")
    assert (folder / "rolls.json").read_text() == text


def test_a_file_of_version_1_opens_whole():
    frozen = shutil.copy(Path(__file__).parents[1] / "records/dice-format-1.json", "rolls.json")
    dice = mj.dice(autosave=frozen)
    page = Page(dice)
    frame, results = page.widget._frame, page.widget._class
    assert (dice.counts, frame["revealed"]) == ({3: 1, 12: 1}, True)
    assert frame["totals"]["chart"]["prediction"][5] == 0.25
    assert frame["board"]["event"]["name"] == "double"
    assert page.do("real", False)["code"] == "2D6-2JDME-A6ZT0-PTWP"
    assert sizes(results) == {"Red": 30, "Ana": 2, "Cy": 2}
    assert results["problems"][0] == "unclear.csv is not counted yet."


def test_a_copy_leaves_the_file_to_the_original():
    pickle.loads(pickle.dumps(mj.dice(autosave="rolls.json"))).roll(5)
    assert restarted("rolls.json").counts == {}
