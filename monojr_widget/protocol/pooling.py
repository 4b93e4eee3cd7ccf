"""How the lab shows a class's sheets, and the corrections that a teacher can make."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

ColumnRole: TypeAlias = Literal["die", "total", "count", "group", "ignored"]


class SheetColumn(TypedDict):
    letter: str
    name: str
    role: ColumnRole


class SheetRow(TypedDict):
    row: int
    label: str
    cells: Sequence[str]
    counted: bool
    slips: Sequence[int]  # the columns whose cells could not be counted
    note: str


class SheetGrid(TypedDict):
    columns: Sequence[SheetColumn]  # none for hand-in codes
    rows: Sequence[SheetRow]


class SheetCounts(TypedDict):
    summary: str
    counts: Sequence[tuple[int, int]]


class SheetAnswer(SheetCounts):
    label: str
    note: str  # what it leaves out
    suggested: bool  # the last question had this answer


class SheetPage(TypedDict):
    text: str
    earlier: int | None
    later: int | None


class ShownSheet(TypedDict):
    number: int
    grid: SheetGrid
    page: SheetPage | None  # for a sheet that is too large to show at once
    counted: SheetCounts | None
    question: str | None  # it is not counted until this is answered
    answers: Sequence[SheetAnswer]
    copyOf: str | None  # the sheets that it could be a copy of, until that is answered
    answersForName: bool  # to count both is to count the other files of its name too
    removed: bool
    wantsChecking: bool


class RollsSource(TypedDict):
    """Pasted text, which may have no name; or a file, whose bytes come in a buffer."""

    name: str
    data: NotRequired[str]


class ShowSheetForm(TypedDict):
    sheet: int
    first: int


class RoleForm(TypedDict):
    sheet: int
    column: int
    role: ColumnRole


class RowForm(TypedDict):
    sheet: int
    row: int
    counted: bool


class CopyForm(TypedDict):
    sheet: int
    replaces: bool  # False counts both


class SettleForm(TypedDict):
    sheet: int
    answer: int
