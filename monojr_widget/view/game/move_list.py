"""The moves near the cursor, in words. Only a window, so that a long game costs no more."""

from ...play.history.landmarks import is_big
from ...play.history.questions import last_shown
from ...play.history.tree import Node
from ...play.match import Match
from ...protocol.move_list import MoveRow, OtherLine
from ..text.line_names import heading, line_name
from ..text.markdown import pieces
from ..text.narration import lines
from ..text.wording import Wording

BEFORE = 40
AFTER = 20
LONGEST_PREVIEW = 300  # characters of a note that is not the current one
MOST_VARIATIONS = 40  # at one move


class MoveList:
    def __init__(self, match: Match, wording: Wording) -> None:
        self._match = match
        self._wording = wording
        self._told: dict[Node, MoveRow] = {}  # the last window, most of which the next one repeats

    def window(self, before: int = BEFORE, after: int = AFTER) -> list[MoveRow]:
        cursor = self._match.cursor
        last = min(cursor.depth + after, last_shown(cursor))
        nodes = cursor.line[max(1, cursor.depth - before) : last + 1]
        self._told = {node: self._told.get(node) or self._tell(node) for node in nodes}
        return [self.row(node) for node in nodes]

    def row(self, node: Node) -> MoveRow:
        tree, written = self._match.tree, node.annotation
        row = (self._told.get(node) or self._tell(node)).copy()
        siblings = tree.nodes[node.parent].children[: MOST_VARIATIONS + 1]
        if written.note:
            row["note"] = pieces(_start_of(written.note))
        if node.depth == 1 and (note := tree.nodes[node.parent].annotation.note):
            row["startNote"] = pieces(_start_of(note))
        if written.mark:
            row["mark"] = written.mark
        if written.question:
            row["question"] = written.question
        if written.guess:
            row["guess"] = written.guess
        if written.arrows or written.highlights:
            row["drawn"] = True
        if name := heading(tree, node):
            row["variation"] = name
        if others := [self._other(tree.nodes[n]) for n in siblings if n != node.id]:
            row["others"] = others
        return row

    def _tell(self, node: Node) -> MoveRow:
        assert node.move
        row: MoveRow = {
            "node": node.id,
            "depth": node.depth,
            "turn": node.turn,
            "heading": f"Turn {node.turn:,}" if node.turn else "Who starts?",
            "seat": node.move.seat,
            "text": told(self._wording, node),
        }
        return {**row, "big": True} if is_big(self._match.setup, node) else row

    def _other(self, first: Node) -> OtherLine:
        name = line_name(self._match.tree, first)
        return {"name": name, "node": first.id, "text": told(self._wording, first)}


def told(wording: Wording, node: Node) -> str:
    return " ".join(line.text for line in lines(wording, node.events))


def _start_of(note: str) -> str:
    return note if len(note) <= LONGEST_PREVIEW else f"{note[:LONGEST_PREVIEW]}…"
