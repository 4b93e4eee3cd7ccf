"""Notes, in a safe subset of Markdown: emphasis, code, lists and paragraphs. All else is text."""

from functools import cache, lru_cache
from html import escape
from typing import Any, TypeAlias

DEEPEST = 12  # a note that is nested further is shown as it was typed

# Text, or a tag and what is inside it. The page builds elements from this, and parses no HTML.
Piece: TypeAlias = "str | tuple[str, tuple[Piece, ...]]"


@lru_cache(maxsize=256)
def pieces(note: str) -> tuple[Piece, ...]:
    if not note:
        return ()
    from markdown_it.tree import SyntaxTreeNode

    tokens = _parser().parse(note)
    if any(each.level > DEEPEST for token in tokens for each in (token, *(token.children or ()))):
        return (note,)
    return _inside(SyntaxTreeNode(tokens))


def to_html(parts: tuple[Piece, ...]) -> str:
    return "".join(
        escape(part)
        if isinstance(part, str)
        else "<br>"
        if part[0] == "br"
        else f"<{part[0]}>{to_html(part[1])}</{part[0]}>"
        for part in parts
    )


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "backticks", "list", "newline", "escape"])


def _inside(node: Any) -> tuple[Piece, ...]:
    parts: list[Piece] = []
    for child in node.children:
        if child.type == "text":
            parts.append(child.content)
        elif child.type == "code_inline":
            parts.append(("code", (child.content,)))
        elif child.type == "inline" or child.hidden:
            parts += _inside(child)
        else:
            parts.append((child.tag, _inside(child)))
    return tuple(parts)
