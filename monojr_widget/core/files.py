"""Reading text as people save it, and writing it without risk to the old copy."""

import hashlib
import io
import json
import os
import re
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import TypeVar

from .errors import quote

Result = TypeVar("Result")

LOCK_SECONDS = 20
LEASE_SECONDS = 10  # a lock that is not renewed for so long has lost its program
ABANDONED_SECONDS = 120  # and so has a draft that is not added to
UNSIGNED_SECONDS = 2  # and so has a lock that does not say whose it is
PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)  # in seconds, between tries at a file that is held


def expand_home(path: str | os.PathLike[str]) -> Path:
    """`~/game.json` is in the home folder, but `~draft.json` is just a file's name."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def read_path(path: object, example: str) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f'Give a file\'s path, such as "{example}"; not {quote(path)}.')
    return expand_home(path)


def read_text(path: Path, max_megabytes: int) -> str:
    limit = max_megabytes * 1_000_000
    with path.open("rb") as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        raise ValueError(f"the file is larger than the limit of {max_megabytes} MB.")
    return decode(raw)


def decode(raw: bytes) -> str:
    """Only Unicode, since any other encoding would have to be guessed."""
    with suppress(UnicodeError):
        text = io.TextIOWrapper(io.BytesIO(raw), json.detect_encoding(raw)).read()
        if "\0" not in text:
            return text
    raise ValueError("this is not a text file in UTF-8. Save it as plain text in UTF-8.")


def write_text(path: Path, text: str | Iterable[str]) -> None:
    """Write beside the file and rename, so that a crash leaves the old file whole.

    A long text may come in pieces, so that it is never all in memory.
    """
    target = _writable(path)
    with _naming(path):
        _replace(target, [text] if isinstance(text, str) else text)
    _remove_abandoned_drafts(target.parent)


def _writable(path: Path) -> Path:
    target = path.resolve() if path.is_symlink() or ".." in path.parts else path.absolute()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {path}: there is no folder {path.parent}.")
    if target.is_dir():
        raise IsADirectoryError(f"Cannot save {path}: it is a folder. Give a file's name.")
    if target.exists() and not (
        target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)
    ):
        raise PermissionError(f"Cannot save {path}: it is read-only. Give another name.")
    return target


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """The system's error would name a draft or a lock, which the user has never heard of."""
    try:
        yield
    except OSError as error:
        raise type(error)(f"Cannot save {path}: {error.strerror or error}.") from None


def _replace(target: Path, pieces: Iterable[str]) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(piece.encode() for piece in pieces)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        _retrying(lambda: draft.replace(target))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _retrying(attempt: Callable[[], Result]) -> Result:
    """On Windows, a virus scanner or OneDrive holds a file for a moment after it changes."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


@cache  # once is enough, and a folder may be large
def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(f".{'[0-9a-f]' * 16}.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()


def contents(path: Path) -> bytes:
    return _retrying(path.read_bytes) if path.is_file() else b""


def lasts(path: Path) -> bool:
    """False in a browser that holds the file only in memory, as JupyterLite does on plain HTTP."""
    if sys.platform != "emscripten":
        return True
    folder = import_module("pyodide_js").FS.lookupPath(str(path.resolve().parent))
    return bool(folder.node.mount.mountpoint != "/")


def spare_name(path: Path) -> Path:
    """The first of game-1.json, game-2.json and so on that is free."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def spares(path: Path) -> list[Path]:
    """The files that `spare_name` has named, oldest first."""
    spare = re.compile(rf"{re.escape(path.stem)}(-\d+)+{re.escape(path.suffix)}")
    beside = (each for each in path.parent.iterdir() if spare.fullmatch(each.name))
    return sorted(beside, key=lambda each: (len(each.name), each.name))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Against other processes, whoever runs them: the lock is a file beside this one."""
    if sys.platform == "emscripten":  # a browser has none
        yield
        return
    from filelock import SoftFileLease, Timeout

    target = _writable(path)
    name = hashlib.sha256(os.fsencode(target.name)).hexdigest()[:16]
    file = target.with_name(f".{name}.lock")
    lock = SoftFileLease(file, lease_duration=LEASE_SECONDS)
    with _naming(path):
        try:
            held = lock.acquire(LOCK_SECONDS, cancel_check=lambda: _remove_if_unsigned(file))
        except Timeout:
            raise TimeoutError(f"another program is writing {path.name}") from None
    with held:
        yield


def _remove_if_unsigned(lock: Path) -> bool:
    """A program killed as it takes a lock leaves it empty, and filelock waits for ever for those.

    It is called between tries, and never cancels them.
    """
    with suppress(OSError):
        found = lock.stat()
        if not found.st_size and time.time() - found.st_mtime > UNSIGNED_SECONDS:
            lock.unlink()
    return False
