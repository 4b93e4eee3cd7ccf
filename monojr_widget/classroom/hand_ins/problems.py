"""Why a file gave no hand-in, in a teacher's words. Each goes after the file's name."""

import re

_ASK = "Ask the pupil to press Hand in, and to send you that."

ABSENT = "There is no such file or folder."
CLOSED = "This could not be opened."
EMPTY = "There are no files in this."
NONE_IN_IT = f"There is no hand-in in this. {_ASK}"
NEWER = "This hand-in is from a newer release. Upgrade monojr-widget, or use the pupil's site."
BAD_ZIP = "This could not be unzipped. It may be damaged, or have a password. Unzip it yourself."
TOO_DEEP = "This zip is inside too many others. Unzip them first."
TOO_LARGE = "This is larger than the limit of {} MB, so it was not read."
OVERFULL = "The file unpacks to more than the limit of {} MB, so reading it stopped here."
TOO_MANY = "This holds more than {:,} files or hand-ins, so it was not read."

_PICTURE = f"This is a picture or a film, and not a hand-in. {_ASK}"
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".heic", ".webp", ".mov", ".mp4")
_AUTOSAVE = f"This is an autosave file, and not a hand-in. {_ASK}"
_BY_KEY = {
    b"nbformat": f"This is a notebook, which holds none of the pupil's answers. {_ASK}",
    b"monojr-record": f"This is a saved game, and not a hand-in. {_ASK}",
    b"monojr-quiz": _AUTOSAVE,
    b"monojr-dice": _AUTOSAVE,
}
_KEY = re.compile(b'"(' + b"|".join(_BY_KEY) + b')"')
OTHER_FILES = {EMPTY, NONE_IN_IT, _PICTURE, *_BY_KEY.values()}  # that were never hand-ins


def by_suffix(suffix: str) -> str | None:
    """These are large, and so are not even opened."""
    return _PICTURE if suffix in _PICTURES else None


def by_contents(data: bytes) -> str | None:
    found = _KEY.search(data) if b"{" in data[:4] else None
    return _BY_KEY[found[1]] if found else None


def damaged(pupil: str) -> str:
    if pupil:
        return (
            f"The hand-in from {pupil} is damaged: it was cut short or altered. Ask for it again."
        )
    return "This hand-in is damaged: it was cut short or altered. Ask for it again."
