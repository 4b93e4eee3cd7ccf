"""Every game in some links' folders.

Only a replay finds who won, or that a game is damaged. So all are listed at once, and the browser
asks for more to be replayed, from the top, for as long as there are any.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from ..core.errors import RecordError
from ..play.records import kept
from ..play.records.kept import KeptGame
from ..play.records.links import shared_record
from ..protocol.messages import Reply
from ..protocol.my_games import GamePlace, ListedGame, MyGamesUpdate
from ..protocol.topics import FileAnswer
from ..protocol.validation import dispatch
from ..storage.saveable import Saved
from ..view import my_games as words
from ..view.game.box import box_svg
from .replies import replying

SLICE = 0.2  # seconds of replaying for each message
GONE = "That game is no longer there."
_SAME_GAME = ("seed", "game")  # New game may have begun others beside a shared one


class _Replay(NamedTuple):
    outcome: str | None
    box: int | None  # None if it is damaged


class _Entry(NamedTuple):
    folder: str
    game: KeptGame
    is_deleted: bool
    is_shared: bool

    @property
    def version(self) -> tuple[str, str, float]:
        return self.folder, self.game.id, self.game.time


class MyGames:
    def __init__(self, folders: Callable[[], Iterator[Path]], changed: Callable[[], None]) -> None:
        self._folders, self._changed = folders, changed
        self._entries: dict[Path, list[_Entry]] = {}
        self._replays: dict[tuple[str, str, float], _Replay] = {}
        self._boxes: list[str] = []
        self.read()

    def update(self) -> MyGamesUpdate:
        entries = self._latest_first()
        return {
            "games": [self._listed(each) for each in entries if not each.is_deleted],
            "deleted": [self._listed(each) for each in entries if each.is_deleted],
            "boxes": self._boxes,
            "more": any(each.version not in self._replays for each in entries),
        }

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send) as reply:
            try:
                reply["answer"] = dispatch(message, ACTIONS, self)
            finally:
                self._changed()

    def read(self) -> None:
        self._entries = {folder: _entries_of(folder) for folder in self._folders()}
        self.replay()

    def replay(self) -> None:
        deadline = monotonic() + SLICE
        for entry in self._latest_first():
            if entry.version not in self._replays:
                self._replays[entry.version] = self._replayed(entry.game)
                if monotonic() > deadline:
                    return

    def delete(self, place: GamePlace) -> None:
        self._change(place, kept.delete, is_deleted=False)

    def restore(self, place: GamePlace) -> None:
        self._change(place, kept.restore, is_deleted=True)

    def download(self, place: GamePlace) -> FileAnswer:
        data = _find(self._entries.get(self._folder(place), []), place, False).path.read_bytes()
        return {"name": "game.json", "text": data.decode(errors="replace")}

    def _change(self, place: GamePlace, do: Callable[[KeptGame], None], is_deleted: bool) -> None:
        """Another tab may have played on since the folder was listed."""
        folder = self._folder(place)
        self._entries[folder] = _entries_of(folder)
        do(_find(self._entries[folder], place, is_deleted))
        self._entries[folder] = _entries_of(folder)
        self.replay()

    def _folder(self, place: GamePlace) -> Path:
        by_name = {folder.name: folder for folder in self._entries}
        if place["folder"] not in by_name:
            raise ValueError(GONE)
        return by_name[place["folder"]]

    def _latest_first(self) -> list[_Entry]:
        entries = (entry for each in self._entries.values() for entry in each)
        return sorted(entries, key=lambda entry: (entry.is_deleted, -entry.game.time))

    def _replayed(self, game: KeptGame) -> _Replay:
        if not (match := game.replayed()):
            return _Replay(None, None)
        if (box := box_svg(match.setup.edition)) not in self._boxes:
            self._boxes.append(box)
        return _Replay(words.outcome(match), self._boxes.index(box))

    def _listed(self, entry: _Entry) -> ListedGame:
        game, replay = entry.game, self._replays.get(entry.version)
        row: ListedGame = {
            "folder": entry.folder,
            "id": game.id,
            "title": words.players(game.saved) if game.saved else words.DAMAGED,
            "about": words.WHY_DAMAGED,
            "time": round(game.time * 1000),
            "link": None,
            "box": replay.box if replay else None,
        }
        if game.saved and (replay is None or replay.box is not None):
            row["about"] = words.about(game.saved, replay and replay.outcome, entry.is_shared)
            row["link"] = f"saved={entry.folder.rpartition('-')[2]}&id={game.id}"
        return row


def _entries_of(folder: Path) -> list[_Entry]:
    shared: Saved = {}
    with suppress(RecordError):
        shared = json.loads(shared_record(dict(kept.link_of(folder)).get("copy", "")))

    def entry(game: KeptGame, is_deleted: bool) -> _Entry:
        saved = game.saved or {}
        is_shared = all(key in shared and saved.get(key) == shared[key] for key in _SAME_GAME)
        return _Entry(folder.name, game, is_deleted, is_shared)

    here = [entry(game, False) for game in kept.kept_in(folder).values()]
    return here + [entry(game, True) for game in kept.deleted_from(folder)]


def _find(entries: list[_Entry], place: GamePlace, is_deleted: bool) -> KeptGame:
    for entry in entries:
        if (entry.game.id, entry.is_deleted) == (place["id"], is_deleted):
            return entry.game
    raise ValueError(GONE)


ACTIONS: dict[str, Callable[..., object]] = {
    "read": MyGames.read,
    "replay": MyGames.replay,
    "delete": MyGames.delete,
    "restore": MyGames.restore,
    "download": MyGames.download,
}
