"""The small JSON files in which the host keeps what must outlast a restart."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..core.files import contents, write_text
from ..storage.saveable import Saved

PRIVATE = Path(".room")  # in a room's folder


class OtherFormat(ValueError):
    """Or another version of this one."""


class StateFormat(NamedTuple):
    name: str
    version: int

    def read(self, path: Path) -> Saved:
        """A file that is missing or damaged raises one of `DAMAGE`."""
        saved: Saved = json.loads(contents(path))
        if (saved["format"], saved["version"]) != self:
            raise OtherFormat
        return saved

    def write(self, path: Path, fields: Mapping[str, object]) -> None:
        saved = {"format": self.name, "version": self.version, **fields}
        write_text(path, json.dumps(saved) + "\n")
