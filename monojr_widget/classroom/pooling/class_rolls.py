"""All that a class has handed in, and which sheet of it is on show. A change makes a new one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import count
from pathlib import PurePosixPath

from ...core.errors import DataError, one_of
from ..dice import DiceSet
from .copies import corrected_like, is_same_file, originals, without_dropped_codes
from .guessing.doubts import NO_ROLLS, Doubt
from .hints import Hints
from .joining import join
from .opening import holds_rolls, open_tabs
from .pool import MOST_GROUPS, Pool
from .rows import MOST_CELLS
from .sheets import Sheet, TableSheet
from .table import listed

ANOTHER_TAB = "An earlier sheet of this workbook has rolls too. Are these different rolls?"
EVEN_REMOVED = "That includes the sheets that were removed, until the lab starts again."


@dataclass(frozen=True, eq=False)
class ClassRolls:
    """A sheet that is removed stays here, uncounted, so that it can be put back."""

    sheets: tuple[Sheet, ...] = ()
    pool: Pool = field(default_factory=Pool)
    shown: int = 0
    first_row: int = 0  # on show
    notices: tuple[str, ...] = ()  # about the files that have just been added

    @staticmethod
    def of(sheets: Sequence[Sheet], shown: int = 0, first_row: int = 0) -> "ClassRolls":
        if len(sheets) > MOST_GROUPS:
            raise DataError(f"A class holds at most {MOST_GROUPS} pastes and files. {EVEN_REMOVED}")
        if sum(len(row.cells) for sheet in sheets for row in sheet.rows) > 2 * MOST_CELLS:
            raise DataError(f"A class holds at most {2 * MOST_CELLS:,} cells. {EVEN_REMOVED}")
        sheets = list(sheets)
        for number, sheet in enumerate(sheets):
            if sheet.may_be_copy and not originals(sheet, sheets):
                sheets[number] = replace(sheet, may_be_copy=False)
        return ClassRolls(tuple(sheets), join(sheets), shown, first_row)

    def adding(self, sources: Sequence[tuple[str, str | bytes]], dice_set: DiceSet) -> "ClassRolls":
        """No sheet is replaced. A paste has no name, and gets a new one.

        Of several files, one that cannot be read is listed, and does not hold up the rest.
        """
        sheets, added, repeated = list(self.sheets), [], []
        for given, data in sources:
            taken = {sheet.name for sheet in sheets}
            name = given or next(name for n in count(1) if (name := f"Paste {n}") not in taken)
            try:
                opened = _open(name, data, Hints(dice_set))
            except DataError as error:
                if len(sources) == 1:
                    raise
                opened = [TableSheet.unread(name, dice_set, str(error))]
            for new in opened:
                if same := [n for n, old in enumerate(sheets) if is_same_file(new, old)]:
                    repeated.append(same[0])
                    continue
                new = reduce(without_dropped_codes, sheets, _named_apart(new, taken))
                added.append(len(sheets))
                sheets.append(replace(new, may_be_copy=True))
        put_back: list[int] = []
        if len(sources) == 1 and all(sheets[n].removed for n in repeated):
            # A whole folder that is added again must not bring back what was weeded out of it.
            sheets, put_back, repeated = _put_back(sheets, repeated), repeated, []
        rolls = ClassRolls.of(sheets)
        shown = min(added + put_back or repeated, key=lambda n: _order_of_checking(rolls.sheets[n]))
        notices = _notices([rolls.sheets[n] for n in added], [sheets[n] for n in repeated])
        return replace(rolls, shown=shown, notices=tuple(notices))

    def corrected(self, number: int, sheet: Sheet) -> "ClassRolls":
        sheets = [sheet if n == number else each for n, each in enumerate(self.sheets)]
        return ClassRolls.of(sheets, number, self.first_row)

    @property
    def statuses(self) -> dict[str, str]:
        return {sheet.name: sheet.status for sheet in self.sheets}

    def numbers_of(self, name: object) -> list[int]:
        """Codes among typed lines make two sheets of one name."""
        if not self.sheets:
            raise ValueError("Nothing has been added to the class yet.")
        one_of(name, "The sheet", self.statuses)
        return [n for n, sheet in enumerate(self.sheets) if sheet.name == name]

    def removing(self, numbers: Sequence[int]) -> "ClassRolls":
        return ClassRolls.of(_remove(self.sheets, numbers), numbers[0])

    def putting_back(self, numbers: Sequence[int]) -> "ClassRolls":
        return ClassRolls.of(_put_back(self.sheets, numbers), numbers[0])

    def originals(self, number: int) -> list[int]:
        """The sheets that this one waits on, since it could be a copy of them."""
        sheet = self.sheets[number]
        return originals(sheet, self.sheets) if sheet.may_be_copy else []

    def answering(self, numbers: Sequence[int], replaces: bool) -> "ClassRolls":
        """Whether a sheet that could be a copy replaces its originals, or counts beside them."""
        number = next((n for n in numbers if self.sheets[n].may_be_copy), None)
        if number is None:
            raise ValueError(f"Nothing asks whether {self.sheets[numbers[0]].name} is a copy.")
        replaced = self.originals(number) if replaces else []
        sheets = _remove(self.sheets, replaced)
        copy = reduce(corrected_like, (sheets[n] for n in replaced), sheets[number])
        sheets[number] = replace(copy, may_be_copy=False)
        return ClassRolls.of(sheets, number)


def _remove(sheets: Sequence[Sheet], numbers: Sequence[int]) -> list[Sheet]:
    return [
        replace(sheet, removed=True, may_be_copy=False) if n in numbers else sheet
        for n, sheet in enumerate(sheets)
    ]


def _put_back(sheets: Sequence[Sheet], numbers: Sequence[int]) -> list[Sheet]:
    """A copy may have taken its place meanwhile."""
    return [
        replace(sheet, removed=False, may_be_copy=True) if n in numbers and sheet.removed else sheet
        for n, sheet in enumerate(sheets)
    ]


def _named_apart(sheet: Sheet, taken: set[str]) -> Sheet:
    if sheet.name not in taken:
        return sheet
    suffix = PurePosixPath(sheet.name).suffix
    names = (f"{sheet.name.removesuffix(suffix)} ({n}){suffix}" for n in count(2))
    free = next(name for name in names if name not in taken)
    return replace(sheet, name=free, renamed_from=sheet.name)


def _order_of_checking(sheet: Sheet) -> tuple[bool, ...]:
    return sheet.status == "counted", not sheet.pool.problems, not isinstance(sheet, TableSheet)


def _notices(added: list[Sheet], repeated: list[Sheet]) -> Iterator[str]:
    if names := list(dict.fromkeys(sheet.name for sheet in repeated)):
        yield f"Here already, and not added again: {listed(names)}."
    for sheet in added:
        if sheet.renamed_from and not sheet.may_be_copy:
            yield f"There was a different {sheet.given_name} already, so this one is {sheet.name}."


def _open(name: str, data: str | bytes, hints: Hints) -> list[Sheet]:
    tabs = {title: read() for title, read in open_tabs(name, data, hints).items()}
    with_rolls = [title for title in tabs if holds_rolls(tabs[title])]
    if len(with_rolls) > 1:
        return [
            replace(sheet, name=f"{title} in {name}", doubt=sheet.doubt or doubt)
            for title in with_rolls
            for sheet in tabs[title]
            for doubt in [None if title == with_rolls[0] else Doubt(ANOTHER_TAB)]
        ]
    sheets = max(tabs.values(), key=lambda each: (holds_rolls(each), len(each[0].rows)), default=[])
    if not sheets or (sheets[0].doubt and sheets[0].doubt.cause == NO_ROLLS):
        raise DataError(NO_ROLLS)
    return sheets
