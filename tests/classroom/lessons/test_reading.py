from pathlib import Path

import pytest

from monojr_widget.classroom.lessons.catalogue import built_in, notebooks_in
from monojr_widget.classroom.lessons.notebook import LessonError, name_of, read_lesson
from monojr_widget.classroom.questions.bank import BANK
from tests.classroom.lessons.notebooks import lesson_of, text, write


def test_the_built_in_lessons_are_found_by_name():
    lessons = built_in()
    assert list(lessons) == list(BANK)
    assert lessons["two-dice"].title == "2. Two dice"
    assert all(lesson.ages for lesson in lessons.values())
    assert [name for name, it in lessons.items() if not it.page] == ["markov-chain", "write-a-bot"]


def test_each_heading_begins_a_step_unless_it_is_in_a_fence_or_a_fold(tmp_path):
    fenced, folded = "```\n## no\n```", "<details>\n\n## nor this\n\n</details>"
    lesson = lesson_of(
        tmp_path,
        text(f"# *Coins*\r\nHello.\r\n## One ##\r\n{fenced}"),
        "1 + 1",
        text("## Run All", metadata={"tags": ["notebook-only"]}),
        text(f"{folded}\n\n### Small\n## `Two`"),
    )
    assert (lesson.title, lesson.ages, lesson.page) == ("Coins", "", True)
    assert [(step.title, [cell[:2] for cell in step.cells]) for step in lesson.steps] == [
        ("", [(1, "# *Coins*\nHello.")]),
        ("One", [(1, f"## One ##\n{fenced}"), (2, "1 + 1"), (4, f"{folded}\n\n### Small")]),
        ("Two", [(4, "## `Two`")]),
    ]


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("03 - Coins & Cards (v2)", "coins-cards-v2"),
        ("1.2_De\u0301s", "d\u00e9s"),
        ("100", "100"),
        ("2d6", "2d6"),
        ("पासा", "पासा"),
        ("#?", "lesson"),
    ],
)
def test_any_file_gives_a_name_fit_for_a_link(file, name):
    assert name_of(Path(f"{file}.ipynb")) == name


def test_a_folder_lists_its_own_notebooks_in_order(tmp_path):
    for file in ("10-b", "9-c", "a", "._a", ".ipynb_checkpoints/a-checkpoint", "old/d"):
        write(tmp_path / f"{file}.ipynb")
    assert list(notebooks_in(tmp_path)) == ["c", "b", "a"]
    write(tmp_path / "2 A.ipynb")
    with pytest.raises(LessonError, match=r"a\.ipynb: Its link would be 'a'.*2 A\.ipynb"):
        notebooks_in(tmp_path)


@pytest.mark.parametrize("held", ["", "[]", '{"metadata": {}, "cells": [{"source": 1}]}'])
def test_a_file_that_is_no_notebook_is_named(tmp_path, held):
    (tmp_path / "bad.ipynb").write_text(held)
    with pytest.raises(LessonError, match=r"bad\.ipynb: It is not a Jupyter notebook"):
        read_lesson(tmp_path / "bad.ipynb")


@pytest.mark.parametrize("stated", [{"page": "false"}, {"age": "8"}, {"ages": 8}])
def test_metadata_is_not_guessed_at(tmp_path, stated):
    with pytest.raises(LessonError, match="metadata must have this form"):
        lesson_of(tmp_path, monojr=stated)
