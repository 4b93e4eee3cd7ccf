"""A game that autosave keeps. By the arguments of `Game`, a cell knows its own file."""

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from ...core.errors import RecordError
from ...core.files import contents
from ...storage.autosave import Autosave
from ...storage.folders import Folder, saving_in
from ...storage.formats import Format
from ...storage.saveable import Copy, Saved, new_id
from ..live_game import LiveGame, title
from ..match import Match
from ..setup import Setup, new_seed
from . import loading, writing
from .origin import origin_of, resumed_seats

VIEW = ("young", "cursor", "line", "clock")


class AutosavedGame(LiveGame):
    def __init__(
        self, path: Path | None, setup: Setup, seeded: bool, given: Match | None = None
    ) -> None:
        """The game in the file, or else a fresh one: new, or a copy of the one `given`.

        With no file, it plays on in the one `given`, and nothing is saved until `keep_in`.
        """
        self._setup, self._seeded, self.given = setup, seeded, given
        self._format = self._new_format()
        super().__init__(given if given and not path else self._fresh())
        self._blank, _ = self.contents()
        self._made = self.match
        self._last_kept: Copy | None = None
        if path:
            self._open(path)

    def __reduce__(self) -> tuple[object, ...]:
        return unsaved, (self.match,)

    def place_in(self, folder: Path) -> Path:
        """The same file for each run of the code that made this game, and another for any other."""
        made = json.dumps([origin_of(self._setup, self._seeded), self._blank["nodes"]])
        return folder / f"game-{sha256(made.encode()).hexdigest()[:16]}.json"

    def check_kept_in(self, folder: Path) -> None:
        """Raises if `keep_in` could not open what is there."""
        if not self.autosave and contents(path := self.place_in(folder)):
            try:
                self._replayed(self._format.read(path, main=True).copy)
            except RecordError as error:
                raise RecordError(
                    f"The game that was kept in {path} cannot be opened, so it is left as it is. "
                    "Move that file, or host in another folder."
                ) from error

    def keep_in(self, folder: Path) -> Copy | None:
        """Call while `changing`. Starts to autosave, and carries on with the game kept there.

        If this one has been played in or changed for another, it stays. Then the kept one is
        set aside, and returned.
        """
        ours, match, young = self.snapshot(), self.match, self.young
        try:
            with saving_in(Folder()):  # apart from the work that a quiz's fresh start sets aside
                kept = Autosave(self, self.place_in(folder), self._format).base
        except BaseException:
            self.match, self.id, self.young = match, ours.id, young
            raise
        is_new = match is self._made and not self.has_work(ours.saved)
        # A choice of pieces gives way to moves, but not to an earlier choice.
        gives_way = is_new and (self.has_work(kept.saved) or ours.saved == self._blank)
        if gives_way and kept != self._last_kept:
            self.young |= young
            return None
        self.young = young
        if kept in (ours, self._last_kept):
            self.match, self.id = match, ours.id
            return None
        self.replace(match)
        return kept if self.has_work(kept.saved) else None

    def stop_keeping(self) -> None:
        if self.autosave:
            self._last_kept, self.warning = self.autosave.base, None
            self.watchers.remove(self.autosave._changed)
            self.autosave = None

    def _open(self, path: Path) -> None:
        autosave = Autosave(self, path, self._format)
        if others := [autosave.places[copy.id].name for copy in self.earlier if copy.unexpected]:
            self.warning = (
                f"This game was also played in another copy, which is in {', '.join(others)}. "
                f"This is the one in {path.name}."
            )
            warnings.warn(self.warning, stacklevel=4)
        autosave.announce()

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """Undo does not outlive the kernel, so the game as it was before a deletion is kept."""
        with super().changing() as match:
            removals = match.edits.removals
            yield match
            if self.autosave and match.edits.removals > removals:
                before = self.autosave.base
                if all(copy.saved != before.saved for copy in self.earlier):
                    kept = Copy(new_id(), before.saved, before.view, self.snapshot().time)
                    self.copies[kept.id] = kept

    def has_work(self, saved: Saved) -> bool:
        return any(saved[key] != self._blank[key] for key in ("nodes", "start"))

    def load(self, copy: Copy) -> None:
        self.match, self.id = self._replayed(copy), copy.id
        if not self.autosave:  # the file is being opened, and no board is on show yet
            self.young = copy.view.get("young") is True

    def bring_back(self, wanted: str) -> None:
        try:
            super().bring_back(wanted)
        except RecordError:
            raise RecordError("That game is damaged, so it cannot be opened.") from None

    def clear(self) -> None:
        self.match = self._next()

    def _new_format(self) -> "RecordFormat":
        return RecordFormat(self._setup, self._seeded)

    def _next(self) -> Match:
        if not self._seeded:
            self._setup = replace(self._setup, seed=new_seed())
        return self._fresh()

    def _fresh(self) -> Match:
        return deepcopy(self.given) if self.given else Match(self._setup)

    def _replayed(self, copy: Copy) -> Match:
        try:
            match = loading.from_text(self._format.written(copy, {}))
        except ValueError as error:
            raise RecordError(f"cannot be opened ({error})") from None
        if self._format.is_origin(match.setup):
            match.reseat(resumed_seats(self._setup, match.setup, copy.saved["version"]))
        match.browsing = not match.cursor.at_end
        return match


def unsaved(match: Match) -> AutosavedGame:
    match.stand_in([])  # a copy is not hosted, so nobody is away from it
    return AutosavedGame(None, match.setup, True, match)


class RecordFormat(Format):
    def __init__(self, setup: Setup, seeded: bool) -> None:
        self._origin, self._seeded = origin_of(setup, seeded), seeded

    def is_origin(self, setup: Setup) -> bool:
        return origin_of(setup, self._seeded) == self._origin

    def written(self, copy: Copy, marks: Saved) -> str:
        fields: Saved = copy.saved | marks | {"autosave": self._origin} | copy.view
        return writing.joined(fields.pop("nodes"), fields)

    def parsed(self, text: str) -> Saved:
        try:
            return loading.parse(text)
        except ValueError as error:
            raise RecordError(f"cannot be opened ({error})") from None

    def copy(self, name: str, keys: Saved, main: bool) -> Copy:
        is_ours = keys.pop("autosave", None) == self._origin
        if main and not (is_ours or self.is_origin(loading.setup_in(keys))):
            raise RecordError("holds another game, with other players, rules or dice")
        view = {key: keys.pop(key) for key in VIEW if key in keys}
        keys["nodes"] = [json.dumps(node, ensure_ascii=False) for node in keys["nodes"]]
        title(keys)  # a copy is listed by this, unopened
        return Copy(name, keys, view, unexpected=is_ours)
