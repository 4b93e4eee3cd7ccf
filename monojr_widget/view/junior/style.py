"""Junior's questions, buttons, booths and house rules."""

from collections.abc import Sequence

from ...core.events import Event
from ...core.moves import Move, Verb
from ...core.state import NOBODY, Step, due
from ...rules.junior.state import BoothPlaced, BoothRemoved, JuniorState
from ..scene import Scene
from ..style import HouseRule, Style
from ..voice import Voice
from .faces import card_face, square_text
from .narration import line

HOUSE_RULES = {
    "start_cash": HouseRule("Cash to start"),
    "salary": HouseRule("Salary at GO"),
    "rounds": HouseRule("Round limit"),
    "ending": HouseRule(
        "The game ends", {"first-out": "when one is out", "last-standing": "when one is left"}
    ),
    "out_when": HouseRule(
        "You are out", {"zero": "with no money", "cannot-pay": "if you cannot pay"}
    ),
    "collect": HouseRule(
        "Rent and salary", {"auto": "are paid for you", "claim": "need asking for"}
    ),
    "deck": HouseRule("A drawn card", {"cycle": "goes under", "replace": "is shuffled in"}),
    "dice": HouseRule("Dice"),
    "sides": HouseRule("Sides on a die"),
    "pot": HouseRule("Fees go into a pot"),
    "cards": HouseRule("Play with Chance cards"),
}


def _question(voice: Voice, state: JuniorState, legal: Sequence[Move]) -> str:
    task = due(state)
    name, verbs = voice.who(task.seat), {move.verb for move in legal}
    if task.step == Step.COLLECT:
        return f"{name}, ask {voice.who(task.other)} for your money!"
    colour = voice.colour(task.subject)
    if Verb.REDRAW in verbs:
        owner = state.owners[task.subject]
        holder = "You own" if owner == task.seat else f"{voice.who(owner)} owns"
        return f"{holder} both {colour} rides. Another card, {name}?"
    if Verb.KEEP in verbs:
        return f"{name}, tap a glowing ride to replace its booth."
    return f"{name}, tap a glowing {colour} ride for your booth."


def _button(voice: Voice, state: JuniorState, move: Move) -> str | None:
    return {
        Verb.REDRAW: "Draw again",
        Verb.KEEP: "No, thanks",
        Verb.COLLECT: f"Collect {voice.money(due(state).amount)}",
        Verb.FORGET: "Forget",
    }.get(move.verb)


def _show(scene: Scene, event: Event) -> str | None:
    match event:
        case BoothPlaced(seat, square, replaced):
            scene.owners[square] = seat
            scene.supplies[seat] -= 1
            if replaced != NOBODY:
                scene.supplies[replaced] += 1
            return "place"
        case BoothRemoved(seat, square):
            scene.owners[square] = NOBODY
            scene.supplies[seat] += 1
    return None


STYLE = Style(
    square=square_text,
    card=card_face,
    line=line,
    question=_question,
    button=_button,
    supplies=lambda state: state.booths,
    show=_show,
    house_rules=HOUSE_RULES,
    bots={"hint": "Hint bot", "random": "Random bot"},
)
