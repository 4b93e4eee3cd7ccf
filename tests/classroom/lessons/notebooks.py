"""Small notebooks, as a teacher might write them."""

import json

from monojr_widget.classroom.lessons.notebook import read_lesson

QUIZ = 'import monojr_widget as mj\nquiz = mj.quiz("two-dice", autosave="answers.json")\nquiz'


def text(source, **rest):
    return {"cell_type": "markdown", "source": source.splitlines(True), "metadata": {}, **rest}


def code(source, **rest):
    return text(source, **{"cell_type": "code", "outputs": [], "execution_count": None, **rest})


def write(path, *cells, **metadata):
    """A cell that is given as a string is code."""
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path


def lesson_of(folder, *cells, **metadata):
    return read_lesson(write(folder / "own" / "coins.ipynb", *cells, **metadata))
