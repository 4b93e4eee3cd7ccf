"""Nothing that a pupil can open by clicking shows a mystery's weights."""

import json

import pytest

import monojr_widget as mj
from tests.classroom.kernels import lab_tab
from tests.widget.cards import Card

pytestmark = pytest.mark.usefixtures("folder")

LOADED = {"count": 1, "weights": [1, 1, 1, 1, 1, 37], "mystery": True}


def secret_of(dice):
    dice.reveal()
    return dict(dice.totals)


def test_the_files_of_any_two_mysteries_differ_only_in_noise(folder):
    def readable(name, **arguments):
        dice = mj.dice(1, **arguments, autosave=f"{name}.json")
        for _ in range(2):
            dice.start_afresh()
            dice.roll(3)
        files = [json.loads(path.read_text()) for path in sorted(folder.glob(f"{name}*"))]
        assert len({file["sealed"] for file in files}) == 2
        noise = dict.fromkeys(["id", "tag", "aside"])
        return [file | noise | {"sealed": len(file["sealed"])} for file in files]

    fair = readable("fair", weights=[1] * 6, mystery=True)
    assert fair == readable("own", weights=[1000, 1, 1, 1, 1, 37], mystery=True, seed=1)
    assert fair == readable("random", mystery=True) == readable("numbered", mystery=7)


def test_a_mystery_is_the_same_die_after_a_restart_and_an_undo():
    die = lab_tab(count=1, sides=100, mystery=True)
    die.roll(3)
    throws, secret = die.throws, secret_of(die)
    die.start_afresh()
    again = lab_tab(count=1, sides=100, mystery=True)
    with pytest.raises(ValueError, match="mystery"):
        again.chance(1)
    again.bring_back()
    assert (again.throws, secret_of(again)) == (throws, secret)


@pytest.mark.parametrize("arguments", [{}, LOADED | {"weights": [1, 1, 1, 1, 1, 2]}])
def test_a_refusal_does_not_quote_them(arguments):
    lab_tab(**LOADED)
    with pytest.raises(mj.RecordError, match=r"rolls\.json was made with other arguments, so it"):
        lab_tab(**arguments)


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("kind", ["count", "wait", "race", "mean"])
def test_no_view_table_or_text_depends_on_them(count, kind):
    def shown(weights):
        dice = mj.dice(count, weights=weights, mystery=True, seed=1)
        page = Card(dice)
        page.do("question", {"kind": kind})
        page.do("tap", [6] * count)
        page.do("test")
        page.pool("Total\n" + f"{6 * count}\n{count}\n" * 3)
        page.do("simulate")
        refusal = page.send("revealRuns", True)["error"]
        frame = page.widget._frame | {
            "label": None,
            "work": None,
            "code": None,
        }  # each lab has its own
        texts = repr(dice), dice._repr_html_(), dice._table().rows
        return frame, page.widget._class, refusal, texts

    assert shown([1] * 6) == shown([1, 1, 1, 1, 37, 0])
