"""Games in plain Python: wherever the module cannot be used."""

from array import array
from dataclasses import replace
from typing import Any

from ..bots.strategies import STRATEGIES
from ..core.moves import Verb, simple
from ..core.plain import clone
from ..core.state import due
from ..play.moves.autoplay import ask_learner, learner_seats
from . import loop
from .loop import BEFORE_CASH, Endings, Landings, Orders, Progress
from .packing import pack
from .questions import MOST_MOVES, Answer, LegalMoves, listed_move
from .series import Series


def play_games(series: Series, orders: Orders) -> tuple[bytes, bytes]:
    """Returns the `Landings` and the `Endings`, as the module would hold them."""
    setup, board = series.setup, series.setup.edition.board
    landings = Landings(*([0] * board.size for _ in range(4)))
    endings = Endings([0] * orders.games * (BEFORE_CASH + len(orders.bots)))
    state, luck, memory = series.moment
    state, orders = clone(state), replace(orders, learners=learner_seats(setup))
    legal, answer = LegalMoves(0, [0] * MOST_MOVES), Answer(False, simple(Verb.ROLL, 0, 0))
    data: list[Any] = [*series.moment, state, clone(luck), clone(memory), orders]
    data += [landings, endings, Progress(), legal, answer]
    while True:
        loop.play_games(setup.rules, STRATEGIES[setup.edition.game], True, board, *data)
        if not legal.count:
            return pack(landings), array("q", endings.numbers).tobytes()
        moves = [listed_move(due(state).seat, code) for code in legal.moves[: legal.count]]
        own = ask_learner(setup, state, moves)
        answer.given, answer.move = own is not None, own or answer.move
