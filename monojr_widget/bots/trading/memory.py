"""What bots remember of the moves so far. No rule reads it."""

from dataclasses import dataclass
from typing import Annotated

from ...core.accounts import Seat
from ...core.deeds import is_empty, squares_of
from ...core.moves import Move, Verb, simple
from ...core.plain import Room
from ...core.state import MAX_PLAYERS, MAX_SQUARES, NOBODY
from ...core.terms import Terms, is_reversed
from ...core.turns import players_left
from ...editions.trading.board import TradingBoard
from ...rules.trading.state import TradingState
from .kinds import BotSettings
from .survey import Survey, new_survey, update
from .weights import FITTED, Fitted, Weights

PATIENCE = 5  # offers that a bot will weigh from one player in one round


@dataclass(slots=True)
class Haggling:
    """One player's offers."""

    refusals: int
    round_number: int  # of the last refusal
    # For each deed, the highest list value that was refused for it; 0 if none.
    in_cash: Annotated[list[int], Room(MAX_SQUARES)]
    in_a_swap: Annotated[list[int], Room(MAX_SQUARES)]
    made: Annotated[list[int], Room(MAX_PLAYERS)]  # to each seat, in the round `made_in`
    made_in: int = 0


@dataclass(slots=True)
class Memory:
    haggling: Annotated[list[Haggling], Room(MAX_PLAYERS)]
    survey: Survey
    weights: Fitted  # kept here so that self-play can try others, with no compiling
    rejected: Move  # the latest offer that was, other than a counter-offer
    rejecter: int = NOBODY  # of that offer, until the next move
    is_counter: int = False  # whether the latest offer was a counter-offer


def new_memory(board: TradingBoard, state: TradingState) -> Memory:
    haggling = [
        Haggling(0, 0, [0] * board.size, [0] * board.size, [0] * state.seats) for _ in state.players
    ]
    return Memory(haggling, new_survey(board, state), FITTED, simple(Verb.PASS, 0, 0))


def remember(board: TradingBoard, state: TradingState, memory: Memory, move: Move) -> None:
    update(board, state, memory.survey, move)
    if move.verb == Verb.OFFER:
        _count_offer(state, memory.haggling[move.seat], move.value)
        memory.is_counter = _counters(memory, move)
    memory.rejecter = NOBODY
    if move.verb == Verb.REJECT and not memory.is_counter:
        memory.rejected, memory.rejecter = state.offer, move.seat
        terms, haggling = state.offer.terms, memory.haggling[state.offer.seat]
        haggling.refusals += 1
        haggling.round_number = state.round_number
        refused = haggling.in_cash if is_empty(terms.give.deeds) else haggling.in_a_swap
        for square in squares_of(terms.take.deeds):
            refused[square] = max(refused[square], list_value(board, terms))


def weights_for(
    board: TradingBoard, state: TradingState, memory: Memory, settings: BotSettings
) -> Weights:
    duels = settings.bargains and is_duel(board, state)
    return memory.weights.duel if duels else memory.weights.usual


def is_duel(board: TradingBoard, state: TradingState) -> bool:
    """Two players, who may trade, and who play to the end."""
    return board.trades == 1 and not board.rounds and players_left(state) == 2


def may_counter(memory: Memory) -> int:
    return memory.rejecter


def _counters(memory: Memory, offer: Move) -> bool:
    """A record marks no offer as a counter-offer, so one is known by when it comes."""
    answers = offer.seat == memory.rejecter and offer.value == memory.rejected.seat
    return answers and is_reversed(offer.terms, memory.rejected.terms)


def _count_offer(state: TradingState, haggling: Haggling, partner: Seat) -> None:
    if haggling.made_in != state.round_number:
        haggling.made_in = state.round_number
        for seat in range(state.seats):
            haggling.made[seat] = 0
    haggling.made[partner] += 1


def offers_made(state: TradingState, memory: Memory, seat: Seat, proposer: Seat) -> int:
    """To `seat`, in this round."""
    haggling = memory.haggling[proposer]
    return haggling.made[seat] if haggling.made_in == state.round_number else 0


def is_tired_of(state: TradingState, memory: Memory, seat: Seat, proposer: Seat) -> bool:
    """Otherwise a player could find its exact price by asking again and again."""
    return offers_made(state, memory, seat, proposer) > PATIENCE


def list_value(board: TradingBoard, terms: Terms) -> int:
    """What the proposer puts in, at list prices; at least 1."""
    prices = sum(board.squares[square].price for square in squares_of(terms.give.deeds))
    return max(1, prices + terms.give.cash - terms.take.cash)
