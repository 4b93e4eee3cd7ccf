"""Games in plain Python: wherever the module cannot be used."""

from array import array
from typing import Any

from ..bots.strategies import STRATEGIES, PlainBot, Strategies
from ..core.moves import Move
from ..core.plain import clone
from ..core.state import State, due
from ..play.moves.autoplay import ask_learner
from ..play.setup import Setup
from . import loop
from .loop import BEFORE_CASH, Endings, Landings, Orders, Progress
from .packing import pack
from .questions import LegalMoves
from .series import Series


def play_games(series: Series, orders: Orders) -> tuple[bytes, bytes]:
    """Returns the `Landings` and the `Endings`, as the module would hold them."""
    setup, board = series.setup, series.setup.edition.board
    landings = Landings(*([0] * board.size for _ in range(4)))
    endings = Endings([0] * orders.games * (BEFORE_CASH + len(orders.bots)))
    data: list[Any] = [*series.moment, *map(clone, series.moment), orders, landings, endings]
    data += [Progress(), LegalMoves(0, []), None]
    loop.play_games(setup.rules, _with_learners(setup), False, board, *data)
    return pack(landings), array("q", endings.numbers).tobytes()


def _with_learners(setup: Setup) -> Strategies:
    built_in = STRATEGIES[setup.edition.game]

    def choose(board: Any, state: State, memory: Any, bot: PlainBot, at_random: int) -> Move:
        strategy = setup.seats[due(state).seat].strategy
        own = ask_learner(setup, state, strategy) if callable(strategy) else None
        return own or built_in.choose(board, state, memory, bot, at_random)

    return built_in._replace(choose=choose)
