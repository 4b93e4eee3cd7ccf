"""What a step shows: its prose, and a presenter for each game, lab, card and result."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ...classroom.lessons.notebook import LessonError, Text
from ...classroom.lessons.outputs import Still
from ...classroom.lessons.running import Ran, Run
from ...protocol.lesson import ProseItem
from ...storage.saveable import Saveable
from ...view.lesson.prose import prose, shown
from ...view.quiz import written_card
from .. import guests
from ..game.settings import BoardPresenter
from ..lab.presenter import LabPresenter
from ..quiz import QuizPresenter
from ..result import ResultPresenter

Live: TypeAlias = BoardPresenter | LabPresenter | QuizPresenter | ResultPresenter


def items(run: Run, cell: Text | Ran) -> list[ProseItem | Live]:
    path = run.lesson.path
    try:
        if isinstance(cell, Text):
            return [{"kind": "prose", "pieces": prose(cell, path.parent)}]
        return [item for output in cell.outputs for item in _showing(run, output)]
    except ValueError as error:
        raise LessonError(path, str(error), cell.number) from error


def work_of(presenter: Live) -> Saveable | None:
    match presenter:
        case BoardPresenter():
            return presenter.live
        case LabPresenter():
            return presenter.lab
        case QuizPresenter():
            return presenter.sheet
    return None


def for_a_guest(presenter: Live) -> frozenset[str]:
    match presenter:
        case BoardPresenter():
            return guests.GAME
        case LabPresenter():
            return guests.MYSTERY if presenter.lab.mystery else guests.LAB
        case QuizPresenter():
            return guests.QUIZ
    return guests.RESULT


def _showing(run: Run, output: Any) -> Iterator[ProseItem | Live]:
    if isinstance(output, Still):
        yield {"kind": "prose", "pieces": shown(output, run.lesson.path.parent)}
        return
    presenter = output._presenter()
    if not isinstance(presenter, Live):
        raise ValueError("It shows a class's work, which is not for a pupil's page.")
    if (
        isinstance(presenter, QuizPresenter)
        and presenter.update()["frame"]["card"]["kind"] == "name"
    ):
        yield from _under_the_name(run, output)
    else:
        yield presenter


def _under_the_name(run: Run, quiz: Any) -> Iterator[QuizPresenter]:
    """The page has asked for the name. What is left of that card is what no cell shows."""
    displayed = [output for cell in run.cells if isinstance(cell, Ran) for output in cell.outputs]
    for question in quiz:
        if all(question is not each for each in displayed):
            yield question._presenter()
    for written in quiz._paper.written:
        yield QuizPresenter(written, written_card)
