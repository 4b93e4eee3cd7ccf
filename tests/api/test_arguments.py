import json
import re

import numpy as np
import pytest

import monojr_widget as mj
from tests.positions import moves_played, saved


def test_the_default_game_is_junior_for_a_person_against_a_bot():
    game = mj.Game(seed=1)
    same = json.loads(saved(mj.Game("junior", ["Player 1", mj.Bot()], seed=1)))
    assert json.loads(saved(game)) == same | {"version": 2, "named_after": ["seat", None]}


def test_numpy_integers_do_as_well_as_pythons():
    games = [mj.Game("junior", n(3), seed=n(7), first=n(1)) for n in (int, np.int64)]
    for game in games:
        game.advance(turns=np.int64(4))
    assert saved(games[0]) == saved(games[1])
    assert moves_played(games[1])[0][0] == 1


WRONG = {
    "players first": (lambda: mj.Game(3), 'as in Game("junior", 3)'),
    "one name": (lambda: mj.Game(players="Ana"), 'a list such as ["Ana", Bot()]'),
    "one player": (lambda: mj.Game(players=["Ana"]), "takes 2 to 4 players"),
    "a set of names": (lambda: mj.Game(players={"Ana", "Ben"}), "a list such as"),
    "a bare function": (lambda: mj.Game(players=["Ana", max]), "Bot(name, strategy=function)"),
    "no name": (lambda: mj.Game(players=["Ana", " "]), "1 to 40 characters"),
    "two lines": (lambda: mj.Game(players=["Ana", "B\nen"]), "one line"),
    "negative seed": (lambda: mj.Game(seed=-1), "seed must be a whole number from 0"),
    "text seed": (lambda: mj.Game(seed="7"), "seed must be a whole number"),
    "dice": (lambda: mj.Game(dice="real"), "computer, table"),
    "first": (lambda: mj.Game(first=2), "from 0 to 1"),
    "strategy": (lambda: mj.Bot(strategy="randm"), "Did you mean 'random'?"),
    "strategy's result": (lambda: mj.Bot(strategy=3), "a function of (position, moves)"),
    "strategy first": (lambda: mj.Bot(max), 'Bot("Mine", strategy=function)'),
    "faces in a list": (lambda: mj.Game().roll([3]), "whole number"),
    "seat by name": (lambda: mj.Game().moves(by="Ana"), "from 0 to 1"),
    "turns": (lambda: mj.Game().advance(-1), "turns must be a whole number from 0"),
    "path": (lambda: mj.Game().save(None), 'such as "game.json"'),
}


@pytest.mark.parametrize(("call", "fix"), WRONG.values(), ids=WRONG)
def test_a_wrong_argument_says_what_would_be_right(call, fix):
    with pytest.raises(ValueError, match=re.escape(fix)):
        call()
