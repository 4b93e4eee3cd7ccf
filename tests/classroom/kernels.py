"""Several kernels on one folder, in one process."""

import monojr_widget as mj
from monojr_widget.storage.folders import Folder, current_folder, saving_in
from tests.widget.cards import Card


def new_kernel():
    """What is opened next knows nothing of what was opened before."""
    current_folder().open.clear()


def another_kernel():
    """Afterwards, this one is as it was."""
    return saving_in(Folder())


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
