"""What the panels remember about one game."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeAlias, TypeVar, cast

from ...analysis.batches import Batch
from ...analysis.money_history import MoneyHistory
from ...analysis.odds.horizon import Horizon
from ...analysis.odds.trials import Trials
from ...analysis.odds.walk import Walk
from ...analysis.review.reviewer import Reviewer
from ...core.errors import whole
from ...play.history.tree import Node
from ...play.match import Match
from ...play.timed import timed
from ...simulation.series import from_here
from ..text.wording import Wording

Answer = TypeVar("Answer")
# An answer that is costly to draw comes as a function, and only the latest is called.
Answers: TypeAlias = Iterator[Answer | Callable[[], Answer] | None]
# It takes a `PanelContext`, and its form if it has one.
Topic: TypeAlias = Callable[..., Answers[Any]]
Kept = TypeVar("Kept")
AnyBatch = TypeVar("AnyBatch", bound=Batch[Any])

GUESS_FIRST = "Make a guess on the Odds tab first."


class PanelContext:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.wording = Wording(match.setup.edition, match.setup.names)
        self.history = MoneyHistory(match.tree)
        self.predict_first = False
        self.guesses: dict[Node, tuple[Horizon, int, int]] = {}  # a square, and a percentage
        self.reviewing: tuple[Node, Reviewer, Iterator[float]] | None = None  # of a line's end
        self._kept: dict[object, tuple[object, Any]] = {}

    @property
    def hides_odds(self) -> bool:
        unguessed = self.match.cursor.node not in self.guesses
        return self.predict_first and unguessed and not self.match.state.over

    def square(self, value: int | None) -> int | None:
        last = self.wording.edition.board.size - 1
        return None if value is None else whole(value, "square", 0, last)

    def walk(self, horizon: Horizon) -> tuple[Walk, Iterator[None]]:
        """With the steps that it still needs. Any that are not taken stay for the next to ask."""

        def begin() -> tuple[Walk, Iterator[None]]:
            walk = Walk(self.match.setup, self.match.state, horizon)
            return walk, walk.steps()

        walk, steps = self.keep(Walk, horizon, begin)
        return walk, (None for _ in steps)

    def trials(self, horizon: Horizon, targets: tuple[int, ...]) -> Trials:
        """Those with no targets are kept apart, since they answer most questions."""
        slot, detail = (Trials, bool(targets)), (horizon, targets)
        return self.keep(slot, detail, lambda: Trials(from_here(self.match), *detail))

    def batch(self, kind: type[AnyBatch], use: str = "") -> AnyBatch:
        return self.keep((kind, use), None, lambda: kind(from_here(self.match)))

    @cached_property
    def long_run(self) -> dict[Any, float]:
        """Empty if the chain is too large."""
        from ...analysis.chain.chain import Chain

        try:
            chain = Chain(self.wording.edition, "roll", "stay", {})
        except ValueError:
            return {}
        return chain.by_square(chain.long_run)

    def keep(self, slot: object, detail: object, make: Callable[[], Kept]) -> Kept:
        """The latest of each kind, for as long as the position and the clock's last round stand."""
        key = self.match.cursor.node, timed(self.match), detail
        if slot not in self._kept or self._kept[slot][0] != key:
            self._kept[slot] = key, make()
        return cast(Kept, self._kept[slot][1])
