"""Copies of the lessons are run, since a lesson saves the pupil's work beside itself."""

import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

import monojr_widget as mj
from monojr_widget.api.teaching.prediction import Experiment, Prediction
from tests.lessons.running import run_all, shown_by_id
from tests.lessons.test_notes import LESSONS, NOTEBOOKS, TEMPLATE, read
from tests.widget.cards import Card

NO_CODE = [lesson for lesson in LESSONS if read(lesson).metadata.monojr.page]
NOT_ON_A_PAGE = r"\b(above|below|further up|down the page|Run All|menu|cell|kernel|code)\b"


def cards(shown, kind):
    return [Card(each) for each in shown if type(each).__name__ == kind]


def as_text(shown):
    return [(repr(each), hasattr(each, "_lab") and each._lab.counts) for each in shown]


@pytest.mark.parametrize(
    "name",
    [
        *(f"lessons/{each}" for each in LESSONS),
        f"teacher/template/{TEMPLATE}",
        "teacher/pool-the-class",
        "teacher/host-a-class",
    ],
)
def test_a_notebook_runs_and_leaves_just_one_folder(name, tmp_path):
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert [path.name for path in tmp_path.iterdir()] == ["my-work"]


@pytest.mark.parametrize("lesson", [*NO_CODE, TEMPLATE])
def test_the_words_are_true_on_a_page_as_well(lesson, tmp_path, monkeypatch):
    """An experiment whose prediction is in an earlier step names that step."""
    monkeypatch.chdir(tmp_path)
    shown, step, words, asked_in = shown_by_id(lesson), "", "", {}
    for cell in read(lesson).cells:
        if cell.cell_type == "markdown" and "notebook-only" not in cell.metadata.get("tags", ()):
            assert not re.search(NOT_ON_A_PAGE, cell.source), cell.source
            if heading := re.match("## (.*)", cell.source):
                step, words = heading[1], ""
            words += cell.source
        match shown.get(cell.id):
            case Prediction() as guess:
                asked_in[guess._prediction.id] = step
            case Experiment() as buttons:
                place = asked_in[buttons._experiment.prediction.id]
                assert place == step or f"in *{place}*" in words, step


@pytest.mark.parametrize("lesson", [*NO_CODE, TEMPLATE])
def test_run_all_shows_no_result_and_a_restart_keeps_every_one(
    lesson, tmp_path, monkeypatch, capsys
):
    (tmp_path / "first").mkdir()
    monkeypatch.chdir(tmp_path / "first")
    shown = run_all(lesson)
    kinds = {type(each).__name__ for each in shown}
    assert kinds <= {
        "Quiz",
        "Question",
        "WrittenQuestion",
        "Prediction",
        "Experiment",
        "LabPart",
        "Game",
    }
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
        elif hasattr(each, "_lab"):
            mj.Dice(each._lab).roll()
    worked = as_text(shown)

    shutil.copytree(tmp_path / "first", tmp_path / "restarted")
    monkeypatch.chdir(tmp_path / "restarted")
    again = run_all(lesson)
    assert as_text(again) == worked != blank
    Card(again[0]).do("afresh")
    assert as_text(again) == as_text(run_all(lesson)) == blank
