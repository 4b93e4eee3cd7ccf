"""Reviewing a line of play, in short steps.

Every position is played out with the same numbered games. A seat's tenth roll is the same in game
7 whichever position it starts from, so differences between positions are paired.
"""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar

from ...core.moves import Verb
from ...play.history.tree import ROOT
from ...play.match import Match
from ...simulation.engines import choose_engine, play
from ...simulation.series import Series, from_here
from ...simulation.workers import in_order, read_workers
from ..chances import assumed_bots
from .alternatives import alternatives, as_chosen, bots_move
from .playouts import Decision, Playouts, ReviewedMove
from .result import Review, keep
from .verdicts import best_alternative, write_review

Result = TypeVar("Result")
Steps: TypeAlias = Generator[float, None, Result]  # yields the share of the work that is done

FEWEST_GAMES, MOST_GAMES = 100, 4_000
BUDGET = 500_000  # games times moves, so that a long game takes little longer than a short one
SCREENING = 4  # alternatives are first tried on one in so many of the games
# By game and engine, how many games take a few hundredths of a second. games.py fills it.
GAMES_TO_A_STEP: dict[str, dict[str, int]] = {}


class Reviewer:
    """It copies the line, so play may go on between its steps, and they need no lock."""

    def __init__(
        self,
        match: Match,
        games: int | None = None,
        *,
        seed: int | None = None,
        engine: object = "auto",
        workers: object = 1,
    ) -> None:
        self._match = match
        self._line = list(match.cursor.line)
        start = match.tree.moment(match.tree.nodes[ROOT])
        self.series = Series(from_here(match, seed).setup, start)
        self.games = games or max(FEWEST_GAMES, min(MOST_GAMES, BUDGET // len(self._line)))
        self.engine = choose_engine(self.series, engine)
        self._workers = read_workers(self.engine, workers)
        self.review: Review | None = None

    def steps(self) -> Steps[None]:
        """`review` is replaced as it sharpens. The last one is kept with the match."""
        steps: list[ReviewedMove] = []
        for step in self._walk():
            steps.append(step)
            yield 0.0
        decisions = [decision for step in steps if (decision := step.decision)]
        yield from self._play(((step.meant, step.after) for step in steps), 0.0, 0.6)
        assumed = assumed_bots(self._match.setup, self.series.setup)
        early = write_review([step._replace(decision=None) for step in steps], assumed, self.engine)
        self.review = replace(early, turning_points=(), provisional=True)
        yield from self._play((decision.tried.values() for decision in decisions), 0.6, 0.8)
        for decision in decisions:
            self._second_opinion(decision)
            yield 0.8
        yield from self._play((decision.fresh for decision in decisions), 0.8, 1.0)
        self.review = write_review(steps, assumed, self.engine)
        keep(self._match, self.review)

    def _walk(self) -> Iterator[ReviewedMove]:
        """Where the bot would have played the same move, the same games serve before and after."""
        setup, here = self.series.setup, Playouts(self.series, 0, self.games)
        yield ReviewedMove(self._line[0], here, here, here, None)
        for node in self._line[1:]:
            assert node.move is not None
            before, moment, chosen = here, here.series.moment, as_chosen(node.move)
            foreseen = bots_move(setup, moment) == chosen or chosen.verb == Verb.DRAW
            here = Playouts(before.series.after(node.move), 0, self.games)
            if chosen == node.move:
                here = meant = before.moved_to(here.series) if foreseen else here
            else:
                meant = before if foreseen else Playouts(before.series.after(chosen), 0, self.games)
            tried = {
                move: Playouts(before.series.after(move), 0, max(1, self.games // SCREENING))
                for move in alternatives(setup, moment, node.move)
            }
            decision = Decision(chosen.seat, meant, tried) if tried else None
            yield ReviewedMove(node, before, meant, here, decision)

    def _second_opinion(self, decision: Decision) -> None:
        """The best of several noisy figures flatters itself, so it is measured on fresh games."""
        if better := best_alternative(decision):
            decision.better, rival = better
            pair = (decision.played.series, rival.series)
            decision.fresh = [Playouts(series, self.games, self.games) for series in pair]

    def _play(self, groups: Iterable[Iterable[Playouts]], start: float, end: float) -> Steps[None]:
        size = GAMES_TO_A_STEP[self.series.setup.edition.game][self.engine]
        # Some share their games.
        distinct = {id(each.winners): each for group in groups for each in group}
        pieces = [
            (playouts, row)
            for playouts in distinct.values()
            for row in range(0, len(playouts.winners), size)
        ]
        jobs = (partial(_play_piece, playouts, row, size, self.engine) for playouts, row in pieces)
        with closing(in_order(jobs, self._workers)) as results:
            for done, _ in enumerate(results, 1):
                yield start + (end - start) * done / len(pieces)


def _play_piece(playouts: Playouts, row: int, size: int, engine: str) -> None:
    piece = playouts.winners[row : row + size]
    piece[:] = play(playouts.series, playouts.first_game + row, len(piece), engine).winners
