"""A hand-in as text, which is both its file and what is copied.

Only letters, digits, + and / count, so wrapping, quote marks and a file's encoding do no harm. The
check of gzip catches the rest.
"""

import gzip
import re
import string
import unicodedata
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ...core.errors import RecordError
from .document import from_json, to_json
from .hand_in import HandIn

MOST_UNPACKED = 5_000_000  # bytes of JSON
NAME_BYTES = 100  # of each half of a file's name, where most systems allow 255 in all

_BEGIN, _END = b"MONOJRBEGIN", b"MONOJREND"
_IGNORED = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}+/".encode()))
_GZIP = 16 + zlib.MAX_WBITS
_STEP = 256  # letters, which unpack to at most 200 kB


def to_text(hand_in: HandIn) -> str:
    if len(data := to_json(hand_in)) > MOST_UNPACKED:
        raise ValueError(
            f"This work is over {MOST_UNPACKED // 10**6} MB, which is too much to hand in."
        )
    letters = b64encode(gzip.compress(data, mtime=0)).decode().rstrip("=")
    heading = f"Hand-in from {hand_in.name}: {hand_in.lesson.title}".replace("MONOJR", "Monojr")
    return "\n".join([heading, "MONOJR-BEGIN", *re.findall(".{1,60}", letters), "MONOJR-END\n"])


def from_text(text: str) -> HandIn:
    match [unpack(letters) for letters in islice(blocks(text.encode(errors="replace")), 2)]:
        case [(data, True)]:
            return from_json(data)
    raise RecordError("This text is not one whole hand-in.")


def blocks(data: bytes) -> Iterator[bytes]:
    """The letters of each hand-in. One that has lost its start or its end is given too."""
    letters = data.translate(None, _IGNORED)
    start: int | None = None
    for found in re.finditer(_BEGIN + b"|" + _END, letters):
        if start is not None or found[0] == _END:
            yield letters[start : found.start()] if start else b""
        start = found.end() if found[0] == _BEGIN else None
    if start is not None:
        yield letters[start:]


def unpack(letters: bytes) -> tuple[bytes, bool]:
    """As much as can be read, up to just past the limit; and whether that is all, unaltered."""
    stream, data = zlib.decompressobj(_GZIP), bytearray()
    with suppress(ValueError, zlib.error):
        for at in range(0, len(letters), _STEP):
            data += stream.decompress(b64decode(letters[at : at + _STEP] + b"=="))
            if len(data) > MOST_UNPACKED or stream.unused_data:
                break
        else:
            return bytes(data), stream.eof
    return bytes(data), False


def file_name(hand_in: HandIn) -> str:
    """It is safe on any system. Its second half keeps it from being a device, such as CON."""
    return f"{_safe(hand_in.name) or 'Pupil'} - {_safe(hand_in.lesson.title) or 'lesson'}.txt"


def _safe(text: str) -> str:
    kept = (
        " " if letter in '<>:"/\\|?*.~' or unicodedata.category(letter) in ("Cc", "Cf") else letter
        for letter in text
    )
    words = " ".join("".join(kept).split())
    return words.encode()[:NAME_BYTES].decode(errors="ignore").strip()
