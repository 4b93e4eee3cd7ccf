"""What can be counted for or against a choice in the trading game."""

from dataclasses import replace
from typing import cast

from ...core.deeds import in_both, squares_of, without
from ...core.dice import Dice
from ...core.moves import Move, Verb, simple
from ...core.plain import clone
from ...core.state import Step, due
from ...core.turns import players_left
from ...core.words import listed, several
from ...editions.trading.board import Kind, TradingBoard
from ...rules.trading.building import sell, set_level
from ...rules.trading.deeds import (
    deeds_of,
    group_of,
    held,
    mortgage_value,
    pass_deed,
    rent,
    whole_groups,
)
from ...rules.trading.mortgages import redemption, set_mortgage
from ...rules.trading.state import ForSale, TradingState
from ...rules.trading.turn import apply
from ..figures import blocks
from ..text.reasons import Grounds


def reason(grounds: Grounds, move: Move) -> str:
    board, money = _board(grounds), grounds.wording.money
    state: TradingState = grounds.state
    task, seat, square, after = due(state), move.seat, move.value, clone(state)
    cash = state.players[seat].cash
    match move.verb:
        case Verb.BID | Verb.PASS if state.auction.lot != ForSale.DEED:
            return f"It leaves you {money(cash - move.value)}."
        case Verb.BUY | Verb.BID:
            pass_deed(board, after, task.subject, seat, None)
            cost = move.value if move.verb == Verb.BID else task.amount
            return _investment(grounds, after, seat, task.subject, cost)
        case Verb.DECLINE | Verb.PASS:
            return f"You keep your {money(cash)}. {_wanted(grounds, seat, task.subject)}".strip()
        case Verb.BUILD:
            return _building(grounds, after, move)
        case Verb.REDEEM:
            set_mortgage(after, square, False, None)
            return _investment(grounds, after, seat, square, redemption(board, square))
        case Verb.KEEP:
            return f"It costs {money(task.amount)} now, and the deed earns no rent."
        case Verb.MORTGAGE:
            set_mortgage(after, square, True, None)
            return _raising(grounds, after, seat, mortgage_value(board, square))
        case Verb.SELL:
            sell(board, after, seat, square, None)
            raises = _raising(grounds, after, seat, after.players[seat].cash - cash)
            if sum(state.buildings) - sum(after.buildings) > 1:
                houses = f"{grounds.wording.edition.theme.house}s"
                return f"With too few {houses} left, the whole group comes down. {raises}"
            return raises
        case Verb.OFFER | Verb.ACCEPT:
            return _trade(grounds, after, move)
        case Verb.REJECT:
            return "Nothing changes hands."
    return "Selling and mortgaging everything would not be enough."


def _board(grounds: Grounds) -> TradingBoard:
    return cast(TradingBoard, grounds.wording.edition.board)


def _usual_throw(dice: Dice) -> int:
    pips = sum(face * weight for face, weight in enumerate(dice.weights, 1))
    return round(dice.count * pips / dice.total_weight)


def _rent(grounds: Grounds, state: TradingState, square: int) -> int:
    """Jail is soon over, so it is what the owner collects when free."""
    board = replace(_board(grounds), rent_in_jail=True)
    return rent(board, state, square, _usual_throw(board.dice)).amount


def _income(grounds: Grounds, state: TradingState, seat: int) -> float:
    """The rent that all their rivals pay them in an average round."""
    deeds = squares_of(deeds_of(state, seat))
    each = sum(_rent(grounds, state, square) * grounds.landings[square] for square in deeds)
    return each * (players_left(state) - 1)


def _about(grounds: Grounds, amount: float) -> str:
    return f"{grounds.wording.edition.currency}{amount:,.{2 if 0 < amount < 10 else 0}f}"


def _investment(grounds: Grounds, after: TradingState, seat: int, square: int, cost: int) -> str:
    money, before = grounds.wording.money, grounds.state
    more = _income(grounds, after, seat) - _income(grounds, before, seat)
    about = "about " if _board(grounds).squares[square].kind == Kind.UTILITY else ""
    rounds = max(1, round(cost / more)) if more > 0 else 0
    sentences = [
        f"The rent would be {about}{money(_rent(grounds, after, square))}.",
        grounds.how_often(square),
        rounds and f"On that rent alone, {money(cost)} pays back in {_rounds(rounds)}.",
        _new_groups(grounds, after, seat, "You"),
        square not in squares_of(deeds_of(before, seat)) and _wanted(grounds, seat, square),
    ]
    return blocks.sentences(sentences)


def _building(grounds: Grounds, after: TradingState, move: Move) -> str:
    board, state, square = _board(grounds), grounds.state, move.value
    cost = max(due(state).amount, group_of(board, square).house_cost)
    set_level(board, after, square, state.buildings[square] + 1, None)
    pays = _investment(grounds, after, move.seat, square, cost)
    apply(board, asked := clone(state), move, None)
    if due(asked).step != Step.BID:
        return pays
    bid = grounds.wording.money(cost)
    return f"There are too few to go round, so this opens an auction at {bid}. {pays}"


def _rounds(count: int) -> str:
    return f"about {several(count, 'round')}"


def _raising(grounds: Grounds, after: TradingState, seat: int, amount: int) -> str:
    less = _income(grounds, grounds.state, seat) - _income(grounds, after, seat)
    lost = f"gives up about {_about(grounds, max(less, 0))} of rent in each round"
    return f"It raises {grounds.wording.money(amount)}, and {lost}."


def _trade(grounds: Grounds, after: TradingState, move: Move) -> str:
    board, seat = _board(grounds), move.seat
    partner = move.value if move.verb == Verb.OFFER else after.offer.seat
    apply(board, after, move, None)
    if move.verb == Verb.OFFER:
        apply(board, after, simple(Verb.ACCEPT, partner, 0), None)
    name = grounds.wording.who(partner)
    mine, theirs = (
        " to ".join(
            _about(grounds, _income(grounds, state, each)) for state in (grounds.state, after)
        )
        for each in (seat, partner)
    )
    give, take = after.offer.terms
    cash = (take.cash - give.cash) * (1 if after.offer.seat == seat else -1)
    sentences = [
        cash and f"You {'get' if cash > 0 else 'pay'} {grounds.wording.money(abs(cash))}.",
        f"Your rent in each round would go from about {mine}, and {name}'s from {theirs}.",
        _new_groups(grounds, after, seat, "You"),
        _new_groups(grounds, after, partner, name),
    ]
    return blocks.sentences(sentences)


def _new_groups(grounds: Grounds, after: TradingState, seat: int, name: str) -> str:
    new = without(whole_groups(after, seat), whole_groups(grounds.state, seat))
    firsts = squares_of(in_both(new, _board(grounds).first_streets))
    colours = [grounds.wording.colour(square) for square in firsts]
    return f"{name} would own every {listed(colours)} lot, and could build." if colours else ""


def _wanted(grounds: Grounds, seat: int, square: int) -> str:
    """If it is the last of a colour group that a rival needs."""
    group, state = group_of(_board(grounds), square), grounds.state
    for rival in range(state.seats):
        if (
            rival != seat
            and group.kind == Kind.STREET
            and 0 < held(state, rival, group) == group.size - 1
        ):
            colour, name = grounds.wording.colour(square), grounds.wording.who(rival)
            return f"It is the last {colour} lot that {name} needs."
    return ""
