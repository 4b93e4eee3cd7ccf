"""Several kernels on one folder, in one process."""

from contextlib import contextmanager
from unittest.mock import patch

import monojr_widget as mj
from monojr_widget.classroom import autosave as work_autosave
from monojr_widget.play.records import autosave as game_autosave
from tests.widget.cards import Card


def new_kernel():
    """What is opened next knows nothing of what was opened before."""
    work_autosave._OPEN.clear()
    game_autosave._OPEN.clear()


@contextmanager
def another_kernel():
    """Afterwards, this one is as it was."""
    with (
        patch.object(work_autosave, "_OPEN", {}),
        patch.object(game_autosave, "_OPEN", {}),
    ):
        yield


def quiz_tab(name=None):
    new_kernel()
    quiz = mj.quiz("two-dice", autosave="answers.json")
    if name:
        Card(quiz).do("name", name)
    return quiz


def lab_tab(**arguments):
    new_kernel()
    return mj.dice(**arguments, autosave="rolls.json")


def keeping(shown):
    return Card(shown).widget._frame["keeping"]
