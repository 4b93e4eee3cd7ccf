"""A host without Jupyter can show a result, and answer what is picked on it."""

import subprocess
import sys

import pytest

import monojr_widget as mj

SCRIPT = """
import json, sys
import monojr_widget as mj

game = mj.Game("junior", 2, dice="table", first=0)
game.roll(2)
results = [mj.simulate(games=2), mj.experiment({"a": "junior"}, games=2), game.review(100)]
game.back()
for result in [*results, game.what_if("roll 3"), mj.chain(), mj.dice(), mj.dice().totals]:
    json.dumps(result._presenter().update())
print(*sys.modules)
"""


def pick(presenter, value):
    replies = []
    presenter.receive({"id": "a", "value": value}, replies.append)
    (reply,) = replies
    return reply


def test_presenting_a_result_loads_nothing_of_jupyter():
    loaded = set(subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split())
    assert "monojr_widget.presenters.result" in loaded
    assert not loaded & {"anywidget", "ipywidgets", "traitlets", "monojr_widget.widget"}


def test_a_chain_answers_with_the_chances_from_another_square():
    chain = mj.chain("eight-squares")
    steps = pick(chain._presenter(), 3)["answer"]
    assert steps[1] == pytest.approx(list(chain.after(1, 3).values()), abs=1e-6)


def test_a_simulated_game_opens_at_its_start_only_where_the_host_has_room():
    runs, opened = mj.simulate(games=3, seed=1), []
    presenter = runs._presenter()
    assert "cannot open here" in pick(presenter, {"game": 2})["error"]
    presenter.show_game = opened.append
    assert pick(presenter, {"game": 2}) == {"id": "a", "error": None}
    assert "from 0 to 2" in pick(presenter, {"game": 3})["error"]
    (game,) = opened
    assert (game.node, game.transcript()) == (0, runs.game(2).transcript())


def test_a_chart_with_nothing_to_pick_says_so():
    assert pick(mj.dice().totals._presenter(), 7)["error"] == "There is nothing to choose here."
