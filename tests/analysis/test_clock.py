"""Simulated games end where a clock will end the real one."""

import pytest

from monojr_widget.play.clock import read_clock
from monojr_widget.simulation.engines import play_from
from monojr_widget.simulation.series import from_here
from tests.positions import at_table, reopened, saved
from tests.trading import ORANGE, held, landing, play, start
from tests.widget.browserless import ask, send

VISIT = "roll 4 6"  # from GO to jail, or from there to Free Parking


def with_time_left(game, left):
    game._live.match.clock = read_clock(5, left)
    return game


def far_behind(players=2):
    """Seat 0 has every orange lot and good prospects, but the fewest assets, and has rolled."""
    game = start(players, owners=held(ORANGE), cash=[100, *[1_500] * (players - 1)])
    play(game, VISIT)
    return game


def test_in_the_last_round_a_certain_win_is_certain():
    chances = with_time_left(far_behind(), 0).win_chances(200)
    assert chances.wins == (0, 1)
    assert "Time is up, so simulated games end with round 1." in repr(chances)


def test_with_time_left_the_figures_say_that_they_ignore_the_clock():
    untimed, timed = (g.win_chances(100) for g in (far_behind(), with_time_left(far_behind(), 9)))
    assert timed.wins == untimed.wins
    assert "as if there were no clock" in repr(timed)
    assert "clock" not in repr(untimed)


@pytest.mark.parametrize("turns", [1, 2, 4, 5])
def test_the_games_are_those_of_the_same_round_limit(turns):
    timed, limited = start(3), start(3, rounds=1 + turns // 3)
    for game in (timed, limited):
        play(game, *[VISIT] * turns)
    assert with_time_left(timed, 0).win_chances(100).wins == limited.win_chances(100).wins


@pytest.mark.parametrize("turns", [0, 2])
def test_between_rounds_nobody_rolls_again(turns):
    game = start(cash=[1_500, 1_501])
    play(game, *[VISIT] * turns)
    assert with_time_left(game, 0).win_chances(50).wins == (0, 1)
    with pytest.raises(ValueError, match="nothing to choose: time is up"):
        game.hint()


def test_an_offer_between_rounds_is_answered_before_time_is_called():
    game = start(owners=held([39]), cash=[1_101, 1_500])
    play(game, VISIT, VISIT, "offer to=1 give=39 take=$399")
    hint = with_time_left(game, 0).hint(20)
    assert {row.move: row.chance for row in hint} == {"accept": 1, "reject": 0}


def test_the_hint_and_the_bar_change_when_time_runs_out():
    game = with_time_left(landing(39, cash=[2_500, 1_500]), 60_000)
    assert ask(game, "winBar")["wins"][0][0] < 1
    assert ask(with_time_left(game, 0), "winBar")["wins"][0][0] == 1
    hint = game.hint(50)
    assert hint[0].chance == 1
    assert hint.advice.endswith("Time is up, so simulated games end with round 1.")


def test_earlier_positions_of_a_game_that_time_ended_end_with_the_same_round():
    game = with_time_left(far_behind(), 0)
    play(game, VISIT, VISIT, VISIT, "time")
    game = reopened(saved(game))
    game._live.match.seek(0)
    assert "end with round 2" in repr(game.win_chances(10))


def test_a_review_says_where_its_games_end_in_a_cell_and_on_its_tab():
    game = with_time_left(far_behind(), 0)
    play(game, VISIT, "time")
    assert "end with round 1." in repr(game.review(100))
    assert "end with round 1." in str(ask(game, "review", {"run": True}))


def test_a_clock_that_runs_out_after_a_bankruptcy_ends_nothing():
    game = landing(4, cash=[0, 900])
    play(game, "bankrupt")
    game._live.match.seek(0)
    assert "as if there were no clock" in repr(with_time_left(game, 0).win_chances(10))


def test_junior_has_no_clock():
    assert "clock" not in repr(with_time_left(at_table(), 0).win_chances(10))


@pytest.mark.parametrize("more", [[], [VISIT]])
def test_a_simulated_game_opens_as_it_was_counted_and_can_be_saved(more):
    game = with_time_left(far_behind(), 0)
    play(game, *more)
    series = from_here(game._live.match)
    assert play_from(series, 0, 5, "python").wins() == play_from(series, 0, 5, "compiled").wins()
    assert send(game, "sample", 3)["error"] is None
    game._live.replace(series.reopen(3))
    assert reopened(saved(game)).position.winners == (1,)


def test_a_question_hides_the_round_in_which_time_ran_out():
    game = start(2)
    play(game, VISIT)
    asked_at = game.node
    game.question("Who will win?")
    play(game, VISIT, VISIT)
    with_time_left(game, 0)
    assert "end with round 2" in repr(game.win_chances(100))
    game.goto(asked_at)
    assert "round" not in repr(game.win_chances(100))


def test_a_review_that_was_stopped_begins_again_when_a_clock_is_set(monkeypatch):
    game = far_behind()
    with monkeypatch.context() as patch:
        patch.setattr("monojr_widget.presenters.game.topics.SLICE", -1)
        assert send(game, "ask", {"topic": "review", "form": {"run": True}})["more"]
    send(game, "clock", {"minutes": 5, "now": 0})
    assert ask(game, "review", {"run": True})["current"]


def test_time_is_not_one_of_several_choices():
    game = far_behind()
    with pytest.raises(ValueError, match="cannot call time"):
        game.play("offer to=0 give=$1 take=16; time")
    assert game.position.waiting_for == "roll"
