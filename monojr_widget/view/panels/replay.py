"""What the Moves tab asks for: more of the list, other moves to try, and two lines compared."""

from ...core.errors import whole
from ...core.moves import UNTOLD, Move, Verb, simple
from ...core.state import Step, due
from ...play.history.questions import compared_questions
from ...play.history.tree import MAX_NODES
from ...play.moves.legality import legal_moves, why_not
from ...play.moves.notation import write_move
from ...protocol.topics import BlocksAnswer, InsteadAnswer, MovesAnswer, OtherMove
from ..figures.two_lines import TwoLines
from ..game.move_list import MoveList
from ..game_view import card_face
from ..text.line_names import answer_first
from ..text.moves import in_words
from ..text.wording import Wording
from .context import Answers, PanelContext


def more_moves(context: PanelContext, span: int) -> Answers[MovesAnswer]:
    moves = whole(span, "span", 1, MAX_NODES)
    yield {"moves": MoveList(context.match, context.wording).window(moves, moves)}


def instead(context: PanelContext) -> Answers[InsteadAnswer]:
    """What could have been played in place of the last move."""
    match, node = context.match, context.match.cursor.node
    if node.move is None:
        raise ValueError("Choose a move first.")
    setup, state = match.setup, match.tree.moment(match.tree.nodes[node.parent]).state
    seat, edition, task = node.move.seat, setup.edition, due(state)
    if node.move.verb == Verb.DRAW:
        moves = [simple(Verb.DRAW, seat, card) for card in range(len(edition.cards))]
    else:
        moves = [move for move in legal_moves(setup, state, seat) if move.value != UNTOLD]
    options: list[OtherMove] = [
        {"move": write_move(edition, move), "label": _label(context.wording, move, task.subject)}
        for move in moves
        if move != node.move and not why_not(setup, state, move)
    ]
    bid = node.move.value if node.move.verb == Verb.BID else task.amount + 1
    yield {
        "faces": node.move.verb == Verb.ROLL,
        "bid": bid if (task.step, task.seat) == (Step.BID, seat) else None,
        "moves": options,
    }


def _label(wording: Wording, move: Move, subject: int) -> str:
    if move.verb == Verb.DRAW:
        return card_face(wording, move.value).title
    return in_words(wording, move, subject)


def compare(context: PanelContext) -> Answers[BlocksAnswer]:
    if questions := compared_questions(context.match.tree, context.match.variation()):
        raise ValueError(answer_first(questions[0]))
    yield comparison(context)


def comparison(context: PanelContext) -> BlocksAnswer:
    lines = TwoLines(context.match, context.history, context.match.variation())
    return {"blocks": lines.drawn(context.wording)}
