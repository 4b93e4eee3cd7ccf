"""The page's copy of the record, which outlives the kernel. js/src/replay/backup.ts keeps it."""

from itertools import takewhile

from ...play.match import Match
from ...play.records.writing import RecordWriter
from ...protocol.frame import Backup


class BackupWriter:
    """Each frame brings all that has changed, so the copy is never behind what is on show."""

    def __init__(self) -> None:
        self._writer: RecordWriter | None = None
        self._serial = self._edits = self._newest = 0
        self._head = self._place = ""
        self._lines: list[str] = []

    def whole(self) -> Backup:
        return {**self._change(0, 0, list(self._lines), self._head), "whole": True}

    def update(self, match: Match) -> Backup:
        """So many lines are cut from `start`, and others put in their place."""
        tree, old, old_head = match.tree, self._lines, self._head
        writer = (
            self._writer if self._writer and self._writer.match is match else RecordWriter(match)
        )
        another, edited = writer is not self._writer, match.edits.count != self._edits
        added = range(self._newest + 1, tree.newest + 1)
        self._writer, self._edits, self._newest = writer, match.edits.count, tree.newest
        self._serial, self._place = self._serial + 1, writer.place()
        if not (another or edited):
            start = len(old)
            old += (writer.line(tree.nodes[number]) for number in added)
            return self._change(start, 0, old[start:], None)
        self._head, self._lines = writer.head(), (new := writer.lines())
        if another:
            return self.whole()
        start = _in_common(old, new)
        end = _in_common(old[start:][::-1], new[start:][::-1])
        head = None if self._head == old_head else self._head
        return self._change(start, len(old) - start - end, new[start : len(new) - end], head)

    def _change(self, start: int, cut: int, lines: list[str], head: str | None) -> Backup:
        return {
            "serial": self._serial,
            "whole": False,
            "head": head,
            "place": self._place,
            "start": start,
            "cut": cut,
            "lines": lines,
        }


def _in_common(one: list[str], other: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
