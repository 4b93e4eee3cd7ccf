"""Keeping a file up to date with the game on the table. No other game is ever written over."""

import hashlib
import json
import warnings
from itertools import count
from pathlib import Path

from ..core.errors import RecordError
from ..core.files import write_text
from . import record
from .match import Match
from .scribe import Scribe, header
from .setup import Setup
from .table import Table


class Autosave:
    """`origin` stands for the arguments of `Game`, so that the same cell knows its own file."""

    def __init__(self, path: Path, setup: Setup, seeded: bool) -> None:
        self.path = path.absolute()
        self._seeded = seeded
        self._origin = self._origin_of(setup)
        self._setup = setup
        self._written: tuple[int, ...] | None = None  # the file, as it was left
        self._scribe: Scribe | None = None

    def resume(self) -> Match:
        """The game in the file, or else a new one."""
        self._written = self._stamp()
        if self._written is None or not self.path.stat().st_size:
            return Match(self._setup)
        match, origin = record.load_with_origin(self.path)
        same_cell = self._origin_of(match.setup) == self._origin
        if not same_cell and origin != self._origin:
            raise RecordError(
                f"{self.path} holds another game, with other players, rules or dice, so it is "
                "left as it is. Give autosave another file's name, or open that one with load()."
            )
        if same_cell:  # a record cannot hold a learner's function
            match.reseat(self._setup.seats)
        match.browsing = not match.cursor.at_end
        return match

    def follow(self, table: Table) -> None:
        """The first write is at once, so that a bad path is an error and not a warning."""
        self.write(table.match)

        def changed() -> None:
            try:
                path = self.path
                self.write(table.home or table.match)
                moved = (
                    f"Something else changed {path.name}, so autosave now writes {self.path.name}."
                )
                table.warning = moved if path != self.path else None
            except (OSError, ValueError) as error:
                table.warning = f"The game could not be autosaved: {error}"
            if table.warning:
                warnings.warn(table.warning, stacklevel=2)

        table.watchers.insert(0, changed)

    def write(self, match: Match) -> None:
        if self._stamp() not in (self._written, None):
            self.path = self._spare_name()
        elif self._scribe and self._scribe.match is not match and _has_work(self._scribe.match):
            write_text(self._spare_name(), self._scribe.text())
        if self._scribe is None or self._scribe.match is not match:
            self._scribe = Scribe(match)
        write_text(self.path, self._scribe.text(self._origin))
        self._written = self._stamp()

    def _stamp(self) -> tuple[int, ...] | None:
        if not self.path.exists():
            return None
        stat = self.path.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns

    def _spare_name(self) -> Path:
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())

    def _origin_of(self, setup: Setup) -> str:
        stated = header(setup)
        for key in ("format", "version", "rules", "game", *([] if self._seeded else ["seed"])):
            del stated[key]
        return hashlib.sha256(json.dumps(stated, sort_keys=True).encode()).hexdigest()[:16]


def _has_work(match: Match) -> bool:
    return len(match.tree.nodes) > 1 or match.edits.count > 0
