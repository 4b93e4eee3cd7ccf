"""A pupil's work, which cells and clicks both change, with the copies that were set aside."""

import json
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import RLock
from typing import Any, ClassVar, Protocol, Self

from ..core.errors import RecordError

Saved = dict[str, Any]

DAMAGE = (ValueError, LookupError, TypeError, RecursionError)

_LOCK = RLock()  # clicks can arrive on another thread while a cell runs


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{16}", value))


@dataclass(frozen=True)
class Copy:
    """Its `id` lasts from one fresh start to the next, whichever file it is in."""

    id: str
    saved: Saved
    time: float = field(default=0, compare=False)  # when it was set aside
    # Nobody chose to set it aside: another tab was working on it.
    unexpected: bool = field(default=False, compare=False)
    # If a whole lesson was set aside, the ids of its labs and games.
    rest: tuple[str, ...] | None = field(default=None, compare=False)


class Store(Protocol):
    """Where the work is kept, which other tabs may change too."""

    path: Path  # of the main file
    lasts: bool  # beyond a reload
    is_apart: bool  # other work has the main file

    def catch_up(self) -> bool:
        """Takes in what another tab has added to this same work, if anything."""

    def reopen(self) -> bool:
        """Takes up whatever the main file holds, unless that cannot be read."""


class LiveDocument:
    FORMAT: ClassVar[str]
    VERSION: ClassVar[int]

    def __init__(self) -> None:
        self.id = new_id()
        self.copies: dict[str, Copy] = {}
        self.turnovers = 0  # how often other work took its place, for a page to drop its drafts
        self.was_behind = False  # whether the change under way began by catching up
        # These two last until the next change.
        self.undo: str | None = None  # the id of what its own fresh start set aside
        self.came_alone = False  # it was brought back without the rest of its lesson
        self.watchers: list[Callable[[], None]] = []
        self.store: Store | None = None
        self.warning: str | None = None  # that the last save failed

    @contextmanager
    def changing(self) -> Iterator[Self]:
        """Watchers hear even of a change that is refused, since it may have caught up."""
        with _LOCK:
            self.undo, self.came_alone = None, False
            self.was_behind = bool(self.store and self.store.catch_up())
            try:
                yield self
            finally:
                for watcher in list(self.watchers):
                    watcher()

    def __getstate__(self) -> dict[str, object]:
        """A copy has no widget, and leaves the file to the original."""
        return vars(self) | {"watchers": [], "store": None, "warning": None}

    @property
    def is_autosaved(self) -> bool:
        return self.store is not None

    @property
    def is_blank(self) -> bool:
        return not self.has_work(self.saved())

    @property
    def earlier(self) -> list[Copy]:
        """What can be brought back, latest first."""
        others = (copy for copy in self.copies.values() if copy.id != self.id)
        return sorted(filter(self.is_worth_keeping, others), key=lambda copy: -copy.time)

    def has_work(self, saved: Saved) -> bool:
        return bool(self.owner(saved) or any(self.amounts(saved).values()))

    def is_worth_keeping(self, copy: Copy) -> bool:
        return bool(copy.rest) or self.has_work(copy.saved)

    def snapshot(self) -> Copy:
        """As it would be read from a file, so that the two can be compared."""
        latest = max((copy.time for copy in self.copies.values()), default=0)
        saved, now = json.loads(json.dumps(self.saved())), max(time.time(), latest + 0.001)
        rest = self.copies[self.id].rest if self.id in self.copies else None
        return Copy(self.id, saved, now, rest=rest)

    def load(self, copy: Copy) -> None:
        """All of it, or nothing."""
        before = dict(vars(self))
        try:
            self.clear()
            self.restore(copy.saved)
        except DAMAGE as error:
            vars(self).update(before)
            raise RecordError(f"is damaged ({error})") from None
        self.turnovers += copy.id != self.id
        self.id = copy.id

    def start_afresh(self) -> Copy:
        """Gives what it set aside."""
        self.keep_this_copy()
        left = self.copies[self.id] = self.snapshot()
        self.clear()
        self.id, self.turnovers = new_id(), self.turnovers + 1
        return left

    def bring_back(self, wanted: str) -> Copy | None:
        """Gives what it set aside to make room, if it had to."""
        self.reopen()
        if wanted == self.id:  # another tab has done it already
            return None
        if not isinstance(wanted, str) or wanted not in self.copies:
            raise ValueError("That work is no longer there.")
        copy, left = self.copies[wanted], self.snapshot()
        both = self.combined(copy)
        try:
            self.load(Copy(self.id, both) if both else copy)
        except RecordError:
            raise RecordError("That work is damaged, so it cannot be opened.") from None
        if both:
            self.copies[wanted] = replace(copy, unexpected=False)
            return None
        self.copies[left.id] = left
        return left

    def keep_this_copy(self) -> None:
        """The unexpected ones become ordinary earlier work."""
        self.reopen()
        for copy in self.earlier:
            if copy.unexpected:
                self.copies[copy.id] = replace(copy, unexpected=False)

    def reopen(self) -> None:
        """What is set aside must be the latest, and this tab may be behind."""
        if self.store:
            self.store.reopen()

    @property
    def secret_keys(self) -> tuple[str, ...]:
        """The keys of its file that a pupil must not be able to read."""
        return ()

    def owner(self, saved: Saved) -> str:
        return ""

    def could_be_ours(self, saved: Saved) -> bool:
        """Whether a file with no id may be a copy of this work, and not an earlier pupil's."""
        raise NotImplementedError

    def merged(self, base: Saved, theirs: Saved) -> Saved | None:
        """With the changes that both have made to `base`. None if those do not go together."""
        return None

    def combined(self, copy: Copy) -> Saved | None:
        """With all of an unexpected copy, if that is the same pupil's and nothing clashes."""
        return None

    def amounts(self, saved: Saved) -> dict[str, int]:
        """What there is to lose, as {"roll": 30}."""
        raise NotImplementedError

    def saved(self) -> Saved:
        raise NotImplementedError

    def restore(self, saved: Saved) -> None:
        """Follows `clear`. Takes what `saved` gave, and checks it: it has been in a file."""
        raise NotImplementedError

    def clear(self) -> None:
        """Makes new containers, and leaves the old ones as they are."""
        raise NotImplementedError
