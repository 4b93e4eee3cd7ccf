"""Deciding, from trial games alone, where more games are worth playing.

Work is counted in turns. Floats meet only operations that round alike on every machine.
"""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

from ...core.moves import Move
from ...simulation.outcomes import WIN
from .playouts import Decision, Playouts, ReviewedMove, Sample

Plan: TypeAlias = dict[Sample, int]  # how many games each is to have
Weights: TypeAlias = dict[Playouts, float]

GROWTH = 3  # a pair that is still in doubt gets this many times its trial games
SCEPTICISM = 150  # most true leads are small, so each is read as if so many more games were level
NOTABLE_COST, NOTABLE_SWING = 0.01, 0.04  # of a win; the trials look for leads above these
LEAST_COST = 0.005  # that is worth measuring
SWINGS_MEASURED = 8
# How many times its usual weight a figure gets.
FOR_THE_START = 4  # every player's luck is counted from it
FOR_A_SWING = 3
FOR_A_MISTAKE = 5  # at most: a cost gets more the clearer it looks
CLEAR = 0.13  # a lead of this many spreads gets the most


class Lead(NamedTuple):
    """How much more a seat wins from one position than another, by the trial games of both."""

    likely: float
    spread: float  # from game to game
    games: int


@dataclass(eq=False)
class Pair:
    """Two positions to compare: a move and an alternative, or before a move and after it."""

    first: Playouts
    second: Playouts
    seat: int | None = None  # None is whoever gains most
    _lead: Lead | None = None

    @property
    def lead(self) -> Lead:
        """Of the second."""
        games = min(self.first.trial.games, self.second.trial.games)
        if self._lead is None or self._lead.games != games:
            changes = self.second.trial.parts()[:, :games] - self.first.trial.parts()[:, :games]
            change = changes[changes.sum(axis=1).argmax() if self.seat is None else self.seat]
            squares = int(change @ change) / WIN**2 + 0.5  # the next game may differ, if none has
            likely = int(change.sum()) / (WIN * (games + SCEPTICISM))
            self._lead = Lead(likely, sqrt(squares / games), games)
        return self._lead


def without_repeats(pairs: Sequence[Pair]) -> list[Pair]:
    """Alternatives whose trials ended just alike share the rest, and are dropped if like the move.

    Building on two lots in either order is the usual case.
    """
    alike = {pair.first.trial.endings: pair.first.trial for pair in pairs}
    for pair in pairs:
        pair.second.trial = alike.setdefault(pair.second.trial.endings, pair.second.trial)
    return [pair for pair in pairs if pair.first.trial.endings != pair.second.trial.endings]


def more_trials(pairs: Iterable[Pair], notable: float, turns: float, most: int) -> Plan:
    """For the pairs that are most in doubt for their cost, as many as `turns` will pay for."""
    leads = {pair: lead for pair in pairs if (lead := pair.lead).games * GROWTH <= most}
    plan: Plan = {}
    for pair in sorted(leads, key=lambda pair: -_doubt(leads[pair], notable) / pair.second.pace):
        games = leads[pair].games * GROWTH
        for each in (pair.first, pair.second):
            if (extra := games - plan.get(each.trial, each.trial.games)) > 0:
                plan[each.trial] = games
                turns -= extra * each.pace
        if turns <= 0:
            break
    return plan


def _doubt(lead: Lead, notable: float) -> float:
    """How far more games might move it, for each one played, if they might make it notable."""
    now, then = (games / (games + SCEPTICISM) for games in (lead.games, GROWTH * lead.games))
    shift = lead.spread * sqrt((then - now) / SCEPTICISM)
    short = max(0.0, notable - lead.likely) / shift
    bell = 1 + short * short / 4  # its fourth power stands in for a normal curve's `exp`
    return shift / (bell * bell * bell * bell * lead.games)


def pick_better(decision: Decision) -> None:
    """Sets the alternative that leads the move played by most, if any does."""
    leads = {move: pair.lead.likely for move, pair in pairs_of(decision).items()}
    move = max(leads, key=leads.__getitem__)
    if leads[move] > LEAST_COST:
        decision.better, decision.rival = move, decision.tried[move]


def pairs_of(decision: Decision) -> dict[Move | None, Pair]:
    return {move: Pair(decision.played, to, decision.seat) for move, to in decision.tried.items()}


def swings_of(steps: Iterable[ReviewedMove]) -> list[Pair]:
    return [Pair(step.before, step.after) for step in steps if step.before is not step.after]


def for_chances(positions: Iterable[Playouts]) -> Weights:
    """Games in proportion to spread, over the root of cost, give the least variance (Neyman)."""

    def spread(trial: Sample) -> float:
        leader = int(trial.parts().sum(axis=1).max()) / WIN
        chance = max(0.5, (leader + 1) / (trial.games + 2))
        return sqrt(chance * (1 - chance))

    weights = {each: spread(each.trial) / sqrt(each.pace) for each in positions}
    weights[next(iter(weights))] *= FOR_THE_START
    return weights


def for_verdicts(steps: Sequence[ReviewedMove], decisions: Iterable[Decision]) -> Weights:
    """The same, for each difference that is a turning point, a cost, or a part of `play`."""
    weights: Weights = {}

    def weigh(pair: Pair, times: float) -> None:
        weight = times * pair.lead.spread / sqrt(pair.first.pace)
        for each in (pair.first, pair.second):
            weights[each] = max(weights.get(each, 0), weight)

    for pair in sorted(swings_of(steps), key=lambda pair: -pair.lead.likely)[:SWINGS_MEASURED]:
        weigh(pair, FOR_A_SWING)
    for step in steps:
        if step.before is not step.meant:
            weigh(Pair(step.before, step.meant), 1)
    for decision in decisions:
        if decision.rival:
            pair = Pair(decision.played, decision.rival, decision.seat)
            likely, spread, _ = pair.lead
            weigh(pair, 1 + (FOR_A_MISTAKE - 1) * min(1, likely / (CLEAR * spread)))
    return weights


def share_out(weights: Mapping[Playouts, float], turns: float, fewest: int, most: int) -> Plan:
    """Measured games in proportion to the weights, as many as `turns` more will pay for."""

    def plan(scale: int) -> dict[Playouts, int]:
        return {each: min(most, max(fewest, int(scale * n))) for each, n in weights.items()}

    def cost(scale: int) -> float:
        return fsum(each.pace * max(0, n - each.measured.games) for each, n in plan(scale).items())

    scale = bisect(range(2**24), turns, key=cost)
    return {each.measured: games for each, games in plan(scale).items()}
