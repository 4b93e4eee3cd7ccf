"""What the panels remember about one game."""

from collections.abc import Iterator
from typing import TypeAlias

from ...analysis.books import Books
from ...analysis.odds.tree import Horizon
from ...analysis.odds.walk import Walk
from ...play.match import Match
from ...play.tree import Node
from ..style import Json
from ..voice import Voice

Answers: TypeAlias = Iterator[Json | None]


class Study:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.voice = Voice(match.setup.edition, match.setup.names)
        self.books = Books(match.tree)
        self.predict_first = False
        self.guesses: dict[Node, tuple[Horizon, int, int]] = {}  # a square, and a percentage
        self._walk: tuple[tuple[Node, Horizon], Walk, Iterator[None]] | None = None

    @property
    def hides_odds(self) -> bool:
        unguessed = self.match.cursor.node not in self.guesses
        return self.predict_first and unguessed and not self.match.state.over

    def walk(self, horizon: Horizon) -> tuple[Walk, Iterator[None]]:
        """With the steps that it still needs. It is kept, since choosing a square asks again."""
        key = self.match.cursor.node, horizon
        if self._walk is None or self._walk[0] != key:
            walk = Walk(self.match.setup, self.match.state, horizon)
            self._walk = key, walk, walk.steps()
        return self._walk[1:]
