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

from . import cache

Readiness: TypeAlias = Literal["ready", "compiling", "cold", "unavailable"]

LOADED: dict[str, Any] = {}  # each game's machine code, once this process has it
FAILED: dict[str, str] = {}  # or why it could not be made, so that it is not tried again

_SCRIPT = f"import sys, {__package__}.compiled as engine; engine.machine_code(sys.argv[1])"
_compilers: dict[str, subprocess.Popen[bytes] | None] = {}  # None if it could not be started
_starting = Lock()


def has_numba() -> bool:
    return find_spec("numba") is not None and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0"


def readiness(game: str) -> Readiness:
    """It is "unavailable" without Numba, or if compiling failed."""
    if not has_numba():
        return "unavailable"
    if game in LOADED:
        return "ready"
    if game in FAILED:
        return "unavailable"
    process = _compilers.get(game)
    if process and process.poll() is None:
        return "compiling"
    if cache.read(game):
        return "ready"
    return "unavailable" if game in _compilers else "cold"


def warm_up(game: str) -> Readiness:
    """Start compiling in the background, if that is needed. Returns at once; ask again later."""
    with _starting:
        if readiness(game) == "cold":
            _compilers[game] = _start(game)
    return readiness(game)


def wait_for(game: str) -> None:
    if process := _compilers.get(game):
        process.wait()


def _start(game: str) -> subprocess.Popen[bytes] | None:
    """It has its own session, so that interrupting a cell does not stop it."""
    with suppress(OSError):
        settings = {
            cache.SETTING: str(cache.writable_folder()),
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        }
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SCRIPT, game],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        atexit.register(process.terminate)
        return process
    return None
