"""Games in plain Python: for learners' strategies, and wherever there is no Numba."""

from typing import Any

from ..bots.strategies import STRATEGIES
from ..core.luck import Luck
from ..core.moves import Move
from ..core.plain import clone
from ..core.state import State
from ..editions.edition import Board
from ..play.autoplay import automatic_move
from ..play.setup import Setup
from .loop import Decide, Orders, built_in_bots, game_loop, write_down
from .outcomes import Outcomes
from .series import Series


def play_games(series: Series, first_game: int, outcomes: Outcomes) -> None:
    setup, (fresh, luck) = series.setup, series.moment
    orders = Orders(series.styles, series.last_round, series.rolls_first)
    built_in = built_in_bots(STRATEGIES[setup.edition.game].choose)
    landings = [0] * setup.edition.board.size
    for row in range(len(outcomes.turns)):
        game, state = setup.numbered(first_game + row), clone(fresh)
        play_out = game_loop(setup.rules.apply, built_in if orders.styles else _asking(game))
        play_out(setup.edition.board, state, clone(luck), game.key, orders, landings)
        write_down(state, landings, outcomes, row)


def _asking(game: Setup) -> Decide:
    def decide(board: Board, state: State, luck: Luck, key: int, styles: Any) -> Move:
        move = automatic_move(game, state, luck)
        assert move is not None  # only a person or real dice could leave none
        return move

    return decide
