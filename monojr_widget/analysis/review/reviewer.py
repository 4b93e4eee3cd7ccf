"""Reviewing a line of play, in short steps.

Every position is played out with the same numbered games. A seat's tenth roll is the same in game
7 whichever position it starts from, so differences between positions are paired.

Trial games find what is in doubt, and settle how many measured games each position gets. The
figures come from the measured games, so nothing is ever stopped or chosen by its own result.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from math import fsum
from typing import TypeAlias, TypeVar

from ...play.history.tree import ROOT
from ...play.match import Match
from ...simulation.engines import choose_engine, play
from ...simulation.series import from_here
from ...simulation.workers import in_order, read_workers
from ..chances import assumed_bots
from . import planning
from .planning import Pair, Plan, share_out
from .playouts import Decision, ReviewedMove
from .result import Review, keep
from .verdicts import Pick, early_review, with_verdicts
from .walk import decision_at, walk

Result = TypeVar("Result")
Steps: TypeAlias = Generator[float, None, Result]  # yields the share of the work that is done

FEWEST_GAMES, MOST_GAMES = 100, 4_000  # that may be asked for, and that are played unasked
FIRST_TRIALS, FEWEST_MEASURED = 32, 50
# The shares of a review's turns. The first trials come on top, and take about these shares more.
CHANCES, CHOICES, SWINGS, VERDICTS = 0.2, 0.39, 0.09, 0.32
FIRST_OF_POSITIONS, FIRST_OF_CHOICES = 0.05, 0.15
ALL_THE_WORK = 1 + FIRST_OF_POSITIONS + FIRST_OF_CHOICES
CHOICE_ROUNDS, SWING_ROUNDS = 5, 3
ROOM = 1.5  # a review has at least this many times the turns that its fewest games will take
# By game, the turns that a review plays; and by engine too, how many games take a few hundredths
# of a second. games.py fills them.
REVIEW_TURNS: dict[str, int] = {}
GAMES_TO_A_STEP: dict[str, dict[str, int]] = {}


class Reviewer:
    """It copies the line, so play may go on between its steps, and they need no lock.

    Given `games`, it measures that many from every position, whatever they cost.
    """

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
        self.series = from_here(match, seed).at(start)
        self.engine = choose_engine(self.series, engine)
        self._workers = read_workers(self.engine, workers)
        self._games = games
        self._fewest, self._most = (games, games) if games else (FEWEST_MEASURED, MOST_GAMES)
        self._turns: float = 0 if games else REVIEW_TURNS[self.series.setup.edition.game]
        self._done = 0.0
        self.review: Review | None = None

    def steps(self) -> Steps[None]:
        """`review` is replaced as it sharpens. The last one is kept with the match."""
        steps: list[ReviewedMove] = []
        for step in walk(self.series, self._line):
            steps.append(step)
            yield self._done
        yield from self._measure_chances(steps)
        decisions = yield from self._try_choices(steps)
        if not self._games:
            swings = planning.swings_of(steps)
            yield from self._try(swings, planning.NOTABLE_SWING, SWINGS, SWING_ROUNDS)
        weights = planning.for_verdicts(steps, decisions.values())
        plan = share_out(weights, VERDICTS * self._turns, self._fewest, self._most)
        yield from self._play(plan, VERDICTS)
        self.review = with_verdicts(self._so_far(steps), steps, decisions)
        keep(self._match, self.review)

    def _measure_chances(self, steps: Sequence[ReviewedMove]) -> Steps[None]:
        positions = list(dict.fromkeys(each for step in steps for each in (step.meant, step.after)))
        yield from self._play({each.trial: FIRST_TRIALS for each in positions}, FIRST_OF_POSITIONS)
        self.review = self._so_far(steps, lambda playouts: playouts.trial)
        least = self._fewest * fsum(each.pace for each in positions)
        self._turns = max(self._turns, ROOM * least)
        weights = planning.for_chances(positions)
        plan = share_out(weights, CHANCES * self._turns, self._fewest, self._most)
        yield from self._play(plan, CHANCES)
        self.review = self._so_far(steps)

    def _try_choices(self, steps: Sequence[ReviewedMove]) -> Steps[dict[int, Decision]]:
        """Returns the decisions by node, each with the alternative that is to be measured."""
        decisions = {}
        for step in steps:
            if decision := decision_at(step):
                decisions[step.node.id] = decision
            yield self._done
        pairs = [pair for each in decisions.values() for pair in planning.pairs_of(each).values()]
        yield from self._play({pair.second.trial: FIRST_TRIALS for pair in pairs}, FIRST_OF_CHOICES)
        pairs = planning.without_repeats(pairs)
        yield from self._try(pairs, planning.NOTABLE_COST, CHOICES, CHOICE_ROUNDS)
        for decision in decisions.values():
            planning.pick_better(decision)
            yield self._done
        return decisions

    def _try(self, pairs: list[Pair], notable: float, share: float, rounds: int) -> Steps[None]:
        most = self._most * 2 // 3  # trials need not be sharper than what is measured after them
        for _ in range(rounds):
            plan = planning.more_trials(pairs, notable, share * self._turns / rounds, most)
            yield from self._play(plan, share / rounds)

    def _so_far(
        self, steps: Sequence[ReviewedMove], pick: Pick = lambda each: each.measured
    ) -> Review:
        assumed = assumed_bots(self._match.setup, self.series.setup)
        return early_review(steps, pick, assumed, self.engine)

    def _play(self, plan: Plan, share: float) -> Steps[None]:
        """`share` is only for showing progress."""
        size, start = GAMES_TO_A_STEP[self.series.setup.edition.game][self.engine], self._done
        pieces = [
            (sample, sample.first_game + row, min(size, games - row))
            for sample, games in plan.items()
            for row in range(sample.games, games, size)
        ]
        jobs = (partial(play, each.series, first, n, self.engine) for each, first, n in pieces)
        self._done += share / ALL_THE_WORK
        with closing(in_order(jobs, self._workers)) as results:
            for done, outcomes in enumerate(results):
                pieces[done][0].add(outcomes)
                yield start + (self._done - start) * done / len(pieces)
