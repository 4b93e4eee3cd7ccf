"""Python's side of a result's charts, whichever host shows them."""

from collections.abc import Callable, Sequence
from typing import Any

from ..core.errors import only_keys
from ..protocol.messages import Reply
from ..protocol.results import ShownResult
from .guests import Allowed, admit
from .replies import replying


def _nothing_to_choose(value: object) -> None:
    raise ValueError("There is nothing to choose here.")


class ResultPresenter:
    """A result never changes, so its host sends one `update`, and hands it each message.

    `choose` takes what was picked on a chart. What it returns is the reply's answer; or if it
    `opens_game`, a `Game` for the host's `show_game`.
    """

    def __init__(
        self,
        result: ShownResult,
        choose: Callable[[Any], object] = _nothing_to_choose,
        *,
        opens_game: bool = False,
    ) -> None:
        self._result, self._choose, self.opens_game = result, choose, opens_game
        self.allowed: Allowed = None
        self.show_game: Callable[[Any], None] | None = None  # set by a host that has room for one

    def update(self) -> ShownResult:
        return self._result

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send, self.allowed) as reply:
            admit(message, self.allowed)
            pick = only_keys(message, "a message", ["id", "value"]).get("value")
            if not self.opens_game:
                reply["answer"] = self._choose(pick)
            elif self.show_game:
                self.show_game(self._choose(pick))
            else:
                raise ValueError(
                    "A game cannot open here. Show it in a cell, with .game(its number)."
                )
