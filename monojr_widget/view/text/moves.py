"""A move in a few words, as in "Ben bids $120", for wherever its code would puzzle a learner."""

from ...core.dice import faces_of
from ...core.moves import UNTOLD, Move, Verb
from ..game_view import GAME_VIEWS, card_face
from .wording import Wording

_DOES = {  # as it is told, and as an order
    Verb.RESHUFFLE: ("shuffles the deck", "shuffle the deck"),
    Verb.BOOTH: ("puts a {booth} on {square}", "put a {booth} on {square}"),
    Verb.GO: ("goes to {square}", "go to {square}"),
    Verb.REDRAW: ("draws again", "draw again"),
    Verb.COLLECT: ("collects the money", "collect the money"),
    Verb.FORGET: ("forgets the money", "forget the money"),
    Verb.BUY: ("buys {subject}", "buy {subject}"),
    Verb.DECLINE: ("sends {subject} to auction", "send {subject} to auction"),
    Verb.PASS: ("passes", "pass"),
    Verb.BUILD: ("builds on {square}", "build on {square}"),
    Verb.SELL: ("sells from {square}", "sell from {square}"),
    Verb.MORTGAGE: ("mortgages {square}", "mortgage {square}"),
    Verb.REDEEM: ("redeems {square}", "redeem {square}"),
    Verb.BAIL: ("pays to leave jail", "pay to leave jail"),
    Verb.BAIL_CARD: ("uses a {card}", "use a {card}"),
    Verb.BANKRUPT: ("goes bankrupt", "go bankrupt"),
    Verb.ACCEPT: ("accepts the offer", "accept the offer"),
    Verb.REJECT: ("refuses the offer", "refuse the offer"),
    Verb.TIME: ("calls time", "call time"),
}


def in_words(wording: Wording, move: Move, subject: int) -> str:
    """`subject` is that of the task that the move answers."""
    return f"{wording.who(move.seat)} {_does(wording, move, subject)[0]}"


def as_an_order(wording: Wording, move: Move, subject: int) -> str:
    """As in "bid $120"."""
    return _does(wording, move, subject)[1]


def _does(wording: Wording, move: Move, subject: int) -> tuple[str, str]:
    edition = wording.edition
    match move.verb:
        case Verb.ROLL | Verb.DRAW if move.value == UNTOLD:
            return ("rolls", "roll") if move.verb == Verb.ROLL else ("draws a card", "draw a card")
        case Verb.ROLL:
            faces = " + ".join(map(str, faces_of(move.value)))
            return f"rolls {faces}", f"roll {faces}"
        case Verb.DRAW:
            title = card_face(wording, move.value).title
            return f"draws “{title}”", f"draw “{title}”"
        case Verb.GO if edition.squares[move.value].kind == "jail":
            return f"visits {wording.where(move.value)}", f"visit {wording.where(move.value)}"
        case Verb.BID:
            return f"bids {wording.money(move.value)}", f"bid {wording.money(move.value)}"
        case Verb.DECLINE if not edition.options["auctions"]:
            deed, bank = wording.where(subject), edition.theme.bank
            return f"leaves {deed} with {bank}", f"leave {deed} with {bank}"
        case verb if verb not in _DOES:
            return GAME_VIEWS[edition.game].does(wording, move)
    about = wording.where(subject) if move.verb in (Verb.BUY, Verb.DECLINE) else ""
    fields = {"square": wording.where(move.value), "subject": about, **edition.theme._asdict()}
    told, order = _DOES[move.verb]
    return told.format(**fields), order.format(**fields)
