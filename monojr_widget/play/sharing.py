"""One game on several devices. Each sees the moves so far, and has a cursor of its own."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from threading import Lock
from typing import Literal, TypeAlias

from .history.cursor import Cursor
from .history.tree import Node
from .live_game import LiveGame
from .match import Match

Hold: TypeAlias = Literal["looking back", "simulated", "correcting"]


class SharedGame:
    """It follows the host's moves, but stays where it is while the host looks elsewhere."""

    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.devices: list[DeviceGame] = []
        # A device takes this before it asks a question, so a move waits behind one at most.
        self.answering = Lock()
        with live.reading():
            self._begin()
            self._follow()
            # A move is saved before it is shown, and any other watcher can trust `hold`.
            live.watchers.insert(1 if live.autosave else 0, self._follow)

    @property
    def hold(self) -> Hold | None:
        """Why nobody may move, whether a person or a bot."""
        live, cursor = self.live, self.live.match.cursor
        if live.simulated or live.correcting:
            return "simulated" if live.simulated else "correcting"
        is_here = cursor.at_end and cursor.node is self._line[-1]
        return "looking back" if live.match.browsing and not is_here else None

    def resume(self) -> None:
        """Play goes on from the move that the host is looking at."""
        with self.live.reading() as match:
            match.browsing = False
            self.live.announce()

    def close(self) -> None:
        with self.live.reading():
            self.live.watchers.remove(self._follow)

    def _begin(self) -> None:
        self._match, self._setup = self.live.match, self.live.match.setup
        self._line = self._match.cursor.line[:1]  # the host's nodes that `public` has copies of
        self._edits = -1
        # All that a device is told comes from this, which has no seed, and no other or later move.
        self.public = Match(replace(self._setup, seed=0, game=0))

    def _follow(self) -> None:
        if self._match is not self.live.match:
            self._begin()
        match, public = self._match, self.public
        if self._setup is not match.setup:
            self._setup = match.setup
            public.setup = public.tree.setup = replace(match.setup, seed=0, game=0)
        while match.tree.nodes.get(self._line[-1].id) is not self._line[-1]:
            self._drop_last()
        if self._host_leads():
            self._catch_up(match.cursor)
        if self._edits != match.edits.count:
            self._edits = match.edits.count
            public.edits.count += 1
            for node in self._line:
                self._copy_annotation(node)
        public.cursor.goto(public.tree.nodes[self._line[-1].id])
        for device in list(self.devices):
            device.refresh()

    def _host_leads(self) -> bool:
        """By making a move, or by stepping on through a recorded game."""
        cursor, last = self._match.cursor, self._line[-1]
        is_ahead = cursor.on_line(last) and cursor.depth > last.depth
        return self.hold is None or (self.hold == "looking back" and is_ahead)

    def _catch_up(self, cursor: Cursor) -> None:
        while not cursor.on_line(self._line[-1]) or self._line[-1].depth > cursor.depth:
            self._drop_last()
        tree = self.public.tree
        for node in cursor.line[len(self._line) : cursor.depth + 1]:
            assert node.move
            tree.grow(tree.nodes[self._line[-1].id], node.move, node.id)
            self._line.append(node)
            self._copy_annotation(node)

    def _drop_last(self) -> None:
        self.public.tree.cut(self.public.tree.nodes[self._line.pop().id])
        del self.public.cursor.line[len(self._line) :]

    def _copy_annotation(self, node: Node) -> None:
        """A question would stop a device, and only the host can answer it."""
        written = node.annotation._replace(question="", guess="", name="")
        self.public.tree.nodes[node.id].annotation = written


class DeviceGame(LiveGame):
    """Its `match` is only for looking at. Its moves are made on the host's."""

    def __init__(self, shared: SharedGame, seat: Callable[[], int | None]) -> None:
        super().__init__(self._own(shared.public))
        self.shared, self._given, self._lock = shared, seat, shared.live._lock
        self.is_hosted = True
        self.seat: int | None = None  # None for someone who is watching
        self.hold: Hold | None = None
        self._news: object = None  # what else a frame tells of
        with self.reading():
            shared.devices.append(self)
            self.refresh()

    def refresh(self) -> None:
        """At the latest move it follows the game. Anywhere else it stays, while that move does."""
        with self.changing():
            live, public = self.shared.live, self.shared.public
            if self.match.tree is not public.tree:
                self.match = self._own(public)
            match, cursor = self.match, self.match.cursor
            stays = not cursor.at_end and public.cursor.on_line(cursor.node)
            cursor.line = list(public.cursor.line)
            cursor.seek(cursor.depth if stays else public.cursor.depth)
            self.id, match.setup, match.clock = live.id, public.setup, live.match.clock
            seat, seats = self._given(), public.setup.seats
            people = [number for number, each in enumerate(seats) if not each.is_bot]
            self.seat = seat if seat in people else None
            self.hold, self.young = self.shared.hold, live.young
            self.predict_first = live.predict_first
            waits = live.match.ready_at, live.problem, set(live.match.dealers.heard)
            self._news = public.setup, public.edits.count, waits

    def close(self) -> None:
        with self.reading():
            self.shared.devices.remove(self)

    @staticmethod
    def _own(public: Match) -> Match:
        match = copy(public)
        match.cursor = Cursor(public.tree)
        return match

    def _on_show(self) -> tuple[object, object]:
        position, rest = super()._on_show()
        return (position, self.seat, self.hold), (rest, self._news)
