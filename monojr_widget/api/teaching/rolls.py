"""`read_rolls`: a class's rolls, pooled."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from ...classroom.dice import read_dice_set
from ...classroom.lab import Lab
from ...classroom.pooling.asking import read_hints, settled_class
from ...classroom.pooling.pool import Pool
from ...classroom.pooling.rows import MOST_BYTES
from ...core.errors import DataError, quote
from ...core.files import expand_home
from ...view.lab.words import pooled, problems
from ...view.results.table import Table, summary
from ..results.interactive import Interactive
from ..results.lookup import Counts
from ..results.tabular import Tabular
from .dice import Dice

MOST_LISTED = 10
_FILE_NAME = re.compile(r"[^\n\r\t]*(\.[A-Za-z]\w{1,4}|[/\\][^\W\d][^\n,;]*)")


class Rolls(Tabular, Interactive):
    """A class's rolls, added together. Get them from `mj.read_rolls`.

    Show them in a notebook for the dice lab. Their table has a row for each total, and a
    column for each group.

    Attributes:
        counts: {total: how often it came up}, for the whole class.
        groups: {a group's name: its own counts}.
        problems: A list of whatever was left out or doubted, each with a `row` and a
            `text`.
        reading: A sentence that says how the data was understood.

    Example:
        >>> rolls = mj.read_rolls("Red team: 2D6-2JDME-A6ZT0-PTWP")
        >>> rolls.groups["Red team"][7], rolls.problems
        (3, [])
    """

    def __init__(self, lab: Lab, pool: Pool) -> None:
        self._lab, self._pool = lab, pool
        self.counts = Counts(pool.counts)
        self.groups = {name: Counts(counts) for name, counts in pool.groups.items()}
        self.problems, self.reading = list(pool.problems), pool.reading

    def __repr__(self) -> str:
        return summary(f"{pooled(self._pool)}: {self.counts}", *self._remarks())

    def _remarks(self) -> list[str]:
        return [self.reading, *problems(self._pool, MOST_LISTED)]

    def _presenter(self) -> Any:
        from ...presenters.lab.presenter import LabPresenter

        return LabPresenter(self._lab)

    def _table(self) -> Table:
        caption = " ".join([f"{pooled(self._pool)}.", *self._remarks()])
        groups = self.groups if len(self.groups) > 1 else {}
        columns = [self.counts, *groups.values()]
        rows = [(total, *(each[total] for each in columns)) for total in self._lab.dice_set.span]
        return Table(caption, ("total", "count", *groups), rows)


def read_rolls(
    source: str | os.PathLike[str],
    dice: int | Dice = 2,
    *,
    sides: int = 6,
    layout: Literal["dice", "totals", "tally"] | None = None,
    columns: Sequence[str] | None = None,
    group: str | None = None,
    sheet: str | Sequence[str] | None = None,
    encoding: str | None = None,
) -> Rolls:
    """Read a class's rolls from a file or from pasted text, and add them together.

    A sheet is counted if all of it fits just one plain layout. For any other, the error asks
    a question, and names the arguments that answer it.

    Args:
        source: The path of a CSV, text or .xlsx file. Or it is text: cells pasted from a
            spreadsheet, hand-in codes from the dice lab, or both. It may be up to 5 MB and
            500,000 cells.
        dice: How many dice were rolled at once, which is 2 by default. For loaded or
            mystery dice, give the result of `mj.dice`.
        sides: How many sides each die has, if `dice` is a number. The default is 6.
        layout: "dice" for a column for each die, "totals" for a total in each cell, or
            "tally" for totals with their counts.
        columns: The columns that hold the rolls, by their headings or letters, as in ["B",
            "C"]. For a tally, name the totals first.
        group: The column that holds the groups' names, by its heading or letter.
        sheet: The name of a workbook's sheet to read, or a list of them.
        encoding: The encoding of a file that is not Unicode, such as "cp1252".

    Returns:
        The `Rolls`, with `counts` for the class and for its `groups`, and any `problems`.

    Raises:
        DataError: The data is not plain, or has no rolls. The message says what to add.

    Example:
        >>> mj.read_rolls("7 8 7 4 11").counts
        {4: 1, 7: 2, 8: 1, 11: 1}
    """
    if isinstance(dice, Dice):
        lab = Lab(dice._lab.dice_set, dice._lab.seed, dice._lab.secret)
    else:
        lab = Lab(read_dice_set(dice, sides), 0)
    hints = read_hints(layout=layout, columns=columns, group=group, sheet=sheet, encoding=encoding)
    data = _data(source)
    name = Path(source).name if isinstance(data, bytes) else "Paste 1"
    lab.class_rolls, lab.revealed = settled_class(name, data, lab.known, hints), not lab.mystery
    return Rolls(lab, lab.class_rolls.pool)


def _data(source: object) -> str | bytes:
    if not isinstance(source, str | os.PathLike):
        raise DataError(f'Give a path such as "class.csv", or pasted text; not {quote(source)}.')
    if isinstance(source, str) and not _is_path(source):
        return source
    try:
        with expand_home(source).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise DataError(f"Cannot open {quote(os.fspath(source))}: {error.strerror}.") from error


def _is_path(text: str) -> bool:
    one_line = len(text) < 1_000 and text.isprintable()
    return one_line and (bool(_FILE_NAME.fullmatch(text)) or os.path.isfile(text))  # noqa: PTH113
