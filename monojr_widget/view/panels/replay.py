"""What the Moves tab asks for: more of the story, other moves to try, and two lines compared."""

from ...core.errors import whole
from ...core.events import Event
from ...core.moves import UNTOLD, Move, Verb, simple
from ...play.notation import write_move
from ...play.referee import legal_moves, why_not
from ...play.tree import MAX_NODES, Node
from ..fork import Fork
from ..narration import lines
from ..story import Story
from ..styles import STYLES
from .study import Answers, Study


def story(study: Study, span: object) -> Answers:
    moves = whole(span, "span", 1, MAX_NODES)
    yield {"story": Story(study.match, study.voice).window(moves, moves)}


def instead(study: Study, asked: object) -> Answers:
    """What could have been played in place of the last move."""
    match, node = study.match, study.match.cursor.node
    if node.move is None:
        raise ValueError("Choose a move first.")
    setup, state = match.setup, match.tree.moment(match.tree.nodes[node.parent]).state
    seat, edition = node.move.seat, setup.edition
    if node.move.verb == Verb.DRAW:
        moves = [simple(Verb.DRAW, seat, card) for card in range(len(edition.cards))]
    else:
        moves = [move for move in legal_moves(setup, state, seat) if move.value != UNTOLD]
    options = [
        {"move": write_move(edition, move), "label": _in_words(study, node, move)}
        for move in moves
        if move != node.move and not why_not(setup, state, move)
    ]
    yield {"faces": node.move.verb == Verb.ROLL, "moves": options}


def _in_words(study: Study, node: Node, move: Move) -> str:
    tree, voice = study.match.tree, study.voice
    if move.verb == Verb.DRAW:
        return STYLES[voice.edition.game].card(voice, voice.edition.cards[move.value]).title
    events: list[Event] = []
    tree.after(tree.moment(tree.nodes[node.parent]), [move], events)
    said = lines(voice, events)
    return said[0].text if said else write_move(voice.edition, move).capitalize()


def compare(study: Study, asked: object) -> Answers:
    yield {"blocks": Fork(study.match, study.books, study.match.variation()).drawn(study.voice)}
