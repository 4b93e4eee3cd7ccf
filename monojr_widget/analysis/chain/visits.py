"""The wait until a step of a chain next ends on a target."""

from collections.abc import Sequence
from copy import copy
from math import inf

import numpy as np

from ..waits import NEGLIGIBLE, Tail
from .algebra import Array, reachable

LONGEST_LISTED = 10_000
SMALLEST = 1e-290  # a chance that a float still holds in full


class Wait:
    """Its mean is infinite unless the pawn is sure to arrive."""

    def __init__(self, matrix: Array, start: int, targets: Sequence[int]) -> None:
        avoiding = matrix.copy()
        avoiding[:, targets] = 0
        arriving, reach = matrix[:, targets].sum(axis=1), reachable(avoiding != 0)
        # Only the states on the way, from which a target can still be reached, are kept.
        hopeful = reach[start] & reach[:, arriving != 0].any(axis=1)
        onward, arriving = avoiding[np.ix_(hopeful, hopeful)], arriving[hopeful]
        here = (np.arange(len(matrix)) == start)[hopeful].astype(float)
        self.mean, self.tail = inf, Tail(None, 0.0, 1.0)
        if (hopeful == reach[start]).all():
            sure = _SureWait(onward, arriving, here)
            self.mean, self.tail = sure.mean, Tail(sure, 1.0, 0.0)
        elif here.any():
            # By Bayes' rule, the steps of a pawn that does arrive are a chain too.
            ever = _summed(onward, arriving)
            never = here @ _summed(onward, avoiding[np.ix_(hopeful, ~hopeful)].sum(axis=1))
            sure = _SureWait(onward * ever / ever[:, None], arriving / ever, here)
            self.tail = Tail(sure, float(here @ ever), float(never))


class _SureWait:
    """A `waits.Wait`. `here` is the chance of starting from each state."""

    def __init__(self, onward: Array, arriving: Array, here: Array) -> None:
        self._onward, self._arriving, self._here = onward, arriving, here
        self._origins, self._ends = np.nonzero(onward)  # a large matrix is nearly all zeros
        self._each = onward[self._origins, self._ends]
        self._means = _summed(onward, np.ones(len(here)))
        self._squares = _summed(onward, 2 * self._means - 1)

    @property
    def mean(self) -> float:
        return float(self._here @ self._means)

    @property
    def variance(self) -> float:
        return max(0.0, float(self._here @ self._squares) - self.mean**2)

    def chances(self) -> dict[int, float]:
        shares, found = self._here, {}
        for steps in range(1, LONGEST_LISTED + 1):
            if chance := float(shares @ self._arriving):
                found[steps] = chance
            shares = self._step(shares)
            if shares.sum() <= NEGLIGIBLE:
                break
        return found

    def after(self, steps: int) -> "tuple[float, float, _SureWait | None]":
        shares, over = self._here, 0.0
        if steps > LONGEST_LISTED:
            shares = shares @ np.linalg.matrix_power(self._onward, steps)
            over = 1 - float(shares.sum())
        else:
            for _ in range(steps):
                shares, over = self._step(shares), over + float(shares @ self._arriving)
        if (lasts := float(shares.sum())) < SMALLEST:
            return over, 0.0, None
        later = copy(self)
        later._here = shares / lasts
        return over, lasts, later

    def _step(self, shares: Array) -> Array:
        return np.bincount(self._ends, shares[self._origins] * self._each, len(shares))


def _summed(onward: Array, amounts: Array) -> Array:
    """From each state, the expected sum of the amounts of the states that the pawn leaves."""
    return np.linalg.solve(np.eye(len(amounts)) - onward, amounts)
