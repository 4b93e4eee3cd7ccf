"""The activity for each thing that can be hosted. It needs `server`, which the site lacks."""

import os
from pathlib import Path

from ...classroom.lessons import notebook
from ...classroom.lessons.catalogue import find_lesson
from ...core.errors import quote
from ...protocol.class_view import ClassTab
from ...server.host.service import Make
from ...server.lessons.dice import lesson_of
from ...server.live_class.activity import LiveClass
from ...server.table.activity import TableActivity
from ..playing.game import Game
from ..teaching.dice import Dice
from ..teaching.lesson import Lesson, printed_key


def maker(what: object) -> Make:
    if isinstance(what, Game):
        return lambda folder: TableActivity(what._live, folder)
    if isinstance(what, Dice):
        return lambda folder: lesson_maker(lesson_of(what._lab, folder), "rolls")(folder)
    if isinstance(what, Lesson):
        return lesson_maker(what._lesson)
    if isinstance(what, str | os.PathLike):
        return lesson_maker(find_lesson(what))
    raise ValueError(
        "Host a lesson's name, a notebook's path, a Lesson, Dice or a Game, such as "
        f'mj.host("two-dice"); not {quote(what)}.'
    )


def lesson_maker(lesson: notebook.Lesson, tab: ClassTab = "grid") -> Make:
    """Its class view opens at the `tab`, and can print the lesson's key."""

    def make(folder: Path) -> LiveClass:
        live = LiveClass(lesson, folder, lambda quiz: printed_key(quiz, ours.get(quiz)))
        ours = {live.work.chosen: Lesson(lesson)}
        live.presenter().tab = tab
        return live

    return make
