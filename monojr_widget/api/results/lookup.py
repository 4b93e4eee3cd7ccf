"""Dictionaries of figures. A key that is a slip is refused, and never given a figure."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any, NoReturn, Self, TypeVar

from ...core.errors import quote, suggest
from ...editions.squares import Square, its_number, squares_named
from ...view.results.table import Table
from .remainder import Remainder
from .tabular import Tabular

Key = TypeVar("Key")
Value = TypeVar("Value")


class Lookup(dict[Key, Value]):
    """A read-only dictionary. Where the keys are squares' numbers, a square's name works too.

    Example:
        >>> len(mj.simulate("junior", games=10, seed=1).landings.shares)
        32
    """

    _remainder = Remainder()  # to read the figures whatever it says, use `dict.items`

    def __init__(
        self,
        values: Mapping[Key, Value],
        noun: str,
        squares: Sequence[Square] = (),
        *,
        adds_up: bool = False,
    ) -> None:
        super().__init__(values)
        self._noun, self._squares = noun, squares
        self._adds_up = adds_up  # whether the figure for several keys is the sum of theirs

    def __getitem__(self, key: Key) -> Value:
        self._remainder.check_chance()
        if isinstance(key, Iterable | slice) and not isinstance(key, str | bytes):
            keys = quote(key) if isinstance(key, tuple | list | set | range) else "[...]"
            each = f"table[key] for key in {keys}"
            fix = f"add them up: sum({each})" if self._adds_up else f"list them: [{each}]"
            raise KeyError(f"Look up one {self._noun} at a time. For several, {fix}.")
        return super().__getitem__(self._numbered(key))

    def get(self, key: Any, default: Any = None) -> Any:
        """Look up a key that may not be listed.

        Args:
            key: The key. A square may be given by its number or its name.
            default: What to give if it is not listed, which is None unless you say.

        Returns:
            The key's entry, or the default.

        Example:
            >>> mj.chain("classic").income().get("Free Parking", "no rent")
            'no rent'
        """
        self._remainder.check_chance()
        return super().get(self._numbered(key), default)

    def values(self) -> Any:
        self._remainder.check_chance()
        return super().values()

    def items(self) -> Any:
        self._remainder.check_chance()
        return super().items()

    def __iter__(self) -> Iterator[Key]:
        """With this, `dict(table)` has to look up each key."""
        return super().__iter__()

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._numbered(key))

    def __missing__(self, key: Any) -> Value:
        if self._squares:
            raise KeyError(f"{quote(key)} is not a key here.{self._square_hint(key)}")
        raise KeyError(f"There is no {self._noun} {quote(key)}. {suggest(key, map(str, self))}")

    def _read_only(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("This result is read-only. For a copy to change, use dict(...).")

    __setitem__ = __delitem__ = __ior__ = _read_only
    clear = pop = popitem = setdefault = update = _read_only

    def __reduce__(self) -> tuple[Any, ...]:
        return self._holding, (list(dict.items(self)),), self.__getstate__()

    @classmethod
    def _holding(cls, values: Any) -> Self:
        made = cls.__new__(cls)
        dict.update(made, values)
        return made

    def _check_whole(self, key: object) -> None:
        """Only an outcome may be given 0. For anything else that would be a wrong answer."""
        if isinstance(key, bool) or not isinstance(key, Real) or key % 1 != 0:
            example = next(iter(self), 0)
            raise KeyError(
                f"A {self._noun} is a whole number, as in table[{example}]; not {quote(key)}."
            )

    def _numbered(self, key: Any) -> Any:
        """In a chain's results, "jail" is the prisoners and not the square."""
        named = [] if isinstance(key, str) and key == "jail" else squares_named(self._squares, key)
        if named[1:]:
            raise KeyError(f"Several squares have that name.{its_number(self._squares, key)}")
        return named[0] if named else key

    def _square_hint(self, key: object) -> str:
        if key == "jail" and any(square.kind == "jail" for square in self._squares):
            prisoners = " Only a chain's result with merge_jail=False has the prisoners apart."
            return f"{its_number(self._squares, key)}{prisoners}"
        return its_number(self._squares, key) or f" The keys are {', '.join(map(repr, self))}."


class LookupTable(Lookup[Key, Value], Tabular):
    """A dictionary that is also a table, with a row for each key. A square's row has its name.

    Example:
        >>> chain = mj.chain("classic")
        >>> round(chain.income()["Boardwalk"][5], 2), "orange" in chain.income(by="group")
        (52.52, True)
    """

    def __init__(self, values: Mapping[Key, Value], table: Table, *, adds_up: bool = False) -> None:
        super().__init__(values, table.columns[0], table.squares, adds_up=adds_up)
        self._as_table = table

    def _table(self) -> Table:
        return self._as_table


class Counts(LookupTable[int, int]):
    """A dictionary of what came up, and how often. Any other whole number has a count of 0.

    Example:
        >>> counts = mj.read_rolls("7 8 7").counts
        >>> counts[7], counts[12]
        (2, 0)
    """

    def __init__(self, counts: Mapping[int, int], noun: str = "total") -> None:
        seen = {total: counts[total] for total in sorted(counts) if counts[total]}
        table = Table("How often each came up.", (noun, "count"), list(seen.items()))
        super().__init__(seen, table, adds_up=True)

    def __missing__(self, key: int) -> int:
        self._check_whole(key)
        return 0
