"""Copies of the lessons are run, since a lesson saves the pupil's work beside itself."""

import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from tests.lessons.running import run_all
from tests.lessons.test_notes import LESSONS, NOTEBOOKS
from tests.widget.cards import Card

NO_CODE = [lesson for lesson in LESSONS if lesson[0] not in "67"]


def cards(shown, kind):
    return [Card(each) for each in shown if type(each).__name__ == kind]


def as_text(shown):
    return [(repr(each), getattr(each, "counts", None)) for each in shown]


@pytest.mark.parametrize(
    "name", [*(f"lessons/{each}" for each in LESSONS), "teacher/pool-the-class"]
)
def test_a_notebook_runs_and_leaves_just_one_folder(name, tmp_path):
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert [path.name for path in tmp_path.iterdir()] == ["my-work"]


@pytest.mark.parametrize("lesson", NO_CODE)
def test_run_all_shows_no_result_and_a_restart_keeps_every_one(
    lesson, tmp_path, monkeypatch, capsys
):
    (tmp_path / "first").mkdir()
    monkeypatch.chdir(tmp_path / "first")
    shown = run_all(lesson)
    kinds = {type(each).__name__ for each in shown}
    assert kinds <= {"Quiz", "Question", "Prediction", "Experiment", "Dice", "Game"}
    assert capsys.readouterr().out == ""
    blank, experiments = as_text(shown), cards(shown, "Experiment")
    assert not any(card["results"] for card in experiments)

    (name,) = cards(shown, "Quiz")
    name.do("name", "Ana")
    for card in cards(shown, "Prediction"):
        card.do("predict", (*card["choices"], "7")[0])
    for card in experiments:
        for button in card["buttons"]:
            card.do("test", button["id"])
        assert len(card["results"]) == len(card["buttons"])
    for each in shown:
        if hasattr(each, "roll"):
            each.roll()
    worked = as_text(shown)

    shutil.copytree(tmp_path / "first", tmp_path / "restarted")
    monkeypatch.chdir(tmp_path / "restarted")
    again = run_all(lesson)
    assert as_text(again) == worked != blank
    Card(again[0]).do("afresh")
    assert as_text(again) == as_text(run_all(lesson)) == blank
