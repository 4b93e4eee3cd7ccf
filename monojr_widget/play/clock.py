"""A timed game's clock. The browser keeps the time, in milliseconds, and runs it."""

from time import time_ns
from typing import NamedTuple

from ..core.errors import whole

MINUTE = 60_000
MOST_MINUTES = 24 * 60


class Clock(NamedTuple):
    minutes: int
    left: int  # when it last started or stopped
    ends: int | None = None  # by the browser's time; None while it is stopped
    ahead: int = 0  # how far the browser's time is ahead of this machine's

    def started(self, now: int) -> "Clock":
        if self.ends is not None:
            return self
        return Clock(self.minutes, self.left, now + self.left, now - _now())

    def stopped(self) -> "Clock":
        if self.ends is None:
            return self
        return Clock(self.minutes, min(max(self.ends - self.ahead - _now(), 0), self.left))


def read_clock(minutes: object, left: object = None) -> Clock:
    """Stopped, and by default with all its time."""
    length = whole(minutes, "minutes", 1, MOST_MINUTES)
    full = length * MINUTE
    return Clock(length, full if left is None else whole(left, "The time left", 0, full))


def _now() -> int:
    return time_ns() // 1_000_000
