"""Chances for a young player: which faces of the die do what."""

from collections import Counter, defaultdict

from ...analysis.outcomes import outcomes
from ...analysis.policies import POLICIES
from ...analysis.single_player import SinglePlayer, Transition
from ...core.dice import total
from ...core.events import Jailed, Landed, Paid, Reason
from ...core.plain import clone
from ...core.state import Step, due
from ...core.turns import rolls_to_move
from ...editions import gallery
from ...protocol.topics import FacesAnswer, RollKind
from .context import Answers, PanelContext

# What can come of a roll: its name and its picture.
KINDS = {
    "booth": ("A new {booth}", "ticket"),
    "gain": ("Money for you", "coins-in"),
    "card": ("A card", "chance"),
    "again": ("Roll again", "train"),
    "pay": ("Time to pay", "coins-out"),
    "jail": ("Off to jail", "jail"),
    "rest": ("A rest", "bench"),
}


def faces(context: PanelContext) -> Answers[FacesAnswer]:
    setup, state = context.match.setup, context.match.state
    if state.over or context.hides_odds or not rolls_to_move(state):
        yield {"kinds": [], "squares": []}
        return
    single = SinglePlayer(setup.rules, setup.edition.board, POLICIES["buy"])
    ways: dict[str, Counter[int]] = defaultdict(Counter)
    squares = []
    for move, weight in outcomes(setup.edition.board.dice, state):
        transition, pips = single.play(clone(state), move), total(move.value)
        ways[_kind(transition, state.turn)][pips] += weight
        squares += [(pips, e.square) for e in transition.events if isinstance(e, Landed)][:1]
        yield None
    kinds: list[RollKind] = [
        {
            "name": name.format(booth=setup.edition.theme.booth),
            "picture": gallery.picture(picture),
            "faces": list(ways[kind]),
            "chance": f"{ways[kind].total()} of {context.wording.throws}",
        }
        for kind, (name, picture) in KINDS.items()
        if kind in ways
    ]
    yield {"seat": state.turn, "kinds": kinds, "squares": squares}


def _kind(transition: Transition, seat: int) -> str:
    paid = [event for event in transition.events if isinstance(event, Paid)]
    if not transition.ends_turn:
        return "card" if due(transition.state).step == Step.CARD else "again"
    if any(isinstance(event, Jailed) for event in transition.events):
        return "jail"
    if spent := [event.reason for event in paid if event.payer == seat]:
        return "booth" if Reason.PURCHASE in spent else "pay"
    if transition.state.players[seat].out:
        return "pay"
    return "gain" if paid else "rest"
