"""What the command carries on with when it is run again. It holds nobody's work."""

import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ...storage.saveable import DAMAGE
from ..state_file import StateFormat

FORMAT = StateFormat("monojr-class", 1)
PORTS = range(65_536)


@dataclass
class Memory:
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    port: int = 0
    folder: str = ""  # the last class's, or empty
    lesson: str = ""

    @classmethod
    def read(cls, path: Path) -> "Memory":
        """A damaged file is as good as none: she chooses again."""
        new = cls()
        with suppress(*DAMAGE):
            kept = FORMAT.read(path)
            fits = all(type(kept[key]) is type(value) for key, value in asdict(new).items())
            if fits and kept["secret"] and kept["port"] in PORTS:
                return cls(**{key: kept[key] for key in asdict(new)})
        return new

    def write(self, path: Path) -> None:
        FORMAT.write(path, asdict(self))
