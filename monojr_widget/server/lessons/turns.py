"""Taking turns at the cores that long calculations may use, first come first served."""

from collections import deque
from threading import Event, Lock, get_ident
from time import monotonic

LONGEST_TURN = 1.0  # seconds. Then it no longer counts, so an endless loop keeps nobody out.


class Turns:
    """A semaphore would not do: a thread that gives one back can take it again at once."""

    def __init__(self, cores: int) -> None:
        self._cores, self._lock = cores, Lock()
        self._since: dict[int, float] = {}  # by thread
        self._waiting: deque[tuple[int, Event]] = deque()

    @property
    def is_mine(self) -> bool:
        return get_ident() in self._since

    def take(self) -> None:
        come = Event()
        self._waiting.append((get_ident(), come))
        self._admit()
        while not come.wait(LONGEST_TURN):
            self._admit()

    def give_back(self) -> None:
        """Whether or not this thread has one."""
        with self._lock:
            self._since.pop(get_ident(), None)
        self._admit()

    def _admit(self) -> None:
        with self._lock:
            now = monotonic()
            in_use = sum(now - since < LONGEST_TURN for since in self._since.values())
            for _ in range(min(self._cores - in_use, len(self._waiting))):
                thread, come = self._waiting.popleft()
                self._since[thread] = now
                come.set()
