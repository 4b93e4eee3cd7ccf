import pytest

import monojr_widget as mj
from monojr_widget.analysis import batches
from tests.positions import at_table, play, saved
from tests.widget.browserless import ask, figure, send


def simulate(game, count, question="wins", **form):
    return ask(game, "simulate", {"question": question, "count": count, **form})


def test_more_games_add_to_those_already_played_and_the_band_closes_in():
    game = at_table(start_cash=8)
    assert simulate(game, 1)["done"] == 1
    chart = figure(simulate(game, 111), "How sure")["chart"]
    assert chart["xs"] == [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 111]
    widths = [high - low for low, high in chart["series"][0]["band"]]
    assert widths[-1] < widths[5] < widths[0]
    assert simulate(game, 0)["done"] == 111


def test_the_chunks_change_no_result(monkeypatch):
    def landings():
        return simulate(mj.Game(mj.edition(start_cash=8), 2, seed=1), 40, "landings")

    quickly = landings()
    monkeypatch.setattr(batches, "CHUNK_SECONDS", 0)
    assert landings() == quickly


def test_landings_have_a_caveat_until_there_are_games_enough():
    game = at_table(start_cash=4)
    assert "too narrow" in simulate(game, 299, "landings")["blocks"][-1]["text"]
    assert "too narrow" not in str(simulate(game, 300, "landings"))


def test_the_next_roll_closes_in_on_its_exact_chance():
    game = mj.Game("classic", 2, first=0, seed=1)
    chart = figure(simulate(game, 2_000, "roll", square=10), "How often")["chart"]
    low, high = chart["series"][0]["band"][-1]
    assert low < chart["exact"]["value"] == 55 / 576 < high < low + 0.03


def test_a_bar_of_the_histogram_opens_a_game_of_that_length_and_ours_is_kept():
    game = at_table(start_cash=8)
    play(game, 2)
    ours = saved(game)
    bar = figure(simulate(game, 30), "How long")["chart"]["bins"][0]
    send(game, "sample", bar["pick"]["game"])
    send(game, "seek", game.widget._frame["length"])
    assert bar["low"] <= game._live.shown.state.turn_number < bar["high"]
    assert (game.widget._frame["simulated"], saved(game), game.widget.node) == (True, ours, 1)
    send(game, "seek", 0)
    send(game, "sample", 3)
    send(game, "ours")
    assert (game.widget._frame["simulated"], saved(game)) == (False, ours)
    assert simulate(game, 0)["done"] == 30


def test_a_cell_that_plays_on_plays_our_game_and_brings_it_back():
    game = at_table(cards=False)
    send(game, "sample", 0)
    game.roll(2)
    assert (game.widget._frame["simulated"], game.widget._frame["length"]) == (False, 1)


def test_a_note_on_a_simulated_game_never_lands_on_ours():
    game = at_table()
    send(game, "sample", 0)
    typed_at = game.widget._frame["revision"]
    send(game, "ours")
    send(game, "annotate", {"node": 0, "changes": {"note": "Theirs"}}, revision=typed_at)
    assert game.notes == {}


def test_without_the_module_it_says_so_and_plays_fewer_games_in_python(monkeypatch):
    monkeypatch.setattr("monojr_widget.simulation.compiled.why_not", lambda *_: "no engine")
    game = at_table(start_cash=5)
    with pytest.warns(RuntimeWarning, match="no engine"):
        answers = simulate(game, 5), ask(game, "review", {"run": True})
    assert "games are slow" in answers[0]["blocks"][0]["text"]
    assert "from up to 100 games" in figure(answers[1], "Who was winning")["note"]


def test_the_win_bar_has_intervals_and_names_its_bots():
    game = at_table(cash=[2, 30])
    bar = ask(game, "winBar")
    (value, low, high), _ = bar["wins"]
    assert low <= value < high < 0.5
    assert "Normal bots in every seat" in bar["note"]
    play(game, 6)
    assert ask(game, "winBar")["wins"] == [[0, 0, 0], [1, 1, 1]]


def test_predict_first_hides_every_estimate_too():
    game = at_table()
    game.widget.predict_first = True
    assert simulate(game, 5)["done"] is None
    assert ask(game, "winBar")["wins"] == []
