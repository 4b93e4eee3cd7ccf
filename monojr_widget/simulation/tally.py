"""What many games add up to, in plain whole numbers. Any order of adding gives the same tally."""

from collections import Counter
from dataclasses import dataclass
from operator import add
from typing import Any

from .estimates import Estimate, Sums, mean, share, share_of_rolls, sums_of
from .outcomes import WIN, Outcomes, part_won


@dataclass(frozen=True)
class Tally:
    """Each counter holds how many games had that value."""

    winners: Counter[int]  # a bit for each seat; 0 for an unfinished game
    lengths: Counter[int]  # in player-turns, from the very start of the game
    examples: dict[int, int]  # the first game of each length
    cash: tuple[Counter[int], ...]  # at the end, by seat
    landings: tuple[int, ...]  # by square; these three are as in `Outcomes`
    squared: tuple[int, ...]
    by_rolls: tuple[int, ...]

    def __add__(self, other: "Tally") -> "Tally":
        examples = dict(self.examples)
        for length, game in other.examples.items():
            examples[length] = min(game, examples.get(length, game))
        return Tally(
            _merged(self.winners, other.winners),
            _merged(self.lengths, other.lengths),
            examples,
            tuple(map(_merged, self.cash, other.cash)),
            tuple(map(add, self.landings, other.landings)),
            tuple(map(add, self.squared, other.squared)),
            tuple(map(add, self.by_rolls, other.by_rolls)),
        )

    @property
    def games(self) -> int:
        return self.winners.total()

    @property
    def unfinished(self) -> int:
        return self.winners[0]

    def wins(self) -> list[Estimate]:
        """Each seat's share of all games, finished or not. A tie is split evenly."""
        seats, games = range(len(self.cash)), self.games
        parts = [sum(part_won(won, seat) * n for won, n in self.winners.items()) for seat in seats]
        return [share(part / (WIN * games), games) for part in parts]

    def mean_length(self) -> Estimate:
        return mean(sums_of(self.lengths))

    def mean_cash(self) -> list[Estimate]:
        return [mean(sums_of(counts)) for counts in self.cash]

    def landing_shares(self) -> list[Estimate]:
        """By square, the share of all rolls to move that ended there."""
        rolls = Sums(self.games, sum(self.landings), sum(self.by_rolls))
        return [
            share_of_rolls(Sums(rolls.games, count, squared), rolls, product)
            for count, squared, product in zip(
                self.landings, self.squared, self.by_rolls, strict=True
            )
        ]


def tally_of(outcomes: Outcomes, first_game: int) -> Tally:
    lengths = _count(outcomes.turns)
    return Tally(
        _count(outcomes.winners),
        lengths,
        _first_games(outcomes.turns, list(lengths), first_game),
        tuple(map(_count, outcomes.cash)),
        tuple(outcomes.landings.tolist()),
        tuple(outcomes.squared.tolist()),
        tuple(outcomes.by_rolls.tolist()),
    )


def _merged(some: Counter[int], others: Counter[int]) -> Counter[int]:
    """As `+`, which is several times slower over the thousands of amounts of final cash."""
    counts = {**some, **others}
    for value in some.keys() & others.keys():
        counts[value] += some[value]
    return Counter(counts)


def _count(values: Any) -> Counter[int]:
    import numpy as np

    if values.max() <= 2 * len(values):  # no value is negative, and small ones need no sorting
        counts = np.bincount(values.astype(np.intp, copy=False))
        distinct = counts.nonzero()[0]
        counts = counts[distinct]
    else:
        distinct, counts = np.unique(values, return_counts=True)
    return Counter(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))


def _first_games(turns: Any, lengths: list[int], first_game: int) -> dict[int, int]:
    import numpy as np

    rows = np.full(max(lengths) + 1, len(turns), np.int64)
    np.minimum.at(rows, turns, np.arange(len(turns), dtype=np.int64))
    found = zip(lengths, rows[lengths].tolist(), strict=True)
    return {length: first_game + row for length, row in found}
