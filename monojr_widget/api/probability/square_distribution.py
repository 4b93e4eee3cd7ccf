"""A `Distribution` over a board's squares."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from ...editions.squares import Square, read_square
from ..results.tables import BySquare
from .distribution import Distribution


class SquareDistribution(Distribution, BySquare[Any]):
    """A `Distribution` whose outcomes are squares. A square's name works as its number does.

    Attributes:
        mean: The mean of the squares' numbers.
        variance: Their variance.
        sd: Their standard deviation.
        remainder: The chance of all that is not listed.

    Example:
        >>> squares = mj.Game("classic", 2, first=0).odds("roll").squares
        >>> squares[6], squares["Oriental Avenue"], squares[1]
        (Fraction(5, 36), Fraction(5, 36), Fraction(0, 1))
    """

    @classmethod
    def _on(cls, squares: Sequence[Square], chances: Mapping[Any, Any], caption: str) -> Self:
        made = cls._of(chances, "square", caption)
        made._squares = squares
        return made

    def __missing__(self, key: Any) -> Any:
        if isinstance(key, str):
            return BySquare.__missing__(self, key)
        self._check_whole(key)
        return self._zero

    def _outcome(self, value: object, what: str) -> Any:
        if not (isinstance(value, str) and value == "jail"):
            return read_square(self._squares, value, what)
        if value not in self:
            raise ValueError(f"{what} cannot be 'jail' here.{self._fix(value)}")
        return value

    def _columns(self) -> tuple[str, ...]:
        return "square", "name", "chance"

    def _rows(self) -> list[tuple[object, ...]]:
        return [
            (n, "In jail" if n == "jail" else self._squares[n].name, p) for n, p in dict.items(self)
        ]
