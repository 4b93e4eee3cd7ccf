"""A lone pawn's chain: its states, its matrix, and what follows from them."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import lcm, log10
from random import Random
from typing import Any, NamedTuple

import numpy as np

from ...core.words import several
from ...editions.edition import Edition
from ..distributions import check_digits
from . import algebra
from .algebra import Array
from .graph import PAWN, Graph
from .rows import rows_of

MOST_EXACT_WORK = 200_000  # states times digits


class ChainState(NamedTuple):
    """All that matters for where a pawn goes next: one of a chain's `states`.

    Attributes:
        square: The square that the pawn is on, counting from 0 at GO.
        doubles: How many doubles it has rolled so far in this turn.
        tries: How many tries at a double it has used in jail, or None if it is free.
        label: The state in words.

    Example:
        >>> state = mj.chain("eight-squares").states[3]
        >>> state.square, state.doubles, state.tries
        (3, 0, None)
    """

    square: int
    doubles: int  # rolled so far this turn
    tries: int | None  # at a double, in jail; None when free
    label: str

    def __str__(self) -> str:
        return self.label


class Chain:
    def __init__(self, edition: Edition, per: str, jail: str, owners: Mapping[int, int]) -> None:
        self.edition, self.per, self.jail, self.owners = edition, per, jail, owners
        self.graph = Graph(edition, per, jail, owners)
        stops = {way.to for ways in self.graph.ways for way in ways if way.ends_step}
        states = {place: self._state(place) for place in {*range(edition.board.size), *stops}}
        # The plain squares come first, so that state n is square n.
        self.places = sorted(states, key=lambda place: _order(states[place]))
        self.states = tuple(states[place] for place in self.places)
        rows, index = rows_of(self.graph.ways), {p: n for n, p in enumerate(self.places)}
        self.rows = [{index[to]: p for to, p in rows[place].items()} for place in self.places]

    def matrix(self, exact: bool = False) -> Array:
        size = len(self.rows)
        matrix = np.full((size, size), Fraction(0)) if exact else np.zeros((size, size))
        for number, row in enumerate(self.rows):
            matrix[number, list(row)] = list(row.values())
        return matrix

    @cached_property
    def long_run(self) -> Array:
        return algebra.long_run(self.matrix(), 0)

    def exact_long_run(self) -> Array:
        """Its working has at most the digits of all the rows' denominators together."""
        digits = round(sum(log10(lcm(*(p.denominator for p in row.values()))) for row in self.rows))
        if digits > (most := MOST_EXACT_WORK // len(self.rows)):
            raise ValueError(
                f"An exact long run needs fractions of up to {digits:,} digits here, and the limit "
                f"for {len(self.rows)} states is {most:,}. Use smaller weights or fewer dice, or "
                "leave out exact=True."
            )
        return algebra.long_run(self.matrix(exact=True), 0)

    def after(self, start: int, steps: int, exact: bool = False) -> Array:
        if exact:
            check_digits(
                steps * log10(lcm(*{p.denominator for r in self.rows for p in r.values()}))
            )
        return algebra.after(self.matrix(exact), start, steps)

    def by_square(self, shares: Array, merge_jail: bool = True) -> dict[int | str, Any]:
        squares: dict[int | str, Any] = dict.fromkeys(range(self.edition.board.size), 0)
        for state, share in zip(self.states, shares.tolist(), strict=True):
            key = state.square if merge_jail or state.tries is None else "jail"
            squares[key] = squares.get(key, 0) + share
        return squares

    def states_on(self, squares: Collection[int | str]) -> list[int]:
        return [
            number
            for number, state in enumerate(self.states)
            if state.square in squares or ("jail" in squares and state.tries is not None)
        ]

    def walk(self, steps: int, seed: int | None) -> list[int]:
        """The square on which each step ends."""
        rows = [sorted(row.items()) for row in self.rows]
        onward = [[to for to, _ in row] for row in rows]
        up_to = [list(accumulate(float(chance) for _, chance in row)) for row in rows]
        choices, state, squares = Random(seed).choices, 0, []
        for _ in range(steps):
            (state,) = choices(onward[state], cum_weights=up_to[state])
            squares.append(self.states[state].square)
        return squares

    def _state(self, place: int) -> ChainState:
        state = self.graph.places[place]
        square = state.players[PAWN].square
        tries = self.graph.single.rules.holdings(state).jailed.get(PAWN)
        doubles = getattr(state, "doubles", 0) if place >= self.edition.board.size else 0
        name = self.edition.squares[square].name
        label = name if name == f"Square {square}" else f"{square}: {name}"
        if tries:
            label += f", in jail after {tries} {'miss' if tries == 1 else 'misses'}"
        elif tries == 0:
            label += ", in jail"
        elif doubles:
            label += f", after {several(doubles, 'double')}"
        return ChainState(square, doubles, tries, label)


def _order(state: ChainState) -> tuple[int, ...]:
    return state.doubles, -1 if state.tries is None else state.tries, state.square
