"""The words for what can be counted for or against an option in the trading game."""

from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from ...analysis.landing_rates import LongRun, UntilTheEnd
from ...analysis.trading.facts import (
    Facts,
    NewGroup,
    Payback,
    RentChange,
    auction_result,
    usual_throw,
)
from ...core.moves import UNTOLD, Move, Refusal, Verb
from ...core.state import NOBODY, Step, due
from ...core.words import listed, several
from ...editions.trading.board import Kind, TradingBoard
from ...rules.trading.deeds import collects_rent, could_raise
from ...rules.trading.state import ForSale
from ..figures.blocks import sentences
from ..figures.chances import TIMES
from ..text.moves import as_an_order
from ..text.reasons import Grounds, Reason, plain
from ..text.wording import Wording
from .words import lot


def reason(grounds: Grounds, moves: Sequence[Move]) -> Reason:
    if moves[0].value == UNTOLD:
        return Reason("")
    facts = Facts(cast(TradingBoard, grounds.wording.edition.board), grounds.state, moves)
    return Reason(sentences(_facts(grounds, facts, moves)), _assumes(grounds, facts, moves))


def _facts(grounds: Grounds, facts: Facts, moves: Sequence[Move]) -> list[object]:
    wording, state, move = grounds.wording, facts.before, moves[-1]
    money, task, amount = wording.money, due(state), facts.amounts[-1]
    match move.verb:
        case Verb.BUY:
            raised = _raised(wording, facts, facts.amounts[:-1]) if moves[1:] else ""
            return [raised, f"It costs {money(amount)}.", *_buying(grounds, facts, amount)]
        case Verb.BID if state.auction.lot == ForSale.DEED:
            cost = f"If that bid wins, you pay {money(move.value)}."
            return [cost, *_buying(grounds, facts, move.value)]
        case Verb.BID:
            prize = lot(wording, state.auction.lot, NOBODY)
            return [
                f"If that bid wins, you pay {money(move.value)} for {prize}, or its usual price "
                "if that is more."
            ]
        case Verb.DECLINE:
            return [_declining(wording, facts), *_wanted(wording, facts)]
        case Verb.PASS:
            wanted = _wanted(wording, facts) if state.auction.lot == ForSale.DEED else []
            return ["You pay nothing, and are out of this auction.", *wanted]
        case Verb.BUILD | Verb.REDEEM:
            cost = f"It costs {money(amount)}."
            if facts.opens_auction:
                cost = (
                    f"There are too few to go round, so this opens an auction at {money(amount)}. "
                    "Suppose that bid wins."
                )
            return [cost, *_investing(grounds, facts, move.value, amount), _assets(grounds, facts)]
        case Verb.KEEP:
            return [f"It costs {money(task.amount)} now, and the deed earns no rent."]
        case Verb.MORTGAGE | Verb.SELL:
            return _raising(grounds, facts, move.value)
        case Verb.OFFER | Verb.ACCEPT:
            return _trading(grounds, facts, move)
        case Verb.BAIL | Verb.BAIL_CARD:
            price = (
                money(amount) if move.verb == Verb.BAIL else f"your {wording.edition.theme.card}"
            )
            again = "" if facts.board.rent_in_jail else ", and you can collect rent again"
            return [f"It costs {price}{again}."]
        case Verb.BANKRUPT:
            most = money(could_raise(facts.board, state, facts.seat))
            return [
                f"You owe {money(task.amount)}. Selling and mortgaging everything would bring "
                f"your cash to only {most}."
            ]
    return ["Nothing changes hands."]


def _declining(wording: Wording, facts: Facts) -> str:
    if not facts.opens_auction:
        return f"You pay nothing, and it stays with {wording.edition.theme.bank}."
    if facts.may_bid:
        return "It goes to the highest bidder, and you may bid too."
    return "You pay nothing, and may not bid for it."


def _buying(grounds: Grounds, facts: Facts, cost: int) -> list[object]:
    wording = grounds.wording
    return [
        *_investing(grounds, facts, due(facts.before).subject, cost),
        *(_group(wording, "You", group) for group in facts.new_groups(facts.seat)),
        *_wanted(wording, facts),
        _assets(grounds, facts),
    ]


