"""What the Referee Cat says in the trading game."""

from collections.abc import Sequence

from ...core.accounts import BANK, EVERYONE, Account
from ...core.events import Drew, Event, Jailed, Landed, Paid, Reason
from ...core.ring import GO
from ...core.state import NOBODY
from ...editions.edition import JAIL_TRIES
from ...rules.trading.events import (
    Answered,
    AuctionClosed,
    AuctionOpened,
    Bankrupted,
    Basis,
    Bid,
    FellShort,
    Freed,
    LeftUnsold,
    Missed,
    Offered,
    Passed,
    Rebuilt,
    Release,
    Visited,
)
from ...rules.trading.state import ForSale
from ..figures.chances import TIMES
from ..text.wording import Line, Wording, capital, counted
from .words import buildings, lot, side


def line(wording: Wording, events: Sequence[Event], index: int) -> Line | None:
    who, money = wording.who, wording.money
    before = events[index - 1] if index else None
    after = events[index + 1] if index + 1 < len(events) else None
    match events[index]:
        case Landed(seat, square) if after is None or isinstance(after, FellShort):
            verb = (
                "is just visiting" if wording.edition.squares[square].kind == "jail" else "lands on"
            )
            return Line(f"{who(seat)} {verb} {wording.where(square)}.")
        case Visited() as visit:
            return _visit(wording, visit, "owes" if isinstance(after, FellShort) else "pays")
        case Paid(_, seat, amount, Reason.SALARY) if isinstance(before, Landed):
            return Line(
                f"{who(seat)} lands right on {wording.where(GO)}, and gets {money(amount)} more!",
                "happy",
            )
        case LeftUnsold(seat, square, laps):
            return _unsold(wording, seat, square, laps)
        case Paid() as paid if not isinstance(before, Visited | Bankrupted):
            return _payment(wording, paid, before, after)
        case FellShort(seat, _, amount) if not isinstance(before, Visited):
            return Line(f"{who(seat)} does not have {money(amount)} in cash.", "sorry")
        case AuctionOpened() | AuctionClosed() | Bid() | Passed() as event:
            return _auction(wording, event)
        case Offered(seat, partner, (give, take)):
            terms = f"{side(wording, give)} for {side(wording, take)}"
            return Line(f"{who(seat)} makes {who(partner)} an offer: {terms}.")
        case Answered(seat, proposer, True):
            return Line(f"{who(seat)} accepts {who(proposer)}'s offer. It's a deal!", "happy")
        case Answered(seat, proposer):
            return Line(f"{who(seat)} turns down {who(proposer)}'s offer.")
        case Jailed() | Missed() | Freed() as event:
            return _jail(wording, event)
        case Drew(seat, card) if after is None and wording.edition.cards[card].effect == "repairs":
            return Line(f"{who(seat)} draws a repair bill, but has nothing to repair.", "happy")
        case Bankrupted(seat, creditor):
            return _bankruptcy(wording, seat, creditor)
    return None


def _visit(wording: Wording, visit: Visited, pays: str) -> Line:
    name, owner = wording.who(visit.seat), wording.who(visit.owner)
    place = wording.where(visit.square)
    (amount, basis, number), money = visit.rent, wording.money
    match basis:
        case Basis.OWN:
            return Line(f"{name} owns {place}, so there is nothing to pay.", "happy")
        case Basis.MORTGAGED:
            return Line(f"{place} is mortgaged, so {name} pays no rent.", "happy")
        case Basis.OWNER_IN_JAIL:
            return Line(f"{owner} is in jail, so {name} pays no rent at {place}.", "happy")
        case Basis.WHOLE_GROUP:
            why = f"{owner} owns every {wording.colour(visit.square)} lot"
            return Line(f"{why}, so {name} {pays} double at {place}: {money(amount)}.", "sorry")
        case Basis.THROW:
            product = f"{amount // number} {TIMES} {number} = {money(amount)}"
            return Line(f"{owner} owns {place}, so {name} {pays} {product}.", "sorry")
        case Basis.BUILDINGS:
            why = f"{owner} has {buildings(wording, number)} on {place}"
        case Basis.DEEDS_HELD if number > 1:
            why = f"{owner} owns {number} {wording.edition.theme.railroads}"
        case Basis.CARD:
            why = f"{owner} owns {place}, and the card asks {number} times the rent"
        case _:
            why = f"{owner} owns {place}"
    return Line(f"{why}, so {name} {pays} {money(amount)}.", "sorry")


