"""A limit on how often, which delays and never drops."""

import asyncio
from time import monotonic


class Rate:
    def __init__(self, a_second: int, at_once: int) -> None:
        self._gap, self._credit = 1 / a_second, at_once / a_second
        self._next = 0.0

    def book(self, now: float) -> float:
        """Takes the next turn. Gives the seconds until it comes."""
        self._next = max(self._next, now - self._credit) + self._gap
        return max(0, self._next - now)

    def is_booked_for(self, seconds: float) -> bool:
        return self._next > monotonic() + seconds

    async def turn(self) -> None:
        await asyncio.sleep(self.book(monotonic()))
