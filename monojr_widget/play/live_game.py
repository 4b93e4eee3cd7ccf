"""A game that is played from cells and by clicks at once."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

from ..core.words import several
from ..editions.start import read_start
from ..storage.saveable import Copy, Saveable, Saved, new_id
from .corrections import Corrector
from .history.annotation import BLANK
from .history.tree import ROOT
from .match import Match
from .records.writing import RecordWriter
from .setup import Setup


class LiveGame(Saveable):
    """Clicks arrive on another thread while a cell runs, so one lock guards the game."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.simulated: Match | None = None  # on show for now; `match` is left alone
        self.corrector: Corrector | None = None
        self.young = False  # whether it is shown for a young player, which autosave keeps too
        self.predict_first = False  # whether every board hides the odds until it has had a guess
        self.revision = 0  # it goes up with every change
        self.moved_at = 0  # the revision since which this position has been on show
        self.shown_at = 0  # and this game
        self.is_hosted = False  # then a server plays the bots and runs the clock, and no board does
        self.stuck: tuple[int, str] | None = None  # the revision at which a bot failed, and why
        self._writer = RecordWriter(match)
        self._head: tuple[Setup, Saved] | None = None
        # Games that have left the table. A copy lacks their undo and their players' functions.
        self._left: dict[str, tuple[Copy, Match]] = {}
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

    @property
    def problem(self) -> str | None:
        """Why the bot that is due cannot move."""
        return self.stuck[1] if self.stuck and self.stuck[0] >= self.moved_at else None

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

    def replace(self, match: Match, name: str | None = None) -> None:
        """Call while `changing`. A game with no work in it is not worth keeping."""
        if self.autosave and self.autosave.is_behind:
            self.reopen()
        old = self.match
        if is_started(old):
            old.clock = old.clock and old.clock.stopped()
            self.copies[self.id] = copy = self.snapshot()
            self._left[self.id] = copy, old
        self.match, self.id = match, name or new_id()

    def bring_back(self, wanted: str) -> None:
        self.reopen()
        if wanted == self.id:  # another tab has done it already
            return
        if not (copy := self.copies.get(wanted)):
            raise ValueError("That game is no longer there.")
        as_left, match = self._left.pop(wanted, (None, None))
        self.replace(match if match and as_left == copy else self._replayed(copy), wanted)

    def is_offered(self, copy: Copy) -> bool:
        return copy.id in self._left or self.is_worth_keeping(copy)

    def contents(self) -> tuple[Saved, Saved]:
        if self._writer.match is not self.match:
            self._writer = RecordWriter(self.match)
        writer, young = self._writer, {"young": True} if self.young else {}
        if self._head is None or self._head[0] is not self.match.setup:  # it has the whole edition
            self._head = self.match.setup, json.loads(json.dumps(writer.head_fields()))
        return self._head[1] | {"nodes": writer.lines()}, young | writer.place_fields()

    def _replayed(self, copy: Copy) -> Match:
        raise NotImplementedError  # only autosave has copies that did not leave this table

    def _on_show(self) -> tuple[object, object]:
        """The position, and all else that a change can be to."""
        match, corrector = self.shown, self.correcting
        settings = self.young, self.predict_first
        rest = _work(match), match.clock, settings, corrector, corrector and corrector.adding
        return (match.cursor.node, match.ready_at), rest


def title(saved: Saved) -> str:
    players = ", ".join(player["name"] for player in saved["players"])
    return f"{players} · {saved['edition']['name']} · {several(len(saved['nodes']) - 1, 'move')}"


def is_started(match: Match) -> bool:
    """A move, a note or a position that was set up. A choice of pieces is none."""
    setup, nodes = match.setup, match.tree.nodes
    usual = read_start(setup.edition, len(setup.seats), None)
    return len(nodes) > 1 or nodes[ROOT].annotation != BLANK or setup.start != usual


def _work(match: Match) -> tuple[object, ...]:
    return match.cursor.node, match.cursor.line[-1], match.edits.count, match.ready_at
