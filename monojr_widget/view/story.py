"""The moves near the cursor, in words. Only a window, so that a long game costs no more."""

from ..play.match import Match
from ..play.tree import Node
from .narration import lines
from .style import Json
from .voice import Voice

BEFORE = 40
AFTER = 12


class Story:
    def __init__(self, match: Match, voice: Voice) -> None:
        self._match = match
        self._voice = voice
        self._told: dict[Node, str] = {}  # the last window, most of which the next one repeats

    def window(self) -> list[Json]:
        cursor = self._match.cursor
        nodes = cursor.line[max(1, cursor.depth - BEFORE) : cursor.depth + AFTER + 1]
        self._told = {node: self._told.get(node) or self._tell(node) for node in nodes}
        return [
            {
                "depth": node.depth,
                "turn": f"Turn {node.turn:,}" if node.turn else "Who starts?",
                "seat": node.move.seat,
                "text": text,
                "note": _start_of(node.note),
            }
            for node, text in self._told.items()
            if node.move
        ]

    def _tell(self, node: Node) -> str:
        return " ".join(line.text for line in lines(self._voice, node.events))


def _start_of(note: str) -> str:
    return note if len(note) <= 300 else f"{note[:300]}…"
