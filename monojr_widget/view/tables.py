"""Results that are tables: drawn as HTML in a notebook, or handed to pandas."""

from collections.abc import Sequence
from html import escape
from typing import Any

MOST_ROWS = 120  # any board fits; a longer table shows its two ends


class Tabular:
    def to_frame(self) -> Any:
        """This table as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(self._rows(), columns=list(self._columns()))

    def _repr_html_(self) -> str:
        rows, columns = self._rows(), self._columns()
        if len(rows) > MOST_ROWS:
            rows = [*rows[:10], ("…",) * len(columns), *rows[-10:]]
        body = "".join(_row("td", row) for row in rows)
        # The classes stop Jupyter from reading dollar signs as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p>{escape(self._caption())}</p>"
            f"<table><thead>{_row('th', columns)}</thead><tbody>{body}</tbody></table></div>"
        )

    def _caption(self) -> str:
        raise NotImplementedError

    def _columns(self) -> tuple[str, ...]:
        raise NotImplementedError

    def _rows(self) -> list[tuple[object, ...]]:
        raise NotImplementedError


def _row(tag: str, cells: Sequence[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(_text(cell))}</{tag}>" for cell in cells) + "</tr>"


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.2%}"  # the only floats are shares
    if isinstance(cell, list):
        return ", ".join(map(str, cell))
    return "" if cell is None else str(cell)
