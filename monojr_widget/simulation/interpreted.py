"""Games in plain Python: for learners' strategies, and wherever there is no Numba."""

from typing import Any

from ..bots.strategies import STRATEGIES
from ..core.luck import Luck, new_luck
from ..core.moves import Move
from ..core.plain import clone
from ..core.state import State
from ..editions.edition import Board
from ..play.autoplay import automatic_move
from ..play.setup import Setup
from .loop import NextMove, built_in_bots, game_loop
from .outcomes import Outcomes


def play_games(setup: Setup, styles: list[int] | None, max_rounds: int, outcomes: Outcomes) -> None:
    """`styles` is None if a learner's function has a seat."""
    fresh = setup.first_state()
    built_in = built_in_bots(STRATEGIES[setup.edition.game].choose)
    for number in range(len(outcomes.turns)):
        game = setup.numbered(number)
        play_out = game_loop(setup.rules.apply, built_in if styles else _asking_learners(game))
        outcomes.turns[number], outcomes.winners[number] = play_out(
            setup.edition.board, clone(fresh), new_luck(), game.key, styles, max_rounds
        )


def _asking_learners(game: Setup) -> NextMove:
    def next_move(board: Board, state: State, luck: Luck, key: int, styles: Any) -> Move:
        move = automatic_move(game, state, luck)
        assert move is not None  # only a person or real dice could leave none
        return move

    return next_move
