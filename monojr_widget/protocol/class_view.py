"""A class's work, as its teacher sees it. While names are hidden, none is sent."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from ..classroom.class_work.marks import State
from .blocks import Captioned
from .lab import GroupsFigure, TotalsAxes, TotalsFigure

ClassTab: TypeAlias = Literal["grid", "questions", "predictions", "rolls"]
AnswerState: TypeAlias = State


class GridColumn(TypedDict):
    label: str
    title: str


class GridCell(TypedDict):
    state: AnswerState
    tries: int


class GridRow(TypedDict):
    pupil: str  # a key, which says nothing of the name
    name: str
    stuck: bool
    flagged: bool  # her own page has a note for the teacher
    cells: Sequence[GridCell]


class ClassGrid(TypedDict):
    tab: Literal["grid"]
    columns: Sequence[GridColumn]
    rows: Sequence[GridRow]


class GivenAnswer(TypedDict):
    typed: str
    state: AnswerState | None  # None if it is not for marking
    pupils: Sequence[str]


class AnswersGiven(TypedDict):
    text: str
    answers: Sequence[GivenAnswer]


class CommonSlip(TypedDict):
    text: str
    pupils: Sequence[str]
    corrected: int  # how many of them went on to get it right


class QuestionSummary(TypedDict):
    title: str
    counts: Sequence[tuple[AnswerState, int]]
    slips: Sequence[CommonSlip]
    versions: Sequence[AnswersGiven]  # for each set of numbers, the commonest first


class ClassQuestions(TypedDict):
    tab: Literal["questions"]
    questions: Sequence[QuestionSummary]


class OverlayChart(TotalsAxes):
    drawings: Sequence[Sequence[float]]
    mean: Sequence[float]


class OverlayFigure(Captioned):
    chart: OverlayChart


class ClassPredictions(TypedDict):
    tab: Literal["predictions"]
    drawn: Sequence[OverlayFigure]
    asked: Sequence[AnswersGiven]


class PooledRolls(TypedDict):
    summary: str
    notes: Sequence[str]
    whole: TotalsFigure | None  # None if the dice differ
    each: GroupsFigure | None


class ClassSamples(TypedDict):
    tab: Literal["rolls"]
    samples: Sequence[tuple[str, str]]  # each one's key and label
    sample: str
    mystery: bool
    revealed: bool
    pools: Sequence[PooledRolls]  # one for each kind of dice


class CheckedAnswer(TypedDict):
    typed: str
    state: AnswerState
    said: str


class PupilAnswer(TypedDict):
    title: str
    text: str
    state: AnswerState
    note: str
    tries: Sequence[CheckedAnswer]


class PupilPrediction(TypedDict):
    text: str
    typed: str
    results: Sequence[str]


class PupilGame(TypedDict):
    title: str
    notes: Sequence[tuple[str, str]]  # where each is, and what it says


class PupilWork(TypedDict):
    tab: Literal["pupil"]
    pupil: str
    name: str
    before: str | None  # her neighbours in the grid
    after: str | None
    times: Sequence[int]  # of her hand-ins, latest first, in milliseconds since 1970
    handIn: int  # the place of the one on show
    notes: Sequence[str]
    answers: Sequence[PupilAnswer]
    predictions: Sequence[PupilPrediction]
    figures: Sequence[TotalsFigure]
    games: Sequence[PupilGame]


class Whereabouts(TypedDict):
    here: bool  # she is connected
    step: int | None  # from 0; None if she has not begun


class SharedChart(TypedDict):
    """What the whole class rolled, for the pupils' screens."""

    summary: str  # or else why there is no figure
    figure: TotalsFigure | None


class PaceUpdate(TypedDict, total=False):
    """The view "pace" of a pupil's page: what the teacher has done to it."""

    paused: bool
    held: tuple[int, int] | None  # the first and the last step, from 0
    chart: SharedChart | None


class LiveFrame(TypedDict):
    steps: Sequence[str]
    pupils: Mapping[str, Whereabouts]  # by key, of those who joined and have not been removed
    removed: Sequence[tuple[str, str]]  # each one's key and name
    paused: bool
    held: tuple[int, int] | None
    # The key of the sample that is on their screens, and the reason if it has no chart there.
    shared: tuple[str, str | None] | None


class ClassFrame(TypedDict):
    title: str
    pupils: int
    hidden: bool
    lessons: Sequence[str]  # all that have been handed in
    lesson: int
    added: str  # what the last action added, if it did
    notes: Sequence[str]  # about the whole class
    problems: Sequence[str]
    unread: int  # how many of the problems can be dismissed
    leftOut: Sequence[tuple[str, str]]  # each pupil's key and name
    shown: ClassGrid | ClassQuestions | ClassPredictions | ClassSamples | PupilWork
    live: NotRequired[LiveFrame]


class ClassUpdate(TypedDict):
    frame: ClassFrame


class WorkSource(TypedDict):
    """Pasted text; or a file, whose bytes come in a buffer unless it is `refused`."""

    name: str
    text: NotRequired[str]
    refused: NotRequired[Literal["large", "unreadable"]]


class PupilForm(TypedDict):
    pupil: str
    handIn: int


class LeaveOutForm(TypedDict):
    pupil: str
    out: bool


class RenameForm(TypedDict):
    pupil: str
    name: str


class OtherClass(TypedDict):
    id: str
    summary: str
    time: int  # when it was begun, in milliseconds since 1970


class ClassesUpdate(TypedDict):
    empty: bool  # the class on show has nothing in it
    others: Sequence[OtherClass]  # latest first
