"""Python's side of one card of a quiz, whichever host shows it."""

from collections.abc import Callable, Sequence
from typing import Any

from ..classroom.fresh_start import bring_back, start_afresh
from ..classroom.questions.prediction import Experiment, Prediction
from ..classroom.questions.quiz import Paper
from ..core.errors import one_of, whole
from ..protocol.messages import Reply
from ..protocol.quiz import AnswerForm, Card, HandedIn, WrittenForm
from ..protocol.updates import QuizUpdate
from ..protocol.validation import dispatch
from ..view.work import keeping
from .guests import Allowed, admit, shown_warning
from .replies import replying


class QuizPresenter:
    """Its host sends an `update` after each change to the `sheet`, and hands it each message."""

    def __init__(
        self, subject: Paper | Prediction | Experiment, draw: Callable[[Any], Card]
    ) -> None:
        self._subject, self._draw, self.sheet = subject, draw, subject.sheet
        self.allowed: Allowed = None

    def update(self) -> QuizUpdate:
        card, sheet = self._draw(self._subject), self.sheet
        return {
            "frame": {
                "card": card,
                "work": sheet.id,
                "pupil": sheet.turnovers,
                "keeping": keeping(sheet) if card["kind"] == "name" else None,
                "warning": shown_warning(sheet.warning, self.allowed),
            }
        }

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        actions = _BY_SUBJECT[type(self._subject)]
        with replying(message, send, self.allowed) as reply:
            admit(message, self.allowed)
            with self.sheet.changing():
                if answer := dispatch(message, actions, self._subject):
                    reply["answer"] = answer


def _name(paper: Paper, typed: str) -> None:
    paper.give_name(typed)


def _check(paper: Paper, form: AnswerForm) -> None:
    paper.answer(_number(paper, form), form["typed"])


def _draft(paper: Paper, form: AnswerForm) -> None:
    paper.draft(_number(paper, form), form["typed"])


def _number(paper: Paper, form: AnswerForm) -> int:
    number = whole(form["number"], "number", 1, paper.count)
    if form["id"] != paper.questions[number - 1].token:
        raise ValueError("The question had just changed. Read it again, and answer this one.")
    return number


def _write(subject: Paper | Prediction, form: WrittenForm) -> None:
    shown = subject.written if isinstance(subject, Paper) else [subject]
    by_id = {each.id: each for each in shown if each.kind == "written"}
    by_id[one_of(form["id"], "id", by_id)].keep(form["typed"])


def _hand_in(paper: Paper) -> HandedIn:
    from ..classroom.hand_ins.making import hand_in
    from ..view.text.hand_ins import handed_in

    return handed_in(hand_in(paper), paper)


def _afresh(paper: Paper) -> None:
    start_afresh(paper.sheet)


def _bring_back(paper: Paper, wanted: str) -> None:
    bring_back(paper.sheet, wanted)


def _keep_this(paper: Paper) -> None:
    paper.sheet.keep_this_copy()


def _predict(prediction: Prediction, typed: str) -> None:
    prediction.keep(typed)


def _test(experiment: Experiment, button: str) -> None:
    experiment.run(one_of(button, "button", experiment.buttons))


_BY_SUBJECT: dict[type, dict[str, Callable[..., object]]] = {
    Paper: {
        "name": _name,
        "check": _check,
        "draft": _draft,
        "write": _write,
        "handIn": _hand_in,
        "afresh": _afresh,
        "bringBack": _bring_back,
        "keepThis": _keep_this,
    },
    Prediction: {"predict": _predict, "write": _write},
    Experiment: {"test": _test},
}
ACTIONS = {name: action for each in _BY_SUBJECT.values() for name, action in each.items()}
