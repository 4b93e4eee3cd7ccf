"""Keeping work in a file that other tabs change too. No work is ever written over.

The main file holds the work in hand, and each numbered file a copy that was set aside. A tab
follows its own work to whichever file has it, so it neither undoes another tab's fresh start nor
writes on the next pupil's sheet.
"""

import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.errors import RecordError
from ..core.files import lasts, spare_name, spares
from .folders import ON_OPENING, Folder, current_folder
from .formats import Format
from .saveable import Copy, Saveable, new_id


class Autosave:
    """It gives `work` what the file holds. A bad path is an error here, and a warning later."""

    def __init__(self, work: Saveable, path: Path, format: Format) -> None:
        self.work, self.format, self.folder = work, format, current_folder()
        self.path = self.folder.place(path)
        self.lasts = lasts(self.path)  # beyond a reload
        self.is_apart = False  # other work has the main file
        self.base = work.snapshot()  # the work, as this last read or wrote it
        self.places: dict[str, Path] = {}  # of the copies
        self._known = b""  # the main file, when it last held `base`
        self._filed: dict[str, Copy] = {}
        self._read_only: set[Path] = set()
        with self.folder.locked(self.path):
            try:
                if self.folder.read(self.path):
                    work.load(self._main())
            except RecordError as why:
                raise RecordError(
                    f"{self.path} {why}, so it is left as it is. Give autosave another file's name."
                ) from None
            self._write(work.snapshot())
            self._find_copies()
        work.autosave = self.folder.open[self.path] = self
        work.watchers.insert(0, self._changed)

    def announce(self) -> None:
        for listener in ON_OPENING:
            listener(self.folder)

    @property
    def is_behind(self) -> bool:
        return self.folder.read(self.path) != self._known

    def catch_up(self) -> bool:
        """Takes in what another tab has added to this same work, if anything."""
        work = self.work
        with suppress(OSError, RecordError):  # saving will meet it again, and report it
            if self.is_behind and work.snapshot() == self.base:
                with self.folder.locked(self.path):
                    theirs, _ = self._find()
                # What was typed under one name must not be taken as typed under another.
                if theirs and work.owner(theirs.saved) == work.owner(self.base.saved):
                    return self._take(theirs)
        return False

    def reopen(self) -> bool:
        """Takes up whatever the main file holds, unless that cannot be read."""
        try:
            self.save()
            with self.folder.locked(self.path):
                self._find_copies()
                if known := self.folder.read(self.path):
                    self._take(self._main())
                    self._known, self.is_apart = known, False
        except RecordError:
            return False
        except OSError:  # what could not be saved stays in hand
            pass
        return True

    def save(self, *, even_if_unchanged: bool = False) -> None:
        ours, unfiled, was_apart = self.work.snapshot(), self._unfiled(), self.is_apart
        changed = even_if_unchanged or ours != self.base
        looked = ours.view != self.base.view
        if changed or looked or unfiled:
            with self.folder.locked(self.path):
                for copy in unfiled:  # first, since the main file may have the only other one
                    self._set_aside(copy)
                if changed or looked:
                    theirs, in_main = self._find()
                    if changed or theirs == self.base:
                        self._write_changes(ours, theirs, in_main)
        if self.is_apart and (even_if_unchanged or not was_apart):
            name = self.places[self.base.id].name
            moved = f"Something else changed {self.path.name}, so autosave now writes {name}."
            warnings.warn(moved, stacklevel=7)

    def _main(self) -> Copy:
        return self.format.read(self.path, main=True).copy

    def _take(self, theirs: Copy) -> bool:
        if differs := theirs != self.base:
            self.work.load(theirs)
            self.base, self._known = theirs, b""
        return differs

    def _changed(self) -> None:
        self.work.warning = None
        try:
            self.folder.schedule(self.save)
        except (OSError, ValueError) as error:
            self.work.warning = f"This work could not be autosaved: {error}"
            warnings.warn(self.work.warning, stacklevel=5)

    def _write_changes(self, ours: Copy, theirs: Copy | None, in_main: bool) -> None:
        work, base = self.work, self.base
        if work.id != base.id:  # it started afresh, or was brought back
            in_main = in_main and theirs == base
        elif theirs != base:
            if not (theirs and self._merge(theirs)):
                work.id, in_main = new_id(), False
            ours = work.snapshot()
        if in_main:
            self._write(ours)
        else:
            self._set_aside(replace(ours, unexpected=True))
            self.base, self._known, self.is_apart = ours, b"", True

    def _merge(self, theirs: Copy) -> bool:
        if theirs.saved == self.base.saved:
            self.work.id = theirs.id
            return True
        with suppress(RecordError):  # theirs may be damaged
            if merged := self.work.merged(self.base.saved, theirs.saved):
                self.work.load(Copy(theirs.id, merged))
                return True
        return False

    def _find(self) -> tuple[Copy | None, bool]:
        """This work as the files have it, and whether that is in the main one."""
        base, has_work = self.base, self.work.has_work
        if self.folder.read(self.path) in (b"", self._known):
            return base, True
        self._find_copies()
        with suppress(RecordError):
            main = self._main()
            alike = main.saved == base.saved or not (has_work(base.saved) or has_work(main.saved))
            if main.id == base.id or (alike and not _pupil_has_left(self.folder)):
                return main, True
        # A tab that never had any of the work that was set aside has no claim to it.
        is_ours = has_work(base.saved) or self.is_apart
        return self._filed.get(base.id) if is_ours else None, False

    def _find_copies(self) -> None:
        unfiled = {copy.id: copy for copy in self._unfiled()}
        self.places, self._filed = {}, {}
        for path in spares(self.path):
            with suppress(RecordError, OSError):  # it is someone else's, or beyond us
                copy, is_aside, has_id = self.format.read(path, main=False)
                if is_aside or not (has_id or copy.id in self._filed):
                    self.places[copy.id], self._filed[copy.id] = path, copy
                if not has_id and self.format.has_secrets:
                    self._set_aside(copy)
                elif not has_id:
                    self._read_only.add(path)
        self.work.copies = self._filed | unfiled

    def _unfiled(self) -> list[Copy]:
        new = (copy for copy in self.work.copies.values() if copy is not self._filed.get(copy.id))
        return [copy for copy in new if copy.id in self._filed or self.work.is_worth_keeping(copy)]

    def _set_aside(self, copy: Copy) -> None:
        path = self.places.get(copy.id)
        if path is None or path in self._read_only:
            path = spare_name(self.path)
        self.folder.write(path, self.format.text(copy, aside=True))
        self.places[copy.id] = path
        self._filed[copy.id] = self.work.copies[copy.id] = copy

    def _write(self, ours: Copy) -> None:
        text = self.format.text(ours, aside=False)
        self.folder.write(self.path, text)
        self.base, self._known, self.is_apart = ours, text.encode(), False


def _pupil_has_left(folder: Folder) -> bool:
    """Whether the name in this notebook is on work that another tab has set aside."""
    named = (each for each in list(folder.open.values()) if each.work.owner(each.base.saved))
    return any(not each._find()[1] for each in named)
