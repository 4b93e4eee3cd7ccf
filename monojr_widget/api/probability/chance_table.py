"""How a `Distribution` is shown: as a chart, as a table, and as text."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ...analysis.distributions import Chance
from ...analysis.odds.walk import MOST_OVERLOOKED
from ...view.figures.chances import percent
from ..results.drawn import Drawn
from ..results.tables import Titled
from .bounded import BoundedChances

LONGEST_PLAIN = 2_000  # digits in all, beyond which it is printed as a table


class ChanceTable(Drawn, BoundedChances, Titled):
    _adds_up = True
    _noun = "outcome"
    _title = "The chance of each outcome."
    _with_parts = False  # whether its table has each outcome's part of the mean
    _remainder: Chance = Fraction(0)

    def __repr__(self) -> str:
        if self._remainder > MOST_OVERLOOKED:
            return "\n  ".join([self._as_text(), *self._caveats()])
        bits = (p.denominator.bit_length() for p in self.values() if isinstance(p, Fraction))
        return self._as_text() if sum(bits) > 3 * LONGEST_PLAIN else dict.__repr__(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _caveats(self) -> list[str]:
        return [f"Not listed: {percent(self._remainder)}."] if self._remainder else []

    def _facts(self) -> list[tuple[str, str]]:
        raise NotImplementedError

    def _widget(self) -> Any:
        from ...view.results.distribution import bounds_cells, shown_distribution
        from ...widget.result import ResultWidget

        rows, columns = self._rows(), self._shown_columns()
        label, chance = (
            columns.index("name" if self._squares else self._noun),
            columns.index("chance"),
        )
        texts = [[self._text(row, n, name) for n, name in enumerate(columns)] for row in rows]
        bars = {
            row[0]: (text[label], float(p), text[chance])
            for row, text, p in zip(rows, texts, dict.values(self), strict=True)
        }

        def cells(n: int) -> list[Any]:
            if self._doubt:
                return [*texts[n][:chance], *bounds_cells(rows[n][chance], self._doubt)]  # type: ignore[arg-type]
            each = enumerate(zip(texts[n], rows[n], strict=False))
            return [(text, float(x)) if place >= chance else text for place, (text, x) in each]  # type: ignore[arg-type]

        headings = (*columns[:chance], "at least", "at most") if self._doubt else columns
        parts = self._caption(), self._noun, bars, (headings, cells), self._facts(), self._assumed
        return ResultWidget(shown_distribution(*parts))

    def _style(self, row: Sequence[object], column: int) -> str | None:
        return self._floats if column else ",.10g"

    def _columns(self) -> tuple[str, ...]:
        return self._noun, "chance", *["part"] * self._with_parts

    def _rows(self) -> list[tuple[object, ...]]:
        return [(x, p, x * p) if self._with_parts else (x, p) for x, p in dict.items(self)]
