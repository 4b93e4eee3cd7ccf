"""Results that are tables: drawn as HTML in a notebook, or handed to pandas."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..view.sheets.cells import cell_text
from ..view.sheets.table import table_html

MOST_ROWS = 121  # any board fits, with its prisoners; a longer table shows its two ends


class Tabular:
    _floats: str | None = None

    def to_frame(self) -> Any:
        """This table as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(self._rows(), columns=list(self._columns()))

    def _repr_html_(self) -> str:
        rows, columns = self._rows(), self._columns()
        words = [_is_words([row[n] for row in rows], name) for n, name in enumerate(columns)]
        if len(rows) > MOST_ROWS:
            rows = [*rows[:10], ("…",) * len(columns), *rows[-10:]]
        texts = [[self._text(row, n, name) for n, name in enumerate(columns)] for row in rows]
        return table_html(self._caption(), columns, texts, words, self._folds())

    def _text(self, row: Sequence[object], number: int, column: str) -> str:
        return cell_text(row[number], column, self._style(row, number))

    def _style(self, row: Sequence[object], column: int) -> str | None:
        """How a figure is rounded for reading. pandas gets it whole."""
        return self._floats

    def _folds(self) -> Mapping[str, Sequence[str]]:
        """Lists to go under the table, by their titles."""
        return {}

    def _caption(self) -> str:
        raise NotImplementedError

    def _columns(self) -> tuple[str, ...]:
        raise NotImplementedError

    def _rows(self) -> list[tuple[object, ...]]:
        raise NotImplementedError


def _is_words(cells: Sequence[object], column: str) -> bool:
    """The square "jail" stands among numbers."""
    return column != "square" and any(isinstance(cell, str | list) for cell in cells)
