"""Results with a remainder. They show bounds, and refuse a figure that it could spoil."""

from collections.abc import Iterator, Sequence
from copy import copy
from fractions import Fraction
from typing import Any, Self

from ...analysis.distributions import Chance
from ...analysis.odds.walk import MOST_OVERLOOKED
from ...view.figures.chances import at_least, bounds, percent
from ...view.panels.working import AND_SO_ON
from ...view.results.cells import CHANCES
from ..results.tables import OneAtATime, Rows, SquareChances
from ..results.tabular import Tabular


class Bounded(Tabular):
    """Each chance that it holds may be short by `_doubt`. With none, it is an ordinary table."""

    _doubt = Fraction(0)
    _way_out = ""  # a sentence on how to get a figure that is refused
    _refuses = True  # unless it is the known part

    def known_part(self) -> Self:
        """Get the figures that are refused because of the `remainder`, as far as they are known.

        Returns:
            A copy that refuses none. Where the remainder cannot be worked out, it is left out,
            so a chance is a lower bound, and a mean adds up only the outcomes that are listed.

        Example:
            >>> prize = mj.dice(1, 2).until(1).map(lambda n: 2**n)  # its true mean is infinite
            >>> len(prize), prize.known_part().mean
            (30, Fraction(30, 1))
        """
        known = copy(self)
        known._refuses = False
        return known

    def to_frame(self) -> Any:
        """Turn this result's table into a pandas DataFrame.

        Returns:
            A new DataFrame with every row of the table. If the chances may be short by over
            1%, each has two columns, which end in `_at_least` and `_at_most`.

        Example:
            >>> list(mj.Game(first=0).odds("roll").to_frame().columns)
            ['square', 'name', 'ends', 'visits']
        """
        frame = super().to_frame()
        for column in CHANCES if self._doubt else ():
            if column in frame:
                frame[f"{column}_at_least"] = least = frame.pop(column)
                frame[f"{column}_at_most"] = [min(1, p + self._doubt) for p in least]
        return frame

    def _short_by(self, remainder: Chance, way_out: str) -> Self:
        self._doubt = Fraction(remainder) if remainder > MOST_OVERLOOKED else Fraction(0)
        self._way_out = way_out
        return self

    def _check_chance(self, short: Chance) -> None:
        if short > MOST_OVERLOOKED:
            self._refuse(f"That chance is not known: a remainder could add up to {percent(short)}.")

    def _refuse_mean(self, figure: str, remainder: Chance) -> None:
        """However unlikely the remainder is, its outcomes may be large enough to matter."""
        self._refuse(
            f"The {figure} is not known: a remainder of {percent(remainder)} could change it."
        )

    def _refuse(self, why: str) -> None:
        if self._refuses:
            raise ValueError(f"{why} {self._way_out} To leave the remainder out, use known_part().")

    def _text(self, row: Sequence[Any], number: int, column: str) -> str:
        if self._doubt and column in CHANCES:
            return bounds(row[number], self._doubt)
        return super()._text(row, number, column)


class BoundedChances(OneAtATime[Any, Any], Bounded):
    """A read-only dictionary of chances. Its own methods read them with `dict.items`."""

    def __getitem__(self, key: Any) -> Any:
        self._check_chance(self._doubt)
        return super().__getitem__(key)

    def get(self, key: Any, default: Any = None) -> Any:
        self._check_chance(self._doubt)
        return super().get(key, default)

    def values(self) -> Any:
        self._check_chance(self._doubt)
        return super().values()

    def items(self) -> Any:
        self._check_chance(self._doubt)
        return super().items()

    def __iter__(self) -> Iterator[Any]:
        """With this, `dict(table)` has to look up each key."""
        return super().__iter__()

    def _read_only(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError("These chances are read-only. For a copy to change, use dict(...).")

    __setitem__ = __delitem__ = __ior__ = _read_only
    clear = pop = popitem = setdefault = update = _read_only

    def __reduce__(self) -> tuple[Any, ...]:
        return self._holding, (list(dict.items(self)),), self.__getstate__()

    @classmethod
    def _holding(cls, chances: Any) -> Self:
        made = cls.__new__(cls)
        dict.update(made, chances)
        return made


class Listed(Tabular):
    """As text, a dictionary or list would show bare fractions, which look exact."""

    def __repr__(self) -> str:
        return self._as_text()


class BoundedSquares(Listed, BoundedChances, SquareChances):
    """{square: chance}, where each chance may be short by as much as the odds' remainder."""

    def _rows(self) -> list[tuple[object, ...]]:
        return [(square, self._name(square), p) for square, p in dict.items(self)]


class BoundedWays(Listed, Rows[Any]):
    """A way that is written out to its end is still exact."""

    def _text(self, row: Sequence[Any], number: int, column: str) -> str:
        if column == "chance" and row[0].endswith(AND_SO_ON):
            return at_least(row[number])
        return super()._text(row, number, column)
