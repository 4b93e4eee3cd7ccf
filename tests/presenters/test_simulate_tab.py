import pytest

import monojr_widget as mj
from monojr_widget.analysis import batches
from monojr_widget.view.panels.review import INVITATION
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
    assert "from 100 games" in figure(answers[1], "Who was winning")["note"]


def test_the_win_bar_has_intervals_and_names_its_bots():
    game = at_table(cash=[2, 30])
    bar = ask(game, "winBar")
    (value, low, high), _ = bar["wins"]
    assert low <= value < high < 0.5
    assert "hint bots in every seat" in bar["note"]
    play(game, 6)
    assert ask(game, "winBar")["wins"] == [[0, 0, 0], [1, 1, 1]]


def test_predict_first_hides_every_estimate_too():
    game = at_table()
    game.widget.predict_first = True
    assert simulate(game, 5)["done"] is None
    assert ask(game, "winBar")["wins"] == []


def test_a_review_made_in_python_shows_in_the_tab():
    game = at_table(cash=[3, 30], cards=False)
    play(game, 2, 1, 4)
    assert not ask(game, "review", {"run": False})["current"]
    game.review(games=100)
    chart = figure(ask(game, "review", {"run": False}), "Who was winning")["chart"]
    assert [series["values"][-1] for series in chart["series"]] == [0, 1]


def with_a_what_if():
    game = at_table(cash=[3, 30], cards=False)
    play(game, 2, 3)
    game.goto(0)
    game.what_if("roll 3")
    return game


def shown_review(game):
    answer = ask(game, "review", {"run": False})
    return answer["current"], answer["blocks"][0]["text"]


def test_a_review_is_shown_only_on_its_own_line_and_says_which_that_is():
    game = with_a_what_if()
    game.review(games=100)
    assert shown_review(game) == (True, "This review is of the line “What if Player 1 rolls 3?”.")
    game.goto(1)
    assert shown_review(game) == (False, INVITATION)
    game.review(games=100)
    assert shown_review(game) == (True, "This review is of the line “As played”.")
    game.goto(2)
    game.roll(4)
    assert shown_review(game)[1].endswith("It was made in turn 2, and goes no further.")


def test_a_review_that_was_stopped_is_not_taken_up_on_another_line(monkeypatch):
    game = with_a_what_if()
    with monkeypatch.context() as patch:
        patch.setattr("monojr_widget.presenters.game.topics.SLICE", -1)
        assert send(game, "ask", {"topic": "review", "form": {"run": True}})["more"]
    game.goto(2)
    answer = ask(game, "review", {"run": True})
    moves = [row[1] for row in figure(answer, "Who was winning")["table"]["rows"]]
    assert (answer["current"], moves) == (
        True,
        ["The start", "Player 1 rolls 2", "Player 2 rolls 3"],
    )
