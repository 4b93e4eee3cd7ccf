"""Labs that earlier versions saved. `expected.json` has what those versions counted in them."""

import json
import shutil
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.presenters.test_sheets import Teacher

STORED = Path(__file__).with_name("stored-labs")
EXPECTED = json.loads((STORED / "expected.json").read_text(encoding="utf-8"))


def counted(dice):
    span, groups = dice._lab.dice_set.span, dice._lab.class_rolls.pool.groups
    each = {name: " ".join(str(counts[total]) for total in span) for name, counts in groups.items()}
    return {"groups": each, "sheets": dice.sheets}


@pytest.mark.parametrize("name", EXPECTED)
def test_it_opens_with_the_same_counts_and_keeps_them_when_saved_again(tmp_path, name):
    path = Path(shutil.copy(STORED / name, tmp_path))
    dice = mj.dice(EXPECTED[name]["dice"], autosave=path)
    opened, expected = counted(dice), EXPECTED[name]
    assert [*opened["groups"].values()] == [*expected["groups"].values()]
    assert opened["sheets"] == expected["sheets"]
    # The release named a download's rolls after the whole of its file's name.
    assert {each for each in expected["groups"] if "how-often" not in each} <= {*opened["groups"]}
    dice.roll(1)
    doubts = {sheet["doubt"] for sheet in json.loads(path.read_text(encoding="utf-8"))["sheets"]}
    assert doubts <= {None, "layout", "another_tab"}
    again = mj.dice(EXPECTED[name]["dice"], autosave=shutil.copy(path, tmp_path / "again.json"))
    assert counted(again) == opened


@pytest.mark.parametrize(
    ("name", "question", "answers"),
    [
        ("open.csv", "Are these rolls, or counts?", ["Rolls", "Counts"]),
        ("Tue in book.xlsx", "Are these different rolls?", ["Yes: rolls"]),
    ],
)
def test_a_question_that_was_open_can_still_be_answered(tmp_path, name, question, answers):
    dice = mj.dice(autosave=shutil.copy(STORED / "before-two-dice.json", tmp_path))
    teacher = Teacher(dice)
    teacher.do("sheet", {"sheet": dice._lab.class_rolls.numbers_of(name)[0], "first": 0})
    assert teacher.shown["question"].endswith(question)
    assert set(answers) <= set(teacher.answers)
    teacher.answer(answers[0])
    assert dice.sheets[name] == "counted"