def _investing(grounds: Grounds, facts: Facts, square: int, cost: int) -> list[object]:
    wording, money = grounds.wording, grounds.wording.money
    changes = facts.rent_changes(facts.seat)
    others = _rents(wording, facts, facts.seat, [each for each in changes if each.square != square])
    here = next((each for each in changes if each.square == square), None)
    if here is None:
        return ["It brings no more rent there.", *others]
    gain, throw = here.after - here.before, _for_a_throw(facts, square)
    rent = f"The rent would be {money(here.after)}{throw}."
    if here.before:
        more = f"{money(gain)} more" if gain > 0 else f"{money(-gain)} less"
        rent = (
            f"The rent would go from {money(here.before)} to {money(here.after)}, which is {more}."
        )
    return [
        rent,
        not collects_rent(facts.board, facts.after, facts.seat)
        and "You collect none while in jail.",
        gain > 0 and grounds.how_often(square),
        gain > 0 and _pays(grounds, square, Payback(cost, gain)),
        *others,
    ]


def _pays(grounds: Grounds, square: int, payback: Payback) -> str:
    money, rate = grounds.wording.money, grounds.landings and grounds.landings.on(square)
    if isinstance(rate, UntilTheEnd) and rate.times:
        rent = rate.rent(payback.gain)
        amount = f"{rent:,.0f}" if rent == int(rent) else f"{rent:,.2f}"
        return (
            f"That brings in about {grounds.wording.edition.currency}{amount} "
            f"({plain(rate.times)} {TIMES} {money(payback.gain)})."
        )
    if not (isinstance(rate, LongRun) and rate.turns and payback.cost):
        return ""
    up, count = ", rounded up" if payback.cost % payback.gain else "", payback.landings
    rounds = rate.rounds_for(count)
    return (
        f"On that rent alone, it pays back in {several(count, 'landing')} "
        f"({money(payback.cost)} ÷ {money(payback.gain)}{up}). With "
        f"{several(rate.rivals, 'rival')}, that takes about {plain(rounds)} "
        f"{'round' if rounds == 1 else 'rounds'} "
        f"({count:,} {TIMES} {plain(rate.turns)} ÷ {rate.rivals})."
    )


def _raising(grounds: Grounds, facts: Facts, square: int) -> list[object]:
    wording, task = grounds.wording, due(facts.before)
    changes, theme = facts.rent_changes(facts.seat), wording.edition.theme
    owes = task.step == Step.DEBT and task.seat == facts.seat
    return [
        sum(facts.before.buildings) - sum(facts.after.buildings) > 1
        and f"With too few {theme.house}s left, every {theme.hotel} in the group comes down.",
        _raised(wording, facts, facts.amounts),
        owes and f"You owe {wording.money(task.amount)}.",
        *_rents(wording, facts, facts.seat, changes),
        [change.square for change in changes] == [square] and grounds.how_often(square),
    ]


def _raised(wording: Wording, facts: Facts, amounts: Sequence[int]) -> str:
    money, cash = wording.money, facts.before.players[facts.seat].cash
    parts = f" ({' + '.join(map(money, amounts))})" if amounts[1:] else ""
    return (
        f"You raise {money(sum(amounts))}{parts}. With your {money(cash)}, that makes "
        f"{money(cash + sum(amounts))}."
    )


def _trading(grounds: Grounds, facts: Facts, move: Move) -> list[object]:
    wording, seat, offer = grounds.wording, facts.seat, facts.after.offer
    partner = offer.value if offer.seat == seat else offer.seat
    give, take = offer.terms if offer.seat == seat else reversed(offer.terms)
    cash, name, interest = take.cash - give.cash, wording.who(partner), facts.interest(seat)
    return [
        move.verb == Verb.OFFER and f"Suppose that {name} accepts.",
        cash and f"You {'get' if cash > 0 else 'pay'} {wording.money(abs(cash))}.",
        *_rents(wording, facts, seat, facts.rent_changes(seat)),
        *_rents(wording, facts, partner, facts.rent_changes(partner)),
        *(_group(wording, "You", group) for group in facts.new_groups(seat)),
        *(_group(wording, name, group) for group in facts.new_groups(partner)),
        not (facts.rent_changes(seat) or facts.rent_changes(partner)) and "No rent changes.",
        _assets(grounds, facts),
        interest and f"You would then owe {wording.money(interest)} in interest on mortgages.",
    ]


