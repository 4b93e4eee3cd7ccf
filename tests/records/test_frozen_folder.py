"""A folder that two tabs split in format 1, and a mystery in format 2. Never regenerate them."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.classroom.kernels import keeping, new_kernel, quiz_tab
from tests.widget.cards import Card

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "split-format-1", tmp_path / "work"))


def mystery(path="mystery.json"):
    new_kernel()
    return mj.dice(1, weights=[1, 1, 1, 1, 1, 37], mystery=True, autosave=path)


def test_one_press_joins_a_pupils_two_sheets():
    quiz = quiz_tab()
    other = keeping(quiz)["other"]
    assert (quiz.answers, other["button"]) == ({1: "1/9"}, "Add its answers")
    Card(quiz).do("bringBack", other["id"])
    again = quiz_tab()
    assert (again.answers, keeping(again)["other"]) == ({1: "1/9", 2: "1/6", 3: "1/4"}, None)


def test_the_richer_lab_is_offered_until_one_is_chosen():
    for _ in range(2):
        die = mystery()
        assert (die.counts, "(30 rolls)" in keeping(die)["other"]["said"]) == ({2: 1, 6: 1}, True)
    Card(die).do("keepThis")
    die = mystery()
    assert keeping(die)["other"] is None
    die.bring_back()
    die.reveal()
    assert (die.counts, die.totals[6]) == ({1: 1, 2: 1, 6: 28}, Fraction(37, 42))


def test_opening_a_mystery_seals_its_copies_too():
    mystery()
    assert ["weights" in path.read_text() for path in Path().glob("mystery*")] == [False, False]


def test_a_mystery_of_format_2_opens_whole():
    die = mystery(shutil.copy(HERE / "mystery-format-2.json", "sealed.json"))
    die.reveal()
    assert (die.counts, die.totals[6]) == ({1: 1, 2: 1, 6: 28}, Fraction(37, 42))
