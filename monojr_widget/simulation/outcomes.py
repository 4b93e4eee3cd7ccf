"""How each game of a simulation ended, and what that says about the seats.

NumPy is imported on first use, so that a game never waits for it.
"""

from math import sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_Z = NormalDist().inv_cdf(0.975)


class Outcomes(NamedTuple):
    turns: "NDArray[np.int32]"
    winners: "NDArray[np.uint8]"  # a bit for each seat; 0 for an unfinished game


def blank_outcomes(games: int) -> Outcomes:
    import numpy as np

    return Outcomes(np.zeros(games, np.int32), np.zeros(games, np.uint8))


def win_shares(outcomes: Outcomes, seats: int) -> tuple[float, ...]:
    """Each seat's share of all games, finished or not. A tie is split evenly."""
    import numpy as np

    groups, counts = np.unique(outcomes.winners, return_counts=True)
    tally = list(zip(groups.tolist(), counts.tolist(), strict=True))
    return tuple(
        sum(count / group.bit_count() for group, count in tally if group >> seat & 1)
        / len(outcomes.winners)
        for seat in range(seats)
    )


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% score interval. Split ties only lower the variance, so it errs wide."""
    pull = _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    spread = _Z * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, min(share, centre - spread)), min(1.0, max(share, centre + spread))
