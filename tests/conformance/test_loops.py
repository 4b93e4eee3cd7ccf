"""The loops that are shipped pass the checks too, so they do what Python would."""

from functools import cache

import pytest

from monojr_widget.analysis.odds.horizon import Horizon
from monojr_widget.analysis.odds.trials import Trials
from monojr_widget.simulation import compiled, engines
from monojr_widget.simulation.series import from_here
from tests.conformance.cases import EDITIONS, case
from tests.translator.running import Checked
from translator.__main__ import program_for


@pytest.fixture(scope="module")
def built():
    return cache(lambda game: Checked(program_for(game, checked=True)))


def played(series):
    results = [each.tolist() for each in engines.play(series, 0, 3, "compiled")]
    for horizon in (Horizon("turn", 5), Horizon("lap")):  # for a lap, the players are very rich
        trials = Trials(series, horizon)
        results.append(trials._play(trials._plan(3)))
    return results


@pytest.mark.parametrize("name", EDITIONS)
def test_games_and_trials_are_the_same_with_checks(name, built, monkeypatch):
    series = from_here(case(name, 1).game()._live.match)
    shipped, program = played(series), built(series.setup.edition.game)
    player = compiled._Player(compiled.module_for(series.setup.edition))
    player.instance, player.wide_words = program, program.wide_words
    monkeypatch.setattr(compiled, "_player", lambda *_: player)
    assert played(series) == shipped
