"""A game that is played from cells and by clicks at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from time import time
from typing import NamedTuple

from ..editions.start import read_start
from .corrections import Corrector
from .history.annotation import BLANK
from .history.tree import ROOT
from .match import Match


class EarlierGame(NamedTuple):
    """One that another has replaced. A saved one is not replayed until it is wanted."""

    edition: str
    players: Sequence[str]
    time: float  # when it left the table
    open: Callable[[], Match]


class LiveGame:
    """Clicks arrive on another thread while a cell runs, so one lock guards the game."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.earlier: list[EarlierGame] = []  # the latest first
        self.simulated: Match | None = None  # on show for now; `match` is left alone
        self.corrector: Corrector | None = None
        self.warning: str | None = None  # that the game is not being saved as asked
        self.young = False  # whether it is shown for a young player, which autosave keeps too
        self.revision = 0  # it goes up with every change
        self.moved_at = 0  # the revision since which this position has been on show
        self.shown_at = 0  # and this game
        self.watchers: list[Callable[[], None]] = []
        self._lock = RLock()

    def __reduce__(self) -> tuple[object, ...]:
        return LiveGame, (self.match,)

    @property
    def shown(self) -> Match:
        return self.simulated or self.match

    @property
    def correcting(self) -> Corrector | None:
        """The correction that is waiting at the position on show."""
        waits = self.corrector and self.corrector.waits_at(self.shown.cursor.node)
        return self.corrector if waits else None

    @contextmanager
    def reading(self) -> Iterator[Match]:
        with self._lock:
            yield self.match

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """Watchers hear of any change, even one that an error cut short."""
        with self._lock:
            ours, shown, position, rest = _work(self.match), self.shown, *self._on_show()
            try:
                yield self.match
            finally:
                if _work(self.match) != ours:
                    self.simulated = None
                if self.shown is not shown:
                    self.shown_at = self.revision + 1
                if self._on_show()[0] != position:
                    self.moved_at = self.revision + 1
                if self._on_show() != (position, rest):
                    self.announce()

    def announce(self) -> None:
        self.revision += 1
        for watcher in list(self.watchers):
            watcher()

    def replace(self, match: Match) -> None:
        """Call while `changing`. A game with no work in it is not worth keeping."""
        old = self.match
        if has_work(old):
            old.clock = old.clock and old.clock.stopped()
            about = old.setup.edition.name, old.setup.names, time()
            self.earlier.insert(0, EarlierGame(*about, lambda: old))
        self.match = match

    def _on_show(self) -> tuple[object, object]:
        """The position, and all else that a change can be to."""
        match, corrector = self.shown, self.correcting
        rest = _work(match), match.clock, self.young, corrector, corrector and corrector.adding
        return (match.cursor.node, match.ready_at), rest


def has_work(match: Match) -> bool:
    """A move, a note or a position that was set up. A choice of pieces is none."""
    setup, nodes = match.setup, match.tree.nodes
    usual = read_start(setup.edition, len(setup.seats), None)
    return len(nodes) > 1 or nodes[ROOT].annotation != BLANK or setup.start != usual


def _work(match: Match) -> tuple[object, ...]:
    return match.cursor.node, match.cursor.line[-1], match.edits.count, match.ready_at
