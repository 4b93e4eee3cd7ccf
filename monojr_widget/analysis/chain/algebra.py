"""Questions about any finite chain. A matrix holds floats, or `Fraction`s for exact answers."""

from collections.abc import Sequence
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def long_run(matrix: Array, start: int) -> Array:
    """The share of steps that end in each state. It exists even if the chain is periodic.

    Loaded dice can split a board into parts that never meet, so it depends on the start.
    """
    shares: Array = matrix[0] * 0
    reach = _reach(matrix != 0)
    lasting = np.asarray((reach <= reach.T).all(axis=1))  # whatever it can reach leads back
    entering = _first_arrivals(matrix, start, lasting)
    for members in {tuple(np.flatnonzero(row)) for row in reach[lasting & reach[start]]}:
        part = list(members)
        shares[part] = entering[part].sum() * _stationary(matrix[np.ix_(part, part)])
    return shares


def after(matrix: Array, start: int, steps: int) -> Array:
    if matrix.dtype != object:
        shares: Array = np.linalg.matrix_power(matrix, steps)[start]
        return np.asarray(shares / shares.sum())  # rounding compounds over very many steps
    shares = _identity(matrix)[start]
    for _ in range(steps):
        held = np.flatnonzero(shares)
        shares = shares[held] @ matrix[held]
    return np.asarray(shares)


def steps_to(matrix: Array, start: int, targets: Sequence[int]) -> float:
    """Until a step next ends on a target. Infinite unless that is sure to happen."""
    avoiding = matrix.copy()
    avoiding[:, targets] = 0
    reach = _reach(avoiding != 0)
    on_the_way = np.flatnonzero(reach[start])
    if not reach[np.ix_(on_the_way, (matrix[:, targets] != 0).any(axis=1))].any(axis=1).all():
        return inf
    part = avoiding[np.ix_(on_the_way, on_the_way)]
    steps = solve(_identity(part) - part, np.ones(len(part)))
    return float(steps[on_the_way.tolist().index(start)])


def solve(system: Array, values: Array) -> Array:
    if system.dtype != object:
        return np.linalg.solve(system, values)
    rows = np.column_stack([system, values])
    for column in range(len(rows)):
        pivot = column + np.flatnonzero(rows[column:, column])[0]
        rows[[column, pivot]] = rows[[pivot, column]]
        rows[column] /= rows[column, column]
        for other in np.flatnonzero(rows[:, column]):
            if other != column:
                rows[other, column:] -= rows[other, column] * rows[column, column:]
    return rows[:, -1]


def _identity(matrix: Array) -> Array:
    identity: Array = matrix * 0 + np.eye(len(matrix), dtype=int)
    return identity


def _reach(steps: Array) -> Array:
    """Whether each state leads to each other, in any number of steps or none."""
    reach: Array = steps | np.eye(len(steps), dtype=bool)
    for _ in range(len(steps).bit_length()):
        reach = reach.astype(np.float32) @ reach.astype(np.float32) > 0
    return reach


def _stationary(matrix: Array) -> Array:
    """One of the balance equations follows from the rest, so it gives way to "all sums to 1"."""
    identity = _identity(matrix)
    system = (matrix - identity).T
    system[0] = identity[0, 0]
    return solve(system, identity[0])


def _first_arrivals(matrix: Array, start: int, lasting: Array) -> Array:
    here = _identity(matrix)[start]
    if lasting[start]:
        return np.asarray(here)
    passing = matrix[np.ix_(~lasting, ~lasting)]
    visits = solve((_identity(passing) - passing).T, here[~lasting])
    return np.asarray(visits @ matrix[~lasting])
