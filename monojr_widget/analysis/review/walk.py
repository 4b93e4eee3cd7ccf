"""The positions of a line, and the decisions in it."""

from collections.abc import Iterator, Sequence

from ...core.moves import Verb
from ...play.history.tree import Node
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
        if chosen.verb == Verb.DRAW or bots_move(start.setup, origin.moment) == chosen:
            meant = before
        else:
            meant = Playouts(origin.after(chosen))
        after = meant if chosen == node.move else Playouts(result)
        yield ReviewedMove(node, origin, result, before, meant, after)


def decision_at(step: ReviewedMove) -> Decision | None:
    """None if there was nothing else to try."""
    origin, played = step.origin, step.node.move
    if played is None:
        return None
    others = alternatives(origin.setup, origin.moment, played)
    tried = {move: Playouts(origin.after(move)) for move in others}
    return Decision(played.seat, step.meant, tried) if tried else None
