"""Changes to the tree that are not moves. Each can be undone, and redone however much later."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from .annotation import Annotation, amended
from .cursor import Cursor
from .tree import ROOT, Node, Tree

Step: TypeAlias = Callable[[], "Step"]  # it makes a change, and returns the way back
Kind: TypeAlias = Literal["annotation", "promotion", "deletion", "what-if", "fix"]


class Edit(NamedTuple):
    kind: Kind
    node: Node
    step: Step
    parts: tuple[str, ...] = ()  # of an annotation, those that changed


class Edits:
    def __init__(self, tree: Tree, cursor: Cursor) -> None:
        self._tree, self._cursor = tree, cursor
        self._undoing: list[Edit] = []
        self._redoing: list[Edit] = []
        self._newest = tree.newest  # when an edit was last undone
        self.count = 0  # only goes up
        self.removals = 0  # of moves or words, which only this list could bring back

    @property
    def can_undo(self) -> bool:
        return self._latest(self._undoing) is not None

    @property
    def can_redo(self) -> bool:
        return self._latest(self._redoable()) is not None

    def annotate(self, node: Node, changes: object) -> None:
        annotation = amended(node.annotation, changes, self._tree.setup.edition.squares)
        if parts := _difference(node.annotation, annotation):
            self._made(Edit("annotation", node, self._set(node, parts), tuple(parts)))

    def promote(self, first: Node) -> None:
        """Its variation takes the place of the line that it branches from."""
        self._made(Edit("promotion", first, self._rank(first, 0)))

    def delete(self, node: Node) -> None:
        """With all that follows it."""
        if node.id == ROOT:
            raise ValueError("The start cannot be deleted. Go to a move first.")
        self._made(Edit("deletion", node, self._cut(node)))

    def lay_line(
        self,
        kind: Literal["what-if", "fix"],
        old: Node,
        line: Sequence[Node],
        newest: int,
        annotations: Mapping[Node, Annotation],
        surplus: Sequence[Node] = (),
    ) -> None:
        """Make `line` the main one from its first node on, and delete the `surplus` after it.

        It was played in place of `old`. Its nodes that are later than `newest` are new, and any
        others were already in the tree, perhaps with other moves after them.
        """
        steps: list[Step] = []
        if new := next((node for node in line if node.id > newest), None):
            steps.append(partial(self._take_back, new, len(self._tree.below(new))))
        steps += [self._rank(node, 0) for node in line[1:] if not self._tree.is_main(node)]
        for node, annotation in annotations.items():
            if node.id > newest:
                node.annotation = annotation
            elif parts := _difference(node.annotation, annotation):
                steps.append(self._set(node, parts))
        steps += map(self._cut, surplus)
        if steps:
            places = self._tree.nodes[old.parent], self._cursor.node
            before, after = (partial(self._look, node, self._tree.newest) for node in places)
            self._made(Edit(kind, old, partial(_backwards, [before, *steps, after])))

    def undo(self) -> Edit:
        if (edit := self._latest(self._undoing)) is None:
            raise ValueError("There is no edit to undo. To take back a move, go back.")
        self._redoing = self._redoable()
        self._reverse(edit, self._undoing, self._redoing)
        self._newest = self._tree.newest
        return edit

    def redo(self) -> Edit:
        if (edit := self._latest(self._redoable())) is None:
            raise ValueError("There is no edit to redo.")
        self._reverse(edit, self._redoing, self._undoing)
        return edit

    def _made(self, edit: Edit) -> None:
        self._undoing.append(edit)
        self.count += 1

    def _reverse(self, edit: Edit, source: list[Edit], target: list[Edit]) -> None:
        source.remove(edit)
        target.append(edit._replace(step=edit.step()))
        if {"note", "question"} & set(edit.parts):
            self.removals += 1
        self.count += 1

    def _redoable(self) -> list[Edit]:
        """To delete again after more has been played would take those moves too."""
        played = self._tree.newest > self._newest
        return [edit for edit in self._redoing if not (played and edit.kind == "deletion")]

    def _latest(self, edits: list[Edit]) -> Edit | None:
        """One whose place has been deleted waits until that is back."""
        for edit in reversed(edits):
            on_node = edit.kind in ("annotation", "promotion")
            if self._tree.find(edit.node.id if on_node else edit.node.parent):
                return edit
        return None

    def _set(self, node: Node, parts: Mapping[str, object]) -> Step:
        node = self._tree.find(node.id) or node
        old = {part: getattr(node.annotation, part) for part in parts}
        node.annotation = node.annotation._replace(**parts)  # type: ignore[arg-type]
        return partial(self._set, node, old)

    def _rank(self, node: Node, place: int) -> Step:
        if (found := self._tree.find(node.id)) is None:
            return _nothing
        siblings = self._tree.nodes[found.parent].children
        old = siblings.index(found.id)
        siblings.insert(place, siblings.pop(old))
        return partial(self._rank, found, old)

    def _take_back(self, node: Node, size: int) -> Step:
        """A new line stays if more has been played on it."""
        unplayed = node.id in self._tree.nodes and len(self._tree.below(node)) == size
        return self._cut(node) if unplayed else _nothing

    def _cut(self, node: Node) -> Step:
        tree, cursor, here = self._tree, self._cursor, self._cursor.node
        if (found := tree.find(node.id)) is None:
            return _nothing
        place = tree.nodes[found.parent].children.index(found.id)
        branch = tree.cut(found)
        self.removals += 1
        if cursor.on_line(found):
            cursor.restart(tree.find(here.id) or tree.nodes[found.parent])
        return partial(self._graft, branch, place, here)

    def _graft(self, branch: list[Node], place: int, here: Node) -> Step:
        if (parent := self._tree.find(branch[0].parent)) is None:
            return _nothing
        self._tree.graft(parent, branch, place)
        self._cursor.restart(self._tree.find(here.id) or branch[0])
        return partial(self._cut, branch[0])

    def _look(self, node: Node, newest: int) -> Step:
        """A cursor that is on a move played since then stays where it is."""
        if self._cursor.node.id <= newest and (found := self._tree.find(node.id)):
            self._cursor.restart(found)
        return partial(self._look, node, newest)


def _difference(old: Annotation, new: Annotation) -> dict[str, object]:
    return {part: value for part, value in new._asdict().items() if value != getattr(old, part)}


def _backwards(steps: Sequence[Step]) -> Step:
    return partial(_backwards, [step() for step in reversed(steps)])


def _nothing() -> Step:
    return _nothing
