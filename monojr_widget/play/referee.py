"""The rules' one `refusal`, as a list of legal moves and as reasons in words."""

from ..core.dice import possible_faces, throw_of
from ..core.errors import IllegalMove
from ..core.moves import Move, Refusal, Verb
from ..core.state import State, Step, due
from .notation import UNTOLD, write_move
from .setup import Setup

_TASKS = {
    Step.ROLL: "roll",
    Step.CARD: "draw a card",
    Step.BOOTH: "use the Free Ticket Booth card",
    Step.COLLECT: "collect or forget",
}
_REASONS = {
    Refusal.GAME_OVER: "The game is over.",
    Refusal.NOT_YOUR_MOVE: "It is {actor} who must {task}, not {mover}.",
    Refusal.NOT_NOW: "{actor} must {task} first.",
    Refusal.IMPOSSIBLE_THROW: "These loaded dice never show that.",
    Refusal.CARD_NOT_ON_TOP: "That card cannot be on top of the deck now. If it has been drawn "
    "before and the deck was shuffled since, play 'reshuffle' first.",
    Refusal.WRONG_COLOUR: "That square is not of the card's colour.",
    Refusal.ALREADY_YOURS: "{mover} already has a booth there.",
    Refusal.PAIR_IS_SAFE: "One player has both of that colour, so neither booth can be replaced.",
    Refusal.NO_REDRAW: "Another card is drawn only when one player has both of that colour.",
    Refusal.MUST_PLACE: "Both attractions are vacant, so {mover} must pick one.",
}


def actor(state: State) -> int:
    """Who a move is by, unless it says."""
    return state.turn if state.over else due(state).seat


def legal_moves(setup: Setup, state: State, seat: int) -> list[Move]:
    """Chance is listed as a plain `roll` or `draw`; a real deck lists each card it could show."""
    if state.over:
        return []
    cards = range(len(setup.edition.cards)) if setup.table_dice else [UNTOLD]
    candidates = [
        Move(Verb.ROLL, seat, UNTOLD),
        *(Move(Verb.DRAW, seat, card) for card in cards),
        *(move for move in setup.rules.choices(setup.edition.board, state) if move.seat == seat),
    ]
    return [move for move in candidates if not _refusal(setup, state, move)]


def why_not(setup: Setup, state: State, move: Move) -> str | None:
    refusal = _refusal(setup, state, move)
    if not refusal:
        return None
    task = "" if state.over else _TASKS[Step(due(state).step)]
    names = setup.names
    return _REASONS[refusal].format(actor=names[actor(state)], mover=names[move.seat], task=task)


def check(setup: Setup, state: State, move: Move) -> None:
    if reason := why_not(setup, state, move):
        legal = [write_move(setup.edition, m) for m in legal_moves(setup, state, actor(state))]
        listed = f" Legal now: {', '.join(legal)}." if legal else ""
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
    return Refusal.NONE if refusal == Refusal.CARD_NOT_ON_TOP else refusal
