"""Trying a lesson as a pupil's page would, so that its author hears first of any fault."""

from pathlib import Path

from ...classroom.lessons.notebook import Lesson, LessonError
from ...classroom.lessons.running import Run
from ...storage.folders import Folder
from ..game.settings import BoardPresenter
from ..lab.presenter import LabPresenter
from .items import Live, items, number_of, work_of

A_PUPIL = "Ana"


def checked(lesson: Lesson, scratch: Path) -> Run:
    """Its buttons are not pressed, since one may take minutes."""
    if not lesson.steps:
        raise LessonError(lesson.path, "It has nothing to show.")
    run = Run(lesson, Folder(scratch), name=A_PUPIL)
    if len(run.papers) > 1:
        raise LessonError(lesson.path, "It has two quizzes, and a pupil hands in one. Join them.")
    with run.active():
        for cell in (cell for step in run.steps for cell in step):
            for item in items(run, cell):
                if not isinstance(item, dict) and (work := work_of(item)) and not work.autosave:
                    raise LessonError(lesson.path, _unsaved(item, lesson), number_of(cell))
    if run.paper and not run.paper.sheet.is_autosaved:
        raise LessonError(lesson.path, _fix("Its quiz", "mj.quiz", "answers", lesson))
    return run


def _unsaved(presenter: Live, lesson: Lesson) -> str:
    if isinstance(presenter, BoardPresenter):
        return _fix("This game", "mj.Game or mj.load", "game", lesson)
    if isinstance(presenter, LabPresenter):
        return _fix("This dice lab", "mj.dice", "rolls", lesson)
    return _fix("This question", "the mj.quiz that lists it", "answers", lesson)


def _fix(what: str, maker: str, file: str, lesson: Lesson) -> str:
    argument = f'autosave="my-work/{lesson.name}/{file}.json"'
    return f"{what} is not saved, so a pupil would lose their work. Give {maker} {argument}."
