"""A question hides the moves after it until it has a guess."""

from collections.abc import Iterable

from .cursor import Cursor
from .tree import Node, Tree


def unanswered(nodes: Iterable[Node]) -> list[Node]:
    return [node for node in nodes if node.annotation.question and not node.annotation.guess]


def coming_questions(cursor: Cursor) -> list[Node]:
    return unanswered(cursor.line[cursor.depth :])


def last_shown(cursor: Cursor) -> int:
    """The depth beyond which no board is told anything of this line."""
    return [*coming_questions(cursor), cursor.line[-1]][0].depth


def compared_questions(tree: Tree, first: Node) -> list[Node]:
    """In a variation, and in the line that it branches from."""
    return unanswered(tree.main_line(tree.nodes[first.parent]) + tree.main_line(first))


def passed_questions(cursor: Cursor) -> list[Node]:
    """A cell can go past a question without answering it."""
    return unanswered(cursor.line[: cursor.depth])


def stop_at_question(cursor: Cursor, passed: list[Node]) -> None:
    """Go back to the first question that has been jumped over, other than those `passed`."""
    if jumped := [node for node in passed_questions(cursor) if node not in passed]:
        cursor.seek(jumped[0].depth)


def forget_guesses(tree: Tree) -> None:
    """For a copy that is handed to someone else."""
    for node in tree.nodes.values():
        node.annotation = node.annotation._replace(guess="")
