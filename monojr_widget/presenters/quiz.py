"""What a quiz's cards can ask for."""

from collections.abc import Callable

from ..classroom.lesson import bring_back, start_afresh
from ..classroom.questions.prediction import Prediction
from ..classroom.questions.quiz import Paper
from ..core.errors import one_of, whole
from ..protocol.quiz import AnswerForm
from ..view.quiz import question_card


def _name(paper: Paper, typed: str) -> None:
    paper.give_name(typed)


def _check(paper: Paper, form: AnswerForm) -> None:
    number = whole(form["number"], "number", 1, paper.count)
    if form["question"] != question_card(paper, number)["text"]:
        raise ValueError("The question had just changed. Read it again, and answer this one.")
    paper.sheet.answer(number, paper.questions[number - 1].text, form["typed"])


def _afresh(paper: Paper) -> None:
    start_afresh(paper.sheet)


def _bring_back(paper: Paper, wanted: str) -> None:
    bring_back(paper.sheet, wanted)


def _keep_this(paper: Paper) -> None:
    paper.sheet.keep_this_copy()


def _predict(prediction: Prediction, typed: str) -> None:
    prediction.sheet.predict(prediction.text, typed)


def _test(prediction: Prediction, button: str) -> None:
    experiment = prediction.buttons[one_of(button, "button", prediction.buttons)]
    prediction.sheet.test(prediction.text, button, experiment)


Actions = dict[str, Callable[..., object]]

PAPER_ACTIONS: Actions = {
    "name": _name,
    "check": _check,
    "afresh": _afresh,
    "bringBack": _bring_back,
    "keepThis": _keep_this,
}
PREDICTION_ACTIONS: Actions = {"predict": _predict, "test": _test}
