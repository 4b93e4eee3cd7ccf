"""The positions of a line, and the decisions in it."""

from collections.abc import Iterator, Sequence

from ...core.moves import Move, Verb
from ...play.history.tree import Node
from ...play.moves.autoplay import follow_up
from ...simulation.series import Series
from .alternatives import alternatives, as_chosen, bots_move
from .playouts import Decision, Playouts, ReviewedMove


def walk(start: Series, line: Sequence[Node]) -> Iterator[ReviewedMove]:
    """Where the bot would have played the same move, the same games serve before and after."""
    result, after = start, Playouts(start)
    yield ReviewedMove(line[0], start, start, after, after, after)
    for node in line[1:]:
        assert node.move is not None
        origin, before, chosen = result, after, as_chosen(node.move)
        result = origin.after(node.move)
        expected = _counter_offer(origin) or bots_move(origin.setup, origin.moment)
        foreseen = chosen == expected or chosen.verb == Verb.DRAW
        meant = before if foreseen else Playouts(origin.after(chosen))
        after = meant if chosen == node.move else Playouts(result)
        yield ReviewedMove(node, origin, result, before, meant, after, expected)


def decision_at(step: ReviewedMove) -> Decision | None:
    """None if there was nothing else to try."""
    origin, played = step.origin, step.node.move
    if played is None:
        return None
    counter_offer = _counter_offer(origin)
    own = bots_move(origin.setup, origin.moment) if counter_offer else step.expected

    def playouts(move: Move | None) -> Playouts:
        if move is None and counter_offer and counter_offer.seat == played.seat:
            return Playouts(origin.after(own))  # or else the bot would make it after all
        return step.before if move in (None, step.expected) else Playouts(origin.after(move))

    others = alternatives(origin.setup, origin.moment.state, played, own)
    tried = {move: playouts(move) for move in others}
    return Decision(played.seat, step.meant, tried) if tried else None


def _counter_offer(series: Series) -> Move | None:
    """What a bot would play here before the seat that is due."""
    return follow_up(series.setup, series.moment.state, series.moment.memory)
