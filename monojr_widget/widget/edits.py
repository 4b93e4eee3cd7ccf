"""The actions that step through a game and edit it."""

from collections.abc import Callable
from typing import Any

from ..core.errors import one_of, only_keys, whole
from ..play import retakes
from ..play.landmarks import landmarks
from ..play.table import Table
from ..play.tree import Node


def _seek(table: Table, depth: object) -> None:
    table.match.seek(whole(depth, "depth", 0, len(table.match.cursor.line) - 1))


def _jump(table: Table, asked: object) -> str | None:
    """To the next landmark, but no further than `limit`, where a question may stand."""
    form, match = only_keys(asked, "a jump", ["to", "limit"]), table.match
    kinds, here = landmarks(match.setup, match.cursor), match.cursor.depth
    kind, last = one_of(form.get("to"), "to", kinds), len(match.cursor.line) - 1
    limit = whole(form.get("limit"), "limit", 0, last)
    way = range(here + 1, limit + 1) if limit > here else range(here - 1, limit - 1, -1)
    found = next(filter(kinds[kind], way), None)
    if found is None and limit == last:
        return f"There is no later {'big ' * (kind == 'payment')}{kind}."
    match.seek(limit if found is None else found)
    return None


def _annotate(table: Table, asked: object) -> None:
    form, match = only_keys(asked, "an edit", ["node", "changes"]), table.match
    match.edits.annotate(match.node(form.get("node")), form.get("changes"))


def _what_if(table: Table, move: object) -> None:
    node, seat = _last_move(table)
    retakes.what_if(table.match, node, move, seat)


def _correct(table: Table, move: object) -> str:
    node, seat = _last_move(table)
    return repr(retakes.correct(table.match, node, [move], seat))


def _last_move(table: Table) -> tuple[Node, int]:
    node = table.match.cursor.node
    if node.move is None:
        raise ValueError("Choose a move first.")
    return node, node.move.seat


EDITS: dict[str, Callable[[Table, Any], str | None]] = {
    "seek": _seek,
    "goto": lambda table, node: table.match.goto(node),
    "jump": _jump,
    "annotate": _annotate,
    "promote": lambda table, _: table.match.edits.promote(table.match.variation()),
    "delete": lambda table, node: table.match.edits.delete(table.match.node(node)),
    "undo": lambda table, _: table.match.edits.undo(),
    "redo": lambda table, _: table.match.edits.redo(),
    "whatIf": _what_if,
    "correct": _correct,
}
