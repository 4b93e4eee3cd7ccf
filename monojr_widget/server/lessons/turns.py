"""Letting only so many threads work at once, first come first served."""

from collections import deque
from threading import Event, Lock, get_ident
from time import monotonic


class Turns:
    """A semaphore would not do: a thread that gives one back can take it again at once.

    A turn of over `seconds` stops counting, so that an endless loop keeps nobody out.
    """

    def __init__(self, at_once: int, seconds: float) -> None:
        self._at_once, self._seconds, self._lock = at_once, seconds, Lock()
        self._since: dict[int, float] = {}  # by thread
        self._waiting: deque[tuple[int, Event]] = deque()

    @property
    def is_mine(self) -> bool:
        return get_ident() in self._since

    def take(self) -> None:
        come = Event()
        self._waiting.append((get_ident(), come))
        self.admit()
        come.wait()

    def give_back(self) -> None:
        """Whether or not this thread has one."""
        with self._lock:
            self._since.pop(get_ident(), None)
        self.admit()

    def admit(self) -> None:
        """Call it often, to fill the places of turns that have stopped counting."""
        with self._lock:
            now = monotonic()
            in_use = sum(now - since < self._seconds for since in self._since.values())
            for _ in range(min(self._at_once - in_use, len(self._waiting))):
                thread, come = self._waiting.popleft()
                self._since[thread] = now
                come.set()
