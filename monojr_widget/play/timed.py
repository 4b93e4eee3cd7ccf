"""What a clock means for the rest of a game."""

from dataclasses import replace
from typing import NamedTuple

from ..core.moves import Verb
from .history.questions import last_shown
from .match import Match
from .setup import Setup


class Timed(NamedTuple):
    """`last_round` is None while there is time left, since nobody knows the pace of play."""

    last_round: int | None


def timed(match: Match) -> Timed | None:
    """None without a clock. Once time is up, the round of the line's latest roll is the last."""
    if match.clock is None or Verb.TIME not in match.setup.rules.verbs:
        return None
    tree, line = match.tree, match.cursor.line
    if last_shown(match.cursor) < line[-1].depth:  # a question hides how the game ends
        return Timed(None)
    was_called = line[-1].move and line[-1].move.verb == Verb.TIME
    if match.clock.stopped().left or (tree.moment(line[-1]).state.over and not was_called):
        return Timed(None)
    roll = next((n for n in reversed(line) if n.move and n.move.verb == Verb.ROLL), None)
    return Timed(tree.moment(tree.nodes[roll.parent]).state.round_number if roll else 0)


def ending_with(setup: Setup, last_round: int) -> Setup:
    """With that round limit, which the rules and the bots both read."""
    edition, stated = setup.edition, {"rounds": last_round}
    limited = replace(
        edition,
        board=replace(edition.board, rounds=last_round),
        options={**edition.options, **stated},
        document={**edition.document, **stated},
    )
    return replace(setup, edition=limited)
