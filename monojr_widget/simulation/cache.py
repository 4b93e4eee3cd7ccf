"""Machine code on the disk, so that the rules are compiled once and not once in each kernel.

Numba's own cache watches one file, and would miss a change to a rule in another.
"""

import atexit
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

SETTING = "MONOJR_CACHE"
MOST_FILES = 12

_PACKAGE = Path(__file__).parents[1]
_COMPILED = ("core", "editions", "rules", "bots", "play", "simulation")
_CHECKSUM = sha256().digest_size


def source_hash(package: Path) -> str:
    files = sorted(file for folder in _COMPILED for file in (package / folder).rglob("*.py"))
    return sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()


# Taken on import: a file that is edited later is not the code that is running.
_SOURCE = source_hash(_PACKAGE)


def read(build: str) -> bytes | None:
    """None unless a whole copy is there, which no other user could have written."""
    for folder in (_usual_folder(), writable_folder()):
        with suppress(OSError), (folder / _name(build)).open("rb") as file:
            saved = file.read() if _is_trusted(os.fstat(file.fileno())) else b""
            if sha256(saved[_CHECKSUM:]).digest() == saved[:_CHECKSUM]:
                return saved[_CHECKSUM:]
    return None


def write(build: str, code: bytes) -> None:
    """Written beside the file and renamed, so that no reader sees half. Failing only costs time."""
    with suppress(OSError):
        folder = writable_folder()
        handle, draft = tempfile.mkstemp(".code", dir=folder, prefix="monojr-draft-")
        with os.fdopen(handle, "wb") as file:
            file.write(sha256(code).digest() + code)
        Path(draft).replace(folder / _name(build))
        newest_first = sorted(folder.glob("monojr-*.code"), key=os.path.getmtime, reverse=True)
        for old in newest_first[MOST_FILES:]:
            old.unlink()


def writable_folder() -> Path:
    """The user's cache folder; or if that is read-only, one that lasts as long as this process."""
    folder = _usual_folder()
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    return _temporary_folder()


def _usual_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get(SETTING) or user_cache_path("monojr-widget", appauthor=False))


@cache
def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="monojr-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _is_trusted(status: os.stat_result) -> bool:
    """The file is code that will be run. Windows has no such owners, and a private folder."""
    return not hasattr(os, "getuid") or (status.st_uid == _user() and not status.st_mode & 0o022)


def _user() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0


def _name(build: str) -> str:
    """Users, versions and kinds of processor that share a folder each have their own file."""
    made_by = f"{_SOURCE} {_user()} {_toolchain()}"
    return f"monojr-{build}-{sha256(made_by.encode()).hexdigest()[:32]}.code"


@cache
def _toolchain() -> str:
    from importlib.metadata import version

    from llvmlite import binding

    processor = [binding.get_process_triple(), binding.get_host_cpu_name()]
    with suppress(RuntimeError):  # some systems do not tell
        processor.append(binding.get_host_cpu_features().flatten())
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    return repr([sys.version, *map(version, ["numba", "llvmlite", "numpy"]), processor, settings])
