"""What every autosaved file has beside the work: its id, and whether it was set aside."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..core.errors import RecordError, quote, switch, whole
from ..core.files import read_text
from .saveable import DAMAGE, Copy, Saved, is_id

MAX_MEGABYTES = 50
LAST_MILLISECOND = 10**15


class Filed(NamedTuple):
    copy: Copy
    is_aside: bool
    has_id: bool  # if not, autosave did not name it, and may not have written it


def id_in(keys: Saved, text: str) -> str:
    """Takes it out of a file's `keys`. A file that has none is known by its `text`."""
    name = keys.pop("id", sha256(text.encode()).hexdigest()[:16])
    if not is_id(name):
        raise ValueError(f"its id is {quote(name)}")
    return str(name)


class Format:
    """The text of one cell's main file, and of the numbered ones beside it."""

    has_secrets = False  # that a file with no id shows

    def text(self, copy: Copy, *, aside: bool) -> str:
        marks: Saved = {"id": copy.id}
        if aside:
            time = round(copy.time * 1000)
            marks["aside"] = {"time": time, "unexpected": copy.unexpected, "rest": copy.rest}
        return self.written(copy, marks)

    def read(self, path: Path, *, main: bool) -> Filed:
        """Its errors go after the file's name."""
        try:
            keys = self.parsed(text := read_text(path, MAX_MEGABYTES))
            has_id, aside = "id" in keys, keys.pop("aside", None)
            copy = replace(self.copy(id_in(keys, text), keys, main), time=path.stat().st_mtime)
            if aside:
                copy = replace(
                    copy,
                    time=whole(aside["time"], "time", 0, LAST_MILLISECOND) / 1000,
                    unexpected=switch(aside["unexpected"], "unexpected"),
                    rest=None if aside["rest"] is None else tuple(map(str, aside["rest"])),
                )
        except RecordError:
            raise
        except DAMAGE as error:
            raise RecordError(f"is damaged ({error})") from None
        return Filed(copy, bool(aside), has_id)

    def written(self, copy: Copy, marks: Saved) -> str:
        raise NotImplementedError

    def parsed(self, text: str) -> Saved:
        """The file's keys, if it is of this format."""
        raise NotImplementedError

    def copy(self, name: str, keys: Saved, main: bool) -> Copy:
        """If it is this cell's. It is `unexpected` if, with no id, it could be the same work."""
        raise NotImplementedError