def _rents(wording: Wording, facts: Facts, seat: int, changes: Sequence[RentChange]) -> list[str]:
    alike = defaultdict(list)
    for square, before, after in changes:
        alike[before, after, _for_a_throw(facts, square)].append(wording.which(square))
    whose = "Your" if seat == facts.seat else f"{wording.who(seat)}'s"
    return [
        f"{whose} rent on {listed(names)} would go from {wording.money(before)} to "
        f"{wording.money(after)}{throw}."
        for (before, after, throw), names in alike.items()
    ]


def _for_a_throw(facts: Facts, square: int) -> str:
    is_utility = facts.board.squares[square].kind == Kind.UTILITY
    return f" for a throw of {usual_throw(facts.board.dice)}" if is_utility else ""


def _group(wording: Wording, name: str, group: NewGroup) -> str:
    owns = f"{name} would own every {wording.colour(group.first)} lot"
    house, money = wording.edition.theme.house, wording.money
    match group.obstacle:
        case Refusal.NONE:
            return f"{owns}, and could build."
        case Refusal.GROUP_MORTGAGED:
            deeds = listed([wording.which(square) for square in group.mortgaged])
            return f"{owns}, but must redeem {deeds} before building."
        case Refusal.TOO_POOR:
            cash, cost = money(group.cash), money(group.house_cost)
            return f"{owns}, but would have only {cash}, and each {house} costs {cost}."
        case Refusal.NO_HOUSE_LEFT:
            return f"{owns}, but there is no {house} left to build."
    return f"{owns}, but too late to build."


def _wanted(wording: Wording, facts: Facts) -> list[str]:
    square = due(facts.before).subject
    return [
        f"It is the last {wording.colour(square)} lot that {wording.who(rival)} needs."
        for rival in facts.needed_by(square)
    ]


def _assets(grounds: Grounds, facts: Facts) -> str:
    """They decide a game that has a last round."""
    if not (facts.board.rounds and facts.assets):
        return ""
    before, after = map(grounds.wording.money, facts.assets)
    change = f"stay at {before}" if before == after else f"go from {before} to {after}"
    return f"Your assets, which count at the end, would {change}."


def _assumes(grounds: Grounds, facts: Facts, moves: Sequence[Move]) -> str:
    wording, sequel, last = grounds.wording, grounds.sequel, moves[-1]
    if facts.opens_auction or last.verb in (Verb.BID, Verb.PASS):
        return _bidding(grounds, facts, moves)
    if last.verb == Verb.OFFER:
        name = wording.who(last.value)
        if not sequel:
            return f"The figure assumes that {name} answers as a bot would."
        answer = "accepts" if sequel[0].verb == Verb.ACCEPT else "refuses"
        return f"The figure assumes that {name} {answer}."
    own = next((move for move in sequel if move.seat == facts.seat), None)
    # An answer to a rival's offer or auction would mean nothing by itself.
    if own is None or own.verb in (Verb.ACCEPT, Verb.REJECT, Verb.BID, Verb.PASS):
        return ""
    order = as_an_order(wording, own, due(facts.after).subject)
    return f"The figure assumes that your next move is to {order}."


def _bidding(grounds: Grounds, facts: Facts, moves: Sequence[Move]) -> str:
    money = grounds.wording.money
    result = auction_result(facts.board, facts.before, moves, grounds.sequel)
    if result is None:
        if facts.may_bid or moves[-1].verb == Verb.BID:
            return "The figure assumes that you go on to bid as a bot would."
        return "The figure assumes that the others bid as bots would."
    if result.winner == NOBODY:
        return "The figure assumes that nobody gets it."
    name, price = grounds.wording.who(result.winner), money(result.price)
    if result.winner == facts.seat:
        if not result.own_bid:
            return "The figure assumes that this bid wins."
        return f"The figure assumes that you go on to bid, and win it for {price}."
    if result.own_bid:
        bids = f"you go on to bid up to {money(result.own_bid)}"
        return f"The figure assumes that {bids}, and that {name} wins it for {price}."
    return f"The figure assumes that {name} wins it for {price}."
