"""One card of a quiz as a widget. All of a quiz's cards follow the same worksheet."""

from collections.abc import Callable
from typing import Any

import traitlets

from ..bundles import bundle
from ..classroom.questions.prediction import Prediction
from ..classroom.questions.quiz import Paper
from ..core.errors import one_of
from ..presenters.quiz import PAPER_ACTIONS, PREDICTION_ACTIONS
from ..presenters.replies import replying
from ..protocol.quiz import Card, QuizFrame
from ..protocol.validation import handle
from ..view.work import keeping
from .document import DocumentWidget


class QuizWidget(DocumentWidget):
    _css = bundle("widget.css") + bundle("quiz.css")

    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, subject: Paper | Prediction, draw: Callable[[Any], Card]) -> None:
        self._subject, self._draw, self._sheet = subject, draw, subject.sheet
        super().__init__(subject.sheet, bundle("quiz.js"))

    def _publish(self) -> None:
        card = self._draw(self._subject)
        frame: QuizFrame = {
            "card": card,
            "work": self._sheet.id,
            "pupil": self._sheet.turnovers,
            "keeping": keeping(self._sheet) if card["kind"] == "name" else None,
            "warning": self._sheet.warning,
        }
        self._frame = dict(frame)

    def _receive(self, message: Any, buffers: object = None) -> None:
        fields = message if isinstance(message, dict) else {}
        actions = PAPER_ACTIONS if isinstance(self._subject, Paper) else PREDICTION_ACTIONS
        with replying(message, self.send), self._sheet.changing():
            name = one_of(fields.get("action"), "action", actions)
            handle(actions[name], self._subject, name, fields.get("value"))
