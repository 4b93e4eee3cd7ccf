"""A class's name is any text. Its folder's name is that text, made safe on every system."""

import re
from pathlib import Path
from unicodedata import category, normalize
from urllib.parse import unquote

from ...core.errors import MAX_NAME
from ..room.register import FILE

_UNSAFE = re.compile(
    r'[%<>:"/\\|?*~]|^\.|\.$'
    r"|^(?=(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)).",  # Windows's devices
    re.IGNORECASE,
)


def classes_in(home: Path) -> list[Path]:
    return sorted(filter(is_class, home.glob("*")))


def is_class(folder: Path) -> bool:
    return (folder / FILE).is_file()


def name_of(folder: Path) -> str:
    return normalize("NFC", unquote(folder.name))


def names_of(folders: list[Path]) -> list[str]:
    return sorted(set(map(name_of, folders)), key=_key)


def folder_for(typed: object, known: list[Path], home: Path) -> Path:
    """Capitals do not make another class, since a Mac and Windows would give it the same folder."""
    name = normalize("NFC", " ".join(typed.split())) if isinstance(typed, str) else ""
    if not name:
        raise ValueError("Give the class a name first.")
    for folder in known:
        if _key(name_of(folder)) == _key(name):
            return folder
    if len(name) > MAX_NAME:
        raise ValueError(f"A class's name may have up to {MAX_NAME} characters.")
    if any(category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError("That name has a character that cannot be shown. Type it again.")
    return home / _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)


def _key(name: str) -> str:
    return " ".join(name.split()).casefold()
