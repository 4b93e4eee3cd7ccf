"""Who has a Deeds or Trade dialog open at a hosted game, where the server plays the bots."""

from time import monotonic
from typing import TypeAlias

Dealer: TypeAlias = int | None  # a device's seat, or None for the host's board

# A board says so every two seconds, so a tab that is closed or asleep holds nobody up for long.
SECONDS = 5


class Dealers:
    def __init__(self) -> None:
        self.heard: dict[Dealer, float] = {}  # when each last said so

    def hear(self, dealer: Dealer, is_open: bool) -> bool:
        """Whether that is news."""
        was_open = self.heard.pop(dealer, None) is not None
        if is_open:
            self.heard[dealer] = monotonic()
        return is_open != was_open

    def drop_silent(self) -> bool:
        """Whether there were any."""
        before = self.heard
        self.heard = {each: at for each, at in before.items() if monotonic() - at < SECONDS}
        return self.heard != before
