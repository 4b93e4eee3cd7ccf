"""Simulations that grow a chunk at a time, and remember how their estimates closed in."""

from collections.abc import Iterator
from itertools import count
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

from ..simulation.engines import choose_engine, play_from
from ..simulation.estimates import Estimate
from ..simulation.series import Series
from ..simulation.tally import Tally
from .odds.horizon import Horizon
from .odds.trials import Trials

CHUNK_SECONDS = 0.02
Found = TypeVar("Found")


class Batch(Generic[Found]):
    """`history` has what was found at each of a few round counts, and at the latest."""

    def __init__(self, series: Series) -> None:
        self.series, self.done = series, 0
        self.history: dict[int, Found] = {}
        self._chunk = 1

    def grow(self, target: int) -> Iterator[None]:
        """Trial n is the same however they are chunked, so the clock changes no result."""
        while self.done < target:
            size = min(self._chunk, target - self.done, _next_round(self.done) - self.done)
            started = perf_counter()
            found = self._play(size)
            fits = int(size * CHUNK_SECONDS / max(perf_counter() - started, 1e-6))
            self._chunk = max(1, min(fits, 4 * self._chunk))
            if self.done != _next_round(self.done - 1):
                self.history.pop(self.done, None)
            self.done += size
            self.history[self.done] = found
            yield

    def _play(self, size: int) -> Found:
        raise NotImplementedError


class Estimates(NamedTuple):
    wins: list[Estimate]
    landings: list[Estimate]


class Games(Batch[Estimates]):
    tally: Tally

    def __init__(self, series: Series) -> None:
        super().__init__(series)
        self.engine = choose_engine(series)

    def _play(self, size: int) -> Estimates:
        more = play_from(self.series, self.done, size, self.engine)
        self.tally = self.tally + more if self.done else more
        return Estimates(self.tally.wins(), self.tally.landing_shares())


class Rolls(Batch[list[Estimate]]):
    """Only the next roll of each game, with the odds' own policy: where does it end?"""

    def __init__(self, series: Series) -> None:
        super().__init__(series)
        self._trials = Trials(series, Horizon("roll"), seed=None)

    def _play(self, size: int) -> list[Estimate]:
        trials, squares = self._trials, range(self.series.setup.edition.board.size)
        for _ in trials.grow(self.done + size):
            pass
        return [trials.share(trials.squares[square]) for square in squares]


def _next_round(number: int) -> int:
    """1, 2, 3, 5, 7, 10, 15, 20, 30..."""
    rounds = (tenths * 10**power // 10 for power in count() for tenths in (10, 15, 20, 30, 50, 70))
    return int(next(each for each in rounds if each > number))
