"""`read_rolls`: a class's rolls, pooled."""

import os
import re
from collections.abc import Sequence
from typing import Any, Literal

from ..classroom.dice import read_handful
from ..classroom.lab import Lab
from ..classroom.pooling.hints import read_hints
from ..classroom.pooling.pool import Pool
from ..core.errors import DataError, quote
from ..core.files import expand_home
from ..view.lab.words import pooled, problems
from .dice import Dice
from .drawn import Drawn
from .tables import Counts

MOST_LISTED = 10
_FILE_NAME = re.compile(r"[^\n\r\t]*(\.[A-Za-z]\w{1,4}|[/\\][^\W\d][^\n,;]*)")


class Rolls(Drawn):
    """`counts` is {total: how many} for the class, and `groups` has the same for each name.

    `problems` lists the `row` and `text` of whatever was left out or doubted. `reading` says how
    the data was understood. The table has a row for each total, and a column for each group.
    """

    def __init__(self, lab: Lab, pool: Pool) -> None:
        self._lab, self._pool = lab, pool
        self.counts = Counts(pool.counts)
        self.groups = {name: Counts(counts) for name, counts in pool.groups.items()}
        self.problems, self.reading = list(pool.problems), pool.reading

    def __repr__(self) -> str:
        return "\n  ".join([f"{pooled(self._pool)}: {self.counts}", *self._remarks()])

    def _remarks(self) -> list[str]:
        return [self.reading, *problems(self._pool, MOST_LISTED)]

    def _widget(self) -> Any:
        from ..widget.lab import LabWidget

        return LabWidget(self._lab)

    def _caption(self) -> str:
        return " ".join([f"{pooled(self._pool)}.", *self._remarks()])

    def _columns(self) -> tuple[str, ...]:
        return "total", "count", *self._several

    def _rows(self) -> list[tuple[object, ...]]:
        columns = [self.counts, *self._several.values()]
        return [(total, *(each[total] for each in columns)) for total in self._lab.handful.span]

    @property
    def _several(self) -> dict[str, Counts]:
        return self.groups if len(self.groups) > 1 else {}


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
    """Read a CSV or .xlsx file, or pasted cells or hand-in codes.

    `dice` is how many were rolled at once, or the result of `dice(...)`. The other arguments are
    needed only when a `DataError` asks for one. `columns` holds the rolls and `group` the names:
    give headings or letters.
    """
    from ..classroom.pooling.read import read_pool

    if isinstance(dice, Dice):
        lab = Lab(dice._lab.handful, dice._lab.seed, dice._lab.secret)
    else:
        lab = Lab(read_handful(dice, sides), 0)
    hints = read_hints(lab.known, layout, columns, group, sheet, encoding)
    lab.pool, lab.revealed = read_pool(_data(source), hints), not lab.mystery
    return Rolls(lab, lab.pool)


def _data(source: object) -> str | bytes:
    from ..classroom.pooling.rows import MOST_BYTES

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
