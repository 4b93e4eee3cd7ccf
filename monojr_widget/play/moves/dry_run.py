"""Trying moves on a copy of the position, to say what they would do."""

from ...core.events import Event
from ...core.moves import Move
from ...core.plain import clone
from ..match import Match
from .legality import check_plainly
from .notation import write_move


class DryRun:
    def __init__(self, match: Match) -> None:
        self._setup = match.setup
        self.state = clone(match.state)
        self.moves: list[tuple[int, str]] = []  # each with its seat

    def play(self, move: Move) -> list[Event]:
        check_plainly(self._setup, self.state, move)
        events: list[Event] = []
        self._setup.rules.apply(self._setup.edition.board, self.state, move, events)
        self.moves.append((move.seat, write_move(self._setup.edition, move)))
        return events
