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
    id: str  # of the question with these numbers
    text: str
    choices: Sequence[str]
    rows: int  # of the box
    typed: str
    status: Status
    verdict: str  # a word or two, before `said`
    said: str
    hint: str


class WrittenCard(TypedDict):
    kind: Literal["written"]
    id: str
    text: str
    typed: str


class NameCard(TypedDict):
    kind: Literal["name"]
    name: str
    asks: bool
    autosaved: bool
    said: str
    score: str
    questions: Sequence[QuestionCard]
    written: Sequence[WrittenCard]


class HandInCard(TypedDict):
    """Only the button, for a page that keeps it in sight."""

    kind: Literal["handIn"]


class HandedIn(TypedDict):
    """The answer to the action handIn."""

    name: str  # of the file
    text: str
    holds: str
    cautions: Sequence[str]


class PredictionCard(TypedDict):
    kind: Literal["prediction"]
    id: str
    text: str
    choices: Sequence[str]
    typed: str
    tested: bool


class ExperimentButton(TypedDict):
    id: str
    label: str


class ExperimentCard(TypedDict):
    kind: Literal["experiment"]
    question: str
    predicted: str
    buttons: Sequence[ExperimentButton]
    results: Sequence[str]


Card: TypeAlias = (
    NameCard | QuestionCard | WrittenCard | PredictionCard | ExperimentCard | HandInCard
)


class QuizFrame(TypedDict):
    card: Card
    work: str  # its id, which outlasts the kernel if it is autosaved
    pupil: int  # it goes up when other work takes the place of this
    keeping: Keeping | None  # for the name card
    warning: str | None


class WrittenForm(TypedDict):
    id: str
    typed: str


class AnswerForm(TypedDict):
    number: int
    id: str  # as it was shown, since a name may have changed it meanwhile
    typed: str
