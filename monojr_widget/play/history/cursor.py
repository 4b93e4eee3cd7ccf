"""A place in the tree, and the line of play that runs through it."""

from .tree import ROOT, Node, Tree


class Cursor:
    """Going back keeps the line, so that going forward returns the way it came."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.line = [tree.nodes[ROOT]]
        self.depth = 0

    @property
    def node(self) -> Node:
        return self.line[self.depth]

    @property
    def at_end(self) -> bool:
        return self.depth == len(self.line) - 1

    @property
    def variation(self) -> Node | None:
        """The first move of the innermost variation that the cursor is in."""
        passed = (
            fork for fork in self._tree.forks if fork.depth < self.depth and self.on_line(fork)
        )
        asides = (f.depth + 1 for f in passed if f.children[0] != self.line[f.depth + 1].id)
        depth = max(asides, default=0)
        return self.line[depth] if depth else None

    def line_as_played(self) -> list[Node]:
        """The line, but that from here on it turns into no what-if or other named variation."""
        for node in self.line[self.depth + 1 :]:
            if node.annotation.name and not self._tree.is_main(node):
                parent = self.line[node.depth - 1]
                return self.line[: parent.depth] + self._tree.main_line(parent)
        return list(self.line)

    def on_line(self, node: Node) -> bool:
        return node.depth < len(self.line) and self.line[node.depth] is node

    def seek(self, depth: int) -> None:
        self.depth = max(0, min(depth, len(self.line) - 1))

    def goto(self, node: Node) -> None:
        """A new line runs down to the node, and on along its main line."""
        if not self.on_line(node):
            self._switch_to(node)
        self.line[-1:] = self._tree.main_line(self.line[-1])
        self.depth = node.depth

    def restart(self, node: Node) -> None:
        """After the tree has lost or regained a branch."""
        del self.line[1:]
        self.goto(node)

    def _switch_to(self, node: Node) -> None:
        branch, above = [], node
        while not self.on_line(above):
            branch.append(above)
            above = self._tree.nodes[above.parent]
        self.line[above.depth + 1 :] = reversed(branch)
