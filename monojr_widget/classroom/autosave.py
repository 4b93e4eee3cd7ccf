"""Keeping a pupil's work in a file that other tabs change too. No work is ever written over.

The main file holds the work in hand, and each numbered file a copy that was set aside. A tab
follows its own work to whichever file has it, so it neither undoes another tab's fresh start nor
writes on the next pupil's sheet.
"""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from ..core.errors import RecordError
from ..core.files import contents, lasts, locked, spare_name, spares, write_text
from ..play.records.autosave import ON_OPENING
from .live_document import Copy, LiveDocument, new_id
from .work_files import WorkFiles

AnyWork = TypeVar("AnyWork", bound=LiveDocument)

_OPEN: "WeakValueDictionary[Path, _Autosave]" = WeakValueDictionary()


def autosaved(blank: AnyWork, path: Path, arguments: Mapping[str, object]) -> AnyWork:
    """The work in the file, or else `blank`.

    A cell that is run again gets the work that it made before, so two copies never compete.
    """
    work = _open(blank, path.resolve(), arguments)
    for listener in ON_OPENING:
        listener()
    return work


def _open(blank: AnyWork, path: Path, arguments: Mapping[str, object]) -> AnyWork:
    files, earlier = WorkFiles(blank, dict(arguments)), _OPEN.get(path)
    if earlier and earlier.files.header == files.header and path.is_file():
        with earlier.work.changing():
            if earlier.reopen():
                return cast(AnyWork, earlier.work)
    _OPEN[path] = _Autosave(blank, path, files)
    return blank


def open_works() -> dict[Path, LiveDocument]:
    return {path: autosave.work for path, autosave in list(_OPEN.items())}


class _Autosave:
    def __init__(self, work: LiveDocument, path: Path, files: WorkFiles) -> None:
        self.work, self.path, self.files = work, path, files
        self._base = work.snapshot()  # the work, as this last read or wrote it
        self._known = b""  # and the main file, when that last held it
        self._places: dict[str, Path] = {}  # of the copies
        self._filed: dict[str, Copy] = {}  # what they hold
        with locked(path):
            try:
                if contents(path):
                    work.load(files.read(path).copy)
            except RecordError as why:
                raise RecordError(
                    f"{path} {why}, so it is left as it is. Give autosave another file's name."
                ) from None
            self._write(work.snapshot())
            self._find_copies()
        self.lasts = lasts(path)
        work.store, work.turnovers = self, 0
        work.watchers.insert(0, self._changed)

    def catch_up(self) -> bool:
        work = self.work
        with suppress(OSError, RecordError):  # saving will meet it again, and report it
            if contents(self.path) != self._known and work.snapshot() == self._base:
                with locked(self.path):
                    theirs, _ = self._find()
                # What was typed under one name must not be taken as typed under another.
                if theirs and work.owner(theirs.saved) == work.owner(self._base.saved):
                    return self._take(theirs)
        return False

    def reopen(self) -> bool:
        try:
            self._save()
            with locked(self.path):
                self._find_copies()
                if known := contents(self.path):
                    self._take(self.files.read(self.path).copy)
                    self._known, self.is_apart = known, False
        except RecordError:
            return False
        except OSError:  # what could not be saved stays in hand
            pass
        return True

    def _take(self, theirs: Copy) -> bool:
        if differs := theirs != self._base:
            self.work.load(theirs)
            self._base, self._known = theirs, b""
        return differs

    def _changed(self) -> None:
        was_apart, self.work.warning = self.is_apart, None
        try:
            self._save()
        except (OSError, ValueError) as error:
            self.work.warning = f"This work could not be autosaved: {error}"
            warnings.warn(self.work.warning, stacklevel=5)
        if self.is_apart and not was_apart:
            name = self._places[self._base.id].name
            moved = f"Something else changed {self.path.name}, so autosave now writes {name}."
            warnings.warn(moved, stacklevel=5)

    def _save(self) -> None:
        changed, unfiled = self.work.snapshot() != self._base, self._unfiled()
        if changed or unfiled:
            with locked(self.path):
                for copy in unfiled:  # first, since the main file may have the only other one
                    self._set_aside(copy)
                if changed:
                    self._write_changes()

    def _write_changes(self) -> None:
        work, base = self.work, self._base
        theirs, in_main = self._find()
        if work.id != base.id:  # it started afresh, or was brought back
            in_main = in_main and theirs == base
        elif theirs != base and not (theirs and self._merge(theirs)):
            work.id, in_main = new_id(), False
        ours = work.snapshot()
        if in_main:
            self._write(ours)
        else:
            self._set_aside(replace(ours, unexpected=True))
            self._base, self._known, self.is_apart = ours, b"", True

    def _merge(self, theirs: Copy) -> bool:
        with suppress(RecordError):  # theirs may be damaged
            if merged := self.work.merged(self._base.saved, theirs.saved):
                self.work.load(Copy(theirs.id, merged))
                return True
        return False

    def _find(self) -> tuple[Copy | None, bool]:
        """This work as the files have it, and whether that is in the main one."""
        base, has_work = self._base, self.work.has_work
        if contents(self.path) in (b"", self._known):
            return base, True
        self._find_copies()
        with suppress(RecordError):
            main = self.files.read(self.path).copy
            both_blank = not (has_work(base.saved) or has_work(main.saved))
            if main.id == base.id or (both_blank and not _pupil_has_left()):
                return main, True
        # A tab that never had any of the work that was set aside has no claim to it.
        is_ours = has_work(base.saved) or self.is_apart
        return self._filed.get(base.id) if is_ours else None, False

    def _find_copies(self) -> None:
        unfiled = {copy.id: copy for copy in self._unfiled()}
        self._places, self._filed = {}, {}
        for path in spares(self.path):
            with suppress(RecordError, OSError):  # it is someone else's, or beyond us
                copy, is_aside, is_unmarked = self.files.read(path)
                if is_aside or is_unmarked:
                    self._places[copy.id], self._filed[copy.id] = path, copy
                if is_unmarked:  # its secrets are not sealed either
                    self._set_aside(copy)
        self.work.copies = self._filed | unfiled

    def _unfiled(self) -> list[Copy]:
        new = (copy for copy in self.work.copies.values() if copy is not self._filed.get(copy.id))
        return [copy for copy in new if copy.id in self._filed or self.work.is_worth_keeping(copy)]

    def _set_aside(self, copy: Copy) -> None:
        path = self._places.get(copy.id) or spare_name(self.path)
        write_text(path, self.files.text(copy, aside=True))
        self._places[copy.id] = path
        self._filed[copy.id] = self.work.copies[copy.id] = copy

    def _write(self, ours: Copy) -> None:
        text = self.files.text(ours, aside=False)
        write_text(self.path, text)
        self._base, self._known, self.is_apart = ours, text.encode(), False


def _pupil_has_left() -> bool:
    """Whether the name in this notebook is on work that another tab has set aside."""
    named = (each for each in list(_OPEN.values()) if each.work.owner(each._base.saved))
    return any(not each._find()[1] for each in named)
