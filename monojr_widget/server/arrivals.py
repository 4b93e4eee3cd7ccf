"""Whether people are still arriving, which decides what the joining panel says."""

from time import monotonic

QUIET_SECONDS = 90


class Arrivals:
    """Since the room was opened, or its activity began."""

    def __init__(self) -> None:
        self.is_quiet = False
        self._seen: set[str] = set()
        self._latest = monotonic()

    def look(self, here: set[str]) -> bool:
        """Says whether `is_quiet` has changed."""
        if not here <= self._seen:
            self._seen, self._latest = self._seen | here, monotonic()
        was_quiet = self.is_quiet
        self.is_quiet = monotonic() - self._latest >= QUIET_SECONDS
        return self.is_quiet != was_quiet
