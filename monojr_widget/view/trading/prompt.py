"""The trading game's decisions, as questions and things to press."""

from collections.abc import Callable
from typing import cast

from ...core.deeds import squares_of
from ...core.moves import Move, Verb, simple
from ...core.state import NOBODY, Step, due, is_rent_throw
from ...core.terms import Side, Terms, is_reversed
from ...editions.edition import JAIL_TRIES
from ...editions.trading.board import TradingBoard
from ...play.match import Match
from ...play.moves.legality import legal_moves
from ...protocol.prompt import Decision, LabelledControl, TradeSide, WayToRaise
from ...rules.trading.deeds import interest
from ...rules.trading.jail import bail_cards, in_jail
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import ForSale, TradingState
from ..game.controls import button, on_its_square
from ..text.wording import Wording
from .amounts import priced
from .words import lot, other_than_deeds


def parts(match: Match) -> tuple[TradingBoard, TradingState]:
    return cast(TradingBoard, match.setup.edition.board), cast(TradingState, match.state)


def ask(match: Match, wording: Wording) -> Decision | None:
    return _QUESTIONS[Step(due(match.state).step)](match, wording)


def sides(match: Match, wording: Wording, seats: tuple[int, int], terms: Terms) -> list[TradeSide]:
    """Both sides of a trade, and what each would owe the bank for mortgaged deeds."""
    return [
        {
            "seat": giver,
            "deeds": list(squares_of(given.deeds)),
            "rest": other_than_deeds(wording, given),
            "warning": _interest_warning(match, wording, receiver, given),
        }
        for giver, receiver, given in zip(seats, reversed(seats), terms, strict=True)
    ]


def _interest_warning(match: Match, wording: Wording, receiver: int, given: Side) -> str:
    board, state = parts(match)
    owed = sum(interest(board, n) for n in squares_of(given.deeds) if state.mortgaged[n])
    return (
        f"{wording.who(receiver)} also owes {wording.money(owed)} on the mortgages." if owed else ""
    )


def _button(match: Match, verb: Verb, label: str, value: int = 0) -> LabelledControl:
    return button(match, simple(verb, due(match.state).seat, value), label)


def _roll(match: Match, wording: Wording) -> Decision | None:
    (board, state), task = parts(match), due(match.state)
    name = wording.who(task.seat)
    if is_rent_throw(task):
        return {"question": f"{name} throws for the rent.", "buttons": []}
    if not (in_jail(state, task.seat) and state.turn_number):
        return None
    buttons = [_button(match, Verb.BAIL, f"Pay {wording.money(board.fine)}")]
    if bail_cards(state, task.seat):
        buttons.append(_button(match, Verb.BAIL_CARD, f"Use {wording.edition.theme.card}"))
    attempt = f"try {state.traders[task.seat].tries + 1} of {JAIL_TRIES}"
    return {"question": f"{name} is in jail. Roll for a double ({attempt})?", "buttons": buttons}


def _buy(match: Match, wording: Wording) -> Decision:
    task = due(match.state)
    return {
        "question": f"{wording.who(task.seat)}, buy {wording.where(task.subject)}?",
        "deed": task.subject,
        "buttons": [
            _button(match, Verb.BUY, f"Buy for {wording.money(task.amount)}"),
            _button(
                match, Verb.DECLINE, "Auction it" if parts(match)[0].auctions else "No, thanks"
            ),
        ],
    }


def _bid(match: Match, wording: Wording) -> Decision:
    (board, state), seat = parts(match), due(match.state).seat
    auction, bids = state.auction, match.setup.rules.choices(board, state, seat)
    bidders = [each for each in range(state.seats) if not auction.passed[each]]
    all_people = not any(match.setup.seats[each].is_bot for each in bidders)
    unopened = auction.bidder == NOBODY
    return {
        "question": f"{wording.who(seat)}, bid for {lot(wording, auction.lot, auction.square)}?",
        "deed": auction.square if auction.lot == ForSale.DEED else None,
        "buttons": [_button(match, Verb.PASS, "Pass")],
        "auction": {
            "standing": "No bid yet"
            if unopened
            else f"{wording.who(auction.bidder)} bids {wording.money(auction.bid)}",
            "bidders": bidders,
            "least": auction.bid + 1,
            "raises": [
                button(match, bid, wording.money(bid.value))
                for bid in sorted(bids, key=lambda move: move.value)
                if bid.verb == Verb.BID
            ],
            "canBeAloud": unopened and all_people,
        },
    }


