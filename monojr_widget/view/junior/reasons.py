"""What can be counted for or against a choice in Junior."""

from typing import cast

from ...core.events import Reason
from ...core.moves import Move, Verb
from ...core.state import NOBODY, Step, due
from ...editions.junior.board import JuniorBoard
from ...rules.junior.booths import holds_pair
from ...rules.junior.squares import rent
from ...rules.junior.state import JuniorState
from ..figures import blocks
from ..text.reasons import Grounds
from .outcome import collectable, outcome


def reason(grounds: Grounds, move: Move) -> str:
    match move.verb:
        case Verb.REDRAW:
            return "You get another card, which may be better or worse."
        case Verb.KEEP:
            return "Nothing changes."
        case Verb.COLLECT | Verb.FORGET:
            amount = grounds.wording.money(collectable(grounds.wording.edition, grounds.state))
            return f"You {'get' if move.verb == Verb.COLLECT else 'miss'} {amount}."
    return _on_a_square(grounds, move)


def _on_a_square(grounds: Grounds, move: Move) -> str:
    board, wording = cast(JuniorBoard, grounds.wording.edition.board), grounds.wording
    before: JuniorState = grounds.state
    seat, square = move.seat, move.value
    after, paid = outcome(wording.edition, before, move)
    if after.players[seat].out:
        return "You could not pay there, and would be out."
    got = sum(each.amount for each in paid if each.payee == seat)
    spent = next((each for each in paid if each.payer == seat), None)
    why = " in rent" if spent and spent.reason == Reason.RENT else ""
    former, gained = before.owners[square], after.owners[square] != before.owners[square]
    sentences = [
        got and f"You collect {wording.money(got)}.",
        spent and f"You pay {wording.money(spent.amount)}{why}.",
        after.jailed[seat] and "You go to jail.",
        gained and former != NOBODY and f"{wording.who(former)} loses it.",
        gained and holds_pair(board, after, square) and "It makes a pair, which doubles the rent.",
        gained and f"Rivals would pay you {wording.money(rent(board, after, square))} there.",
        gained and grounds.how_often(square),
        not after.over and due(after).step == Step.CARD and "You draw another card.",
    ]
    return blocks.sentences(sentences) or "It costs nothing, and brings nothing."
