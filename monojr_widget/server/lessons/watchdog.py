"""Stopping a thread that has run for too long, and ending the process if it will not stop."""

import ctypes
import faulthandler
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, Thread, get_ident
from time import monotonic, sleep
from typing import TypeVar

Result = TypeVar("Result")

TICK = 0.25  # seconds
GRACE = 10  # seconds, for a thread to stop; or for a call into C to let other threads run


class Stopped(BaseException):
    """A lesson might catch an `Exception`, and an interrupt keeps part of a simulation."""


class Watchdog:
    def __init__(self) -> None:
        self._deadlines: dict[int, float] = {}  # by thread
        self._lock = Lock()
        Thread(target=self._watch, daemon=True).start()

    def run(self, job: Callable[[], Result], seconds: float) -> Result:
        try:
            try:
                self._deadlines[get_ident()] = monotonic() + seconds
                return job()
            finally:
                self._forget()
        except Stopped:  # it may have been raised inside `_forget`
            self._forget()
            raise

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Within `run`, for time that is no fault of the job's."""
        left = self._forget() - monotonic()
        try:
            yield
        finally:
            self._deadlines[get_ident()] = monotonic() + left

    def _forget(self) -> float:
        with self._lock:
            return self._deadlines.pop(get_ident(), 0)

    def _watch(self) -> None:
        parent, nowhere = os.getppid(), os.open(os.devnull, os.O_WRONLY)
        # The parent's end of the pipe outlives it in any process that it has forked.
        while os.getppid() == parent and not self._stop_the_late():
            # This timer needs no interpreter, so it fires even if this thread never runs again.
            faulthandler.dump_traceback_later(GRACE, file=nowhere, exit=True)
            sleep(TICK)
        os._exit(1)

    def _stop_the_late(self) -> bool:
        """Gives whether one is past all hope, as in a long sleep."""
        with self._lock:
            now = monotonic()
            late = {thread: now - at for thread, at in list(self._deadlines.items()) if now > at}
            for thread in late:
                stop = ctypes.py_object(Stopped)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), stop)
        return max(late.values(), default=0) > GRACE
