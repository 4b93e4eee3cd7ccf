"""Playing games to their ends, keeping no moves. Every engine runs this."""

from dataclasses import dataclass
from typing import Annotated, Any

from ..bots.strategies import PlainBot, Strategies
from ..core.luck import Luck, bot_luck, chance_move, count_move, game_key
from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.plain import Room, overwrite
from ..core.state import MAX_PLAYERS, MAX_SQUARES, NOBODY, State, Step, due
from ..core.turns import MAX_MOVES_IN_A_TURN, rolls_to_move
from ..editions.edition import Board
from ..rules.rulebook import Rulebook
from .questions import Answer, LegalMoves, list_moves

MOST_AT_ONCE = 4_096  # games
BEFORE_CASH = 3  # numbers in each ending


@dataclass(slots=True)
class Orders:
    seed: int
    first_game: int
    games: int
    bots: Annotated[list[PlainBot], Room(MAX_PLAYERS)]  # by seat
    last_round: int
    rolls_first: int  # whether the roll that is due comes before any bot's dealing
    learners: int = 0  # a bit for each seat at which play stops to ask


@dataclass(slots=True)
class Progress:
    """How far the games have got, so that they can stop for a question and go on."""

    row: int = 0
    moves_in_turn: int = 0
    mover: int = NOBODY  # who last rolled to move
    must_roll: int = 0
    own_answer: int = 0  # whether the last move may have been a learner's function's own


@dataclass(slots=True)
class Landings:
    """By square. But for `this_game`, they are sums over the games."""

    this_game: Annotated[list[int], Room(MAX_SQUARES)]
    total: Annotated[list[int], Room(MAX_SQUARES)]
    squared: Annotated[list[int], Room(MAX_SQUARES)]
    by_rolls: Annotated[list[int], Room(MAX_SQUARES)]  # times all of that game's landings


@dataclass(slots=True)
class Endings:
    """For each game in turn: its whole turns, its winners, who went first, and each seat's cash."""

    numbers: Annotated[list[int], Room(MOST_AT_ONCE * (BEFORE_CASH + MAX_PLAYERS))]


def play_games(
    rules: Rulebook,
    bots: Strategies,
    asks: bool,
    board: Board,
    first_state: State,
    first_luck: Luck,
    first_memory: Any,
    state: State,
    luck: Luck,
    memory: Any,
    orders: Orders,
    landings: Landings,
    endings: Endings,
    progress: Progress,
    legal: LegalMoves,
    answer: Answer,
) -> None:
    """Each game is played in `state`, `luck` and `memory`, from a copy of the first ones.

    If it `asks`, it returns early with the `legal` moves whenever a learner's seat is due. The next
    call goes on with the `answer`.
    """
    answered, legal.count = asks and legal.count > 0, 0
    while progress.row < orders.games:
        key = game_key(orders.seed, orders.first_game + progress.row)
        if not answered:
            overwrite(state, first_state)
            overwrite(luck, first_luck)
            overwrite(memory, first_memory)
            progress.moves_in_turn, progress.mover = 0, NOBODY
            progress.must_roll, progress.own_answer = orders.rolls_first, True
        while _goes_on(state, orders, progress):
            seat, move = due(state).seat, simple(Verb.PASS, 0, 0)
            if bots.may_follow_up(memory) != NOBODY and not progress.must_roll:
                move = _follow_up(bots, board, state, memory, orders, progress)
            if move.verb == Verb.PASS:
                if progress.must_roll or due(state).step == Step.CARD:
                    move = simple(Verb.ROLL, seat, UNTOLD)
                elif asks and orders.learners >> seat & 1 and not answered:
                    list_moves(rules, board, state, legal)
                    return
                elif asks and answered and answer.given:
                    move = answer.move
                else:
                    at_random = bot_luck(key, luck, seat)
                    move = bots.choose(board, state, memory, orders.bots[seat], at_random)
            progress.own_answer, answered = asks and answered and answer.given != 0, False
            _play(rules, bots, board, state, luck, memory, key, move, progress, landings)
        _count_landing(state, progress.mover, landings)
        _add_landings(board, landings)
        _add_ending(state, endings, progress.row)
        progress.row += 1


def _goes_on(state: State, orders: Orders, progress: Progress) -> bool:
    stopped = state.round_number > orders.last_round
    return not (state.over or stopped or progress.moves_in_turn == MAX_MOVES_IN_A_TURN)


def _follow_up(
    bots: Strategies, board: Board, state: State, memory: Any, orders: Orders, progress: Progress
) -> Move:
    """The bot behind a learner's function follows up only a move that was left to it."""
    seat = bots.may_follow_up(memory)
    if progress.own_answer and orders.learners >> seat & 1:
        return simple(Verb.PASS, seat, 0)
    return bots.follow_up(board, state, memory, orders.bots[seat])


def _play(
    rules: Rulebook,
    bots: Strategies,
    board: Board,
    state: State,
    luck: Luck,
    memory: Any,
    key: int,
    move: Move,
    progress: Progress,
    landings: Landings,
) -> None:
    """A `roll` stands for whichever roll or card the seed has in store."""
    turn = state.turn_number
    if move.verb == Verb.ROLL:
        move, progress.must_roll = chance_move(key, luck, board.dice, state), False
        if rolls_to_move(state):
            _count_landing(state, progress.mover, landings)
            progress.mover = move.seat
    count_move(luck, state, move)
    rules.apply(board, state, move, None)
    bots.remember(board, state, memory, move)
    progress.moves_in_turn = progress.moves_in_turn + 1 if state.turn_number == turn else 0


def _count_landing(state: State, mover: int, landings: Landings) -> None:
    """A roll ends where its pawn stands when the next is due, or when the game stops."""
    if mover != NOBODY:
        landings.this_game[state.players[mover].square] += 1


def _add_landings(board: Board, landings: Landings) -> None:
    rolls = sum(count for count in landings.this_game[: board.size])
    for square in range(board.size):
        count, landings.this_game[square] = landings.this_game[square], 0
        landings.total[square] += count
        landings.squared[square] += count * count
        landings.by_rolls[square] += count * rolls


def _add_ending(state: State, endings: Endings, row: int) -> None:
    start = row * (BEFORE_CASH + state.seats)
    endings.numbers[start], endings.numbers[start + 1] = outcome(state)
    endings.numbers[start + 2] = state.first
    for seat in range(state.seats):
        endings.numbers[start + BEFORE_CASH + seat] = state.players[seat].cash


def outcome(state: State) -> tuple[int, int]:
    """The whole turns played, and the winners as a bit for each seat: 0 if unfinished."""
    winners = sum(state.players[seat].won << seat for seat in range(state.seats))
    return state.turn_number if state.over else max(state.turn_number - 1, 0), winners
