"""The example homework is released, answered and marked by nbgrader itself."""

import csv
from pathlib import Path

import nbformat
import pytest

import monojr_widget as mj
from monojr_widget import cli


def nbgrader(command, *arguments):
    """Its own commands, but in this process, since it takes seconds to import."""
    from nbgrader.apps import AutogradeApp, ExportApp, GenerateAssignmentApp

    apps = {"generate_assignment": GenerateAssignmentApp, "autograde": AutogradeApp}
    app = {**apps, "export": ExportApp}[command]()
    app.initialize(list(arguments))
    app.start()


def hand_in(course, student, typed_id, first, second):
    notebook = nbformat.read(course / "release/homework/homework.ipynb", as_version=4)
    for cell in notebook.cells:
        assert ".answer" not in cell.source
        for name, value in {"student": typed_id, "first": first, "second": second}.items():
            cell.source = cell.source.replace(f'{name} = ""', f"{name} = {value!r}")
    folder = course / "submitted" / student / "homework"
    folder.mkdir(parents=True)
    nbformat.write(notebook, folder / "homework.ipynb")


@pytest.mark.filterwarnings("ignore:Object of type")  # between nbgrader and SQLAlchemy
def test_right_homework_gets_full_marks_and_a_copied_answer_gets_none(tmp_path, monkeypatch):
    cli.copy_notebooks(tmp_path)
    course = tmp_path / "teacher/grading"
    monkeypatch.chdir(course)
    monkeypatch.setenv("PYTHONPATH", str(Path(mj.__file__).parents[1]))
    for name in ("JUPYTER_CONFIG_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    nbgrader("generate_assignment", "homework")
    # Worked by hand. Ben gets his own first question right, and copies Ana's ID and her second.
    hand_in(course, "ana", "ana", "10/512", "2/6")
    hand_in(course, "ben", "ana", "25/216", "2/6")
    nbgrader("autograde", "homework")
    nbgrader("export")
    with (course / "grades.csv").open() as file:
        marks = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert marks == {"ana": 3, "ben": 1}
