"""What a click can ask for. Each action is a message: {"action": name, "value": anything}."""

from collections.abc import Callable
from typing import Any

from ..core.errors import quote, whole
from ..play.match import Match
from ..play.table import Table
from ..simulation.engines import MAX_GAMES
from ..simulation.series import from_here
from .new_game import read_form


def _play(table: Table, move: object) -> None:
    table.match.play(move)


def _deal(table: Table, moves: object) -> None:
    """Moves by any seats, as [seat, move] pairs: a desk has already tried them in this order."""
    if not isinstance(moves, list) or not all(isinstance(m, list) and len(m) == 2 for m in moves):
        raise ValueError(f"A deal is a list of [seat, move] pairs, not {quote(moves)}.")
    for seat, move in moves:
        table.match.play(move, seat)


def _clock(table: Table, ends: object) -> None:
    """The browser keeps the time. This is when it ends by that clock, for other views to see."""
    table.clock = None if ends is None else whole(ends, "The clock's end", 0, 2**53)
    table.announce()


def _time(table: Table, _: object) -> None:
    table.match.play("time")
    table.clock = None


def _bot(table: Table, _: object) -> None:
    table.match.play_bot()


def _seek(table: Table, depth: object) -> None:
    table.match.seek(whole(depth, "depth", 0, len(table.match.cursor.line) - 1))


def _goto(table: Table, node: object) -> None:
    table.match.goto(node)


def _again(table: Table, _: object) -> None:
    """The seed's next game, so that a seeded lesson stays repeatable."""
    setup = table.match.setup
    table.replace(Match(setup.numbered(setup.game + 1)))


def _sample(table: Table, number: object) -> None:
    """One of the games simulated from here, ready to step through."""
    series = from_here(table.match)
    sample = series.reopen(whole(number, "game", 0, MAX_GAMES))
    sample.seek(len(series.moves))
    table.visit(sample)


def _new(table: Table, form: object) -> None:
    table.replace(Match(read_form(table.match.setup, form)))


def _previous(table: Table, _: object) -> None:
    earlier = table.home or table.previous
    if earlier is None:
        raise ValueError("There is no earlier game to go back to.")
    table.replace(earlier)


ACTIONS: dict[str, Callable[[Table, Any], None]] = {
    "play": _play,
    "deal": _deal,
    "clock": _clock,
    "time": _time,
    "bot": _bot,
    "seek": _seek,
    "goto": _goto,
    "again": _again,
    "sample": _sample,
    "new": _new,
    "previous": _previous,
}
