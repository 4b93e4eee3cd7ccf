"""Lists that are also tables."""

from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any, TypeVar

from ...core.files import write_text
from ...view.figures.spreadsheet import to_csv
from ...view.results.table import Table
from .tabular import Tabular
from .targets import read_target

Row = TypeVar("Row", bound=tuple[Any, ...])


class Rows(list[Row], Tabular):
    """A list of rows that is also a table. Each row is a tuple whose parts have names.

    Example:
        >>> rows = mj.Game("junior", 2).ledger().balances()
        >>> len(rows), rows[0].cash
        (2, 31)
    """

    def __init__(
        self,
        rows: Iterable[Row],
        columns: Sequence[str],
        caption: str,
        write: Callable[[Sequence[str], Iterable[Row]], str] = to_csv,
    ) -> None:
        super().__init__(rows)
        self._columns, self._caption, self._write = columns, caption, write

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write this table to a CSV file that a spreadsheet opens correctly.

        Text that a spreadsheet would run as a formula gets an apostrophe in front.

        Args:
            path: The file to write, such as "table.csv". A file of that name is replaced,
                unless it is a notebook, a saved game or read-only.

        Example:
            >>> game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
            >>> game.advance(turns=10)
            >>> game.ledger().to_csv("ledger.csv")
        """
        write_text(read_target(path, "table.csv"), self._csv())

    def _csv(self) -> str:
        return self._write(self._columns, self)

    def _table(self) -> Table:
        return Table(self._caption, self._columns, self)
