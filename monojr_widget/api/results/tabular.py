"""Results that are tables: drawn as HTML in a notebook, or handed to pandas."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...editions.squares import Square
from ...view.results.cells import cell_text
from ...view.results.table import table_html
from ...view.text.wording import told_apart

MOST_ROWS = 121  # any board fits, with its prisoners; a longer table shows its two ends


class Tabular:
    _floats: str | None = None
    _squares: Sequence[Square] = ()  # of the board, if each row starts with a square's number

    def to_frame(self) -> Any:
        """Turn this result's table into a pandas DataFrame.

        Returns:
            A new DataFrame with every row of the table, and no figure rounded.

        Example:
            >>> list(mj.dice(2).to_frame().columns)
            ['total', 'chance']
        """
        import pandas

        return pandas.DataFrame(self._rows(), columns=list(self._columns()))

    def _repr_html_(self) -> str:
        rows, columns = self._rows(), self._shown_columns()
        words = [_is_words([row[n] for row in rows], name) for n, name in enumerate(columns)]
        texts = self._texts()
        return table_html(self._caption(), columns, texts, words, self._folds(), self._caveats())

    def _as_text(self) -> str:
        return "\n  ".join([self._caption(), *("  ".join(row) for row in self._texts())])

    def _texts(self) -> list[list[str]]:
        rows, columns = self._rows(), self._shown_columns()

        def texts(some: list[tuple[object, ...]]) -> list[list[str]]:
            return [[self._text(row, n, name) for n, name in enumerate(columns)] for row in some]

        if len(rows) > MOST_ROWS:
            return [*texts(rows[:10]), ["…"] * len(columns), *texts(rows[-10:])]
        return texts(rows)

    def _text(self, row: Sequence[object], number: int, column: str) -> str:
        if self._squares and column == "name" and isinstance(row[0], int):
            return told_apart(self._squares, row[0])
        return cell_text(row[number], column, self._style(row, number))

    def _shown_columns(self) -> tuple[str, ...]:
        """The first so many. pandas gets them all."""
        return self._columns()

    def _style(self, row: Sequence[object], column: int) -> str | None:
        """How a figure is rounded for reading. pandas gets it whole."""
        return self._floats

    def _caveats(self) -> list[str]:
        """A result's `caveat` goes right under its figures."""
        return list(filter(None, [vars(self).get("caveat")]))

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
