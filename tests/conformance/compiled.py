"""The same walk, compiled. Nothing else in this suite knows how the simulation uses Numba."""

from functools import cache

import numba
import numpy as np
from numba.extending import overload_method

from monojr_widget.core.luck import new_luck
from monojr_widget.rules.games import RULEBOOKS
from monojr_widget.simulation.compiler import LEAN, register_callees
from monojr_widget.simulation.records import to_records
from tests.conformance.books import ENTRIES, Auditor, open_books
from tests.conformance.walk import walker


@overload_method(numba.types.BaseNamedTuple, "append", jit_options=LEAN)
def _append(auditor, event):
    """`Auditor.append`. Compiled, the entry is chosen by the event's type."""
    if auditor.instance_class is not Auditor:
        return None
    enter = ENTRIES.get(event.instance_class)
    if enter is None:
        return lambda auditor, event: None

    def append(auditor, event):
        enter(auditor.books, event)

    register_callees(append)
    return append


def compiled_games(setup, games, turns):
    """Plays the seed's first games, and gives each one's last state and books, as records."""
    run, first = _compile(setup.edition.game), setup.first_state()
    board, fresh, luck, books = map(
        to_records, (setup.edition.board, first, new_luck(), open_books(first))
    )
    for number in range(games):
        state, kept = fresh.copy(), books.copy()
        try:
            run(
                board, state, fresh, luck.copy(), kept, np.uint64(setup.numbered(number).key), turns
            )
        except (AssertionError, IndexError) as fault:
            fault.add_note(f"In compiled game {number}.")
            raise
        yield state, kept


def same(records, data):
    return records.tobytes() == to_records(data).tobytes()


def checks_bounds(setup):
    """Whether compiled code notices a read past the end of one of the state's lists."""

    def owner(states, square):
        return states[0].owners[square]

    states = to_records(setup.first_state())
    try:
        numba.njit(owner, **LEAN)(states, len(states[0]["owners"]))
    except IndexError:
        return True
    return False


@cache
def _compile(game):
    walk = walker(game, RULEBOOKS[game].apply)

    def run(board, state, fresh, luck, books, key, turns):
        walk(board[0], state[0], fresh[0], luck[0], Auditor(books[0]), key, turns)

    register_callees(run)
    return numba.njit(run, **LEAN)
