"""Playing on from each option, on the same dice, to see which wins most."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from ...core.moves import Move
from ...simulation.engines import choose_engine, play
from ...simulation.estimates import Estimate, Sums, gap, share
from ...simulation.outcomes import WIN, parts_won
from ...simulation.series import Series
from .options import to_buy_after

FIRST_GAMES, MOST_GAMES = 100, 51_200  # for each option; they double from one look to the next
# Work is counted in turns, so that every machine gives the same answer.
TURNS_TO_A_STEP = {"compiled": 60_000, "python": 300}
QUICK = 40  # steps: about half a second
TO_SET_UP = 10  # a game costs as much as so many more turns
FALSE_LEAD = 0.005  # the chance, at one look, that noise puts an option clearly ahead of its equal


class Option(NamedTuple):
    move: Move | None  # None is to wait
    chance: Estimate
    behind: bool  # whether the leader beats it by more than the noise


class Advice(NamedTuple):
    options: tuple[Option, ...]  # the leader first
    games: int  # of each
    unfinished: float  # the share of all games that nobody won
    landings: tuple[float, ...]  # by square: how often a turn ends a roll there

    @property
    def close(self) -> tuple[Option, ...]:
        """The leader, and any that may be as good."""
        return tuple(option for option in self.options if not option.behind)


class Coach:
    """Run `grow`, and read `advice`. Game n has the same dice and cards after every option."""

    def __init__(self, series: Series, seat: int, moves: Sequence[Move | None]) -> None:
        self.series, self.engine = series, choose_engine(series)
        self.advice: Advice | None = None
        self._seat, self._moves = seat, moves
        self._futures = [_future(series, move) for move in moves]
        self._parts: list[list[Any]] = [[] for _ in moves]  # of a win, in each game
        self._done = [0] * len(moves)
        self._turns = self._unfinished = 0
        self._landings: Any = 0

    def sharpen(self, steps: int) -> Iterator[None]:
        """Doubles the games for as long as that keeps the work within so many `steps`."""
        budget = steps * TURNS_TO_A_STEP[self.engine]
        while not self.advice or (2 * self._work <= budget and self.advice.games < MOST_GAMES):
            yield from self.grow(2 * self.advice.games if self.advice else FIRST_GAMES)

    def grow(self, games: int) -> Iterator[None]:
        for number in range(len(self._moves)):
            while self._done[number] < games:
                self._play(number, min(games - self._done[number], self._games_to_a_step()))
                yield
        self.advice = self._advise(games)
        yield

    @property
    def _work(self) -> int:
        return self._turns + TO_SET_UP * sum(self._done)

    def _games_to_a_step(self) -> int:
        """One stalemate is as long as a dozen usual games, so the first steps are small."""
        played = sum(self._done)
        fits = TURNS_TO_A_STEP[self.engine] * played // self._work if played else 1
        return max(1, min(fits, 8 * played))

    def _play(self, number: int, games: int) -> None:
        outcomes = play(self._futures[number], self._done[number], games, self.engine)
        state = self.series.moment.state
        self._parts[number].append(parts_won(outcomes.winners, state.seats)[self._seat])
        self._done[number] += games
        self._turns += int(outcomes.turns.sum()) - games * max(state.turn_number - 1, 0)
        self._unfinished += int((outcomes.winners == 0).sum())
        self._landings += outcomes.landings

    def _advise(self, games: int) -> Advice:
        import numpy as np

        parts = [np.concatenate(each) for each in self._parts]
        order = sorted(range(len(parts)), key=lambda number: -parts[number].sum())
        options = [
            Option(
                self._moves[number],
                share(int(parts[number].sum()) / (WIN * games), games),
                _is_clear(parts[order[0]] - parts[number], len(parts)),
            )
            for number in order
        ]
        landings = tuple((self._landings / max(self._turns, 1)).tolist())
        return Advice(tuple(options), games, self._unfinished / sum(self._done), landings)


def _future(series: Series, move: Move | None) -> Series:
    rest = to_buy_after(series.setup, series.moment, move) if move else []
    return reduce(Series.after, rest, series.after(move))


def _is_clear(leads: Any, options: int) -> bool:
    """The more options there are, the further noise puts one of them ahead."""
    sums = Sums(len(leads), int(leads.sum()), int((leads * leads).sum()))
    return gap(sums, WIN, FALSE_LEAD / max(1, options - 1)).low > 0
