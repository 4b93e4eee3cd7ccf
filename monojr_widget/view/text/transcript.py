"""A game in words, to read or to print. Variations follow the move that they replace."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from ...core.words import listed
from ...play.history.tree import ROOT, Node, Tree
from ...play.match import Match
from ..game.move_list import told
from .line_names import heading
from .markdown import pieces, to_html
from .wording import Wording

DEEPEST_INDENT = 6
STYLE = """
.mj-transcript { max-width: 46em; font: 11pt/1.4 system-ui, sans-serif; }
.mj-transcript table { width: 100%; border-collapse: collapse; table-layout: auto; font: inherit; }
.mj-transcript :is(td, th) { padding: 1px 6px; text-align: right; vertical-align: top; }
.mj-transcript :is(td, th):nth-child(2) { width: 100%; text-align: left; overflow-wrap: anywhere; }
.mj-transcript th { white-space: nowrap; }
.mj-transcript tr { break-inside: avoid; }
.mj-transcript .mj-new td { border-top: 1px solid #8886; }
.mj-transcript blockquote { margin: 2px 0; padding-left: 8px; border-left: 3px solid #8e5bc8; }
.mj-transcript blockquote p { margin: 2px 0; }
"""


class Entry(NamedTuple):
    node: Node
    level: int  # of variation
    heading: str  # the name of the line that starts with it, if one does
    turn: str  # empty unless it is new
    text: str
    cash: list[str]  # empty unless it has changed


def entries(match: Match) -> Iterator[Entry]:
    tree, wording = match.tree, Wording(match.setup.edition, match.setup.names)
    last: tuple[object, object] = None, None
    for node, level in _in_reading_order(tree):
        cash = [wording.money(player.cash) for player in tree.moment(node).state.players]
        turn = str(node.turn or "") if (node.turn, level) != last[0] else ""
        text = (
            f"{told(wording, node)} {node.annotation.mark}".strip() if node.move else "The start."
        )
        yield Entry(node, level, heading(tree, node), turn, text, cash if cash != last[1] else [])
        last = (node.turn, level), cash


def as_text(match: Match) -> str:
    lines = [_title(match), ""]
    for node, level, name, turn, text, cash in entries(match):
        written, indent = node.annotation, "    " * min(level, DEEPEST_INDENT)
        asked = [f"Question: {written.question}"] if written.question else []
        lines += [f"{'':6}{indent}[{name}]"] if name else []
        lines.append(f"{turn:>4}  {indent}{text}  {' '.join(cash)}".rstrip())
        lines += [f"{'':6}{indent}> {line}" for line in written.note.splitlines() + asked]
    return "\n".join(lines)


def as_html(match: Match) -> str:
    names = match.setup.names
    head = "".join(f"<th>{escape(cell)}</th>" for cell in ("Turn", "Move", *names))
    body = "".join(_row(entry, len(names)) for entry in entries(match))
    return (
        f'<div class="mj-transcript tex2jax_ignore mathjax_ignore"><style>{STYLE}</style>'
        f"<h2>{escape(_title(match))}</h2>"
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _title(match: Match) -> str:
    return f"{match.setup.edition.name}: {listed(match.setup.names)}"


def _row(entry: Entry, seats: int) -> str:
    written = entry.node.annotation
    name = f"<b>{escape(entry.heading)}</b><br>" if entry.heading else ""
    asked = f"<p><b>Question:</b> {escape(written.question)}</p>" if written.question else ""
    aside = to_html(pieces(written.note)) + asked
    quote = f"<blockquote>{aside}</blockquote>" if aside else ""
    style = f"padding-left: {1.5 * min(entry.level, DEEPEST_INDENT)}em; font-style: italic"
    move = f'<td style="{style}">' if entry.level else "<td>"
    cash = "".join(f"<td>{escape(amount)}</td>" for amount in entry.cash or [""] * seats)
    row = '<tr class="mj-new">' if entry.turn else "<tr>"
    return f"{row}<td>{entry.turn}</td>{move}{name}{escape(entry.text)}{quote}</td>{cash}</tr>"


def _in_reading_order(tree: Tree) -> Iterator[tuple[Node, int]]:
    """A move, then each variation on it in full, and then the moves after it."""
    root = tree.nodes[ROOT]
    yield root, 0
    waiting = [(root, 0, False)]  # a node whose children are due, or one that opens a variation
    while waiting:
        node, level, opens = waiting.pop()
        if opens:
            yield node, level
        if node.children:
            main, *others = (tree.nodes[number] for number in node.children)
            yield main, level
            waiting += [(main, level, False), *((each, level + 1, True) for each in others[::-1])]
