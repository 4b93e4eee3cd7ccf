"""Reading a review from its games: the chances, the luck, the choices and the turning points."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from math import fsum, sqrt
from typing import TypeAlias

from ...core.moves import Move, Verb
from ...core.state import due
from ...play.moves.notation import write_move
from ...simulation.estimates import TAIL, Estimate, share, student
from ...simulation.outcomes import WIN
from ..chances import certain_wins
from .alternatives import as_chosen
from .playouts import Decision, Playouts, ReviewedMove, Sample
from .result import MOST_TURNING_POINTS, Account, Choice, Point, Review, TurningPoint

FALSE_ALARM = 0.05  # the most chance that a review calls any sound choice a mistake
NOTHING = Estimate(0.0, 0.0, 0.0)

Change: TypeAlias = tuple[Sample, Sample]  # from one position to another
Pick: TypeAlias = Callable[[Playouts], Sample]  # which of a position's games to read


def early_review(
    steps: Sequence[ReviewedMove], pick: Pick, assumed: dict[int, str], engine: str
) -> Review:
    """The chances and the luck."""
    points = tuple(_point(step, pick) for step in steps)
    accounts = (_account(steps, pick, points, seat) for seat in range(len(points[0].chances)))
    moves = {
        step.node.id: (step.node.move, due(step.origin.moment.state).subject)
        for step in steps
        if step.node.move
    }
    games = max(pick(step.after).games for step in steps)
    timed = steps[0].origin.timed
    return Review(points, tuple(accounts), assumed, timed, games, engine, moves)


def with_verdicts(
    early: Review, steps: Sequence[ReviewedMove], decisions: Mapping[int, Decision]
) -> Review:
    """The whole review. The `decisions` are by node."""
    by_node = {step.node.id: step for step in steps}
    costs = {node: _cost(each.played, each.rival) for node, each in decisions.items() if each.rival}
    tails = _tails(costs)
    choices = tuple(
        _choice(by_node[node], decision, costs.get(node), tails.get(node, TAIL))
        for node, decision in decisions.items()
    )

    def with_choices(seat: int, account: Account) -> Account:
        own = [(to, of) for node, (of, to) in costs.items() if decisions[node].seat == seat]
        mistakes = sum(choice.mistake for choice in choices if choice.seat == seat)
        return account._replace(choices=total_change(own, seat), mistakes=mistakes)

    return replace(
        early,
        choices=choices,
        turning_points=_turning_points(by_node, len(early.accounts)),
        accounts=tuple(with_choices(*each) for each in enumerate(early.accounts)),
        better={node: decision.better for node, decision in decisions.items()},
        tasks={node: due(by_node[node].origin.moment.state) for node in decisions},
        provisional=False,
    )


def total_change(changes: Iterable[Change], seat: int, tail: float = TAIL) -> Estimate:
    """The sum of some changes in a seat's chance, where each chance is the mean of all its games.

    Positions share their first so many games, so each game's pull on the sum is added up before it
    is squared. Few games may differ at all, so the spread is as if one more had gone each way.
    """
    import numpy as np

    times: Counter[Sample] = Counter()
    for before, after in changes:
        times[before] -= 1
        times[after] += 1
    sizes = {sample: sample.games for sample in times if times[sample]}
    if not sizes:
        return NOTHING
    means, pulls, fewest = [], np.zeros(max(sizes.values())), min(sizes.values())
    for sample, games in sizes.items():
        parts = times[sample] * sample.parts()[seat]
        means.append(int(parts.sum()) / (WIN * games))
        pulls[:games] += (parts / WIN - means[-1]) / games
    error = sqrt(fsum((pulls * pulls).tolist()) + 2 / fewest**2)
    value, reach = fsum(means), student(fewest - 1, tail) * error
    return Estimate(value, value - reach, value + reach)


def _tails(changes: Mapping[int, Change], tests_each: int = 1) -> dict[int, float]:
    """Shares out the false alarms (Bonferroni's rule), most to those that the trials favoured.

    A figure that is shown for being large is likely to be flattered, so it keeps this interval.
    """
    weights = {node: min(each.games for each in pair) ** 2 for node, pair in changes.items()}
    whole = tests_each * sum(weights.values())
    return {node: min(TAIL, FALSE_ALARM * weight / whole) for node, weight in weights.items()}


def _wins(sample: Sample) -> list[float]:
    return [parts / (WIN * sample.games) for parts in sample.parts().sum(axis=1).tolist()]


def _point(step: ReviewedMove, pick: Pick) -> Point:
    """Games from just before a roll or card meet all that could have come, each in proportion."""
    after, move = pick(step.after), step.node.move
    wins = _wins(after)
    chances = certain_wins(step.result.moment.state) or [share(won, after.games) for won in wins]
    luck = (won - mean for won, mean in zip(wins, _wins(pick(step.meant)), strict=True))
    text = _text(step, move) if move else ""
    return Point(step.node.id, step.node.turn, text, tuple(chances), tuple(luck))


def _account(
    steps: Sequence[ReviewedMove], pick: Pick, points: Sequence[Point], seat: int
) -> Account:
    def luck(moves: Iterable[ReviewedMove]) -> Estimate:
        return total_change(((pick(step.meant), pick(step.after)) for step in moves), seat)

    own = (step for step in steps if step.node.move and step.node.move.seat == seat)
    play = total_change(((pick(step.before), pick(step.meant)) for step in steps), seat)
    start, end = (points[place].chances[seat].value for place in (0, -1))
    return Account(start, luck(steps), luck(own), play.value, end, NOTHING, 0)


def _cost(played: Playouts, better: Playouts) -> Change:
    """Games that only one of the two has played would add more noise than they take away."""
    first, second = played.measured, better.measured
    return first.cut_to(second.games), second.cut_to(first.games)


def _choice(step: ReviewedMove, decision: Decision, change: Change | None, tail: float) -> Choice:
    assert step.node.move is not None
    where = step.node.id, step.node.turn, decision.seat, _text(step, as_chosen(step.node.move))
    if change is None:
        return Choice(*where, None, NOTHING, False)
    wide = total_change([change], decision.seat, tail)
    cost = wide if wide.low > 0 else total_change([change], decision.seat)
    return Choice(*where, _text(step, decision.better), cost, wide.low > 0)


def _turning_points(steps: Mapping[int, ReviewedMove], seats: int) -> tuple[TurningPoint, ...]:
    """The largest swings, of those that are beyond the noise of so many moves."""
    changes = {
        node: (step.before.measured, step.after.measured)
        for node, step in steps.items()
        if step.before is not step.after
    }
    swings = (_swing(steps[node], tail) for node, tail in _tails(changes, seats).items())
    real = [point for point in swings if point.swing.low > 0]
    largest = sorted(real, key=lambda point: -point.swing.value)[:MOST_TURNING_POINTS]
    return tuple(point for point in real if point in largest)


def _swing(step: ReviewedMove, tail: float) -> TurningPoint:
    move = step.node.move
    assert move is not None
    before, meant, after = (_wins(each.measured) for each in (step.before, step.meant, step.after))
    gainer = max(range(len(after)), key=lambda seat: after[seat] - before[seat])
    swing = total_change([(step.before.measured, step.after.measured)], gainer, tail)
    luck = after[gainer] - meant[gainer]
    by_luck = move.verb in (Verb.ROLL, Verb.DRAW) and 2 * luck >= swing.value
    where = step.node.id, step.node.turn, move.seat, _text(step, move)
    return TurningPoint(*where, "luck" if by_luck else "choice", gainer, swing)


def _text(step: ReviewedMove, move: Move | None) -> str:
    return write_move(step.origin.setup.edition, move) if move else "wait"
