"""A move in a few words, as in "Ben bids $120", for wherever its code would puzzle a learner."""

from ...core.dice import faces_of
from ...core.moves import UNTOLD, Move, Verb
from ..game_view import GAME_VIEWS, card_face
from .wording import Wording

_DOES = {
    Verb.RESHUFFLE: "shuffles the deck",
    Verb.BOOTH: "puts a {booth} on {square}",
    Verb.GO: "goes to {square}",
    Verb.REDRAW: "draws again",
    Verb.COLLECT: "collects the money",
    Verb.FORGET: "forgets the money",
    Verb.BUY: "buys {subject}",
    Verb.DECLINE: "sends {subject} to auction",
    Verb.PASS: "passes",
    Verb.BUILD: "builds on {square}",
    Verb.SELL: "sells from {square}",
    Verb.MORTGAGE: "mortgages {square}",
    Verb.REDEEM: "redeems {square}",
    Verb.BAIL: "pays to leave jail",
    Verb.BAIL_CARD: "uses a {card}",
    Verb.BANKRUPT: "goes bankrupt",
    Verb.ACCEPT: "accepts the offer",
    Verb.REJECT: "refuses the offer",
    Verb.TIME: "calls time",
}
_IRREGULAR = {"goes": "go", "passes": "pass"}


def in_words(wording: Wording, move: Move, subject: int) -> str:
    """`subject` is that of the task that the move answers."""
    return f"{wording.who(move.seat)} {_does(wording, move, subject)}"


def as_an_order(wording: Wording, move: Move, subject: int) -> str:
    """As in "bid $120"."""
    verb, *rest = _does(wording, move, subject).split(" ")
    return " ".join([_IRREGULAR.get(verb) or verb.removesuffix("s"), *rest])


def _does(wording: Wording, move: Move, subject: int) -> str:
    edition = wording.edition
    match move.verb:
        case Verb.ROLL | Verb.DRAW if move.value == UNTOLD:
            return "rolls" if move.verb == Verb.ROLL else "draws a card"
        case Verb.ROLL:
            return f"rolls {' + '.join(map(str, faces_of(move.value)))}"
        case Verb.DRAW:
            return f"draws “{card_face(wording, move.value).title}”"
        case Verb.GO if edition.squares[move.value].kind == "jail":
            return f"visits {wording.where(move.value)}"
        case Verb.BID:
            return f"bids {wording.money(move.value)}"
        case Verb.DECLINE if not edition.options["auctions"]:
            return f"leaves {wording.where(subject)} with {edition.theme.bank}"
        case verb if verb not in _DOES:
            return GAME_VIEWS[edition.game].does(wording, move)
    about = wording.where(subject) if move.verb in (Verb.BUY, Verb.DECLINE) else ""
    square = wording.where(move.value)
    return _DOES[move.verb].format(square=square, subject=about, **edition.theme._asdict())
