"""Hands the rules and bots, as they stand, to Numba."""

from collections.abc import Callable
from functools import cache
from inspect import getclosurevars, isfunction
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable

from ..bots.strategies import STRATEGIES
from ..core.luck import game_key, new_luck, signed, wrap
from ..play.setup import Setup
from ..rules.games import RULEBOOKS
from .loop import built_in_bots, game_loop
from .outcomes import Outcomes
from .records import to_records

CHUNK = 20_000  # compiled code cannot be interrupted, so it comes up for air

# The rules allocate nothing, and no C code calls them: less to compile.
_LEAN = {"_nrt": False, "no_cfunc_wrapper": True}

# The hash relies on 64-bit overflow, which Python imitates with a mask.
overload(wrap)(lambda number: lambda number: np.uint64(number))
overload(signed)(lambda number: lambda number: np.int64(number))
_registered: set[Callable[..., Any]] = {wrap, signed}


def play_games(setup: Setup, styles: list[int], max_rounds: int, outcomes: Outcomes) -> None:
    run = _compile(setup.edition.game)
    board = to_records(setup.edition.board)
    states, lucks = (to_records(fresh).repeat(2) for fresh in (setup.first_state(), new_luck()))
    seed, seats = np.uint64(setup.seed), np.array(styles, np.int64)
    for first in range(0, len(outcomes.turns), CHUNK):
        turns, winners = (column[first : first + CHUNK] for column in outcomes)
        run(board, states, lucks, seed, seats, max_rounds, first, turns, winners)


@cache
def _compile(game: str) -> Any:
    play_out = game_loop(RULEBOOKS[game].apply, built_in_bots(STRATEGIES[game].choose))

    def run(
        board: Any,
        states: Any,
        lucks: Any,
        seed: int,
        styles: Any,
        max_rounds: int,
        first: int,
        turns: Any,
        winners: Any,
    ) -> None:
        """Each game is played in record 1, from a fresh copy of record 0."""
        for n in range(len(turns)):
            states[1], lucks[1] = states[0], lucks[0]
            key = game_key(seed, first + n)
            turns[n], winners[n] = play_out(board[0], states[1], lucks[1], key, styles, max_rounds)

    _register_callees(run)
    return numba.njit(run, nogil=True, **_LEAN)


def _register_callees(function: Callable[..., Any]) -> None:
    """Found by following the calls, so that a new rule needs no list to be kept."""
    used = getclosurevars(function)
    for callee in [*used.globals.values(), *used.nonlocals.values()]:
        if isfunction(callee) and callee not in _registered:
            _registered.add(callee)
            register_jitable(**_LEAN)(callee)
            _register_callees(callee)
