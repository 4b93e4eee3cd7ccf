"""The server's bots and clock, by a time that each test keeps."""

import random

import pytest

import monojr_widget as mj
from monojr_widget.play import clock, dealers
from monojr_widget.play.sharing import SharedGame
from monojr_widget.presenters.game.actions import ACTIONS
from monojr_widget.presenters.game.seat import SeatPresenter
from monojr_widget.server.table.driver import Driver

MINUTE = 60_000
NO_CARDS = mj.edition("junior", cards=False)


class Driven:
    def __init__(self, game, speed="normal"):
        self.game, self.speed, self.now = game, speed, 0
        self.shared = SharedGame(game._live)
        self._driver = Driver(self.shared)

    def wait(self, milliseconds):
        """Gives the times at which the game moved."""
        times, end = [], self.now + milliseconds
        while True:
            before = self.game.node
            pause = self._driver.step(self.now, self.speed)
            if self.game.node != before:
                times.append(self.now)
            if self.now + pause > end:
                self.now = end
                return times
            self.now += pause


@pytest.mark.parametrize(("speed", "times"), [("normal", [550, 3970]), ("fast", [220, 1588])])
def test_a_bot_waits_until_the_boards_have_shown_the_last_move(speed, times):
    """It thinks for 550 ms, after a roll (650), 3 hops (720), a payment (950) and a booth (550)."""
    game = mj.Game(NO_CARDS, [mj.Bot("Cat"), mj.Bot("Dog")], seed=4, first=0)
    assert Driven(game, speed).wait(10_000)[:2] == times


def test_bots_play_the_game_that_they_would_anywhere():
    game, twin = (mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1) for _ in range(2))
    Driven(game).wait(60 * MINUTE)
    twin.advance()
    assert game.position.winners
    assert (game.node, game.position) == (twin.node, twin.position)


def test_nobody_rolls_for_a_person():
    game = mj.Game("junior", ["Ana", mj.Bot()], seed=1, first=0)
    assert Driven(game).wait(MINUTE) == []


def test_bots_wait_while_the_host_looks_back_and_then_play_on():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
    driven = Driven(game)
    driven.wait(10_000)
    latest = game.node
    game.goto(1)
    assert driven.wait(MINUTE) == []
    game.goto(latest)
    assert driven.wait(1_000)


def say_dealing(driven, seat, is_open):
    message = {"id": "x", "revision": 0, "action": "dealing", "value": is_open}
    SeatPresenter(driven.shared, lambda: seat).receive(message, lambda reply: None)


@pytest.mark.parametrize("who", ["device", "host"])
@pytest.mark.parametrize("how", ["closes", "falls silent"])
def test_a_bot_does_not_roll_under_an_open_dialog(monkeypatch, who, how):
    def say(is_open):
        if who == "host":
            return ACTIONS["dealing"](game._live, is_open)
        return say_dealing(driven, 1, is_open)

    game = mj.Game("classic", [mj.Bot(), "Ana"], seed=1, first=0)
    driven = Driven(game)
    monkeypatch.setattr(dealers, "monotonic", lambda: driven.now / 1000)
    for _ in range(10):
        say(True)
        assert driven.wait(2000) == []
    if how == "closes":
        say(False)
    assert driven.wait(10_000)[0] == (20_000 if how == "closes" else 23_000)


def test_a_bot_waits_for_no_watcher_and_where_no_deal_is_allowed():
    game = mj.Game("classic", [mj.Bot(), "Ana"], seed=1, first=0)
    driven = Driven(game)
    say_dealing(driven, None, True)
    assert driven.wait(550) == [550]
    assert game.position.waiting_for == "buy"
    say_dealing(driven, 1, True)
    assert driven.wait(10_000)


def test_bots_wait_while_the_host_is_correcting():
    game = mj.Game("junior", ["Ana", mj.Bot()], dice="table", first=0)
    for face in (2, 3, 2):
        game.roll(face)
    game.goto(1)
    with game._live.changing():
        ACTIONS["fix"](game._live, "add")
    driven = Driven(game)
    game._live.match.stand_in([0, 1])
    assert (driven.shared.hold, driven.wait(MINUTE)) == ("correcting", [])


def test_a_strategy_that_fails_is_asked_once_until_the_game_moves_on():
    asked = []

    def broken(position, moves):
        asked.append(moves)
        raise KeyError("oops")

    game = mj.Game(NO_CARDS, [mj.Bot("Mine", broken), mj.Bot()], seed=4, first=0)
    driven = Driven(game)
    assert (driven.wait(MINUTE), len(asked)) == ([], 1)
    assert game._live.problem.startswith("Mine's strategy raised KeyError: 'oops'")
    game.roll()
    assert driven.wait(MINUTE)
    assert len(asked) == 2


def test_the_clock_ends_the_game_when_the_round_is_over(monkeypatch):
    game = mj.Game("classic", ["Ana", "Ben"], dice="table", first=0)
    driven = Driven(game)
    monkeypatch.setattr(clock, "_now", lambda: driven.now)
    game._live.match.clock = clock.read_clock(5)  # stopped, as after a restart
    assert driven.wait(4 * MINUTE) == []
    game.roll(4, 6)
    assert driven.wait(2 * MINUTE) == []  # Ben has yet to have his turn
    game.roll(1, 3)  # Income Tax
    assert driven.wait(0) == [6 * MINUTE]
    assert game.position.winners == (0,)


def test_the_clock_goes_by_the_servers_time_whatever_a_browsers_says(monkeypatch):
    game = mj.Game("classic", ["Ana", "Ben"], first=0)
    driven = Driven(game)
    monkeypatch.setattr(clock, "_now", lambda: driven.now)
    ACTIONS["clock"](game._live, {"minutes": 5, "now": 90 * MINUTE})
    assert driven.wait(10 * MINUTE) == [5 * MINUTE]


@pytest.mark.parametrize("edition", ["junior", mj.edition("classic", start_cash=400)])
def test_a_bot_can_take_over_at_any_point_and_the_record_replays(edition, tmp_path):
    game, choose = mj.Game(edition, ["Ana", "Ben", "Cy"], seed=3), random.Random(1)
    driven, met = Driven(game, "instant"), set()
    while not game.position.winners and game.node < 400:
        game._live.match.stand_in([0, 1, 2])
        met.add(game.position.waiting_for)
        while not driven.wait(5):
            pass
        game._live.match.stand_in([])
        if moves := [move for move in game.moves() if move != "bankrupt"]:
            game.play(choose.choice(moves))
    assert met >= ({"roll", "booth"} if edition == "junior" else {"roll", "buy", "bid", "debt"})
    game._live.match.stand_in([0])
    game.save(tmp_path / "game.json")
    opened = mj.load(tmp_path / "game.json")
    assert opened.position == game.position
    assert not any(seat.is_bot for seat in opened._live.match.setup.seats)
