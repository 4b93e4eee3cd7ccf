"""Bots for Junior."""

from dataclasses import dataclass
from enum import IntEnum

from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.ring import steps_to
from ..core.state import NOBODY, Step, due
from ..editions.junior.board import Effect, JuniorBoard, Kind, ends_turn
from ..rules.junior.book import BOOK
from ..rules.junior.booths import holds_pair
from ..rules.junior.destinations import arrival_by
from ..rules.junior.squares import rent
from ..rules.junior.state import Arrival, JuniorState
from ..rules.rulebook import legal_choices
from .strategies import PlainBot, Strategies, by_name, random_move

RUIN = -(2**50)  # less than any sum of money
# Cards that may or may not end a turn.
_UNSURE = (Effect.MOVE_UP_TO, Effect.MOVE_OR_REDRAW, Effect.GIVE_TO_SEAT, Effect.KEEP_JAIL_CARD)


class BotKind(IntEnum):
    HINT = 0
    RANDOM = 1


@dataclass(slots=True)
class Memory:
    """These bots need none."""


def new_memory(board: JuniorBoard, state: JuniorState) -> Memory:
    return Memory()


def remember(board: JuniorBoard, state: JuniorState, memory: Memory, move: Move) -> None:
    pass


def choose(
    board: JuniorBoard, state: JuniorState, memory: Memory, bot: PlainBot, at_random: int
) -> Move:
    if due(state).step == Step.ROLL:
        return simple(Verb.ROLL, due(state).seat, UNTOLD)
    if bot.kind == BotKind.RANDOM:
        return random_move(BOOK, board, state, at_random)
    return _by_the_hint(board, state)


def _by_the_hint(board: JuniorBoard, state: JuniorState) -> Move:
    """The manual's hint: replace the leader's booth, and go for pairs."""
    most = 2 * RUIN
    for move in legal_choices(BOOK, board, state, due(state).seat):
        appeal = _appeal(board, state, move)
        if appeal > most:
            best, most = move, appeal
    return best


def _appeal(board: JuniorBoard, state: JuniorState, move: Move) -> int:
    """Any booth beats none, so a chance to make a pair is always taken."""
    match move.verb:
        case Verb.BOOTH:
            owner = state.owners[move.value]
            return 2 + (0 if owner == NOBODY else state.players[owner].cash)
        case Verb.GO if not ends_turn(board, move.value) and not _has_way_out(board, state):
            return RUIN - 1
        case Verb.GO:
            return 2 + _gain_by_going(board, state, move.seat, move.value)
        case Verb.REDRAW if due(state).step == Step.GO:
            return 2 if _has_way_out(board, state) else 2 * RUIN
        case Verb.REDRAW:
            return 2 if _has_way_out(board, state) else 0
        case Verb.FORGET:
            return 0
    return 1


def _gain_by_going(board: JuniorBoard, state: JuniorState, seat: int, square: int) -> int:
    """The cash that it brings or costs. A new attraction counts as the rent that it would take."""
    player, place = state.players[seat], board.squares[square]
    laps = (player.square + steps_to(player.square, square, board.size)) // board.size
    income, cost, prize = laps * board.salary, 0, 0
    arrival, owner = arrival_by(board, due(state).subject), state.owners[square]
    match place.kind:
        case Kind.ATTRACTION if owner != seat and owner != NOBODY and arrival != Arrival.BUYING:
            cost = rent(board, state, square)
        case Kind.ATTRACTION if owner != seat and state.booths[seat]:
            cost = 0 if arrival == Arrival.FREE else place.amount
            prize = place.amount * (3 if state.owners[place.partner] == seat else 1)
        case Kind.FEE | Kind.GO_TO_LUNCH:
            cost = place.amount
        case Kind.GO_TO_JAIL:
            cost = board.fine
        case Kind.PRIZE:
            income += place.amount
        case Kind.FREE_TIME:
            income += state.pot
    return RUIN if cost + board.out_at_zero > player.cash + income else income - cost + prize


def _has_way_out(board: JuniorBoard, state: JuniorState) -> bool:
    """Whether some card ends the turn. In a home-made deck, redrawing could go on for ever."""
    for card in board.cards[: board.card_count]:
        blocked = card.effect == Effect.FREE_BOOTH and holds_pair(board, state, card.square)
        moves = card.effect in (Effect.ADVANCE, Effect.ADVANCE_FREE)
        goes_on = moves and not ends_turn(board, card.square)
        unsure = card.effect in _UNSURE
        if card.copies and not (blocked or goes_on or unsure):
            return True
    return False


BOTS = Strategies(by_name(BotKind), choose, new_memory, remember)
