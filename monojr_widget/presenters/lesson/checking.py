"""Trying a lesson as a pupil's page would, so that its author hears first of any fault."""

from pathlib import Path

from ...classroom.lessons.notebook import Lesson, LessonError
from ...classroom.lessons.running import Run, run_to_quiz
from ...classroom.questions.exercise import Value
from ...classroom.questions.worksheet import Key
from ...storage.folders import Folder
from ..game.settings import BoardPresenter
from ..lab.presenter import LabPresenter
from .items import Live, items, work_of

A_PUPIL = "Ana"
A_CLASS = [f"Pupil {number}" for number in range(1, 31)]
AT_RANDOM = (
    "Question {} is different each time that it is set, so no answer to it could be marked. "
    "Choose its numbers with pick([...]), and give any simulation a seed."
)


def checked(lesson: Lesson, scratch: Path) -> Run:
    """Its buttons are not pressed, since one may take minutes."""
    if not lesson.steps:
        raise LessonError(lesson.path, "It has nothing to show.")
    run = Run(lesson, Folder(scratch), name=A_PUPIL)
    if len(run.papers) > 1:
        raise LessonError(lesson.path, "It has two quizzes, and a pupil hands in one. Join them.")
    with run.active():
        for cell in run.cells:
            for item in items(run, cell):
                if not isinstance(item, dict) and (work := work_of(item)) and not work.autosave:
                    raise LessonError(lesson.path, _unsaved(item, lesson), cell.number)
    if run.paper and not run.paper.sheet.is_autosaved:
        raise LessonError(lesson.path, _fix("Its quiz", "mj.quiz", "answers", lesson))
    if run.paper and not run.paper.lesson.bank:
        _check_questions(run)
    return run


def _check_questions(run: Run) -> None:
    """The class view sets each pupil's questions again, in another run of the lesson."""
    again = run_to_quiz(run.lesson)
    for name in A_CLASS:
        before = _set(again, name)
        for number, question in enumerate(_set(run, name), 1):
            if question not in before:
                raise LessonError(run.lesson.path, AT_RANDOM.format(number))


def _set(run: Run, name: str) -> list[tuple[Key, str, Value]]:
    assert run.paper
    student = name if run.paper.asks_name else run.paper.student
    try:
        with run.active():
            hers = run.paper.for_student(student, int(run.paper.arguments["seed"]))
    except Exception as error:
        why = f"A question fails for some of the numbers that it picks, with {type(error).__name__}"
        raise LessonError(run.lesson.path, f"{why}: {error}") from error
    return [(each.key, each.text, each.answer) for each in hers.questions]


def _unsaved(presenter: Live, lesson: Lesson) -> str:
    if isinstance(presenter, BoardPresenter):
        return _fix("This game", "mj.Game or mj.load", "game", lesson)
    if isinstance(presenter, LabPresenter):
        return _fix("This dice lab", "mj.dice", "rolls", lesson)
    return _fix("This question", "the mj.quiz that lists it", "answers", lesson)


def _fix(what: str, maker: str, file: str, lesson: Lesson) -> str:
    argument = f'autosave="my-work/{lesson.name}/{file}.json"'
    return f"{what} is not saved, so a pupil would lose their work. Give {maker} {argument}."
