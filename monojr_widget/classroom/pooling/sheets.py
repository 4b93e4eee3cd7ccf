"""One paste, file or sheet of a workbook, with how it is read. A correction makes a new one."""

from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from ...core.errors import DataError
from ..dice import DiceSet
from .cells import is_text
from .count import Counted, count
from .guessing.doubts import Doubt, find_doubt
from .guessing.guess import guesses, lies_on_its_side
from .hand_ins import read_codes
from .hints import Hints
from .pool import Pool
from .reading import Reading, Role, Why
from .rows import Row
from .table import MOST_COLUMNS, Table


@dataclass(frozen=True, eq=False)
class _Sheet:
    name: str
    _: KW_ONLY
    doubt: Doubt | None = None
    encoding: str = ""  # if it had to be guessed
    renamed_from: str = ""  # if another sheet had that name
    may_be_copy: bool = False  # of another sheet, until a teacher has said
    removed: bool = False

    @property
    def given_name(self) -> str:
        return self.renamed_from or self.name

    @property
    def status(self) -> Literal["counted", "not counted yet", "removed"]:
        if self.removed:
            return "removed"
        return "not counted yet" if self.doubt or self.may_be_copy else "counted"


@dataclass(frozen=True, eq=False)
class CodeSheet(_Sheet):
    rows: list[Row]
    dice_set: DiceSet
    dropped: frozenset[int] = frozenset()  # lines

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def pool(self) -> Pool:
        return read_codes(self.rows, self.dice_set, self.dropped)

    def with_row(self, row: int, counted: bool) -> Self:
        line = {self.rows[row].line}
        return replace(self, dropped=self.dropped - line if counted else self.dropped | line)


@dataclass(frozen=True, eq=False)
class TableSheet(_Sheet):
    table: Table
    dice_set: DiceSet
    reading: Reading
    counted: Counted

    @classmethod
    def guessed(cls, name: str, rows: list[Row], hints: Hints, swapped: bool | None = None) -> Self:
        table = Table(rows, lies_on_its_side(rows, hints) if swapped is None else swapped)
        found = guesses(table, hints)
        sheet = cls.read_as(name, table, hints.dice_set, found[0].reading)
        return replace(sheet, doubt=find_doubt(table, found, sheet.counted, hints))

    @classmethod
    def read_as(cls, name: str, table: Table, dice_set: DiceSet, reading: Reading) -> Self:
        try:
            return cls(name, table, dice_set, reading, count(table, reading, dice_set))
        except DataError as error:
            return cls(name, table, dice_set, reading, Counted(), doubt=Doubt(str(error)))

    @classmethod
    def unread(cls, name: str, dice_set: DiceSet, why: str) -> Self:
        return cls(name, Table([]), dice_set, Reading(()), Counted(), doubt=Doubt(why))

    @property
    def rows(self) -> list[Row]:
        return self.table.source

    @property
    def height(self) -> int:
        return self.table.height

    @property
    def pool(self) -> Pool:
        return self.counted.pool

    def with_reading(self, reading: Reading) -> Self:
        return self._read_like(self.read_as(self.name, self.table, self.dice_set, reading))

    def with_role(self, place: int, role: Role) -> Self:
        roles, doubted = list(self.reading.roles), self.reading.doubted - {place}
        roles[place] = role
        return self.with_reading(replace(self.reading, roles=tuple(roles), doubted=doubted))

    def with_row(self, row: int, counted: bool) -> Self:
        left_out = {n: why for n, why in self.reading.left_out.items() if n != row}
        if not counted:
            left_out[row] = Why.HEADINGS if self._could_head(row) else Why.BY_HAND
        return self.with_reading(replace(self.reading, left_out=left_out))

    def swapped(self) -> Self:
        if self.table.height > MOST_COLUMNS:
            raise DataError(f"A sheet has at most {MOST_COLUMNS:,} columns, so this cannot turn.")
        turned = self.guessed(self.name, self.rows, Hints(self.dice_set), not self.table.swapped)
        return self._read_like(turned)

    def _read_like(self, other: Self) -> Self:
        return replace(
            self, table=other.table, reading=other.reading, counted=other.counted, doubt=other.doubt
        )

    def _could_head(self, row: int) -> bool:
        """The top row, if it has words or counts up, and there are no headings yet."""
        left_out, cells = self.reading.left_out, self.table.row(row)
        values = [value for column in self.table.values if (value := column[row]) is not None]
        is_top = all(left_out.get(n, Why.HEADINGS) != Why.HEADINGS for n in range(row))
        used = [cells[place] for place in self.reading.used] or cells
        return is_top and (
            any(map(is_text, used)) or (len(values) > 2 and values == sorted(set(values)))
        )


Sheet: TypeAlias = CodeSheet | TableSheet
