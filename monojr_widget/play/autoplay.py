"""The moves that nobody types: the seed's rolls and cards, and the bots' choices."""

from ..bots.strategies import STRATEGIES
from ..core.errors import IllegalMove, quote
from ..core.luck import Luck, chance_move, waits_for_chance, whim
from ..core.moves import Move, Verb
from ..core.state import State, Step, due
from .notation import UNTOLD, read_move, write_move
from .position import position_of
from .referee import check, legal_moves
from .seats import Strategy
from .setup import Setup

MAX_ROUNDS = 1_000  # unless told
MAX_MOVES_IN_A_TURN = 10_000  # a bot could redraw for ever, and loaded dice tie for almost as long


class EndlessTurn(RuntimeError):
    """Automatic play gave up on a turn."""


def needs_a_person(setup: Setup, state: State) -> bool:
    if waits_for_chance(state):
        return setup.table_dice
    return setup.seats[due(state).seat].strategy is None


def automatic_move(setup: Setup, state: State, luck: Luck) -> Move:
    """Only for a game that is not over, and does not need a person."""
    board, task = setup.edition.board, due(state)
    strategy = setup.seats[task.seat].strategy
    if callable(strategy) and task.step != Step.CARD:
        move = _ask(setup, state, strategy)
        if move.value != UNTOLD:
            return move
    if waits_for_chance(state):
        return chance_move(setup.key, luck, board.dice, state)
    bots = STRATEGIES[setup.edition.game]
    return bots.choose(board, state, bots.styles[str(strategy)], whim(setup.key, luck, task.seat))


def _ask(setup: Setup, state: State, strategy: Strategy) -> Move:
    seat = due(state).seat
    moves = [write_move(setup.edition, move) for move in legal_moves(setup, state, seat)]
    answer = strategy(position_of(state), list(moves))
    try:
        move = read_move(setup.edition, answer, seat)
        check(setup, state, move)
        if move.verb == Verb.RESHUFFLE or (move.verb == Verb.ROLL and move.value != UNTOLD):
            raise IllegalMove("A bot has no say over the dice or the deck.")
    except IllegalMove as error:
        raise IllegalMove(
            f"{setup.names[seat]}'s strategy was offered {moves} and returned {quote(answer)}. "
            f"{error}"
        ) from None
    return move
