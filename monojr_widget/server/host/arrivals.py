"""Whether people are still arriving, which decides what the joining panel says."""

from time import monotonic

from ...protocol.host import Attendance

QUIET_SECONDS = 90


class Arrivals:
    """Since the room was opened."""

    def __init__(self) -> None:
        self.state: Attendance = "arriving"
        self._seen: set[str] = set()
        self._latest = monotonic()
        self._settled_with = 0

    def look(self, here: set[str], is_reached: bool) -> None:
        """A latecomer does not unsettle a class. A class does, if only one had come early."""
        if here - self._seen:
            self._latest = monotonic()
        self._seen = self._seen | here if here else set()
        if self.state == "settled" and 0 < len(here) < 2 * self._settled_with:
            return
        is_quiet = monotonic() - self._latest >= QUIET_SECONDS
        if is_quiet and not is_reached:
            self.state = "unreached"
        elif is_quiet and here:
            self.state, self._settled_with = "settled", len(here)
        else:
            self.state = "arriving"
