"""The rules' one `refusal`, as a list of legal moves and as reasons in words."""

from ...core.dice import possible_faces, throw_of
from ...core.errors import IllegalMove
from ...core.moves import UNTOLD, Move, Refusal, Verb, simple
from ...core.state import State, Step, due
from ..setup import Setup
from .notation import write_move
from .refusals import REASONS, TASKS

MOST_LISTED = 24


def actor(state: State) -> int:
    """Who a move is by, unless it says."""
    return state.turn if state.over else due(state).seat


def legal_moves(setup: Setup, state: State, seat: int) -> list[Move]:
    """Chance is listed as a plain `roll` or `draw`; a real deck lists each card it could show."""
    if state.over:
        return []
    cards = range(len(setup.edition.cards)) if setup.table_dice else [UNTOLD]
    candidates = [
        simple(Verb.ROLL, seat, UNTOLD),
        *(simple(Verb.DRAW, seat, card) for card in cards),
        *setup.rules.choices(setup.edition.board, state, seat),
    ]
    return [move for move in candidates if not _refusal(setup, state, move)]


def why_not(setup: Setup, state: State, move: Move) -> str | None:
    refusal = _refusal(setup, state, move)
    if not refusal:
        return None
    if refusal == Refusal.GAME_OVER:
        return REASONS[refusal]
    task, money = due(state), setup.edition.money
    return REASONS[refusal].format(
        actor=setup.names[task.seat],
        mover=setup.names[move.seat],
        task=TASKS[Step(task.step)],
        cash=money(state.players[move.seat].cash),
        amount=money(task.amount),
        **setup.edition.theme._asdict(),
    )


def check_plainly(setup: Setup, state: State, move: Move) -> None:
    """For someone at the board, who never sees a move's code."""
    if reason := why_not(setup, state, move):
        raise IllegalMove(reason)


def check(setup: Setup, state: State, move: Move) -> None:
    if reason := why_not(setup, state, move):
        legal = [write_move(setup.edition, m) for m in legal_moves(setup, state, actor(state))]
        shown = ", ".join(legal[:MOST_LISTED]) + (", and more" if legal[MOST_LISTED:] else "")
        listed = f" Legal now: {shown}." if legal else ""
        if _refusal(setup, state, move) == Refusal.CARD_NOT_ON_TOP:
            reason += " That is the move 'reshuffle'."
        raise IllegalMove(f"Cannot play {write_move(setup.edition, move)!r}. {reason}{listed}")


def _refusal(setup: Setup, state: State, move: Move) -> Refusal:
    """A plain `roll` or `draw` is legal if one of its outcomes is."""
    board = setup.edition.board
    if move.value != UNTOLD:
        return setup.rules.refusal(board, state, move)
    throw = throw_of(possible_faces(board.dice)[:1] * board.dice.count)
    refusal = setup.rules.refusal(
        board, state, move._replace(value=throw if move.verb == Verb.ROLL else 0)
    )
    return Refusal.NONE if refusal in (Refusal.CARD_NOT_ON_TOP, Refusal.OTHER_DECK) else refusal
