"""Fix a slip, on the board: what the change now needs is asked as any other move is."""

from typing import get_args

from ...core.errors import one_of
from ...core.state import Step, due
from ...core.words import several
from ...play.corrections import Corrector, replacing
from ...play.live_game import LiveGame
from ...play.moves.refusals import TASKS
from ...protocol.frame import Correcting
from ...protocol.messages import Fix
from ...view.text.moves import in_words
from ...view.text.wording import Wording
from .moves import move_to_change, refuse_plainly


def replace(live: LiveGame, text: str) -> str | None:
    match, node = live.shown, move_to_change(live.shown)
    seat = refuse_plainly(match, text, instead_of=node)
    return _settle(live, replacing(match, node, [text], seat))


def fix(live: LiveGame, how: Fix) -> str | None:
    match, corrector = live.shown, live.correcting
    one_of(how, "A fix", get_args(Fix))
    if how == "remove":
        return _settle(live, replacing(match, move_to_change(match), []))
    if how == "add":
        live.corrector = Corrector(match, move_to_change(match), adding=True)
        return None
    if corrector is None:
        raise ValueError("No slip is being fixed here.")
    if how == "carry on":
        corrector.carry_on()
        return _settle(live, corrector)
    if how == "stop":
        return _finish(live, corrector)
    corrector.cancel()
    live.corrector = None
    return None


def answered(live: LiveGame, corrector: Corrector) -> str | None:
    """A move has been played where the correction was waiting."""
    corrector.moved()
    if corrector.adding:
        return None
    corrector.carry_on()
    return _settle(live, corrector)


def status(live: LiveGame) -> Correcting | None:
    match, corrector = live.shown, live.correcting
    if corrector is None:
        return None
    later = several(corrector.waiting, "later move")
    if corrector.adding:
        return {"adding": True, "text": f"Play what was missed. Then carry on with the {later}."}
    task = due(match.state)
    need = f"{match.setup.names[task.seat]} must now {TASKS[Step(task.step)]}"
    return {"adding": False, "text": f"{need}. Then the {later} will follow."}


def _settle(live: LiveGame, corrector: Corrector) -> str | None:
    live.corrector = corrector
    return None if corrector.waiting else _finish(live, corrector)


def _finish(live: LiveGame, corrector: Corrector) -> str:
    setup, edits = live.shown.setup, live.shown.edits.count
    kept, left, _ = corrector.finish()
    live.corrector = None
    if live.shown.edits.count == edits:
        return "Nothing was changed."
    said = f"Corrected, with {several(kept, 'later move')} kept."
    if left == len(corrector.dropped) == 1:
        lost = corrector.dropped[0][0]
        words = in_words(Wording(setup.edition, setup.names), lost.move, lost.subject)
        return f"{said} One no longer fits: {words}."
    return f"{said} The old line still has the {left:,} left out." if left else said
