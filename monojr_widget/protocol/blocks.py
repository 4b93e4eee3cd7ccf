"""Blocks are what panels and results are made of: figures, facts and remarks."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from .charts import Chart, Pick

Cell: TypeAlias = str | float | tuple[str, float]  # a pair is shown as text, and saved as a number
Row: TypeAlias = Sequence[Cell]


class RowsOptions(TypedDict, total=False):
    foot: Row
    picks: Sequence[Pick | None]  # for each row
    faint: Sequence[bool]  # for each row
    atOnce: int  # for a long table: how many rows to show at first


class Rows(RowsOptions):
    columns: Sequence[str]
    rows: Sequence[Row]


class Captioned(TypedDict):
    """The title states a question, and the table answers it in numbers."""

    type: Literal["figure"]
    title: str
    table: Rows
    note: str


class FigureBlock(Captioned):
    chart: Chart | None


class WorkingBranch(TypedDict):
    moves: str
    reaches: str
    chance: str
    product: str
    branches: Sequence["WorkingBranch"]


class WorkingBlock(TypedDict):
    """Why a square has its chance."""

    type: Literal["working"]
    title: str
    grid: Sequence[Sequence[float]] | None  # for each throw, the square's chance once it is thrown
    branches: Sequence[WorkingBranch]
    sum: str


class FactsBlock(TypedDict):
    type: Literal["facts"]
    facts: Sequence[tuple[str, str]]  # a label, and a value


class RemarkBlock(TypedDict):
    type: Literal["remark"]
    text: str


class FoldedBlock(TypedDict):
    type: Literal["folded"]
    title: str
    lines: Sequence[str]


Block: TypeAlias = FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock
