"""A timed game's clock. The browser keeps the time, in milliseconds, and runs it."""

from time import time_ns
from typing import NamedTuple

from ..core.errors import whole

MINUTE = 60_000
MOST_MINUTES = 24 * 60
# A game that is back within this of its last change was still being played.
SHORT_BREAK = 10 * MINUTE


class Clock(NamedTuple):
    minutes: int
    left: int  # when it last started or stopped
    ends: int | None = None  # by the browser's time; None while it is stopped
    ahead: int = 0  # how far the browser's time is ahead of this machine's
    saved_at: int | None = None  # by this machine's time, if it was running then

    def started(self, now: int) -> "Clock":
        if self.ends is not None:
            return self
        left = self.left
        if self.saved_at is not None and 0 <= (away := _now() - self.saved_at) <= SHORT_BREAK:
            left = max(left - away, 0)
        return Clock(self.minutes, left, now + left, now - _now())

    def stopped(self) -> "Clock":
        if self.ends is None:
            return self
        return Clock(self.minutes, min(max(self.ends - self.ahead - _now(), 0), self.left))

    def saved(self) -> dict[str, int | None]:
        at = self.saved_at if self.ends is None else _now()
        return {"minutes": self.minutes, "left": self.stopped().left, "at": at}


def read_clock(minutes: object, left: object = None, at: object = None) -> Clock:
    """Stopped, and by default with all its time."""
    length = whole(minutes, "minutes", 1, MOST_MINUTES)
    full = length * MINUTE
    rest = full if left is None else whole(left, "The time left", 0, full)
    return Clock(length, rest, saved_at=None if at is None else read_time(at))


def read_time(time: object) -> int:
    return whole(time, "The time", 0, 2**52)


def _now() -> int:
    return time_ns() // 1_000_000
