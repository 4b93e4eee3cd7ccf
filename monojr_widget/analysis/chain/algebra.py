"""Questions about any finite chain. A matrix holds floats, or `Fraction`s for exact answers."""

from fractions import Fraction
from math import gcd, lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def long_run(matrix: Array, start: int) -> Array:
    """The share of steps that end in each state. It exists even if the chain is periodic.

    Loaded dice can split a board into parts that never meet, so it depends on the start.
    """
    shares: Array = matrix[0] * 0
    lasting, parts = _lasting_parts(matrix, start)
    entering = _first_arrivals(matrix, start, lasting)
    for part in parts:
        shares[part] = entering[part].sum() * _stationary(matrix[np.ix_(part, part)])
    return shares


def period(matrix: Array, start: int) -> int:
    """After how many steps the chances repeat, once they have settled."""
    return lcm(*(_period(matrix[np.ix_(part, part)]) for part in _lasting_parts(matrix, start)[1]))


def after(matrix: Array, start: int, steps: int) -> Array:
    if matrix.dtype != object:
        shares: Array = np.linalg.matrix_power(matrix, steps)[start]
        return np.asarray(shares / shares.sum())  # rounding compounds over very many steps
    out_of = lcm(*{chance.denominator for chance in matrix.flat})
    weights, shares = _whole(matrix * out_of), _whole(_identity(matrix)[start])
    for _ in range(steps):  # in whole numbers, since adding Fractions is slow
        held = np.flatnonzero(shares)
        shares = shares[held] @ weights[held]
    return np.asarray(shares * Fraction(1, out_of**steps))


def short_run(matrix: Array, start: int, steps: int) -> Array:
    """The mean of the chances after each of the first so many steps."""
    shares, total = _identity(matrix)[start], np.zeros(len(matrix))
    for _ in range(steps):
        shares = shares @ matrix
        total += shares
    return np.asarray(total / total.sum())


def solve(system: Array, values: Array) -> Array:
    """Fractions go by Bareiss's elimination, which keeps to whole numbers and divides exactly."""
    if system.dtype != object:
        return np.linalg.solve(system, values)
    rows = np.column_stack([system, values])
    scales = np.array([lcm(*(each.denominator for each in column)) for column in rows.T], object)
    rows, size, divisor = _whole(rows * scales), len(rows), 1
    for n in range(size):
        pivot = n + np.flatnonzero(rows[n:, n])[0]
        rows[[n, pivot]] = rows[[pivot, n]]
        crossed = rows[n, n] * rows[n + 1 :, n:] - np.outer(rows[n + 1 :, n], rows[n, n:])
        rows[n + 1 :, n:], divisor = crossed // divisor, rows[n, n]
    found = np.zeros(size, object)  # each times the determinant, which is the last divisor
    for n in reversed(range(size)):
        found[n] = (rows[n, -1] * divisor - rows[n, :-1] @ found) // rows[n, n]
    return np.asarray(found * scales[:-1] * Fraction(1, divisor * scales[-1]))


def _whole(fractions: Array) -> Array:
    """As Python's integers, which cannot overflow."""
    return np.asarray(np.frompyfunc(int, 1, 1)(fractions))


def _lasting_parts(matrix: Array, start: int) -> tuple[Array, list[list[int]]]:
    """Which states last, since all that they reach leads back; and the sets of them in reach."""
    reach = reachable(matrix != 0)
    lasting = np.asarray((reach <= reach.T).all(axis=1))
    parts = {tuple(np.flatnonzero(row).tolist()) for row in reach[lasting & reach[start]]}
    return lasting, [list(part) for part in parts]


def _period(part: Array) -> int:
    """It divides the difference in length of any two ways from one state to another."""
    depths, queue, found = {0: 0}, [0], 0
    for state in queue:  # which grows as more are found
        for to in np.flatnonzero(part[state]).tolist():
            if to not in depths:
                depths[to] = depths[state] + 1
                queue.append(to)
            found = gcd(found, depths[state] + 1 - depths[to])
    return found


def _identity(matrix: Array) -> Array:
    identity: Array = matrix * 0 + np.eye(len(matrix), dtype=int)
    return identity


def reachable(steps: Array) -> Array:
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
