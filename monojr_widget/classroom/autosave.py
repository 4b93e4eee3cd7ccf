"""The file of a quiz or of a lab. By its `arguments`, a cell knows its own."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from hashlib import shake_256
from pathlib import Path
from typing import TypeVar, cast

from ..core.errors import RecordError, quote
from ..storage.autosave import Autosave
from ..storage.folders import current_folder
from ..storage.formats import Format, id_in
from ..storage.saveable import Copy, Saved
from .live_document import LiveDocument

Document = TypeVar("Document", bound=LiveDocument)

SEALED_BYTES = 256  # a secret is padded to a multiple of this, so that its length says nothing


def autosaved(blank: Document, path: Path, arguments: Mapping[str, object]) -> Document:
    """The work in the file, or else `blank`.

    A cell that is run again gets the work that it made before, so two copies never compete.
    """
    format, folder = DocumentFormat(blank, arguments), current_folder()
    autosave = folder.open.get(folder.place(path))
    if not (autosave and _goes_on(autosave, format)):
        autosave = Autosave(blank, path, format)
        blank.turnovers = 0
    autosave.announce()
    return cast(Document, autosave.work)


def _goes_on(earlier: Autosave, format: "DocumentFormat") -> bool:
    if getattr(earlier.format, "header", None) != format.header or not earlier.path.is_file():
        return False
    with earlier.work.changing():
        return earlier.reopen()


class DocumentFormat(Format):
    def __init__(self, work: LiveDocument, arguments: Mapping[str, object]) -> None:
        self._work, self.has_secrets = work, bool(work.secret_keys)
        self.header = {"format": work.FORMAT, "version": work.VERSION, "arguments": dict(arguments)}

    def written(self, copy: Copy, marks: Saved) -> str:
        keys: Saved = self.header | marks | copy.saved
        if copy.view:
            keys["shown"] = copy.view
        if hidden := {key: keys.pop(key) for key in self._work.secret_keys}:
            keys["sealed"] = seal(hidden, copy.id)
        return json.dumps(keys, ensure_ascii=False) + "\n"

    def parsed(self, text: str) -> Saved:
        return _parsed(text, type(self._work))

    def copy(self, name: str, keys: Saved, main: bool) -> Copy:
        if "sealed" in keys:
            keys |= unseal(keys.pop("sealed"), name)
        # They are not quoted, since they may hold a mystery's weights.
        if keys.pop("arguments", None) != self.header["arguments"]:
            raise RecordError("was made with other arguments")
        shown = dict(keys.pop("shown", {}))
        self._work.owner(keys), self._work.amounts(keys)  # a copy is listed by these, unopened
        return Copy(name, keys, shown, unexpected=self._work.could_be_ours(keys))


def read_document(text: str, kind: type[LiveDocument]) -> tuple[Saved, Copy]:
    """The arguments and the work in a file, whichever cell made it."""
    keys = _parsed(text, kind)
    name = id_in(keys, text)
    if "sealed" in keys:
        keys |= unseal(keys.pop("sealed"), name)
    rest = dict(keys.pop("aside", {})).get("rest")
    return keys.pop("arguments"), Copy(name, keys, dict(keys.pop("shown", {})), rest=rest)


def _parsed(text: str, kind: type[LiveDocument]) -> Saved:
    keys = json.loads(text)
    if not isinstance(keys, dict) or keys.pop("format", None) != kind.FORMAT:
        raise RecordError("holds something else")
    if (version := keys.pop("version", None)) not in range(1, kind.VERSION + 1):
        raise RecordError(f"is from a newer release (version {quote(version)})")
    return keys


def seal(hidden: Saved, name: str) -> str:
    """It stops a reader, and not a programmer: the key is in the file."""
    plain = json.dumps(hidden).encode()
    return b64encode(_scramble(plain + b" " * (-len(plain) % SEALED_BYTES), name)).decode()


def unseal(sealed: str, name: str) -> Saved:
    return dict(json.loads(_scramble(b64decode(sealed), name)))


def _scramble(data: bytes, name: str) -> bytes:
    """Twice gives the data back."""
    mask = shake_256(name.encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
