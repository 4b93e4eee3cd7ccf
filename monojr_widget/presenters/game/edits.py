"""The actions that step through a game and edit it."""

from collections.abc import Callable
from functools import partial

from ...core.errors import one_of, whole
from ...play import what_if
from ...play.history.edits import Edit
from ...play.history.landmarks import landmarks
from ...play.history.questions import last_shown
from ...play.live_game import LiveGame
from ...protocol.messages import AnnotationForm, JumpForm
from ...view.text.line_names import place_of
from ...view.text.moves import in_words
from ...view.text.wording import Wording
from . import corrections
from .moves import move_to_change, refuse_plainly

_PARTS = {
    "note": "note",
    "question": "question",
    "guess": "guess",
    "mark": "mark",
    "name": "variation's name",
    "highlights": "drawing",
    "arrows": "drawing",
}


def _seek(live: LiveGame, depth: int) -> None:
    live.shown.seek(whole(depth, "depth", 0, len(live.shown.cursor.line) - 1))


def _latest(live: LiveGame) -> None:
    live.shown.seek(len(live.shown.cursor.line) - 1)


def _goto(live: LiveGame, node: int) -> None:
    live.shown.goto(node)


def _jump(live: LiveGame, form: JumpForm) -> str | None:
    """To the next landmark, but no further than `limit` or a question."""
    match = live.shown
    kinds, here = landmarks(match.setup, match.cursor), match.cursor.depth
    kind, last = one_of(form["to"], "to", kinds), len(match.cursor.line) - 1
    limit = min(whole(form["limit"], "limit", 0, last), last_shown(match.cursor))
    way = range(here + 1, limit + 1) if limit > here else range(here - 1, limit - 1, -1)
    found = next(filter(kinds[kind], way), None)
    if found is None and limit == last:
        return f"There is no later {'big payment' if kind == 'payment' else kind}."
    match.seek(limit if found is None else found)
    return None


def _annotate(live: LiveGame, form: AnnotationForm) -> None:
    if live.simulated:
        raise ValueError("A simulated game is not kept, so nothing can be written on it.")
    live.shown.edits.annotate(live.shown.node(form["node"]), form["changes"])


def _delete(live: LiveGame, node: int) -> None:
    live.shown.edits.delete(live.shown.node(node))


def _undo(live: LiveGame) -> str:
    """What it changes may be off the screen, so it says."""
    edit = live.shown.edits.undo()
    if edit.kind == "fix" and live.shown.cursor.variation:
        return f"Undone: {_named(edit)}. The moves played since stay in this variation."
    return f"Undone: {_named(edit)}. Redo brings it back."


def _redo(live: LiveGame) -> str:
    return f"Redone: {_named(live.shown.edits.redo())}."


def _named(edit: Edit) -> str:
    parts = [words for part, words in _PARTS.items() if part in edit.parts]
    return f"the {parts[0] if parts else edit.kind} {place_of(edit.node)}"


def _what_if(live: LiveGame, move: str) -> None:
    match, node = live.shown, move_to_change(live.shown)
    word = partial(in_words, Wording(match.setup.edition, match.setup.names))
    what_if.what_if(match, node, move, refuse_plainly(match, move, instead_of=node), word)


EDITS: dict[str, Callable[..., str | None]] = {
    "seek": _seek,
    "latest": _latest,
    "goto": _goto,
    "jump": _jump,
    "annotate": _annotate,
    "promote": lambda live: live.shown.edits.promote(live.shown.variation()),
    "delete": _delete,
    "undo": _undo,
    "redo": _redo,
    "whatIf": _what_if,
    "correct": corrections.replace,
    "fix": corrections.fix,
}
