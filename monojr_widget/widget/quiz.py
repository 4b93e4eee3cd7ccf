"""One card of a quiz as a widget. All of a quiz's cards follow the same worksheet."""

from collections.abc import Sequence
from typing import Any

import traitlets

from ..bundles import bundle
from ..presenters.quiz import QuizPresenter
from .document import DocumentWidget


class QuizWidget(DocumentWidget):
    _css = bundle("widget.css") + bundle("quiz.css")

    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: QuizPresenter) -> None:
        self._presenter = presenter
        super().__init__(presenter.sheet, bundle("quiz.js"))

    def _publish(self) -> None:
        self._frame = dict(self._presenter.update()["frame"])

    def _receive(self, message: Any, buffers: Sequence[Any] = ()) -> None:
        self._presenter.receive(message, self.send, buffers)
