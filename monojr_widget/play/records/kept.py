"""The games that autosave has left in a folder, whichever cell or link made them.

Deleting one moves its files to deleted/, from where it can be brought back.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl

from ...core.errors import RecordError
from ...core.files import contents, spare_name, spares, write_text
from ...storage.formats import Format
from ...storage.saveable import Copy, Saved
from ..live_game import is_started, title
from ..match import Match
from . import loading

MAIN = "game.json"
LINK = "link.txt"  # what follows the # of the link that the folder is for, if that is known
DELETED = "deleted"


@dataclass
class KeptGame:
    id: str
    path: Path
    time: float  # when it was last opened, or set aside
    saved: Saved | None  # None if the file is plainly damaged. Only a replay finds all damage.
    older: list[Path] = field(default_factory=list)  # the same game, before it was brought back

    def replayed(self) -> Match | None:
        try:
            return loading.load(self.path)
        except RecordError:
            return None

    @property
    def is_untouched(self) -> bool:
        match = self.saved and len(self.saved["nodes"]) == 1 and self.replayed()
        return isinstance(match, Match) and not is_started(match)


class _AnyRecord(Format):
    """Quick, since it leaves the record as it is."""

    def written(self, copy: Copy, marks: Saved) -> str:
        return json.dumps(copy.saved | marks, ensure_ascii=False)

    def parsed(self, text: str) -> Saved:
        return loading.parse(text)

    def copy(self, name: str, keys: Saved, main: bool) -> Copy:
        title(keys)  # a game is listed by the same parts
        return Copy(name, keys)


def kept_in(folder: Path) -> dict[str, KeptGame]:
    """By id, and without those that nobody has touched."""
    main, games = folder / MAIN, dict[str, KeptGame]()
    found = map(_read, filter(Path.exists, [main, *spares(main)]))
    for game in sorted(found, key=lambda game: (game.path == main, game.time)):
        if older := games.get(game.id):
            game.older = [*older.older, older.path]
        games[game.id] = game
    return {name: game for name, game in games.items() if not game.is_untouched}


def link_of(folder: Path) -> list[tuple[str, str]]:
    return parse_qsl(contents(folder / LINK).decode(), keep_blank_values=True)


def deleted_from(folder: Path) -> Iterator[KeptGame]:
    for place in folder.glob(f"{DELETED}/*"):
        yield from kept_in(place).values()


def delete(game: KeptGame) -> None:
    place = game.path.parent / DELETED / game.id
    place.mkdir(parents=True, exist_ok=True)
    for path in [*game.older, game.path]:
        path.replace(place / path.name)


def restore(game: KeptGame) -> None:
    """To where it was, or among the earlier games if another has been begun there."""
    main = game.path.parents[2] / MAIN
    for path in game.older:
        path.replace(spare_name(main))
    was_main = game.path.name == MAIN
    if was_main and (not main.exists() or _read(main).is_untouched):
        game.path.replace(main)
    elif was_main and game.saved:
        copy = Copy(game.id, game.saved, time=game.time)
        write_text(spare_name(main), _AnyRecord().text(copy, aside=True))
        game.path.unlink()
    else:
        game.path.replace(spare_name(main))


def _read(path: Path) -> KeptGame:
    """A file that autosave does not know as its own is known by its bytes."""
    is_main = path.name == MAIN
    try:
        copy, is_aside, has_id = _AnyRecord().read(path, main=is_main)
    except RecordError:
        return KeptGame(_digest(path), path, path.stat().st_mtime, None)
    is_stray = has_id and not (is_main or is_aside)
    return KeptGame(_digest(path) if is_stray else copy.id, path, copy.time, copy.saved)


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16]
