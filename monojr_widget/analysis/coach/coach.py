"""Playing on from each option, on the same dice, to see which wins most."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from ...core.moves import Move
from ...simulation.estimates import Estimate, gap, share
from ...simulation.outcomes import WIN
from ...simulation.series import Series
from ..futures import Futures, sums
from .options import moves_of

FALSE_LEAD = 0.005  # the chance, at one look, that noise puts an option clearly ahead of its equal


class Option(NamedTuple):
    move: Move | None  # None is to wait
    chance: Estimate
    behind: bool  # whether the leader beats it by more than the noise


class Advice(NamedTuple):
    options: tuple[Option, ...]  # the leader first
    games: int  # of each
    unfinished: float  # the share of all games that nobody won

    @property
    def close(self) -> tuple[Option, ...]:
        """The leader, and any that may be as good."""
        return tuple(option for option in self.options if not option.behind)


class Coach(Futures):
    """Run `grow` or `sharpen`, and read `advice`."""

    def __init__(self, series: Series, seat: int, moves: Sequence[Move | None]) -> None:
        super().__init__(series)
        self.advice: Advice | None = None
        self.seat, self._moves = seat, moves
        self._futures = [future_of(series, move) for move in moves]

    def _look(self, games: int) -> Iterator[None]:
        parts = []
        for future in self._futures:
            parts.append((yield from self._parts(future, games))[self.seat])
        order = sorted(range(len(parts)), key=lambda number: -parts[number].sum())
        options = [
            Option(
                self._moves[number],
                share(int(parts[number].sum()) / (WIN * games), games),
                _is_clear(parts[order[0]] - parts[number], len(parts)),
            )
            for number in order
        ]
        self.advice = Advice(tuple(options), games, self._unfinished / self._played)


def future_of(series: Series, move: Move | None) -> Series:
    return reduce(Series.after, moves_of(series.setup, series.moment, move) if move else [], series)


def _is_clear(leads: Any, options: int) -> bool:
    """The more options there are, the further noise puts one of them ahead."""
    return gap(sums(leads), WIN, FALSE_LEAD / max(1, options - 1)).low > 0
