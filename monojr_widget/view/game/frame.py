"""All that the front end draws after a move."""

from collections.abc import Iterable

from ...core.moves import Verb
from ...play.history.annotation import Annotation
from ...play.history.questions import coming_questions, compared_questions, unanswered
from ...play.history.tree import ROOT, Node, Tree
from ...play.match import Match
from ...protocol.frame import BotStatus, LineFrame, NodeFrame, Unanswered, Variation
from ...protocol.move_list import ShownAnnotation
from ..game_view import GAME_VIEWS
from ..text.line_names import answer_first, line_name
from ..text.markdown import pieces
from ..text.wording import Wording
from .keyframes import keyframes, scene_at, scene_json
from .move_list import MoveList
from .prompt import prompt, result

MOST_ANIMATED = 12  # moves; a longer leap is shown at once


class Frames:
    """One game's frames. Each shows how the table got there from the one before."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._wording = Wording(match.setup.edition, match.setup.names)
        self._view = GAME_VIEWS[match.setup.edition.game]
        self._move_list = MoveList(match, self._wording)
        self._shown = match.cursor.node
        self._questions: tuple[object, Unanswered] | None = None

    def next(self) -> LineFrame:
        match, cursor, since = self.match, self.match.cursor, self._shown.depth
        if not cursor.on_line(self._shown) or not 0 < cursor.depth - since <= MOST_ANIMATED:
            since = cursor.depth
        self._shown = cursor.node
        finished = cursor.line if match.state.over else []
        return {
            **self.at_cursor(since),
            "bot": _bot(match),
            "moves": self._move_list.window(),
            "length": len(cursor.line) - 1,
            "end": cursor.line[-1].id,
            "questions": [(node.id, node.depth) for node in coming_questions(cursor)],
            "watchAgain": any(node.annotation.question for node in finished),
            "canUndo": match.edits.can_undo,
            "canRedo": match.edits.can_redo,
        }

    def at_cursor(self, since: int) -> NodeFrame:
        match, wording, node = self.match, self._wording, self.match.cursor.node
        over = match.state.over
        return {
            "keyframes": list(keyframes(match, wording, since)),
            "scene": scene_json(wording, *scene_at(match, wording, node.depth)),
            "prompt": None if over else prompt(match, wording),
            "result": result(match, wording) if over else None,
            "dealing": self._view.dealing(match, wording),
            "annotation": _annotation(node.annotation),
            "variation": _variation(match),
            "unanswered": self._unanswered(),
            "round": _round(match),
            "node": node.id,
            "since": since,
            "depth": node.depth,
        }

    def _unanswered(self) -> Unanswered:
        """Only an edit changes them, so a move does not search the tree."""
        key = self.match.edits.count, self.match.cursor.variation
        if self._questions is None or self._questions[0] != key:
            self._questions = key, _unanswered(self.match.tree, key[1])
        return self._questions[1]


def _unanswered(tree: Tree, first: Node | None) -> Unanswered:
    def among(nodes: Iterable[Node]) -> list[tuple[int, str]]:
        return [(node.id, answer_first(node)) for node in unanswered(nodes)]

    return {
        "compare": among(compared_questions(tree, first) if first else []),
        "main": among(tree.main_line(tree.nodes[ROOT])),
        "all": among(tree.nodes.values()),
    }


def _annotation(written: Annotation) -> ShownAnnotation:
    return {
        "note": written.note,
        "pieces": pieces(written.note),
        "mark": written.mark,
        "question": written.question,
        "guess": written.guess,
        "name": written.name,
        "highlights": written.highlights,
        "arrows": written.arrows,
    }


def _variation(match: Match) -> Variation | None:
    first = match.cursor.variation
    if first is None:
        return None
    tree = match.tree
    outermost = next(node for node in match.cursor.line if not tree.is_main(node))
    return {
        "node": first.id,
        "name": first.annotation.name,
        "called": line_name(tree, first),
        "played": tree.nodes[outermost.parent].children[0],
    }


def _round(match: Match) -> str | None:
    """For a game that a limit or a clock could end."""
    number, limit = match.state.round_number, match.setup.edition.board.rounds
    if not number or not (limit or Verb.TIME in match.setup.rules.verbs):
        return None
    return f"Round {number:,} of {limit:,}" if limit else f"Round {number:,}"


def _bot(match: Match) -> BotStatus:
    """A bot waits while someone is looking back through the game."""
    if not match.bot_is_due:
        return None
    return "waits" if match.looks_back else "plays"
