"""Getting the compiled engine ready without making anyone wait. Nothing here imports Numba.

Compiling holds Python's lock for seconds, so it is done by another process, which fills the cache.
"""

import atexit
import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from threading import Lock
from typing import Any, Literal, TypeAlias

from ..core.deeds import WORD
from ..editions.edition import Edition
from . import cache

Readiness: TypeAlias = Literal["ready", "compiling", "cold", "unavailable"]

LONG = "-long"

LOADED: dict[str, Any] = {}  # each build's machine code, once this process has it
FAILED: dict[str, str] = {}  # or why it could not be made, so that it is not tried again

_SCRIPT = f"import sys, {__package__}.compiled as engine; engine.machine_code(sys.argv[1])"
_compilers: dict[str, subprocess.Popen[bytes] | None] = {}  # None if it could not be started
_starting = Lock()


def build_for(edition: Edition) -> str:
    """The name of the machine code that plays it: its game's, unless its deeds need two words."""
    long = edition.game == "trading" and edition.board.size > WORD
    return edition.game + LONG if long else edition.game


def has_numba() -> bool:
    return find_spec("numba") is not None and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0"


def readiness(build: str) -> Readiness:
    """It is "unavailable" without Numba, or if compiling failed."""
    if not has_numba():
        return "unavailable"
    if build in LOADED:
        return "ready"
    if build in FAILED:
        return "unavailable"
    process = _compilers.get(build)
    if process and process.poll() is None:
        return "compiling"
    if cache.read(build):
        return "ready"
    return "unavailable" if build in _compilers else "cold"


def warm_up(build: str) -> Readiness:
    """Start compiling in the background, if that is needed. Returns at once; ask again later."""
    with _starting:
        if readiness(build) == "cold":
            _compilers[build] = _start(build)
    return readiness(build)


def wait_for(build: str) -> None:
    if process := _compilers.get(build):
        process.wait()


def _start(build: str) -> subprocess.Popen[bytes] | None:
    """It has its own session, so that interrupting a cell does not stop it."""
    with suppress(OSError):
        settings = {
            cache.SETTING: str(cache.writable_folder()),
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        }
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SCRIPT, build],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        atexit.register(process.terminate)
        return process
    return None
