"""Games in machine code, made once from the same loop, rules and bots."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any

import numpy as np

from ..bots.strategies import STRATEGIES
from ..core.luck import game_key
from ..editions.loader import BUILT_IN, load_edition
from ..play.seats import Bot, read_seats
from ..play.setup import read_setup
from ..rules.games import RULEBOOKS
from . import cache, compiler, warming
from .loop import Orders, built_in_bots, game_loop, write_down
from .outcomes import Outcomes, blank_outcomes
from .pointers import pointer_to
from .records import to_records
from .series import Series, from_the_start

_loading = Lock()
_boards: list[tuple[object, Any]] = []  # the last few, with their records


def play_games(series: Series, first_game: int, outcomes: Outcomes) -> None:
    code = machine_code(warming.build_for(series.setup.edition))
    code.entry_point(*_arguments(series, first_game, outcomes))


def machine_code(build: str) -> Any:
    """From memory, else from the disk, else from the compiler."""
    with _loading:
        if build not in warming.LOADED:
            warming.wait_for(build)
            warming.LOADED[build] = _from_disk(build) or _compile(build)
        return warming.LOADED[build]


def _from_disk(build: str) -> Any:
    saved = cache.read(build)
    with suppress(Exception):  # whatever is wrong with a saved copy, compiling again cures it
        return saved and compiler.from_bytes(saved)


def _compile(build: str) -> Any:
    """Any edition of the game will do, since all have the same layout."""
    game = build.removesuffix(warming.LONG)
    edition = next(each for each in map(load_edition, BUILT_IN) if each.game == game)
    series = from_the_start(read_setup(edition, read_seats(edition, [Bot(), Bot()])))
    arguments = _arguments(series, 0, blank_outcomes(1, 2, 1))
    result = compiler.compile_for(_runner(series), arguments, short=build == game)
    cache.write(build, compiler.to_bytes(result))
    return result


def _runner(series: Series) -> Callable[..., None]:
    game, parts = series.setup.edition.game, (series.setup.edition.board, *series.moment)
    a_board, a_state, a_luck = (pointer_to(type(part)) for part in parts)
    play_out = game_loop(RULEBOOKS[game].apply, built_in_bots(STRATEGIES[game].choose))

    def run(
        boards: Any,
        states: Any,
        lucks: Any,
        seed: int,
        first_game: int,
        orders: Orders,
        landings: Any,
        outcomes: Outcomes,
    ) -> None:
        """Each game is played in record 1, from a fresh copy of record 0."""
        board, state, luck = a_board(boards, 0), a_state(states, 1), a_luck(lucks, 1)
        for row in range(len(outcomes.turns)):
            states[1], lucks[1] = states[0], lucks[0]
            key = game_key(seed, first_game + row)
            play_out(board, state, luck, key, orders, landings)
            write_down(state, landings, outcomes, row)

    return run


def _arguments(series: Series, first_game: int, outcomes: Outcomes) -> tuple[Any, ...]:
    board = series.setup.edition.board
    return (
        _board_records(board),
        *(to_records(fresh, copies=2) for fresh in series.moment),
        np.uint64(series.setup.seed),
        first_game,
        Orders(np.array(series.styles, np.int64), series.last_round, series.rolls_first),
        np.zeros(board.size, np.int64),
        outcomes,
    )


def _board_records(board: object) -> Any:
    """A review asks for the same board thousands of times."""
    for known, records in list(_boards):
        if known is board:
            return records
    records = to_records(board)
    _boards[:] = [(board, records), *_boards[:3]]
    return records
