"""Every lesson's my-work folder, as two earlier commits wrote it. Never regenerate them.

shown.json has what each cell showed then, for each pupil in the folder, the latest first.
Those cells have ids such as cell-3, which no later cell has.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.classroom.kernels import new_kernel
from tests.lessons.running import shown_by_id
from tests.lessons.test_notes import each_lesson
from tests.widget.cards import Card

FOLDERS = sorted(Path(__file__).with_name("lessons").iterdir())


def work_in(shown):
    match type(shown).__name__:
        case "Quiz":
            return Card(shown)["name"], list(shown.answers.items())
        case "Question":
            return Card(shown)["typed"], Card(shown)["status"]
        case "Prediction":
            return Card(shown)["typed"]
        case "Experiment":
            return Card(shown)["results"]
        case "LabPart":
            return shown._lab.throws
        case "Game":
            return shown.node, shown.position.cash, list(shown.notes.items())


@each_lesson
@pytest.mark.parametrize("frozen", FOLDERS, ids=lambda folder: folder.name)
def test_each_pupils_work_opens_whole(frozen, lesson, tmp_path, monkeypatch):
    def holds_work(code):
        return lesson[0] not in "67" or code.startswith("quiz") or "autosave" in code

    shutil.copytree(frozen, tmp_path / "my-work")
    monkeypatch.chdir(tmp_path)
    pupils = json.loads((frozen / "shown.json").read_text(encoding="utf-8"))[lesson]
    for work in [*pupils, pupils[0]]:
        new_kernel()
        cells = shown_by_id(lesson, holds_work)
        shown = [each for id, each in cells.items() if id.startswith("cell-")]
        assert json.loads(json.dumps(list(map(work_in, shown)))) == work
        if pupils[1:]:
            shown[0].bring_back()
