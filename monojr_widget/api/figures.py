"""Tables of estimates, whose numbers are rounded for reading and left whole for pandas."""

from collections.abc import Sequence
from typing import Any

from ..view.tables import Tabular


class Figures(Tabular):
    """For a table with floats that are not plain shares."""

    def to_frame(self) -> Any:
        """This table as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(self._values(), columns=list(self._columns()))

    def _rows(self) -> list[tuple[object, ...]]:
        return [tuple(self._rounded(row, n) for n in range(len(row))) for row in self._values()]

    def _rounded(self, row: Sequence[object], column: int) -> object:
        cell = row[column]
        return format(cell, self._style(row, column)) if isinstance(cell, float) else cell

    def _values(self) -> list[tuple[object, ...]]:
        raise NotImplementedError

    def _style(self, row: Sequence[object], column: int) -> str:
        return ",.1f"


def counted(done: int, asked: int, things: str) -> str:
    if done < asked:
        return f"Interrupted after {done:,} of {asked:,} {things}"
    return f"{done:,} {things.removesuffix('s') if done == 1 else things}"
