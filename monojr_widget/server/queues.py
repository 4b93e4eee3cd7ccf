"""Work that must be done in order for each person, and must hold up nobody else."""

import logging
from collections import deque
from collections.abc import Callable, Hashable
from threading import Lock, Thread

log = logging.getLogger(__name__)


class Queues:
    """A key has a thread only while it has jobs."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, deque[Callable[[], object]]] = {}
        self._lock = Lock()

    def put(self, key: Hashable, job: Callable[[], object]) -> None:
        with self._lock:
            if key in self._jobs:
                self._jobs[key].append(job)
                return
            self._jobs[key] = deque([job])
        Thread(target=self._work, args=[key], daemon=True).start()

    def _work(self, key: Hashable) -> None:
        while job := self._next(key):
            try:
                job()
            except Exception:
                log.exception("A device's request failed.")

    def _next(self, key: Hashable) -> Callable[[], object] | None:
        with self._lock:
            if self._jobs[key]:
                return self._jobs[key].popleft()
            del self._jobs[key]
            return None