def _unsold(wording: Wording, seat: int, square: int, laps: int) -> Line:
    name, place = wording.who(seat), wording.where(square)
    if laps:
        more = "once" if laps == 1 else f"{laps} times"
        return Line(
            f"{name} lands on {place}, but must reach {wording.where(GO)} {more} before buying."
        )
    return Line(f"{name} does not buy, so {wording.edition.theme.bank} keeps {place}.")


def _payment(
    wording: Wording, paid: Paid, before: Event | None, after: Event | None
) -> Line | None:
    payer, payee = wording.who(paid.payer), wording.who(paid.payee)
    amount = wording.money(paid.amount)
    place = "" if paid.square == NOBODY else wording.where(paid.square)
    match paid.reason:
        case Reason.PURCHASE:
            return Line(f"{payer} buys {place} for {amount}.", "happy")
        case Reason.TAX:
            return Line(f"{payer} pays {amount} for {place}.", "sorry")
        case Reason.RENT | Reason.CARD:
            mood = paid.payer == BANK
            return Line(capital(f"{payer} pays {payee} {amount}."), "happy" if mood else "sorry")
        case Reason.FINE:
            return Line(f"{payer} pays the {amount} fine.")
        case Reason.BUILDING if isinstance(after, Rebuilt):
            now = buildings(wording, after.level)
            return Line(f"{payer} builds for {amount}, so {place} has {now}.", "happy")
        case Reason.SALE if isinstance(before, Rebuilt) and place:
            return Line(f"{payee} sells back buildings at {place} for {amount}.")
        case Reason.MORTGAGE:
            return Line(f"{payee} mortgages {place} for {amount}.")
        case Reason.REDEMPTION:
            return Line(f"{payer} redeems {place} for {amount}.", "happy")
        case Reason.INTEREST:
            return Line(f"{payer} pays 10% of the mortgage on {place}: {amount}.")
    return None


def _auction(wording: Wording, event: AuctionOpened | AuctionClosed | Bid | Passed) -> Line:
    who, bank = wording.who, wording.edition.theme.bank
    match event:
        case AuctionOpened(seat, kind, square) if kind != ForSale.DEED:
            wanted = lot(wording, kind, square)
            return Line(f"{who(seat)} wants {wanted}, but there are too few. It goes to auction!")
        case AuctionOpened(seat, _, square):
            declined = "" if seat == NOBODY else f"{who(seat)} does not buy. "
            return Line(f"{declined}{capital(bank)} auctions {wording.where(square)}.")
        case Bid(seat, amount):
            return Line(f"{who(seat)} bids {wording.money(amount)}.")
        case Passed(seat):
            return Line(f"{who(seat)} passes.")
    sold = lot(wording, event.lot, event.square)
    if event.winner == NOBODY:
        return Line(f"No sale: {bank} keeps {sold}.")
    return Line(f"Sold! {who(event.winner)} gets {sold} for {wording.money(event.bid)}.", "happy")


def _jail(wording: Wording, event: Jailed | Missed | Freed) -> Line:
    name = wording.who(event.seat)
    match event:
        case Jailed(_, doubles):
            why = f"That is {counted(doubles, 'double')} running! " if doubles else ""
            return Line(f"{why}{name} goes to jail.", "sorry")
        case Missed(_, tries):
            left = "one more try" if tries == JAIL_TRIES - 1 else f"{JAIL_TRIES - tries} more tries"
            return Line(f"No double, so {name} stays in jail, with {left}.", "sorry")
    if event.how == Release.THIRD_MISS:
        return Line(f"A third miss, so {name} must pay the fine and move.", "sorry")
    how = {
        Release.DOUBLE: f"A double! {name}",
        Release.FINE: name,
        Release.CARD: f"{name} uses a {wording.edition.theme.card}, and",
    }
    return Line(f"{how[event.how]} leaves jail.", "happy")


def _bankruptcy(wording: Wording, seat: int, creditor: Account) -> Line:
    bank = wording.edition.theme.bank
    if creditor == EVERYONE:
        outcome = f"{bank} pays the others, and takes everything"
    else:
        outcome = f"{wording.who(creditor)} gets everything"
    return Line(f"{wording.who(seat)} is bankrupt, so {outcome}.", "sorry")
