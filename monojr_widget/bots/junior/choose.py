"""Which move each of Junior's bots plays."""

from dataclasses import dataclass
from enum import IntEnum

from ...core.errors import MAX_AMOUNT
from ...core.moves import UNTOLD, Move, Verb, simple
from ...core.state import NOBODY, Step, due
from ...editions.junior.board import Effect, JuniorBoard, ends_turn
from ...rules.junior.book import BOOK
from ...rules.junior.booths import holds_pair
from ...rules.junior.destinations import arrival_by
from ...rules.junior.state import JuniorState
from ...rules.rulebook import legal_choices
from ..strategies import PlainBot, Strategies, by_name, random_move
from .landing import PAIR_MAKES, RUIN, cash_by_going, is_ruined, takes_booth
from .lead import lead_after

# Cards that may or may not end a turn.
_UNSURE = (Effect.MOVE_UP_TO, Effect.MOVE_OR_REDRAW, Effect.GIVE_TO_SEAT, Effect.KEEP_JAIL_CARD)


class BotKind(IntEnum):
    HINT = 0
    RANDOM = 1
    EASY = 2
    HARD = 3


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
    task = due(state)
    if task.step == Step.ROLL:
        return simple(Verb.ROLL, task.seat, UNTOLD)
    if bot.kind == BotKind.RANDOM:
        return random_move(BOOK, board, state, at_random)
    if task.step == Step.COLLECT:
        return simple(Verb.COLLECT, task.seat, 0)
    most = 2 * RUIN
    for move in legal_choices(BOOK, board, state, task.seat):
        appeal = _appeal(board, state, bot.kind, move)
        if appeal > most:
            best, most = move, appeal
    return best


def _appeal(board: JuniorBoard, state: JuniorState, kind: int, move: Move) -> int:
    """No bot prolongs a turn that might never end, or goes out by choice."""
    if move.verb == Verb.REDRAW and not _has_way_out(board, state):
        return 2 * RUIN
    if move.verb == Verb.GO:
        if not ends_turn(board, move.value) and not _has_way_out(board, state):
            return RUIN - 1
        if is_ruined(board, state, move.seat, _cash_by(board, state, move)):
            return RUIN
    if kind == BotKind.HARD:
        return lead_after(board, state, move)
    return _gently(board, state, move) if kind == BotKind.EASY else _by_the_hint(board, state, move)


def _by_the_hint(board: JuniorBoard, state: JuniorState, move: Move) -> int:
    """The manual's hint: replace the leader's booth, and go for pairs.

    Any booth beats none, so a chance to make a pair is always taken. A square is worth the cash
    that it brings or costs, and a new attraction the rent that it would take.
    """
    match move.verb:
        case Verb.BOOTH:
            owner = state.owners[move.value]
            return 2 + (0 if owner == NOBODY else state.players[owner].cash)
        case Verb.GO if _takes_booth(board, state, move):
            place = board.squares[move.value]
            prize = place.amount * (PAIR_MAKES if state.owners[place.partner] == move.seat else 1)
            return 2 + _cash_by(board, state, move) + prize
        case Verb.GO:
            return 2 + _cash_by(board, state, move)
        case Verb.REDRAW:
            return 2
    return 1


def _gently(board: JuniorBoard, state: JuniorState, move: Move) -> int:
    """Leave rivals' booths alone, take the cheapest attraction, and redraw only to avoid a bill."""
    match move.verb:
        case Verb.BOOTH:
            return 0 if state.owners[move.value] == NOBODY else RUIN
        case Verb.GO if _takes_booth(board, state, move):
            return MAX_AMOUNT - board.squares[move.value].amount
        case Verb.GO:
            return min(0, _cash_by(board, state, move))
        case Verb.REDRAW:
            return -1
    return 0


def _cash_by(board: JuniorBoard, state: JuniorState, move: Move) -> int:
    arrival = arrival_by(board, due(state).subject)
    return cash_by_going(board, state, move.seat, move.value, arrival)


def _takes_booth(board: JuniorBoard, state: JuniorState, move: Move) -> bool:
    return takes_booth(board, state, move.seat, move.value, arrival_by(board, due(state).subject))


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
