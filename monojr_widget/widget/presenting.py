"""Which widget carries each presenter's messages."""

from ..presenters.lab.presenter import LabPresenter
from ..presenters.result import ResultPresenter
from .base import BaseWidget
from .lab import LabWidget
from .result import ResultAboveGame, ResultWidget


def widget_for(presenter: LabPresenter | ResultPresenter) -> BaseWidget:
    if isinstance(presenter, LabPresenter):
        return LabWidget(presenter)
    return ResultAboveGame(presenter) if presenter.opens_game else ResultWidget(presenter)
