"""Playing on from several positions on the same dice, so that they compare game for game."""

from collections.abc import Generator, Iterator
from typing import Any

from ..simulation.engines import choose_engine, play
from ..simulation.estimates import Sums
from ..simulation.outcomes import parts_won
from ..simulation.series import Series

FIRST_GAMES, MOST_GAMES = 100, 51_200  # of each future; they double from one look to the next
# Work is counted in turns, so that every machine gives the same answer.
TURNS_TO_A_STEP = {"compiled": 60_000, "python": 300}
QUICK = 40  # steps: about half a second
TO_SET_UP = 10  # a game costs as much as so many more turns


class Futures:
    """A subclass has `_look`, which plays the futures that it needs and keeps what it finds."""

    def __init__(self, series: Series) -> None:
        self.series, self.engine = series, choose_engine(series)
        self.games = 0  # of each future, at the last look
        self._looking: Iterator[None] | None = None  # whoever asks next carries on with it
        self._winners: dict[Series, bytearray] = {}
        self._played = self._turns = self._unfinished = 0

    def sharpen(self, steps: int) -> Iterator[None]:
        """Doubles the games for as long as that keeps the work within so many `steps`."""
        budget = steps * TURNS_TO_A_STEP[self.engine]
        while self._looking or not self.games or self._may_double(budget):
            self._looking = self._looking or self.grow(2 * self.games or FIRST_GAMES)
            try:
                yield next(self._looking)
            except StopIteration:
                self._looking = None

    def grow(self, games: int) -> Iterator[None]:
        yield from self._look(games)
        self.games = games
        yield

    def _look(self, games: int) -> Iterator[None]:
        raise NotImplementedError

    def _parts(self, future: Series, games: int) -> Generator[None, None, Any]:
        """The parts of a win in its first so many games, by seat and then game."""
        import numpy as np

        winners, state = self._winners.setdefault(future, bytearray()), self.series.moment.state
        while len(winners) < games:
            count = min(games - len(winners), self._games_to_a_step())
            outcomes = play(future, len(winners), count, self.engine)
            winners += outcomes.winners.tobytes()
            self._played += count
            self._turns += int(outcomes.turns.sum()) - count * max(state.turn_number - 1, 0)
            self._unfinished += int((outcomes.winners == 0).sum())
            yield
        return parts_won(np.frombuffer(winners[:games], np.uint8), state.seats)

    @property
    def _work(self) -> int:
        return self._turns + TO_SET_UP * self._played

    def _may_double(self, budget: int) -> bool:
        return 2 * self._work <= budget and self.games < MOST_GAMES

    def _games_to_a_step(self) -> int:
        """One stalemate is as long as a dozen usual games, so the first steps are small."""
        played = self._played
        fits = TURNS_TO_A_STEP[self.engine] * played // self._work if played else 1
        return max(1, min(fits, 8 * played))


def sums(numbers: Any) -> Sums:
    """Of an array with a number for each game."""
    return Sums(len(numbers), int(numbers.sum()), int((numbers * numbers).sum()))
