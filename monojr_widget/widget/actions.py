"""What a click can ask for. Each action is a message: {"action": name, "value": anything}."""

from collections.abc import Callable
from typing import Any

from ..core.errors import whole
from ..play.match import Match
from ..play.table import Table
from .new_game import read_form


def _play(table: Table, move: object) -> None:
    table.match.play(move)


def _bot(table: Table, _: object) -> None:
    table.match.play_bot()


def _seek(table: Table, depth: object) -> None:
    table.match.seek(whole(depth, "depth", 0, len(table.match.cursor.line) - 1))


def _again(table: Table, _: object) -> None:
    """The seed's next game, so that a seeded lesson stays repeatable."""
    setup = table.match.setup
    table.replace(Match(setup.numbered(setup.game + 1)))


def _new(table: Table, form: object) -> None:
    table.replace(Match(read_form(table.match.setup, form)))


def _previous(table: Table, _: object) -> None:
    if table.previous is None:
        raise ValueError("There is no earlier game to go back to.")
    table.replace(table.previous)


ACTIONS: dict[str, Callable[[Table, Any], None]] = {
    "play": _play,
    "bot": _bot,
    "seek": _seek,
    "again": _again,
    "new": _new,
    "previous": _previous,
}
