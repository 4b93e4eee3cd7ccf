"""The moves that nobody types: the seed's rolls and cards, and the bots' choices."""

from collections.abc import Iterable, Mapping

from ...bots.strategies import STRATEGIES
from ...core.errors import IllegalMove, quote
from ...core.luck import Luck, bot_luck, chance_move
from ...core.moves import UNTOLD, Move, Verb
from ...core.state import NOBODY, State, Step, due
from ..position import position_of
from ..setup import Setup
from .legality import check, legal_moves
from .notation import read_move, write_move

MAX_ROUNDS = 1_000  # unless told

_NOT_FOR_BOTS = (Verb.RESHUFFLE, Verb.TIME)


class EndlessTurn(RuntimeError):
    """Automatic play gave up on a turn."""


def automatic_move(setup: Setup, state: State, luck: Luck, memory: object) -> Move | None:
    """What the seed or a built-in bot plays next. None if a person must choose, or tell dice."""
    return follow_up(setup, state, memory) or due_move(setup, state, luck, memory)


def due_move(
    setup: Setup, state: State, luck: Luck, memory: object, own: Move | None = None
) -> Move | None:
    """The same, for the seat that is due. `own` is what its learner's function chose."""
    task = due(state)
    if setup.seats[task.seat].is_bot and asks_bot(setup, state):
        move = own or _built_in(setup, state, luck, memory)
        if move.value != UNTOLD:
            return move
    if setup.table_dice or task.step not in (Step.ROLL, Step.CARD):
        return None
    return chance_move(setup.key, luck, setup.edition.board.dice, state)


def follow_up(
    setup: Setup, state: State, memory: object, *, left_to_bot: bool = False
) -> Move | None:
    """What a built-in bot adds to the move that it has just made, before whoever is due.

    The one behind a learner's function adds nothing, unless that move was `left_to_bot`.
    """
    bots = STRATEGIES[setup.edition.game]
    seat = bots.may_follow_up(memory)
    if seat == NOBODY or not setup.seats[seat].is_bot:
        return None
    if callable(setup.seats[seat].strategy) and not left_to_bot:
        return None
    move = bots.follow_up(setup.edition.board, state, memory, setup.bots[seat])
    return None if move.verb == Verb.PASS else move


def asks_bot(setup: Setup, state: State) -> bool:
    """A bot has its say at each decision, and before it rolls."""
    step = due(state).step
    if step == Step.ROLL:
        return not setup.table_dice or setup.rules.deals_before_roll(state)
    return step != Step.CARD


def _built_in(setup: Setup, state: State, luck: Luck, memory: object) -> Move:
    seat, choose = due(state).seat, STRATEGIES[setup.edition.game].choose
    at_random = bot_luck(setup.key, luck, seat)
    return choose(setup.edition.board, state, memory, setup.bots[seat], at_random)


def learner_seats(setup: Setup) -> int:
    """A bit for each seat that a learner's function plays."""
    return sum(callable(seat.strategy) << number for number, seat in enumerate(setup.seats))


def learners_move(setup: Setup, state: State) -> Move | None:
    """None too if no learner's function is due."""
    seat = due(state).seat
    if callable(setup.seats[seat].strategy) and asks_bot(setup, state):
        return ask_learner(setup, state, legal_moves(setup, state, seat))
    return None


def ask_learner(setup: Setup, state: State, legal: Iterable[Move]) -> Move | None:
    """None leaves it to the built-in bot."""
    strategy = setup.seats[due(state).seat].strategy
    assert callable(strategy)
    listed = {write_move(setup.edition, move): move for move in legal}
    answer = strategy(position_of(setup.edition, state), list(listed))
    return read_answer(setup, state, answer, listed)


def read_answer(
    setup: Setup, state: State, answer: object, listed: Mapping[str, Move]
) -> Move | None:
    if answer is None:
        return None
    if type(answer) is str and answer in listed:
        return listed[answer]
    seat = due(state).seat
    try:
        move = read_move(setup.edition, state, answer, seat)
        check(setup, state, move)
        if move.verb in _NOT_FOR_BOTS or (move.verb == Verb.ROLL and move.value != UNTOLD):
            raise IllegalMove("A bot has no say over the dice, the deck or the clock.")
    except IllegalMove as error:
        offered = f"was offered {list(listed)} and returned {quote(answer)}"
        raise IllegalMove(f"{setup.names[seat]}'s strategy {offered}. {error}") from None
    return move
