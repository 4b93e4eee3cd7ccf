"""Notes, in a safe subset of Markdown: emphasis, code, lists and paragraphs. All else is text.

So is arithmetic: no sign or number that was typed is taken for markup.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import Any

from ...protocol.move_list import NoteElement, NotePiece

DEEPEST = 12  # a note that is nested further is shown as it was typed
# Not \w, since Chinese, Japanese and Korean put no space around emphasis.
_SYMBOL = "0-9A-Za-z\u00a2-\u00a5\u00b2-\u052f\u2070-\u22ff$|"
_OPERATOR = re.compile(
    rf"(?<=[{_SYMBOL})\]}}%!°])(\*+|_+)(?=[-+.]?[{_SYMBOL}(\[{{])|(?<=[.…])\*+(?=\d)"
)
_TERM = re.compile(r"$|[\d$£€¼½¾(.+-]|\w\s*[-+*/^=(_\u00d7÷]|\w\w?[(²³]")


@lru_cache(maxsize=256)
def pieces(note: str) -> tuple[NotePiece, ...]:
    if not note:
        return ()
    from markdown_it.tree import SyntaxTreeNode

    for lists in (True, False):
        tokens = _parser(lists=lists).parse(note)
        if any(each.level > DEEPEST for top in tokens for each in (top, *(top.children or ()))):
            break
        tree = SyntaxTreeNode(tokens)
        if all(_is_item(node) for node in tree.walk() if node.type == "list_item"):
            return _inside(tree)
    return (note,)


def to_html(parts: Sequence[NotePiece]) -> str:
    return "".join(
        escape(part)
        if isinstance(part, str)
        else "<br>"
        if part.tag == "br"
        else f"<{part.tag}>{to_html(part.inside)}</{part.tag}>"
        for part in parts
    )


@cache
def _parser(*, lists: bool) -> Any:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["emphasis", "backticks", "newline", "escape"])
    parser.inline.ruler.before("emphasis", "operator", _operator)
    return parser.enable("list") if lists else parser


def _operator(state: Any, silent: bool) -> bool:
    """Stars or underscores between two terms, as in 2*3, 2**3 and P(A)_1."""
    found = _OPERATOR.match(state.src, state.pos)
    if found:
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _is_item(item: Any) -> bool:
    """A list would renumber a line that starts "36.", and make a bullet of the sign in "- 2"."""
    if item.parent.type == "ordered_list":
        return f"{item.info}{item.markup}" == f"{item.parent.children.index(item) + 1}."
    text = next((node.content for node in item.walk() if node.type == "inline"), "")
    return item.markup != "+" and not _TERM.match(text)


def _inside(node: Any) -> tuple[NotePiece, ...]:
    parts: list[NotePiece] = []
    for child in node.children:
        if child.type == "text":
            parts.append(child.content)
        elif child.type == "code_inline":
            parts.append(NoteElement("code", (child.content,)))
        elif child.type == "inline" or child.hidden:
            parts += _inside(child)
        else:
            parts.append(NoteElement(child.tag, _inside(child)))
    return tuple(parts)
