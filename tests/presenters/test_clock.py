"""The clock, the round, and the count of assets."""

import pytest

import monojr_widget as mj
from tests import trading
from tests.positions import at_table, play
from tests.widget.browserless import ask, send

HOUR = 3_600_000


def frame(game):
    return game.widget._frame


def test_time_can_be_called_only_when_everyone_has_had_as_many_turns():
    game = mj.Game("classic", 3, dice="table", first=1)
    between = [frame(game)["dealing"]["betweenRounds"]]
    for move in ["roll 5 5", "roll 4 6", "roll 4 6", "roll 4 6"]:
        game.play(move)
        between.append(frame(game)["dealing"]["betweenRounds"])
    assert (between, frame(game)["round"]) == ([True, False, False, False, True], "Round 2")


def test_the_others_keep_their_turns_in_the_round_that_puts_its_first_player_out():
    game = trading.landing(4, players=3, cash=[0, 500, 500])
    between = []
    for move in ["bankrupt", "roll 4 6", "roll 4 6", "roll 4 6", "roll 4 6"]:
        game.play(move)
        between.append(frame(game)["dealing"]["betweenRounds"])
    assert between == [False, False, True, False, True]


def test_dealing_before_a_rounds_first_roll_does_not_put_off_the_end():
    game = trading.start(owners={39: 0})
    trading.play(game, "roll 4 6", "roll 4 6", "mortgage 39")
    assert frame(game)["dealing"]["betweenRounds"]


def test_a_round_limit_lets_the_others_play_after_the_first_player_goes_bankrupt():
    game = trading.landing(4, players=3, cash=[0, 500, 500], rounds=1)
    assert not trading.play(game, "bankrupt", "roll 4 6").winners
    assert trading.play(game, "roll 4 6").winners == (1, 2)


def test_juniors_round_limit_lets_the_others_play_after_the_first_player_is_out():
    game = at_table(players=3, cash=[1, 9, 9], rounds=1, cards=False, ending="last-standing")
    assert not play(game, 2, 2).winners
    assert play(game, 2).winners == (1,)


def test_end_now_ends_the_game_at_once_even_while_looking_back():
    game = trading.landing(6)
    game.back()
    send(game, "end")
    assert (game.position.winners, frame(game)["depth"]) == ((0, 1), 2)
    assert send(game, "end")["error"] == "The game has already ended."


def test_the_clock_stays_with_its_game_and_play_again_gets_as_long_again(monkeypatch):
    game = trading.landing(6)
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: 0)
    send(game, "clock", {"minutes": 60, "now": 5 * HOUR})
    send(game, "sample", 0)
    assert frame(game)["clock"] is None
    send(game, "ours")
    assert frame(game)["clock"] == 6 * HOUR
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: HOUR // 4 * 10**6)
    send(game, "again")
    send(game, "resumeClock", 7 * HOUR)
    assert frame(game)["clock"] == 8 * HOUR
    send(game, "earlier", 0)
    send(game, "resumeClock", 9 * HOUR)
    assert frame(game)["clock"] == 9.75 * HOUR


def test_a_timed_ending_adds_up_everyones_assets_the_richest_first():
    owners = trading.held([5], trading.BROWN)
    game = trading.start(cash=[900, 950], owners=owners, mortgaged=[5], buildings={1: 2, 3: 1})
    game.play("time")
    assert frame(game)["result"]["assets"] == {
        "parts": ["Cash", "Deeds", "Buildings"],
        "rows": [
            {"seat": 1, "amounts": ["$950", "$120", "$150"], "total": "$1,220"},
            {"seat": 0, "amounts": ["$900", "$100", "$0"], "total": "$1,000"},
        ],
    }


def test_at_juniors_round_limit_only_cash_counts():
    game = at_table(rounds=1, cards=False)
    assert frame(game)["round"] == "Round 1 of 1"
    play(game, 2, 6)
    assets = frame(game)["result"]["assets"]
    assert (assets["parts"], [row["total"] for row in assets["rows"]]) == (["Cash"], ["$30", "$29"])


def test_a_game_that_ends_by_itself_needs_no_sums():
    game = at_table(cash=[1, 9])
    play(game, 2)
    assert (frame(game)["result"]["assets"], frame(game)["round"]) == (None, None)


def at_minute(monkeypatch, minute):
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: int(minute * 60 * 10**9))


@pytest.mark.parametrize("end", [lambda game: send(game, "end"), lambda game: game.play("time")])
def test_a_game_that_is_ended_early_stops_its_clock_and_keeps_its_review(monkeypatch, end):
    game = trading.start()
    at_minute(monkeypatch, 0)
    send(game, "clock", {"minutes": 5, "now": HOUR})
    game.play("roll 4 6")
    end(game)
    game.review(100)
    review = ask(game, "review", {"run": False})
    at_minute(monkeypatch, 6)
    assert review["current"]
    assert ask(game, "review", {"run": False}) == review
    assert frame(game)["clock"] is None


def test_time_is_up_when_the_browser_says_so_although_its_first_message_was_slow(monkeypatch):
    game = trading.start()
    at_minute(monkeypatch, 0.5)
    send(game, "clock", {"minutes": 5, "now": 0})
    trading.play(game, "roll 4 6", "roll 4 6")
    at_minute(monkeypatch, 5)
    send(game, "time")
    game.back()
    assert "Time is up" in repr(game.win_chances(10))
