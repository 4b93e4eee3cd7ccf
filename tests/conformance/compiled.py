"""The same walk, compiled. Nothing else in this suite knows how the simulation uses Numba."""

import numba
import numpy as np
from numba.extending import overload_method

from monojr_widget.core.luck import new_luck
from monojr_widget.simulation.compiler import LEAN, compile_for
from monojr_widget.simulation.pointers import pointer_to
from monojr_widget.simulation.records import to_records
from tests.conformance.books import Auditor, entry_for, open_books
from tests.conformance.walk import walker

_compiled = {}  # by game


@overload_method(numba.types.BaseNamedTuple, "append", jit_options=LEAN)
def _append(auditor, event):
    """`Auditor.append`. Compiled, the entry is chosen by the event's type."""
    return entry_for(event.instance_class) if auditor.instance_class is Auditor else None


def compiled_games(setup, games, turns):
    """Plays the seed's first games, and gives each one's last state and books, as records."""
    game, first = setup.edition.game, setup.first_state()
    board, fresh, luck, books = map(
        to_records, (setup.edition.board, first, new_luck(), open_books(first))
    )
    for number in range(games):
        state, kept, key = fresh.copy(), books.copy(), np.uint64(setup.numbered(number).key)
        arguments = board, state, fresh, luck.copy(), kept, key, turns
        if game not in _compiled:
            _compiled[game] = compile_for(_runner(setup, first), arguments)
        try:
            _compiled[game].entry_point(*arguments)
        except (AssertionError, IndexError) as fault:
            fault.add_note(f"In compiled game {number}.")
            raise
        yield state, kept


def same(records, data):
    return records.tobytes() == to_records(data).tobytes()


def checks_bounds(setup):
    """Whether a function compiled as the rules are notices a read past the end of a list."""

    a_state = pointer_to(type(setup.first_state()))

    def owner(state, square):
        return state.owners[square]

    def run(states, square):
        return owner(a_state(states, 0), square)

    states = to_records(setup.first_state())
    arguments = states, len(states[0]["owners"])
    try:
        compile_for(run, arguments).entry_point(*arguments)
    except IndexError:
        return True
    return False


def _runner(setup, first):
    walk = walker(setup.edition.game, setup.rules.apply)
    parts = setup.edition.board, first, new_luck(), open_books(first)
    a_board, a_state, a_luck, some_books = (pointer_to(type(part)) for part in parts)

    def run(board, state, fresh, luck, books, key, turns):
        now, then, auditor = a_state(state, 0), a_state(fresh, 0), Auditor(some_books(books, 0))
        walk(a_board(board, 0), now, then, a_luck(luck, 0), auditor, key, turns)

    return run
