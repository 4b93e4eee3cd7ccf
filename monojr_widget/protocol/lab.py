"""What the dice lab is sent, and what goes with its actions. Python does all the arithmetic."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from .blocks import Captioned, FactsBlock
from .charts import Axis, ExactLine, Interval
from .pooling import ShownSheet
from .work import Keeping

Part: TypeAlias = Literal["event", "given"]
RepeatKind: TypeAlias = Literal["count", "wait", "race", "mean"]


class SampleBars(TypedDict):
    name: str
    shares: Sequence[float]
    counts: Sequence[int]


class GroupBars(SampleBars):
    size: str
    winner: int | None
    band: Sequence[Interval] | None


class TotalsAxes(TypedDict):
    totals: Sequence[int]
    x: str
    y: Axis
    exact: NotRequired[Sequence[float]]
    labels: NotRequired[Sequence[str]]  # in place of the totals
    ticks: NotRequired[Sequence[int]]  # the places whose labels are written


class TotalsChart(TotalsAxes):
    prediction: NotRequired[Sequence[float]]
    rolled: NotRequired[SampleBars]
    simulated: NotRequired[SampleBars]
    band: NotRequired[Sequence[Interval] | None]


class GroupsChart(TotalsAxes):
    usual: str  # the commonest size of a group
    groups: Sequence[GroupBars]


class RunningChart(TypedDict):
    x: Axis
    y: Axis
    xs: Sequence[int]
    shares: Sequence[float]
    exact: NotRequired[ExactLine]
    band: NotRequired[Sequence[Interval]]


class TotalsFigure(Captioned):
    chart: TotalsChart


class GroupsFigure(Captioned):
    chart: GroupsChart


class RunningFigure(Captioned):
    chart: RunningChart


class MarkedCells(TypedDict):
    cells: Sequence[int]
    name: str | None  # the id of the named event that they make


class EventGrid(TypedDict):
    question: str
    sides: int | None  # None unless the cells are pairs of faces
    labels: Sequence[int]
    names: Sequence[tuple[str, str]]  # each named event's id and label
    event: MarkedCells
    given: MarkedCells
    facts: FactsBlock


class RepeatForm(TypedDict):
    """What is left out gets its usual value."""

    kind: RepeatKind
    event: NotRequired[str]
    rival: NotRequired[str]
    size: NotRequired[int]


class ShownThrow(TypedDict):
    faces: Sequence[int]
    counted: bool


class LastRun(TypedDict):
    throws: Sequence[ShownThrow]  # the last of them, if there were many
    text: str


class RepeatView(TypedDict):
    question: RepeatForm
    events: Sequence[tuple[str, str]]  # ids and labels
    rivals: Sequence[tuple[str, str]]
    sizes: Sequence[int]  # none if the size is typed
    predicted: str
    runs: int
    last: LastRun | None
    revealed: bool
    figure: TotalsFigure
    facts: FactsBlock


class DiceFrame(TypedDict):
    """What the whole lab and its parts all need."""

    title: str
    count: int
    sides: int
    mystery: bool
    revealed: bool
    real: bool
    seed: str | None
    rolls: int
    last: Sequence[int]
    lastTotal: int
    predicted: str
    verdict: str
    secret: str
    work: str  # its id, which lasts until a fresh start
    keeping: Keeping
    warning: str | None  # that the last save failed
    can: NotRequired[Sequence[str]]  # for a guest: the actions that are not refused


class WholeFrame(DiceFrame):
    code: str | None
    label: str  # tells its downloads from other pupils'
    totals: TotalsFigure
    running: RunningFigure | None  # None until there is an event to follow
    board: EventGrid
    repeat: RepeatView


class PartFrame(DiceFrame):
    parts: Sequence[Literal["predict", "roll", "tap", "reveal", "events"]]
    upTo: int | None
    predicts: bool  # whether the bars can be drawn
    another: bool  # whether a fresh start is on offer, for another mystery
    totals: TotalsFigure | None
    board: EventGrid | None


LabFrame: TypeAlias = WholeFrame | PartFrame


class ClassResults(TypedDict):
    summary: str
    remark: str
    problems: Sequence[str]
    sheets: Sequence[str]
    shown: ShownSheet
    whole: TotalsFigure | None  # None until some rolls are counted
    groups: GroupsFigure | None


class MarkForm(TypedDict):
    """One cell is switched on or off, or a named event replaces them all."""

    part: Part
    cell: NotRequired[int]
    name: NotRequired[str]
