"""Lists and dictionaries that are also tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Real
from os import PathLike
from typing import Any, Generic, Self, TypeVar

from ...core.errors import quote, suggest
from ...core.files import write_text
from ...editions.squares import Square, its_number, squares_named
from ...view.figures.spreadsheet import to_csv
from ...view.text.assumptions import ASSUMED
from .tabular import Tabular
from .targets import read_target

Row = TypeVar("Row", bound=tuple[Any, ...])
Key = TypeVar("Key")
Value = TypeVar("Value")


class Titled(Tabular):
    _headings: tuple[str, ...]
    _title: str
    _assumed: Sequence[str] = ()

    def _styled(self, floats: str | None, assumed: Sequence[str]) -> Self:
        self._floats, self._assumed = floats, assumed
        return self

    def _folds(self) -> dict[str, Sequence[str]]:
        return {ASSUMED: self._assumed}

    def _caption(self) -> str:
        return self._title

    def _columns(self) -> tuple[str, ...]:
        return self._headings


class Rows(list[Row], Titled):
    """A list of rows that is also a table. Each row is a tuple whose parts have names.

    Example:
        >>> rows = mj.Game("junior", 2).ledger().balances()
        >>> len(rows), rows[0].cash
        (2, 31)
    """

    def __init__(self, rows: Iterable[Row], columns: Sequence[str], caption: str) -> None:
        super().__init__(rows)
        self._headings, self._title = tuple(columns), caption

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
        return to_csv(self._headings, self)

    def _rows(self) -> list[tuple[object, ...]]:
        return list(self)


class OneAtATime(dict[Key, Value]):
    """Several keys at once are refused, with what to write in their place."""

    _noun = "square"
    _adds_up = False  # whether the figure for several keys is the sum of theirs

    def __getitem__(self, key: Key) -> Value:
        if isinstance(key, Iterable | slice) and not isinstance(key, str | bytes):
            keys = quote(key) if isinstance(key, tuple | list | set | range) else "[...]"
            each = f"table[key] for key in {keys}"
            fix = f"add them up: sum({each})" if self._adds_up else f"list them: [{each}]"
            raise KeyError(f"Look up one {self._noun} at a time. For several, {fix}.")
        return super().__getitem__(key)

    def _adding_up(self) -> Self:
        self._adds_up = True
        return self

    def _check_whole(self, key: object) -> None:
        """Only an outcome may be given 0. For anything else that would be a wrong answer."""
        if isinstance(key, bool) or not isinstance(key, Real) or key % 1 != 0:
            example = next(iter(self), 0)
            raise KeyError(
                f"A {self._noun} is a whole number, as in table[{example}]; not {quote(key)}."
            )


class Lookup(OneAtATime[Key, Value], Titled, Generic[Key, Value]):
    """A dictionary that is also a table, with a row for each key.

    Example:
        >>> "orange" in mj.chain("junior").income(by="group")
        True
    """

    def __init__(
        self,
        values: Mapping[Key, Value],
        columns: Sequence[str],
        caption: str,
        cells: Callable[[Key, Value], tuple[object, ...]],
    ) -> None:
        """`cells` gives the row for a key and its value."""
        super().__init__(values)
        self._headings, self._title = tuple(columns), caption
        self._noun = columns[0]
        self._table = [cells(key, value) for key, value in values.items()]

    def __missing__(self, key: Key) -> Value:
        raise KeyError(f"There is no {self._noun} {quote(key)}. {suggest(key, map(str, self))}")

    def _rows(self) -> list[tuple[object, ...]]:
        return self._table


class BySquare(OneAtATime[Any, Value]):
    """A dictionary by square number. A square's name works as a key too.

    Example:
        >>> len(mj.simulate("junior", games=10, seed=1).landings.shares)
        32
    """

    def __init__(self, squares: Sequence[Square], values: Mapping[Any, Value]) -> None:
        super().__init__(values)
        self._squares = squares

    def __getitem__(self, key: Any) -> Value:
        return super().__getitem__(self._numbered(key))

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._numbered(key))

    def get(self, key: Any, default: Any = None) -> Any:
        """Look up a square that may not be listed.

        Args:
            key: The square's number or its name.
            default: What to give if it is not listed, which is None unless you say.

        Returns:
            The square's entry, or the default.

        Example:
            >>> mj.chain("classic").income().get("Free Parking", "no rent")
            'no rent'
        """
        return super().get(self._numbered(key), default)

    def _numbered(self, key: Any) -> Any:
        """In a chain's results, "jail" is the prisoners and not the square."""
        named = [] if isinstance(key, str) and key == "jail" else squares_named(self._squares, key)
        if named[1:]:
            raise KeyError(f"Several squares have that name.{its_number(self._squares, key)}")
        return named[0] if named else key

    def __missing__(self, key: Any) -> Value:
        raise KeyError(f"{quote(key)} is not a key here.{self._fix(key)}")

    def _fix(self, key: object) -> str:
        if key == "jail" and any(square.kind == "jail" for square in self._squares):
            prisoners = " Only a chain's result with merge_jail=False has the prisoners apart."
            return f"{its_number(self._squares, key)}{prisoners}"
        return its_number(self._squares, key) or f" The keys are {', '.join(map(repr, self))}."


class SquareTable(BySquare[Any], Titled):
    """A dictionary by square that is also a table, with each square's name and figures.

    Example:
        >>> round(mj.chain("classic").income()["Boardwalk"][5], 2)
        52.52
    """

    def __init__(
        self,
        squares: Sequence[Square],
        values: Mapping[Any, Any],
        figures: Sequence[str],
        caption: str,
    ) -> None:
        super().__init__(squares, values)
        self._headings, self._title = ("square", "name", *figures), caption

    def _rows(self) -> list[tuple[object, ...]]:
        return [
            (square, self._name(square), *(value if isinstance(value, tuple) else [value]))
            for square, value in self.items()
        ]

    def _name(self, square: int | str) -> str:
        return "In jail" if isinstance(square, str) else self._squares[square].name


class SquareChances(SquareTable):
    """A dictionary of the squares that can be reached, with their chances. Any other has 0.

    Example:
        >>> squares = mj.Game("classic", 2, first=0).odds("roll").squares
        >>> squares[6], squares[1]
        (Fraction(5, 36), Fraction(0, 1))
    """

    def __missing__(self, square: object) -> Any:
        if its_number(self._squares, square):
            return super().__missing__(square)
        self._check_whole(square)
        return Fraction(0)


class Counts(Lookup[int, int]):
    """A dictionary of what came up, and how often. Any other whole number has a count of 0.

    Example:
        >>> counts = mj.read_rolls("7 8 7").counts
        >>> counts[7], counts[12]
        (2, 0)
    """

    _adds_up = True

    def __init__(self, counts: Mapping[int, int], noun: str = "total") -> None:
        seen = {total: counts[total] for total in sorted(counts) if counts[total]}
        super().__init__(seen, (noun, "count"), "How often each came up.", lambda *row: row)

    def __missing__(self, key: int) -> int:
        self._check_whole(key)
        return 0
