"""Results that are tables: drawn as HTML in a notebook, or handed to pandas."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any, Self

from .chances import chance, fraction, is_short

MOST_ROWS = 120  # any board fits; a longer table shows its two ends
_CHANCES = ("chance", "ends", "visits")  # columns whose fractions are not money


class Tabular:
    _floats = ".2%"
    _notes: Sequence[str] = ()

    def to_frame(self) -> Any:
        """This table as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(self._rows(), columns=list(self._columns()))

    def _repr_html_(self) -> str:
        rows, columns = self._rows(), self._columns()
        if len(rows) > MOST_ROWS:
            rows = [*rows[:10], ("…",) * len(columns), *rows[-10:]]
        body = "".join(
            _row("td", [self._text(row, n, name) for n, name in enumerate(columns)]) for row in rows
        )
        notes = "".join(f"<li>{escape(note)}</li>" for note in self._footnotes())
        folded = f"<details><summary>What this assumes</summary><ul>{notes}</ul></details>"
        # The classes stop Jupyter from reading dollar signs as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p>{escape(self._caption())}</p>"
            f"<table><thead>{_row('th', columns)}</thead><tbody>{body}</tbody></table>"
            f"{folded if notes else ''}</div>"
        )

    def _styled(self, floats: str, notes: Sequence[str]) -> Self:
        self._floats, self._notes = floats, notes
        return self

    def _text(self, row: Sequence[object], number: int, column: str) -> str:
        cell = row[number]
        if isinstance(cell, Fraction) and column in _CHANCES:
            return chance(cell)
        if isinstance(cell, Fraction):
            return fraction(cell) if is_short(cell) else f"≈ {float(cell):,.2f}"
        if isinstance(cell, float):
            return format(cell, self._style(row, number))
        if isinstance(cell, list):
            return ", ".join(map(str, cell))
        return "" if cell is None else str(cell)

    def _style(self, row: Sequence[object], column: int) -> str:
        """How a float is rounded for reading. pandas gets it whole."""
        return self._floats

    def _footnotes(self) -> Sequence[str]:
        return self._notes

    def _caption(self) -> str:
        raise NotImplementedError

    def _columns(self) -> tuple[str, ...]:
        raise NotImplementedError

    def _rows(self) -> list[tuple[object, ...]]:
        raise NotImplementedError


def _row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"
