"""The position editor: what a draft looks like, whether it is legal, and its code."""

from typing import cast

from ...core.errors import whole
from ...core.start import Start
from ...core.state import NOBODY
from ...editions.loader import SCHEMAS
from ...editions.start import read_fields, start_from_json, stated
from ...play.setup import Setup
from ...protocol.messages import Draft, Stated
from ...protocol.topics import DraftAnswer
from ...protocol.validation import read_form
from ..game.keyframes import scene_json
from ..game.scene import MutableScene
from ..text.wording import Line
from .context import Answers, PanelContext


def position(context: PanelContext, draft: Draft | None) -> Answers[DraftAnswer]:
    """With none yet, the draft is the position on the table."""
    setup, state = context.match.setup, context.match.state
    current = setup.rules.holdings(state), state.turn
    start, first = current if draft is None else read_draft(setup, draft)
    refusal = why_not_start(setup, start)
    sign = Line(refusal, "sorry") if refusal else Line("This position is legal.", "happy")
    parts = {
        key: list(v) if isinstance(v, tuple) else v
        for key, v in stated(setup.edition, start).items()
    }
    arguments = ", ".join(f"{key}={value}" for key, value in parts.items() if value)
    yield {
        "draft": {"start": cast(Stated, parts), "first": first},
        "scene": scene_json(context.wording, _scene(setup, start, first), sign),
        "refusal": refusal,
        "code": f"first={first}, start=dict({arguments})",
    }


def why_not_start(setup: Setup, start: Start) -> str | None:
    problem = SCHEMAS[setup.edition.game].start_problem(setup.edition, start)
    if problem is None:
        return None
    who = "" if problem.seat is None else f"{setup.names[problem.seat]} "
    return f"{who}{problem.on_board}."


def read_draft(setup: Setup, form: Draft) -> tuple[Start, int]:
    fields, seats = read_form(form, "a draft", Draft), len(setup.seats)
    start = read_fields(setup.edition, seats, start_from_json(fields["start"]))
    return start, whole(fields["first"], "first, a seat,", 0, seats - 1)


def _scene(setup: Setup, start: Start, first: int) -> MutableScene:
    squares, seats = range(setup.edition.board.size), range(len(start.cash))
    return MutableScene(
        cash=list(start.cash),
        squares=list(start.squares),
        out=[False for _ in seats],
        supplies=[start.bail_cards.get(seat, 0) for seat in seats],
        owners=[start.owners.get(square, NOBODY) for square in squares],
        pot=0,
        turn=first,
        faces=[],
        hands=[[] for _ in seats],
        buildings=[start.buildings.get(square, 0) for square in squares],
        mortgaged=set(start.mortgaged),
        jailed=set(start.jailed),
    )
