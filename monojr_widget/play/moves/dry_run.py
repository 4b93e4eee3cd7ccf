"""Trying moves on a copy of the position, to say what they would do."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...core.errors import IllegalMove
from ...core.events import Event
from ...core.moves import Move, Verb
from ...core.plain import clone
from ..match import Match
from .legality import check_plainly
from .notation import read_move, write_move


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


def play_together(match: Match, moves: Iterable[Sequence[Any]]) -> None:
    """Each is a seat, or None for whoever is due, and a move's text. All are played, or none."""
    dry_run = DryRun(match)
    for by, text in moves:
        move = read_move(match.setup.edition, dry_run.state, text, match.seat(by, dry_run.state))
        if move.verb in (Verb.ROLL, Verb.DRAW):
            raise IllegalMove("A deal cannot roll or draw.")
        if move.verb in (Verb.TIME, Verb.RESHUFFLE):
            raise IllegalMove("A deal cannot call time or reshuffle.")
        dry_run.play(move)
    for seat, text in dry_run.moves:
        match.play(text, seat)
