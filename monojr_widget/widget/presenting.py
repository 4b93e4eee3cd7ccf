"""Which widget carries each presenter's messages."""

from ..presenters.class_work import ClassPresenter
from ..presenters.lab.presenter import LabPresenter
from ..presenters.quiz import QuizPresenter
from ..presenters.result import ResultPresenter
from .base import BaseWidget
from .document import ClassWidget, LabWidget, QuizWidget
from .result import ResultAboveGame, ResultWidget


def widget_for(
    presenter: ClassPresenter | LabPresenter | QuizPresenter | ResultPresenter,
) -> BaseWidget:
    if isinstance(presenter, ClassPresenter):
        return ClassWidget(presenter)
    if isinstance(presenter, LabPresenter):
        return LabWidget(presenter)
    if isinstance(presenter, QuizPresenter):
        return QuizWidget(presenter)
    return ResultAboveGame(presenter) if presenter.opens_game else ResultWidget(presenter)
