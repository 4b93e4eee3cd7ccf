"""What the Referee Cat says about Junior's squares, cards and booths."""

from collections.abc import Sequence

from ...core.accounts import BANK
from ...core.events import Drew, Event, Jailed, Landed, Moved, Paid, Reason, Sent, WentOut
from ...core.ring import GO
from ...core.state import NOBODY
from ...rules.junior.state import (
    Billed,
    BoothPlaced,
    BoothRemoved,
    CardKept,
    CardReturned,
    Forgot,
    Freed,
    Idled,
    Why,
)
from ..text.wording import Line, Wording


def line(wording: Wording, events: Sequence[Event], index: int) -> Line | None:
    who, where, money = wording.who, wording.where, wording.money
    theme = wording.edition.theme
    before = events[index - 1] if index else None
    after = events[index + 1] if index + 1 < len(events) else None
    match events[index]:
        case Landed(seat, square) if after is None:
            return _landed(wording, seat, square)
        case Sent(seat, square) if isinstance(before, Landed) and _is_jump(wording, before.square):
            return Line(f"{who(seat)} jumps from {where(before.square)} to {where(square)}.")
        case Paid() as paid if not isinstance(before, Billed):
            return _payment(wording, paid)
        case BoothPlaced() as placed if not isinstance(before, Paid):
            return _free_booth(wording, placed)
        case BoothRemoved(seat) if not isinstance(after, BoothRemoved):
            return Line(f"{who(seat)}'s {theme.booth}s leave the board.", "sorry")
        case Billed() as bill:
            return _bill(wording, bill, after.amount if isinstance(after, Paid) else 0, before)
        case WentOut(seat):
            too_dear = isinstance(before, Idled)
            return Line(f"{who(seat)} is out{'' if too_dear else ' of money'}.", "sorry")
        case Forgot(seat, payer, amount):
            what = "salary" if payer == BANK else f"rent from {who(payer)}"
            return Line(f"{who(seat)} forgets to ask for {money(amount)} {what}.", "sorry")
        case Idled() as idled:
            return _idled(wording, idled, isinstance(before, Landed))
        case Jailed(seat):
            return Line(f"{who(seat)} goes to jail.", "sorry")
        case Freed(seat, True):
            return Line(f"{who(seat)} uses a {theme.card}, and leaves jail.", "happy")
        case CardKept(seat, card) if isinstance(before, Drew):
            return _kept(wording, seat, card, before.seat)
        case CardReturned(seat) if isinstance(after, Moved) and not index:
            return Line(f"{who(seat)} uses their card.", shown=True)
        case Drew(seat, card) if _goes_under(wording, card, after):
            return Line(f"Nobody can keep that card, so {who(seat)} draws again.")
    return None


def _is_jump(wording: Wording, square: int) -> bool:
    return wording.edition.squares[square].kind == "jump"


def _goes_under(wording: Wording, card: int, after: Event | None) -> bool:
    return wording.edition.cards[card].effect == "give-to-seat" and not isinstance(after, CardKept)


def _landed(wording: Wording, seat: int, square: int) -> Line:
    """For a landing with more to come."""
    again = wording.edition.squares[square].kind == "roll-again"
    return Line(
        f"{wording.who(seat)} lands on {wording.where(square)}.", "happy" if again else "calm"
    )


def _kept(wording: Wording, seat: int, card: int, drawer: int) -> Line:
    theme, name = wording.edition.theme, wording.who(seat)
    if wording.edition.cards[card].effect == "keep-jail-card":
        return Line(f"{name} keeps the {theme.card} for later.", "happy")
    again = "and" if drawer == seat else f"and {wording.who(drawer)}"
    return Line(f"{name} keeps a card for picking a {theme.ride}, {again} draws again.", "happy")


def _payment(wording: Wording, paid: Paid) -> Line | None:
    payer, payee = wording.who(paid.payer), wording.who(paid.payee)
    amount = wording.money(paid.amount)
    place, booth = wording.where(paid.square), wording.edition.theme.booth
    match paid.reason:
        case Reason.PURCHASE if paid.payee == BANK and booth != "booth":
            return Line(f"{payer} buys {place} for {amount}.", "happy")
        case Reason.PURCHASE if paid.payee == BANK:
            return Line(f"{payer} pays {amount} to put up a {booth} on {place}.", "happy")
        case Reason.PURCHASE:
            return Line(f"{payer} buys {place} from {payee} for {amount}.", "happy")
        case Reason.PRIZE:
            return Line(f"{payee} lands on {place}, and collects {amount}.", "happy")
        case Reason.CARD:
            return Line(f"The card gives {payee} {amount}.", "happy")
    return None


def _free_booth(wording: Wording, placed: BoothPlaced) -> Line:
    name, ride = wording.who(placed.seat), wording.where(placed.square)
    booth = wording.edition.theme.booth
    if placed.replaced == NOBODY and booth != "booth":
        return Line(f"{name} gets {ride} for free.", "happy")
    if placed.replaced == NOBODY:
        return Line(f"{name} puts up a free {booth} on {ride}.", "happy")
    return Line(f"{name} replaces {wording.who(placed.replaced)}'s {booth} on {ride}.", "happy")


def _bill(wording: Wording, bill: Billed, paid: int, before: Event | None) -> Line:
    name, payee, owed = wording.who(bill.seat), wording.who(bill.payee), wording.money(bill.amount)
    square, rides = wording.edition.squares[bill.square], wording.edition.theme.rides
    subject, to = name, f" to {payee}"
    if bill.reason == Reason.FINE:
        to = " to leave jail"
    elif isinstance(before, Sent):
        subject = f"{name} goes straight to {wording.where(before.square)}, and"
    elif bill.reason == Reason.FEE:
        subject = f"{name} stops for {square.name}, and"
    elif bill.reason == Reason.RENT and bill.amount == square.amount:
        subject, to = f"{payee} owns {square.name}, so {name}", ""
    elif bill.reason == Reason.RENT:
        subject, to = f"{payee} owns both {wording.colour(bill.square)} {rides}, so {name}", ""
        owed = f"double: {owed}"
    if paid < bill.amount:
        why = to if bill.reason == Reason.FINE else ""
        return Line(f"{subject} owes {owed}{why}, but has only {wording.money(paid)}.", "sorry")
    return Line(f"{subject} pays {owed}{to}.", "sorry")


def _idled(wording: Wording, idled: Idled, landed: bool) -> Line:
    name, place, theme = wording.who(idled.seat), wording.where(idled.square), wording.edition.theme
    match idled.why:
        case Why.OWN_BOOTH:
            free = "the ride is free" if theme.ride == "ride" else "there is nothing to pay"
            return Line(f"{name} owns {place}, so {free}.", "happy")
        case Why.TOO_DEAR:
            price = wording.money(wording.edition.squares[idled.square].amount)
            return Line(f"{place} costs {price}, which is more than {name} has.", "sorry")
        case Why.NO_BOOTH_LEFT:
            where = f" for {place}" if landed else ""
            return Line(f"{name} has no {theme.booth} left{where}.", "sorry")
        case Why.KEPT:
            colour = wording.colour(idled.square)
            return Line(f"{name} leaves the {colour} {theme.booth}s as they are.")
        case Why.REDREW:
            return Line(f"{name} asks for another card.")
        case Why.CARD_UNUSABLE:
            return Line(f"{name} cannot buy a {theme.ride}, so the card goes back.")
    if wording.edition.squares[idled.square].kind == "jail":
        return Line(f"{name} is just visiting {place}.")
    return Line(f"{name} {'lands right on' if idled.square == GO else 'rests at'} {place}.")
