"""A lab or a quiz's worksheet: a pupil's work, which cells and clicks both change."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar, Self

from ..core.errors import RecordError
from ..storage.folders import current_folder
from ..storage.saveable import DAMAGE, Copy, Saveable, Saved


class LiveDocument(Saveable):
    FORMAT: ClassVar[str]
    VERSION: ClassVar[int]

    def __init__(self) -> None:
        super().__init__()
        self.turnovers = 0  # how often other work took its place, for a page to drop its drafts
        self.was_behind = False  # whether the change under way began by catching up
        # These two last until the next change.
        self.undo: str | None = None  # the id of what its own fresh start set aside
        self.came_alone = False  # it was brought back without the rest of its lesson

    @contextmanager
    def changing(self) -> Iterator[Self]:
        """Watchers hear even of a change that is refused, since it may have caught up."""
        # Clicks can arrive on another thread while a cell runs.
        with (self.autosave.folder if self.autosave else current_folder()).lock:
            self.undo, self.came_alone = None, False
            self.was_behind = bool(self.autosave and self.autosave.catch_up())
            try:
                yield self
            finally:
                for watcher in list(self.watchers):
                    watcher()

    def __getstate__(self) -> dict[str, object]:
        """A copy has no widget, and leaves the file to the original."""
        return vars(self) | {"watchers": [], "autosave": None, "warning": None}

    @property
    def is_autosaved(self) -> bool:
        return self.autosave is not None

    @property
    def is_blank(self) -> bool:
        return not self.has_work(self.saved())

    def has_work(self, saved: Saved) -> bool:
        return bool(self.owner(saved) or any(self.amounts(saved).values()))

    def contents(self) -> tuple[Saved, Saved]:
        saved, shown = json.loads(json.dumps([self.saved(), self.shown()]))
        return saved, shown

    def load(self, copy: Copy) -> None:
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
        left = super().start_afresh()
        self.turnovers += 1
        return left

    def bring_back(self, wanted: str) -> Copy | None:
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

    @property
    def secret_keys(self) -> tuple[str, ...]:
        """The keys of its file that a pupil must not be able to read."""
        return ()

    def could_be_ours(self, saved: Saved) -> bool:
        """Whether a file with no id may be a copy of this work, and not an earlier pupil's."""
        raise NotImplementedError

    def combined(self, copy: Copy) -> Saved | None:
        """With all of an unexpected copy, if that is the same pupil's and nothing clashes."""
        return None

    def amounts(self, saved: Saved) -> dict[str, int]:
        """What there is to lose, as {"roll": 30}."""
        raise NotImplementedError

    def saved(self) -> Saved:
        raise NotImplementedError

    def shown(self) -> Saved:
        """What its file has beside the work."""
        return {}

    def restore(self, saved: Saved) -> None:
        """Follows `clear`. Takes what `saved` gave, and checks it: it has been in a file."""
        raise NotImplementedError
