"""Whether a bot would make a trade. It goes by how much each side's worth would grow."""

from typing import NamedTuple

from ...core.accounts import Seat
from ...core.deeds import Deeds, in_both, in_either, squares_of, without
from ...core.terms import Side, Terms
from ...core.turns import players_left
from ...editions.trading.board import TradingBoard
from ...rules.trading.deeds import deeds_of, interest
from ...rules.trading.state import TradingState
from .estate import spare_cash
from .kinds import BotSettings
from .memory import Memory, weights_for
from .weights import Weights
from .worth import Holdings, holdings, worth, worth_now

SAME = 20_000  # the growth of a worth that has not changed
MOST_GROWTH = 40 * SAME  # so that a cube fits in a word
FULL_RIVALRY = 85  # with this, a rival's gain counts for just what the estimate says
LONG_GAME = 40  # rounds. After these, bots mind a rival's gain less and less, so that games end.


class Party(NamedTuple):
    """One side of a trade whose price is still open."""

    before: int  # their worth
    held: Holdings  # afterwards
    cash: int  # afterwards, but for the price


def accepts(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    settings: BotSettings,
    seat: Seat,
    partner: Seat,
    gives: Side,
    gets: Side,
) -> bool:
    """If so, it would take the same terms with more cash for itself."""
    spare = spare_cash(board, state, memory.survey, seat, settings.reserve)
    if gives.cash - gets.cash > max(0, spare):
        return False
    return liking(board, state, memory, settings, seat, partner, Terms(gives, gets)) > 0


def liking(
    board: TradingBoard,
    state: TradingState,
    memory: Memory,
    settings: BotSettings,
    seat: Seat,
    partner: Seat,
    terms: Terms,
) -> int:
    """The `appeal` of these terms, were it to propose them."""
    (gives, gets), weights = terms, weights_for(board, state, memory, settings)
    paid = gets.cash - gives.cash + (gets.cards - gives.cards) * board.fine
    me = party(board, state, weights, seat, gives.deeds, gets.deeds)
    them = party(board, state, weights, partner, gets.deeds, gives.deeds)
    mine = growth(board, state, weights, me, paid)
    return appeal(state, settings.rivalry, mine, growth(board, state, weights, them, -paid))


def party(
    board: TradingBoard,
    state: TradingState,
    weights: Weights,
    seat: Seat,
    gives: Deeds,
    gets: Deeds,
) -> Party:
    held = holdings(board, state, weights, in_either(without(deeds_of(state, seat), gives), gets))
    due = sum(interest(board, square) for square in squares_of(in_both(gets, state.sets.mortgaged)))
    return Party(worth_now(board, state, weights, seat), held, state.players[seat].cash - due)


def growth(
    board: TradingBoard, state: TradingState, weights: Weights, side: Party, paid: int
) -> int:
    """When they are `paid` so much, which may be negative."""
    after = max(0, worth(board, state, weights, side.held, side.cash + paid))
    return SAME * min(after, side.before * (MOST_GROWTH // SAME)) // side.before


def appeal(state: TradingState, rivalry: int, mine: int, theirs: int) -> int:
    """Positive if a player's chance rises, with these growths and the other rivals unchanged.

    A rival's loss counts for nothing, since others may undo it. So each trade that a bot makes adds
    to its own worth, and any that bring the same holdings back leave it richer.
    """
    minded = max(0, theirs - SAME) * rivalry // FULL_RIVALRY
    if state.round_number > LONG_GAME:
        minded = minded * LONG_GAME // state.round_number
    my_gain = _cubed(mine) - _cubed(SAME)
    their_gain = _cubed(min(SAME + minded, MOST_GROWTH)) - _cubed(SAME)
    return my_gain * players_left(state) - 2 * their_gain


def _cubed(number: int) -> int:
    return number * number * number
