"""Simulated games as a table, with a row for each."""

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from ...core.errors import quote
from ...core.files import write_text
from ...simulation.by_game import Details
from ...view.figures.spreadsheet import csv_pieces
from ...view.results.table import MOST_ROWS, Row, Table, summary
from ..results.tabular import Tabular
from ..results.targets import read_target

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_AT_ONCE = 10_000  # rows; as Python's own objects, a million would take hundreds of megabytes


class GameRow(NamedTuple):
    """How one simulated game went: a row of `runs.by_game()`. Seats count from 0.

    Attributes:
        game: Its number, which `runs.game` takes.
        first: The seat that began.
        winners: The seats that won, as a tuple: several in a tie, and none if unfinished.
        turns: Its length, counting every player's turns.
        finished: False if it was stopped at `max_rounds`.
        cash: Each seat's cash at the end, as a tuple.

    Example:
        >>> row = mj.simulate("junior", games=20, seed=1).by_game()[0]
        >>> row.first in row.winners
        True
    """

    game: int
    first: int
    winners: tuple[int, ...]
    turns: int
    finished: bool
    cash: tuple[int, ...]


class ByGame(Tabular, Sequence[GameRow]):
    """A row for each simulated game. Get it from `runs.by_game()`.

    Index it, slice it or loop over it, as you would a list. Each row has `game`, `first`,
    `winners`, `turns`, `finished` and `cash`. As a table, it has a column of cash for each
    seat: `cash_0`, `cash_1` and so on.

    Example:
        >>> rows = mj.simulate("junior", games=200, seed=1).by_game()
        >>> len(rows), sum(row.turns > 100 for row in rows)
        (200, 7)
    """

    def __init__(
        self,
        caption: str,
        turns: "NDArray[np.int32]",
        winners: "NDArray[np.uint8]",
        details: Details,
    ) -> None:
        self._caption = caption
        self._turns, self._winners = turns, winners
        self._first, self._cash = details.first, details.cash
        seats = range(details.cash.shape[1])
        self._columns = *GameRow._fields[:-1], *(f"cash_{seat}" for seat in seats)
        # The seats for each set of winners' bits, so that all the rows share a few tuples.
        self._groups = [tuple(n for n in seats if won >> n & 1) for won in range(1 << len(seats))]

    def to_frame(self) -> Any:
        """Turn this table into a pandas DataFrame.

        Returns:
            A new DataFrame with a row for each game. `winners` holds tuples of seats.

        Example:
            >>> list(mj.simulate("junior", games=20, seed=1).by_game().to_frame().columns)
            ['game', 'first', 'winners', 'turns', 'finished', 'cash_0', 'cash_1']
        """
        import numpy as np
        import pandas

        # All are 64 bits wide, so that a pupil's sums and squares cannot wrap round.
        columns = [
            np.arange(len(self), dtype=np.int64),
            self._first.astype(np.int64),
            np.fromiter(self._groups, object)[self._winners],
            self._turns.astype(np.int64),
            self._winners != 0,
            *(cash.copy() for cash in self._cash.T),
        ]
        return pandas.DataFrame(dict(zip(self._columns, columns, strict=True)), copy=False)

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write this table to a CSV file that a spreadsheet opens correctly.

        The winners of a tie are written as in "0 and 2".

        Args:
            path: The file to write, such as "games.csv". A file of that name is replaced,
                unless it is read-only or holds other work, such as a game or a quiz.

        Example:
            >>> mj.simulate("junior", games=20, seed=1).by_game().to_csv("games.csv")
        """
        write_text(read_target(path, "games.csv"), csv_pieces(self._columns, map(_cells, self)))

    def __len__(self) -> int:
        return len(self._turns)

    @overload
    def __getitem__(self, index: int) -> GameRow: ...
    @overload
    def __getitem__(self, index: slice) -> list[GameRow]: ...
    def __getitem__(self, index: int | slice) -> GameRow | list[GameRow]:
        if isinstance(index, slice):
            return list(self._some(index))
        if not hasattr(index, "__index__"):
            raise TypeError(
                f"Give a game's number, as in rows[0]; not {quote(index)}. "
                'For a column, write rows.to_frame()["turns"] or [row.turns for row in rows].'
            )
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no game {index}. They run from 0 to {len(self) - 1}.")
        number = int(index) % len(self)
        return next(self._some(slice(number, number + 1)))

    def __iter__(self) -> Iterator[GameRow]:
        for start in range(0, len(self), _AT_ONCE):
            yield from self._some(slice(start, start + _AT_ONCE))

    def __repr__(self) -> str:
        lines = ("  ".join(row) for row in [self._columns, *self._table().texts()])
        return summary(self._caption, *lines)

    def _some(self, rows: slice) -> Iterator[GameRow]:
        kept = self._first, self._winners, self._turns, self._cash
        columns = range(len(self))[rows], *(column[rows].tolist() for column in kept)
        for game, first, won, turns, cash in zip(*columns, strict=True):
            yield GameRow(game, first, self._groups[won], turns, won != 0, tuple(cash))

    def _table(self) -> Table:
        """Only for showing, and a long table shows just its two ends."""
        long = len(self) > 2 * MOST_ROWS
        rows = list(map(_cells, self[:MOST_ROWS] + self[-MOST_ROWS:] if long else self))
        return Table(self._caption, self._columns, rows, special=_plain)


def _plain(row: Row, column: str) -> str | None:
    """A game's number is typed back in, so it has no commas."""
    return str(row[GameRow._fields.index(column)]) if column in ("game", "finished") else None


def _cells(row: GameRow) -> tuple[object, ...]:
    """A spreadsheet might take "0,2" for a number, or "1 2" for a date."""
    winners = " and ".join(map(str, row.winners))
    return row.game, row.first, winners, row.turns, row.finished, *row.cash
