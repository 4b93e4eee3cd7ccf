"""What each line of play, and each place in it, is called. A name stays with its line."""

from ...play.history.tree import ROOT, Node, Tree


def line_name(tree: Tree, node: Node) -> str:
    """At a fork, the first branch with no name of its own goes on under the name that it had."""
    while node.id != ROOT:
        if node.annotation.name:
            return node.annotation.name
        parent = tree.nodes[node.parent]
        if node.id != next(n for n in parent.children if not tree.nodes[n].annotation.name):
            return "Variation"
        node = parent
    return "As played"


def heading(tree: Tree, node: Node) -> str:
    """Its line's name if one starts with this move, and otherwise nothing."""
    starts = node.annotation.name or not tree.is_main(node)
    return line_name(tree, node) if starts and node.id != ROOT else ""


def place_of(node: Node) -> str:
    return f"in turn {node.turn:,}" if node.turn else "at the start"


def answer_first(question: Node) -> str:
    return f"Answer the question {place_of(question)} first."
