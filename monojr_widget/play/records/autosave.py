"""Keeping a file up to date with the game on the table. No other game is ever written over."""

import hashlib
import json
import secrets
import warnings
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from weakref import WeakValueDictionary

from ...core.errors import RecordError
from ...core.files import contents, locked, spare_name, spares, write_text
from ..live_game import EarlierGame, LiveGame, has_work
from ..match import Match
from ..setup import Setup
from . import loading
from .origin import origin_of
from .writing import RecordWriter, to_text

_OPEN: "WeakValueDictionary[Path, Autosave]" = WeakValueDictionary()  # the latest for each file
ON_OPENING: list[Callable[[], None]] = []  # called after any game, lab or quiz opens its file


def open_games() -> "dict[Path, Autosave]":
    return dict(_OPEN)


class Autosave:
    """`origin` stands for the arguments of `Game`, so that the same cell knows its own file."""

    def __init__(self, path: Path, setup: Setup, seeded: bool, given: Match | None = None) -> None:
        """A fresh start is a new game, or else a copy of the one `given`."""
        self.path = path.absolute()
        self._seeded = seeded
        self._origin = origin_of(setup, seeded)
        self._setup, self._given = setup, given
        self._known = b""  # the file, as this last read or wrote it
        self._writer: RecordWriter | None = None
        self._removals = 0  # that its game had had, when this last wrote it

    def open(self) -> LiveGame:
        """With the game in the file, or else a new one. A bad path is an error, not a warning."""
        with locked(self.path):
            self._known = contents(self.path)
            live = self._resumed() if self._known else LiveGame(self._fresh())
            self._write(live)
        if others := ", ".join(path.name for path in self._other_copies()):
            _warn(
                live,
                f"This game was also played in another copy, which is in {others}. "
                f"This is the one in {self.path.name}.",
            )
        live.watchers.insert(0, lambda: self._changed(live))
        self._live, _OPEN[self.path.resolve()] = live, self
        live.earlier = self._earlier_games()
        for listener in ON_OPENING:
            listener()
        return live

    def start_afresh(self) -> str | None:
        """Gives the id of the game that it set aside, if that had work in it."""
        with self._live.changing() as match:
            spare = self._set_aside(match)
            if not self._seeded:
                self._setup = replace(self._setup, seed=secrets.randbits(32))
            self._writer = None
            self._live.match, self._live.earlier = self._fresh(), []
        return _digest(contents(spare)) if spare else None

    def bring_back(self, ids: Collection[str]) -> str | None:
        """Gives the id of the game that it found among its own."""
        for spare in spares(self.path):
            if (found := _digest(contents(spare))) in ids:
                with self._live.changing():
                    self._live.replace(self._reseated(loading.load(spare)))
                return found
        return None

    def _earlier_games(self) -> list[EarlierGame]:
        """Those that were set aside, the latest first, but for the one on the table."""
        now = to_text(self._live.match).encode()
        others = (
            each for each in reversed(spares(self.path)) if not _same_work(contents(each), now)
        )
        return [game for spare in others if (game := loading.describe(spare))]

    def save(self, live: LiveGame, *, even_if_unchanged: bool = False) -> None:
        with locked(path := self.path):
            if _same_work(contents(path) or self._known, self._known):
                self._write(live)
            elif even_if_unchanged or not _same_work(self._text(live), self._known):
                self.path = spare_name(self.path)
                self._write(live)
        moved = f"Something else changed {path.name}, so autosave now writes {self.path.name}."
        _warn(live, moved if path != self.path else None)

    def _fresh(self) -> Match:
        return deepcopy(self._given) if self._given else Match(self._setup)

    def _changed(self, live: LiveGame) -> None:
        try:
            self.save(live)
        except (OSError, ValueError) as error:
            _warn(live, f"The game could not be autosaved: {error}")

    def _resumed(self) -> LiveGame:
        match, record = loading.load_with_record(self.path)
        if self._origin not in (record.get("autosave"), origin_of(match.setup, self._seeded)):
            raise RecordError(
                f"{self.path} holds another game, with other players, rules or dice, so it is "
                "left as it is. Give autosave another file's name, or open that one with load()."
            )
        live = LiveGame(self._reseated(match))
        live.young = record.get("young") is True
        return live

    def _reseated(self, match: Match) -> Match:
        if origin_of(match.setup, self._seeded) == self._origin:  # a record cannot hold a function
            match.reseat(self._setup.seats)
        match.browsing = not match.cursor.at_end
        return match

    def _write(self, live: LiveGame) -> None:
        goes_on = self._writer and self._writer.match is live.match
        text, removals = self._text(live), live.match.edits.removals
        if goes_on and removals > self._removals:  # Undo would not outlive the kernel
            self._file_away(self._known.replace(f'"autosave": "{self._origin}",\n'.encode(), b""))
        write_text(self.path, text.decode())
        self._known, self._removals = text, removals

    def _text(self, live: LiveGame) -> bytes:
        """A game that has left the table is set aside first."""
        match, young = live.match, {"young": True} if live.young else {}
        if self._writer is None or self._writer.match is not match:
            if self._writer:
                self._set_aside(self._writer.match)
            self._writer = RecordWriter(match)
        return self._writer.text(autosave=self._origin, **young).encode()

    def _set_aside(self, match: Match) -> Path | None:
        """The numbered file that holds it, or None if it has nothing that a fresh start lacks."""
        if not has_work(match):
            return None
        text = to_text(match).encode()
        return None if _same_work(text, to_text(self._fresh()).encode()) else self._file_away(text)

    def _file_away(self, text: bytes) -> Path:
        spare = next((each for each in spares(self.path) if _same_work(contents(each), text)), None)
        if spare is None:
            write_text(spare := spare_name(self.path), text.decode())
        return spare

    def _other_copies(self) -> list[Path]:
        """A game that was only set aside has no origin."""
        return [path for path in spares(self.path) if self._origin.encode() in contents(path)]


def _same_work(one: bytes, other: bytes) -> bool:
    """Looking at a game moves its cursor and runs its clock, which is not worth a second copy."""
    anywhere = dict.fromkeys(["cursor", "line", "clock", "young"])
    try:
        return one == other or json.loads(one) | anywhere == json.loads(other) | anywhere
    except (ValueError, TypeError, RecursionError):
        return False


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _warn(live: LiveGame, warning: str | None) -> None:
    live.warning = warning
    if warning:
        warnings.warn(warning, stacklevel=4)
