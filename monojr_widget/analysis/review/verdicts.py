"""Reading a review from its games: the chances, the luck, the choices and the turning points."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...core.moves import Move, Verb
from ...core.state import due
from ...play.moves.notation import write_move
from ...simulation.estimates import TAIL, Estimate, Sums, gap, share
from ...simulation.outcomes import WIN
from ..chances import certain_wins
from .alternatives import as_chosen
from .playouts import Decision, Playouts, ReviewedMove
from .result import MOST_TURNING_POINTS, Account, Choice, Point, Review, TurningPoint

FALSE_ALARM = 0.05  # the most chance that a review calls any sound choice a mistake
NOTHING = Estimate(0.0, 0.0, 0.0)


def best_alternative(decision: Decision) -> tuple[Move | None, Playouts] | None:
    """The one that won most in the first games, if it beat the move played by a standard error."""
    seat = decision.seat
    move, playouts = max(decision.tried.items(), key=lambda tried: tried[1].parts()[seat].sum())
    lead = _sums(playouts.parts()[seat] - decision.played.parts()[seat, : len(playouts.winners)])
    return (move, playouts) if lead.total / lead.games > lead.error else None


def write_review(steps: Sequence[ReviewedMove], assumed: dict[int, str], engine: str) -> Review:
    points = tuple(map(_point, steps))
    tests = sum(1 for step in steps if step.decision and step.decision.fresh)
    choices = tuple(_choice(step, step.decision, tests) for step in steps if step.decision)
    return Review(
        points,
        choices,
        _turning_points(steps),
        tuple(_accounts(steps, points, choices)),
        assumed,
        len(steps[0].after.winners),
        engine,
        {
            step.node.id: (step.node.move, due(step.before.series.moment.state).subject)
            for step in steps
            if step.node.move
        },
        {step.node.id: step.decision.better for step in steps if step.decision},
        {step.node.id: due(step.before.series.moment.state) for step in steps if step.decision},
    )


def _point(step: ReviewedMove) -> Point:
    games, move = len(step.after.winners), step.node.move
    chances = certain_wins(step.after.series.moment.state) or [
        share(parts / (WIN * games), games) for parts in step.after.parts().sum(axis=1).tolist()
    ]
    luck = tuple(parts / (WIN * games) for parts in _luck(step).sum(axis=1).tolist())
    text = _text(step, move) if move else ""
    return Point(step.node.id, step.node.turn, text, tuple(chances), luck)


def _luck(step: ReviewedMove) -> Any:
    """Games from just before a roll or card meet all that could have come, each in proportion."""
    return step.after.parts() - step.meant.parts()


def _choice(step: ReviewedMove, decision: Decision, tests: int) -> Choice:
    assert step.node.move is not None
    where = step.node.id, step.node.turn, decision.seat, _text(step, as_chosen(step.node.move))
    if not decision.fresh:
        return Choice(*where, None, NOTHING, False)
    cost = _sums(_cost(decision))
    wide = _picked_out(cost, tests)
    mistake = wide.low > 0
    return Choice(
        *where, _text(step, decision.better), wide if mistake else gap(cost, WIN), mistake
    )


def _picked_out(sums: Sums, tests: int) -> Estimate:
    """Each of the `tests` gets an equal share of the false alarms (Bonferroni's rule).

    A figure that is shown for being large is likely to be flattered, so it keeps this interval.
    """
    return gap(sums, WIN, min(TAIL, FALSE_ALARM / tests))


def _cost(decision: Decision) -> Any:
    played, better = (playouts.parts()[decision.seat] for playouts in decision.fresh)
    return better - played


def _turning_points(steps: Sequence[ReviewedMove]) -> tuple[TurningPoint, ...]:
    """The largest swings, of those that are beyond the noise of so many moves."""
    swings = (swing for step in steps if (swing := _swing(step, len(steps))))
    largest = sorted(swings, key=lambda point: -point.swing.value)[:MOST_TURNING_POINTS]
    order = {step.node.id: step.node.depth for step in steps}
    return tuple(sorted(largest, key=lambda point: order[point.node]))


def _swing(step: ReviewedMove, moves: int) -> TurningPoint | None:
    move = step.node.move
    if move is None or step.after.winners is step.before.winners:
        return None
    change = step.after.parts() - step.before.parts()
    gainer = int(change.sum(axis=1).argmax())
    sums = _sums(change[gainer])
    swing = _picked_out(sums, moves * len(change))
    if swing.low <= 0:
        return None
    by_luck = move.verb in (Verb.ROLL, Verb.DRAW) and 2 * _luck(step)[gainer].sum() >= sums.total
    where = step.node.id, step.node.turn, move.seat, _text(step, move)
    return TurningPoint(*where, "luck" if by_luck else "choice", gainer, swing)


def _accounts(
    steps: Sequence[ReviewedMove], points: Sequence[Point], choices: Sequence[Choice]
) -> Iterator[Account]:
    """Moves share their games, so each total is added up game by game before it is averaged."""
    luck, own_luck, costs = (0 * steps[0].after.parts() for _ in range(3))
    for step in steps:
        if step.node.move and step.after is not step.meant:
            change = _luck(step)
            luck += change
            own_luck[step.node.move.seat] += change[step.node.move.seat]
        if step.decision and step.decision.fresh:
            costs[step.decision.seat] -= _cost(step.decision)
    for seat in range(len(luck)):
        start, end = (points[place].chances[seat].value for place in (0, -1))
        play = steps[-1].after.parts()[seat] - steps[0].after.parts()[seat] - luck[seat]
        yield Account(
            start,
            gap(_sums(luck[seat]), WIN),
            gap(_sums(own_luck[seat]), WIN),
            int(play.sum()) / (WIN * len(play)),
            end,
            gap(_sums(costs[seat]), WIN) if costs[seat].any() else NOTHING,
            sum(choice.mistake for choice in choices if choice.seat == seat),
        )


def _sums(values: Any) -> Sums:
    return Sums(len(values), int(values.sum()), int((values * values).sum()))


def _text(step: ReviewedMove, move: Move | None) -> str:
    return write_move(step.after.series.setup.edition, move) if move else "wait"
