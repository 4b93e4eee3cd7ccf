"""The text of a quiz's or a lab's file."""

import json
from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import sha256, shake_256
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import RecordError, quote, switch, whole
from ..core.files import read_text
from .live_document import DAMAGE, Copy, LiveDocument, is_id

MOST_MEGABYTES = 50
SEALED_BYTES = 256  # a secret is padded to a multiple of this, so that its length says nothing
LAST_MILLISECOND = 10**15


class Filed(NamedTuple):
    copy: Copy
    is_aside: bool
    is_unmarked: bool  # it has no id, and so does not say whether it was set aside


class WorkFiles:
    """The main file, and the numbered ones beside it. By its `arguments`, a cell knows its own."""

    def __init__(self, work: LiveDocument, arguments: dict[str, object]) -> None:
        self._work = work
        self.header = {"format": work.FORMAT, "version": work.VERSION, "arguments": arguments}

    def text(self, copy: Copy, *, aside: bool) -> str:
        keys: dict[str, Any] = self.header | {"id": copy.id} | copy.saved
        if hidden := {key: keys.pop(key) for key in self._work.secret_keys}:
            keys["sealed"] = _seal(hidden, copy.id)
        if aside:
            time = round(copy.time * 1000)
            keys["aside"] = {"time": time, "unexpected": copy.unexpected, "rest": copy.rest}
        return json.dumps(keys, ensure_ascii=False) + "\n"

    def read(self, path: Path) -> Filed:
        """Its errors go after the file's name."""
        try:
            return self._read(path)
        except RecordError:
            raise
        except DAMAGE as error:
            raise RecordError(f"is damaged ({error})") from None

    def _read(self, path: Path) -> Filed:
        keys = json.loads(text := read_text(path, MOST_MEGABYTES))
        if not isinstance(keys, dict) or keys.pop("format", None) != self._work.FORMAT:
            raise RecordError("holds something else")
        if (version := keys.pop("version", None)) not in range(1, self._work.VERSION + 1):
            raise RecordError(f"is from a newer release (version {quote(version)})")
        is_unmarked, aside = "id" not in keys, keys.pop("aside", None)
        name = keys.pop("id", sha256(text.encode()).hexdigest()[:16])
        if not is_id(name):
            raise ValueError(f"its id is {quote(name)}")
        if "sealed" in keys:
            keys |= _unseal(keys.pop("sealed"), name)
        # They are not quoted, since they may hold a mystery's weights.
        if keys.pop("arguments", None) != self.header["arguments"]:
            raise RecordError("was made with other arguments")
        unexpected = is_unmarked and self._work.could_be_ours(keys)
        copy = Copy(name, keys, path.stat().st_mtime, unexpected)
        self._work.owner(keys), self._work.amounts(keys)  # a copy is listed by these, unopened
        return Filed(_set_aside(copy, aside) if aside else copy, bool(aside), is_unmarked)


def _set_aside(copy: Copy, aside: dict[str, Any]) -> Copy:
    return replace(
        copy,
        time=whole(aside["time"], "time", 0, LAST_MILLISECOND) / 1000,
        unexpected=switch(aside["unexpected"], "unexpected"),
        rest=None if aside["rest"] is None else tuple(map(str, aside["rest"])),
    )


def _seal(hidden: dict[str, Any], name: str) -> str:
    """It stops a reader, and not a programmer: the key is in the file."""
    plain = json.dumps(hidden).encode()
    return b64encode(_scramble(plain + b" " * (-len(plain) % SEALED_BYTES), name)).decode()


def _unseal(sealed: str, name: str) -> dict[str, Any]:
    return dict(json.loads(_scramble(b64decode(sealed), name)))


def _scramble(data: bytes, name: str) -> bytes:
    """Twice gives the data back."""
    mask = shake_256(name.encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
