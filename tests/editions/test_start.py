import numpy as np
import pytest

import monojr_widget as mj
from tests.positions import play


def test_a_game_starts_from_the_stated_position():
    start = {"cash": [5, 9], "squares": [0, 14], "owners": {14: 1}}
    game = mj.Game("junior", 2, start=start)
    position = game.position
    assert (position.cash, position.squares, position.owners) == ((5, 9), (0, 14), {14: 1})
    assert game.ledger() == []


def test_what_is_not_stated_is_as_usual():
    position = mj.Game(mj.edition(start_cash=8), 2, start={"owners": {2: 0}}).position
    assert (position.cash, position.squares) == ((8, 8), (0, 0))


def test_the_square_a_pawn_starts_on_is_not_settled():
    game = mj.Game("junior", 2, dice="table", first=0, start={"squares": [8, 26]})
    assert play(game, 2).cash == (31, 31)


def test_a_position_can_be_copied_into_a_new_game():
    old = play(mj.Game("junior", 2, dice="table", first=0), 2, 6)
    keys = ["cash", "squares", "owners", "buildings", "mortgaged", "jailed"]
    assert mj.Game("junior", 2, first=0, start={k: getattr(old, k) for k in keys}).position == old


def test_changing_the_start_afterwards_does_not_change_the_game():
    start = {"cash": np.array([5, 9]), "owners": {14: 1}}
    game = mj.Game("junior", 2, start=start)
    start["cash"][0] = start["owners"][15] = 1
    assert (game.position.cash, game.position.owners) == ((5, 9), {14: 1})


@pytest.mark.parametrize(
    ("start", "fix"),
    [
        ([5, 9], "cash, squares, owners"),
        ({"money": [5, 9]}, "Use one of: cash, squares, owners"),
        ({"cash": 5}, "each of the 2 players"),
        ({"cash": [5, 9, 1]}, "each of the 2 players"),
        ({"cash": [5, -1]}, "cash[1] must be a whole number from 0"),
        ({"cash": [5, 0]}, 'out_when="cannot-pay"'),
        ({"squares": [0, 32]}, "squares[1] must be a whole number from 0 to 31"),
        ({"owners": [14]}, "{square: owner}"),
        ({"owners": {32: 0}}, "from 0 to 31"),
        ({"owners": {14: 2}}, "owner of square 14 must be a whole number from 0 to 1"),
        ({"owners": {8: 0}}, "(Fireworks) cannot be owned. The attractions are [2, 3, 6"),
        ({"owners": {2: 0, 3: 0, 6: 0}}, "owns 3 attractions, but has only 2 booths"),
        ({"buildings": {14: 1}}, "no buildings. Use cash, squares and owners"),
    ],
)
def test_a_wrong_start_says_what_would_be_right(start, fix):
    with pytest.raises(ValueError, match="start") as caught:
        mj.Game(mj.edition("junior", booths_for_two=2), 2, start=start)
    assert fix in str(caught.value)
