"""How each game of a chunk ended. NumPy is imported on first use, so a game never waits for it."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

WIN = 840  # a whole win, in parts that up to eight players can split evenly


class Outcomes(NamedTuple):
    turns: "NDArray[np.int32]"
    winners: "NDArray[np.uint8]"  # a bit for each seat; 0 for an unfinished game
    cash: "NDArray[np.int64]"  # by seat, then game
    # By square, summed over games: the landings, their square, and landings times rolls.
    landings: "NDArray[np.int64]"
    squared: "NDArray[np.int64]"
    by_rolls: "NDArray[np.int64]"


def blank_outcomes(games: int, seats: int, squares: int) -> Outcomes:
    """Every width is stated, since NumPy's default integer has 32 bits in a browser."""
    import numpy as np

    return Outcomes(
        np.zeros(games, np.int32),
        np.zeros(games, np.uint8),
        np.zeros((seats, games), np.int64),
        *(np.zeros(squares, np.int64) for _ in range(3)),
    )


def part_won(winners: int, seat: int) -> int:
    """A seat's share of one game, out of `WIN`."""
    return WIN // winners.bit_count() if winners >> seat & 1 else 0


def parts_won(winners: "NDArray[np.uint8]", seats: int) -> "NDArray[np.int64]":
    """`part_won` by seat, then game."""
    return _parts_table(seats).take(winners, axis=1)


@cache
def _parts_table(seats: int) -> "NDArray[np.int64]":
    import numpy as np

    table = [[part_won(group, seat) for group in range(1 << seats)] for seat in range(seats)]
    return np.array(table, np.int64)
