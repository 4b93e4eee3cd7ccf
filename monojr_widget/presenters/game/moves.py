"""Checks on the moves that a page sends, in words for someone who never sees their codes."""

from ...core.errors import IllegalMove
from ...play.history.questions import unanswered
from ...play.history.tree import Node
from ...play.match import Match
from ...play.moves.legality import actor, check_plainly
from ...play.moves.notation import read_move
from ...view.text.line_names import answer_first


def move_to_change(match: Match) -> Node:
    """The later moves will be played again, which would give away any question among them."""
    if match.cursor.node.move is None:
        raise ValueError("Choose a move first.")
    if questions := unanswered(match.cursor.line_as_played()[match.cursor.depth :]):
        raise ValueError(answer_first(questions[0]))
    return match.cursor.node


def refuse_plainly(match: Match, text: object, instead_of: Node | None = None) -> int:
    """Returns the seat that the move is by."""
    tree, old = match.tree, instead_of and instead_of.move
    state = tree.moment(tree.nodes[instead_of.parent]).state if instead_of else match.state
    move = read_move(match.setup.edition, state, text, old.seat if old else actor(state))
    if move == old:
        raise IllegalMove("That is what was played. Choose something else.")
    check_plainly(match.setup, state, move)
    return move.seat
