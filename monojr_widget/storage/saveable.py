"""Something that autosave can keep, with the earlier copies that were set aside."""

import re
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .autosave import Autosave

Saved = dict[str, Any]

DAMAGE = (ValueError, LookupError, TypeError, RecursionError)


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{16}", value))


@dataclass(frozen=True)
class Copy:
    """Its `id` lasts from one fresh start to the next, whichever file it is in."""

    id: str
    saved: Saved
    # What merely looking at it changes, such as a game's cursor. That is saved, but is no work.
    view: Saved = field(default_factory=dict, compare=False)
    time: float = field(default=0, compare=False)  # when it was set aside
    # Nobody chose to set it aside: another tab was working on it.
    unexpected: bool = field(default=False, compare=False)
    # If a whole lesson was set aside, the ids of its labs and games.
    rest: tuple[str, ...] | None = field(default=None, compare=False)


class Saveable:
    def __init__(self) -> None:
        self.id = new_id()
        self.copies: dict[str, Copy] = {}
        self.watchers: list[Callable[[], None]] = []
        self.autosave: Autosave | None = None
        self.warning: str | None = None  # that it is not being saved as asked

    @property
    def earlier(self) -> list[Copy]:
        """What can be brought back, latest first."""
        others = (copy for copy in self.copies.values() if copy.id != self.id)
        return sorted(filter(self.is_offered, others), key=lambda copy: -copy.time)

    def is_offered(self, copy: Copy) -> bool:
        return self.is_worth_keeping(copy)

    def is_worth_keeping(self, copy: Copy) -> bool:
        return bool(copy.rest) or self.has_work(copy.saved)

    def snapshot(self) -> Copy:
        latest = max((copy.time for copy in self.copies.values()), default=0)
        rest = self.copies[self.id].rest if self.id in self.copies else None
        return Copy(self.id, *self.contents(), max(time.time(), latest + 0.001), rest=rest)

    def start_afresh(self) -> Copy:
        """Gives what it set aside."""
        self.keep_this_copy()
        left = self.copies[self.id] = self.snapshot()
        self.clear()
        self.id = new_id()
        return left

    def keep_this_copy(self) -> None:
        """The unexpected ones become ordinary earlier work."""
        self.reopen()
        for copy in self.earlier:
            if copy.unexpected:
                self.copies[copy.id] = replace(copy, unexpected=False)

    def reopen(self) -> None:
        """What is set aside must be the latest, and this tab may be behind."""
        if self.autosave:
            self.autosave.reopen()

    def owner(self, saved: Saved) -> str:
        return ""

    def merged(self, base: Saved, theirs: Saved) -> Saved | None:
        """With the changes that both have made to `base`. None if those do not go together."""
        return None

    def changing(self) -> AbstractContextManager[object]:
        """Holds the lock, and tells the watchers afterwards."""
        raise NotImplementedError

    def contents(self) -> tuple[Saved, Saved]:
        """The work and the view, as they would be read from a file, so that the two compare."""
        raise NotImplementedError

    def has_work(self, saved: Saved) -> bool:
        raise NotImplementedError

    def load(self, copy: Copy) -> None:
        """All of it, or else nothing and a `RecordError`."""
        raise NotImplementedError

    def bring_back(self, wanted: str) -> Copy | None:
        """Gives what it set aside to make room, if it had to."""
        raise NotImplementedError

    def clear(self) -> None:
        """Makes new containers, and leaves the old ones as they are."""
        raise NotImplementedError
