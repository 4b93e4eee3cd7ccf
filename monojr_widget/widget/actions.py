"""What a click can ask for. Each action is a message: {"action": name, "value": anything}.

An action may return a notice for the view that sent it.
"""

from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..core.errors import IllegalMove, RecordError, quote, whole
from ..core.files import decode
from ..core.moves import Verb
from ..editions.loader import SCHEMAS
from ..play import record
from ..play.match import Match
from ..play.notation import read_move
from ..play.table import Table
from ..play.trial import Trial
from ..simulation.engines import MAX_GAMES
from ..simulation.series import from_here
from ..view.panels.position import read_draft
from .edits import EDITS
from .new_game import read_form


def _play(table: Table, move: object) -> None:
    table.match.play(move)


def _deal(table: Table, moves: object) -> None:
    """Moves by any seats, as [seat, move] pairs: a desk has already tried them in this order."""
    if not isinstance(moves, list) or not all(isinstance(m, list) and len(m) == 2 for m in moves):
        raise ValueError(f"A deal is a list of [seat, move] pairs, not {quote(moves)}.")
    match, trial = table.match, Trial(table.match)
    for seat, text in moves:  # on a copy first, so that it is all or nothing
        move = read_move(match.setup.edition, trial.state, text, match.seat(seat, trial.state))
        if move.verb in (Verb.ROLL, Verb.DRAW):
            raise IllegalMove("A deal cannot roll or draw.")
        trial.play(move)
    for seat, text in trial.moves:
        match.play(text, seat)


def _clock(table: Table, ends: object) -> None:
    """The browser keeps the time. This is when it ends by that clock, for other views to see."""
    table.clock = None if ends is None else whole(ends, "The clock's end", 0, 2**53)
    table.announce()


def _time(table: Table, _: object) -> None:
    table.match.play("time")
    table.clock = None


def _bot(table: Table, _: object) -> None:
    table.match.play_bot()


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


def _start(table: Table, draft: object) -> None:
    setup = table.match.setup
    start, first = read_draft(setup, draft)
    SCHEMAS[setup.edition.game].check_start(setup.edition, start)
    table.replace(Match(replace(setup, start=start, first=first)))


def _open(table: Table, file: object) -> None:
    """The file's bytes, in Base64. It is read in full before the table is touched."""
    if not isinstance(file, str):
        raise ValueError(f"A file is sent as text, not {quote(file)}.")
    try:
        match = record.from_text(decode(b64decode(file, validate=True)))
    except ValueError as error:
        raise RecordError(f"That file cannot be opened: {error}") from None
    table.replace(match)


def _previous(table: Table, _: object) -> None:
    earlier = table.home or table.previous
    if earlier is None:
        raise ValueError("There is no earlier game to go back to.")
    table.replace(earlier)


BARE = ("time", "bot", "promote", "undo", "redo", "again", "previous")  # these take no value
ACTIONS: dict[str, Callable[[Table, Any], str | None]] = {
    "play": _play,
    "deal": _deal,
    "clock": _clock,
    "time": _time,
    "bot": _bot,
    **EDITS,
    "again": _again,
    "sample": _sample,
    "new": _new,
    "pieces": lambda table, pieces: table.match.choose_pieces(pieces),
    "start": _start,
    "open": _open,
    "previous": _previous,
}