def _place(match: Match, wording: Wording) -> Decision:
    (board, state), seat = parts(match), due(match.state).seat
    owned = [square for square in range(board.size) if state.owners[square] == seat]
    building = lot(wording, state.auction.lot, NOBODY)
    return {
        "question": f"{wording.who(seat)}, tap a glowing lot to place {building}.",
        "buttons": [],
        "squares": [on_its_square(match, simple(Verb.BUILD, seat, n)) for n in owned],
    }


def _debt(match: Match, wording: Wording) -> Decision:
    state, task = match.state, due(match.state)
    payee = wording.who(task.other)
    short = wording.money(task.amount - state.players[task.seat].cash)
    verbs = {Verb.MORTGAGE: "Mortgage", Verb.SELL: "Sell from"}
    ways: dict[str, WayToRaise] = {}  # by label, since any of its hotels takes a group down alike
    for move in legal_moves(match.setup, state, task.seat):
        if move.verb in verbs:
            way = priced(match, wording, move, f"{verbs[move.verb]} {wording.which(move.value)}")
            ways[way["label"]] = {**way, "square": move.value}
    owes = f"{wording.who(task.seat)} owes {payee} {wording.money(task.amount)}"
    return {
        "question": f"{owes}, and is {short} short.",
        "ways": list(ways.values()),
        "buttons": [_button(match, Verb.BANKRUPT, "Go bankrupt")],
    }


def _offer(match: Match, wording: Wording) -> Decision:
    (_, state), task = parts(match), due(match.state)
    return {
        "question": _counter_offer(match, wording) or f"{wording.who(task.seat)}, do you accept?",
        "sides": sides(match, wording, (state.offer.seat, task.seat), state.offer.terms),
        "buttons": [
            _button(match, Verb.ACCEPT, "Accept"),
            _button(match, Verb.REJECT, "No, thanks"),
        ],
    }


def _counter_offer(match: Match, wording: Wording) -> str | None:
    """If the offer is one that was just turned down, come back with other cash."""
    offer, cursor = parts(match)[1].offer, match.cursor
    moves = [node.move for node in cursor.line[max(0, cursor.depth - 2) : cursor.depth]]
    match moves:
        case [Move(Verb.OFFER, seat, partner, terms), Move(Verb.REJECT)]:
            if (partner, seat) != (offer.seat, offer.value) or not is_reversed(offer.terms, terms):
                return None
        case _:
            return None
    name, asked = wording.who(offer.seat), offer.terms.take.cash - offer.terms.give.cash
    if asked > 0:
        return f"{name} says no, but would do it for {wording.money(asked)}."
    if asked < 0:
        return f"{name} says no, but would pay {wording.money(-asked)}."
    return f"{name} says no, but would do it with no cash."


def _mortgage(match: Match, wording: Wording) -> Decision:
    (board, _), task = parts(match), due(match.state)
    cost = wording.money(redemption(board, task.subject))
    return {
        "question": f"{wording.who(task.seat)}, {wording.where(task.subject)} is mortgaged.",
        "deed": task.subject,
        "buttons": [
            _button(match, Verb.REDEEM, f"Redeem for {cost}", task.subject),
            _button(match, Verb.KEEP, f"Leave it, and pay {wording.money(task.amount)}"),
        ],
    }


_QUESTIONS: dict[Step, Callable[[Match, Wording], Decision | None]] = {
    Step.ROLL: _roll,
    Step.BUY: _buy,
    Step.BID: _bid,
    Step.PLACE: _place,
    Step.DEBT: _debt,
    Step.OFFER: _offer,
    Step.MORTGAGE: _mortgage,
}
