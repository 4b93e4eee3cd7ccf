"""The widgets that follow work as it changes: a dice lab, each card of a quiz, and a class."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

import traitlets

from ..bundles import bundle
from ..presenters.class_work import ClassPresenter
from ..presenters.lab.presenter import LabPresenter
from ..presenters.quiz import QuizPresenter
from .base import BaseWidget


class Watched(Protocol):
    watchers: list[Callable[[], None]]

    def changing(self) -> AbstractContextManager[object]: ...


class DocumentWidget(BaseWidget):
    """It follows the work only while open, since autosaved work outlives many reruns' widgets."""

    _presenter: ClassPresenter | LabPresenter | QuizPresenter

    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: object, work: Watched, code: str) -> None:
        self._work = work
        super().__init__(presenter, code)

    def open(self) -> None:
        with self._work.changing():
            if self._publish not in self._work.watchers:
                self._work.watchers.append(self._publish)
        super().open()

    def _put_away(self) -> None:
        if self._publish in self._work.watchers:
            self._work.watchers.remove(self._publish)
        super()._put_away()

    def _publish(self) -> None:
        self._frame = dict(self._presenter.update()["frame"])


class LabWidget(DocumentWidget):
    _css = bundle("widget.css") + bundle("lab.css")
    _presenter: LabPresenter

    _class = traitlets.Any(None).tag(sync=True)

    def __init__(self, presenter: LabPresenter) -> None:
        super().__init__(presenter, presenter.lab, bundle("lab.js"))

    def _publish(self) -> None:
        update = self._presenter.update()
        with self.hold_sync():
            self._frame = dict(update["frame"])
            if "results" in update:
                self._class = update["results"]


class QuizWidget(DocumentWidget):
    _css = bundle("widget.css") + bundle("quiz.css")

    def __init__(self, presenter: QuizPresenter) -> None:
        super().__init__(presenter, presenter.sheet, bundle("quiz.js"))


class ClassWidget(DocumentWidget):
    _css = bundle("widget.css") + bundle("lab.css") + bundle("class.css")

    def __init__(self, presenter: ClassPresenter) -> None:
        super().__init__(presenter, presenter.work, bundle("class.js"))
