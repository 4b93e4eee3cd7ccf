"""The words for what can be counted for or against a choice in Junior."""

from collections.abc import Sequence

from ...analysis.junior.facts import collectable, facts
from ...core.moves import Move, Verb
from ...core.state import NOBODY, Step
from ..figures import blocks
from ..text.reasons import Grounds, Reason


def reason(grounds: Grounds, moves: Sequence[Move]) -> Reason:
    (move,) = moves
    match move.verb:
        case Verb.REDRAW:
            return Reason("You get another card, which may be better or worse.")
        case Verb.KEEP:
            return Reason("Nothing changes.")
        case Verb.COLLECT | Verb.FORGET:
            amount = grounds.wording.money(collectable(grounds.wording.edition, grounds.state))
            return Reason(f"You {'get' if move.verb == Verb.COLLECT else 'miss'} {amount}.")
        case Verb.GO | Verb.BOOTH:
            return Reason(_on_a_square(grounds, move))
    return Reason("")


def _on_a_square(grounds: Grounds, move: Move) -> str:
    wording, money = grounds.wording, grounds.wording.money
    found = facts(wording.edition, grounds.state, move)
    if found.is_out and found.could_pay:
        return f"It would take your last {money(found.paid)}, and you would be out."
    if found.is_out:
        return "You could not pay there, and would be out."
    gain, moved_on = found.gain, found.moved_on
    sentences = [
        found.collected and f"You collect {money(found.collected)}.",
        found.paid and f"You pay {money(found.paid)}{' in rent' if found.is_rent else ''}.",
        found.is_jailed and "You go to jail.",
        not found.is_jailed and moved_on is not None and f"You go on to {wording.where(moved_on)}.",
        gain and gain.loser != NOBODY and f"{wording.who(gain.loser)} loses it.",
        gain and gain.makes_pair and "It makes a pair, which doubles the rent.",
        gain and f"The rent would be {money(gain.rent)}.",
        gain and grounds.how_often(move.value),
        found.again == Step.CARD and "You draw another card.",
        found.again == Step.ROLL and "You roll again.",
    ]
    return blocks.sentences(sentences) or "It costs nothing, and brings nothing."
