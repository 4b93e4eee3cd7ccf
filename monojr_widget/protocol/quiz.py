"""The cards of a quiz: its name box, its questions, and a prediction with its experiments."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from ..classroom.questions.marking import Status
from .work import Keeping


class QuestionCard(TypedDict):
    kind: Literal["question"]
    title: str
    number: int
    text: str
    choices: Sequence[str]
    rows: int  # of the box
    typed: str
    status: Status
    verdict: str  # a word or two, before `said`
    said: str
    hint: str


class NameCard(TypedDict):
    kind: Literal["name"]
    name: str
    asks: bool
    autosaved: bool
    said: str
    score: str
    questions: Sequence[QuestionCard]


class PredictionCard(TypedDict):
    kind: Literal["prediction"]
    text: str
    choices: Sequence[str]
    typed: str
    tested: bool


class ExperimentCard(TypedDict):
    kind: Literal["experiment"]
    question: str
    predicted: str
    buttons: Sequence[str]
    results: Sequence[str]


Card: TypeAlias = NameCard | QuestionCard | PredictionCard | ExperimentCard


class QuizFrame(TypedDict):
    card: Card
    work: str  # its id, which outlasts the kernel if it is autosaved
    pupil: int  # it goes up when other work takes the place of this
    keeping: Keeping | None  # for the name card
    warning: str | None


class AnswerForm(TypedDict):
    number: int
    question: str  # as it was shown, since a name may have changed it meanwhile
    typed: str
