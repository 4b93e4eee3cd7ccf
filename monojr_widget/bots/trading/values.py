"""What things are worth to a bot."""

from ...core.accounts import Seat
from ...core.deeds import (
    Deeds,
    first_of,
    in_both,
    in_either,
    is_empty,
    overlap,
    squares_of,
    without,
)
from ...core.terms import Side
from ...editions.trading.board import Group, Kind, TradingBoard
from ...rules.trading.deeds import group_of, held, interest
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import TradingState
from .kinds import BotSettings
from .survey import Survey

BEST_VALUE = 3  # houses: the step at which rent rises most


def prize(group: Group) -> int:
    """What holding a whole colour group is worth, beyond the price of its deeds."""
    return group.price + group.rents[BEST_VALUE] // 2 if group.kind == Kind.STREET else 0


def spare_cash(
    board: TradingBoard, state: TradingState, survey: Survey, seat: Seat, settings: BotSettings
) -> int:
    """What a bot will spend, keeping back a fine's worth and a share of the worst rent."""
    danger = max(survey.worst_rent[seat], board.start_cash // 8)
    return state.players[seat].cash - board.fine - danger * settings.reserve // 100


def deed_value(
    board: TradingBoard, state: TradingState, seat: Seat, square: int, settings: BotSettings
) -> int:
    """For a deed of the bank's: more if it makes a group, or is the last that a rival needs."""
    group = group_of(board, square)
    value = board.squares[square].price * settings.keenness // 100
    if overlap(state.sets.unsold, group.deeds) > 1:
        return value
    for player in range(state.seats):
        if held(state, player, group) == group.size - 1:
            value += prize(group) // (3 if player == seat else 6)
    return value


def gain(
    board: TradingBoard,
    state: TradingState,
    seat: Seat,
    partner: Seat,
    gives: Side,
    gets: Side,
    rivalry: int,
) -> int:
    """How much better off a trade leaves `seat`. A rival's gain counts against it.

    A rival's loss counts for nothing, since others may undo it. So each trade that a bot makes adds
    to the worth of its own holdings, and any that bring the same holdings back leave it richer.
    """
    total = gets.cash - gives.cash + (gets.cards - gives.cards) * board.fine
    total += worth_to_get(board, state, gets.deeds) - list_worth(board, state, gives.deeds)
    traded, theirs = in_either(gets.deeds, gives.deeds), 0
    while not is_empty(traded):
        group = group_of(board, first_of(traded))
        traded = without(traded, group.deeds)
        change = overlap(gets.deeds, group.deeds) - overlap(gives.deeds, group.deeds)
        if change:
            total += change_in_standing(board, group, held(state, seat, group), change)
            theirs += change_in_standing(board, group, held(state, partner, group), -change)
    return total - max(0, theirs) * rivalry // 100


def list_worth(board: TradingBoard, state: TradingState, deeds: Deeds) -> int:
    worth = 0
    for square in squares_of(deeds):
        worth += board.squares[square].price
        if state.mortgaged[square]:
            worth -= redemption(board, square)
    return worth


def worth_to_get(board: TradingBoard, state: TradingState, deeds: Deeds) -> int:
    """Less the 10% that is due on receiving a mortgaged one."""
    pledged = in_both(deeds, state.sets.mortgaged)
    return list_worth(board, state, deeds) - sum(interest(board, n) for n in squares_of(pledged))


def change_in_standing(board: TradingBoard, group: Group, count: int, change: int) -> int:
    """What it is worth, beyond list prices, to have more of a group. Railroads gain by numbers."""
    after = count + change
    if group.kind != Kind.STREET:
        price = board.squares[group.squares[0]].price
        return price * after * (after - 1) // 6 - price * count * (count - 1) // 6
    whole = 3 * group.size * group.size
    return prize(group) * (_standing(after, group.size) - _standing(count, group.size)) // whole


def _standing(count: int, size: int) -> int:
    """Part of a group is worth a little, since it is a start: under a third of the whole."""
    return count * count * (3 if count == size else 1)
