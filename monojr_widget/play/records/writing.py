"""Writing a game down. docs/records.md specifies the format."""

import json
from pathlib import Path

from ...core.files import write_text
from ...editions.start import stated
from ...storage.formats import MAX_MEGABYTES
from ..history.tree import ROOT, Node
from ..match import Match
from ..moves.notation import write_move
from ..seats import Seat
from ..setup import Setup

FORMAT = "monojr-record"
VERSION = 3

_json = json.JSONEncoder(ensure_ascii=False).encode


def save(match: Match, path: Path) -> None:
    write_text(path, to_text(match))


def to_text(match: Match) -> str:
    writer = RecordWriter(match)
    return joined(writer.lines(), writer.head_fields() | writer.place_fields())


def joined(lines: list[str], fields: dict[str, object]) -> str:
    nodes = ",\n".join(lines)
    text = f'{{\n{_fields(fields)}"nodes": [\n{nodes}\n]\n}}\n'
    if len(text.encode()) > MAX_MEGABYTES * 1_000_000:
        raise ValueError(f"A record is at most {MAX_MEGABYTES} MB. Cut some notes.")
    return text


class RecordWriter:
    """It remembers each node's line, so that writing a long game again is quick."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._lines: dict[Node, tuple[object, str]] = {}

    def head_fields(self) -> dict[str, object]:
        setup = self.match.setup
        fields = header(setup) | ({"pieces": setup.pieces} if setup.pieces else {})
        named_after = [seat.named_after for seat in setup.seats]
        fields |= {"named_after": named_after} if any(named_after) else {}
        return fields | {"version": _lowest_version(setup)}

    def place_fields(self) -> dict[str, object]:
        """Those between the head and the nodes, which change with every move."""
        cursor, clock = self.match.cursor, self.match.clock
        fields: dict[str, object] = {"cursor": cursor.node.id, "line": cursor.line[-1].id}
        return fields | ({"clock": clock.saved()} if clock else {})

    def head(self) -> str:
        return f"{{\n{_fields(self.head_fields())}"

    def place(self) -> str:
        return _fields(self.place_fields()) + '"nodes": [\n'

    def lines(self) -> list[str]:
        tree = self.match.tree
        return list(map(self.line, tree.below(tree.nodes[ROOT])))

    def line(self, node: Node) -> str:
        key, known = (node.parent, node.annotation), self._lines.get(node)
        if known is None or known[0] != key:
            known = self._lines[node] = key, _json(_entry(self.match.setup, node))
        return known[1]


def _lowest_version(setup: Setup) -> int:
    """The lowest that can hold the game, so that more releases open it."""
    if any(seat.strategy in ("easy", "hard") for seat in setup.seats):
        return 3
    return 2 if any(seat.named_after for seat in setup.seats) else 1


def _fields(fields: dict[str, object]) -> str:
    return "".join(f"{_json(key)}: {_json(value)},\n" for key, value in fields.items())


def header(setup: Setup) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": setup.rules.revision,
        "edition": setup.edition.document,
        "players": list(map(_player, setup.seats)),
        "dice": setup.dice,
        "seed": str(setup.seed),  # as text, since many JSON readers round large integers
        "game": setup.game,
        "first": setup.first,
        "start": stated(setup.edition, setup.start),
    }


def _player(seat: Seat) -> dict[str, object]:
    """A file cannot hold a function, so its seat is written as a person's."""
    if not isinstance(seat.strategy, str):
        return {"name": seat.name, "strategy": None}
    settings = {"settings": dict(seat.settings)} if seat.settings else {}
    return {"name": seat.name, "strategy": seat.strategy, **settings}


def _entry(setup: Setup, node: Node) -> dict[str, object]:
    entry: dict[str, object] = {"id": node.id}
    if node.move:
        text = write_move(setup.edition, node.move)
        entry |= {"parent": node.parent, "seat": node.move.seat, "move": text}
    return entry | {key: value for key, value in node.annotation._asdict().items() if value}
