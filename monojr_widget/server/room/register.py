"""Who belongs to a room, and how they get in. It is kept in the room's folder."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from unicodedata import category

from ...classroom.questions.typed_answers import read_word
from ...core.errors import RecordError
from ...storage.saveable import DAMAGE
from ..limits import LONGEST_NAME
from ..state_file import PRIVATE, OtherFormat, StateFormat

FILE, FORMAT = PRIVATE / "room.json", StateFormat("monojr-room", 1)
LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # none that look alike, and no vowel to spell a word with
SHORT, LONG = 6, 16

_BLANK = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")  # though not formatting
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")  # would reverse the words after a name


@dataclass(eq=False)
class Person:
    name: str
    device: str  # a hash of the secret that her device keeps
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    is_removed: bool = False


@dataclass
class Register:
    """The code to type is the start of the `long_code`, which a link has and nobody can guess."""

    long_code: str = field(
        default_factory=lambda: "".join(secrets.choice(LETTERS) for _ in range(LONG))
    )
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # of the host's page
    port: int = 0
    is_locked: bool = False
    people: list[Person] = field(default_factory=list)

    @property
    def present(self) -> list[Person]:
        return [each for each in self.people if not each.is_removed]

    def called(self, name: str) -> Person | None:
        """Capitals, spacing and letters that cannot be seen do not make another name."""
        return next((each for each in self.present if _plain(each.name) == _plain(name)), None)

    def using(self, device: str) -> Person | None:
        return next((each for each in self.people if each.device == device), None)

    def save(self, folder: Path) -> None:
        FORMAT.write(folder / FILE, asdict(self))

    @contextmanager
    def saved_in(self, folder: Path) -> Iterator[None]:
        """A change that cannot be saved is taken back."""
        before = [(each, dict(vars(each))) for each in (self, *self.people)]
        self.people = list(self.people)
        try:
            yield
            self.save(folder)
        except Exception:
            for each, fields in before:
                vars(each).update(fields)
            raise


def read_register(folder: Path) -> Register:
    """A new one, if the folder has none."""
    path = folder / FILE
    if not path.exists():
        return Register()
    try:
        kept = FORMAT.read(path)
        people = [Person(**each) for each in kept["people"]]
        return Register(kept["long_code"], kept["secret"], kept["port"], kept["is_locked"], people)
    except OtherFormat:
        why = "is from a later version of monojr-widget, so update this one"
    except DAMAGE:
        why = "is damaged, so put back a copy of it, or use another folder"
    raise RecordError(f"The list of names in {path} {why}. Nothing was changed.")


def read_name(typed: object) -> str:
    name = " ".join(_DIRECTION.sub("", typed).split()) if isinstance(typed, str) else ""
    if not _plain(name):
        raise ValueError("Type a name first.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name can have up to {LONGEST_NAME} letters.")
    if any(category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError("That name has a character that cannot be shown. Type it again.")
    return name


def _plain(name: str) -> str:
    return read_word("".join(each for each in _BLANK.sub("", name) if category(each) != "Cf"))
