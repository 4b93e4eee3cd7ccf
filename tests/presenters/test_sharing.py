"""What a device at a shared game sees, wherever it and the host are looking."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import monojr_widget as mj
from monojr_widget.play import clock
from monojr_widget.play.sharing import SharedGame
from monojr_widget.presenters.game.bots import play_bot
from monojr_widget.view.game.sharing import HOLDS
from tests import trading
from tests.positions import at_table, play, saved
from tests.seats import seated
from tests.widget.browserless import ROLL, ask, send


def three_rolls(*seats):
    """Player 2 is to roll."""
    game = at_table(cards=False)
    devices = seated(game, *seats)
    play(game, 2, 4, 5)
    return game, *devices


def squares(device):
    return tuple(player["square"] for player in device.frame["scene"]["players"])


def test_she_looks_back_alone_while_the_game_goes_on_and_is_told_of_her_move():
    game, ana, ben = three_rolls(0, 1)
    before, heard = saved(game), len(ben.posted)
    ana.do("seek", 1)
    assert (squares(ana), saved(game), len(ben.posted)) == ((2, 0), before, heard)
    ben.do("play", "roll 4")
    assert (ana.place, squares(ana), ana.status) == ((1, 4), (2, 0), "It is your move.")
    ana.do("latest")
    game.roll(1)
    assert (ana.place, squares(ana)) == ((5, 5), game.position.squares)


def test_odds_and_money_are_for_the_position_that_she_is_looking_at():
    game, ana = three_rolls(0)
    ana.do("goto", 2)
    answers = [ana.ask("odds", ROLL), ana.ask("money", {"worth": False})]
    assert answers[0] != ask(game, "odds", ROLL)
    game.goto(2)
    assert answers == [ask(game, "odds", ROLL), ask(game, "money", {"worth": False})]


def test_devices_stay_and_wait_while_the_host_looks_back():
    game, ben = three_rolls(1)
    game.back()
    assert (ben.place, ben.frame["shared"]["isYours"]) == ((3, 3), False)
    assert ben.send("play", "roll 1")["error"] == ben.status == HOLDS["looking back"]
    game.forward()
    ben.do("play", "roll 1")


def test_a_what_if_or_a_simulated_game_reaches_no_device():
    game, ben = three_rolls(1)
    before = {**ben.frame, "revision": None, "keyframes": [], "since": 3}
    game.goto(1)
    game.what_if("roll 6")
    send(game, "latest")
    assert (squares(ben), ben.status) == ((7, 4), HOLDS["looking back"])
    game.goto(3)
    send(game, "sample", 0)
    assert (squares(ben), ben.status) == ((7, 4), HOLDS["simulated"])
    send(game, "ours")
    assert {**ben.frame, "revision": None} == before


def test_a_correction_is_shown_only_when_it_is_finished():
    game, ben = three_rolls(1)
    send(game, "fix", "add")
    send(game, "play", "roll 6")
    assert (ben.place, squares(ben), ben.status) == ((3, 3), (7, 4), HOLDS["correcting"])
    send(game, "fix", "carry on")
    assert (ben.place, squares(ben)) == ((4, 4), game.position.squares)


def test_the_host_takes_a_move_back_by_playing_on_from_before_it():
    game, ana = three_rolls(0)
    game.back()
    ana.presenter.device.shared.resume()
    assert (ana.place, ana.status) == ((2, 2), "It is your move.")
    assert ana.send("goto", 3)["error"] == "This game has no node 3."
    ana.do("play", "roll 6")
    assert (game.position.squares, "others" in ana.frame["moves"][-1]) == ((8, 4), False)


@pytest.mark.parametrize(("is_taken_back", "cash"), [(True, (1500, 1500)), (False, (1400, 1500))])
def test_end_now_counts_no_move_that_was_taken_back(is_taken_back, cash):
    game = mj.Game("classic", 2, dice="table", first=0)
    shared, game._live.is_hosted = SharedGame(game._live), True
    game.roll(2, 4)
    game.play("buy")
    game.back()
    if is_taken_back:
        shared.resume()
    assert send(game, "end")["error"] is None
    assert (shared.public.state.over, game.position.cash) == (True, cash)


def test_a_deleted_move_leaves_even_a_device_that_is_looking_at_it():
    game, ana = three_rolls(0)
    ana.do("seek", 2)
    send(game, "delete", 2)
    assert (ana.place, squares(ana)) == ((1, 1), (2, 0))


def test_a_recorded_game_is_shown_only_as_far_as_the_host_has_stepped():
    game = at_table(cards=False)
    play(game, 2, 4)
    send(game, "annotate", {"node": 2, "changes": {"note": "The surprise"}})
    game.goto(0)
    send(game, "annotate", {"node": 0, "changes": {"question": "What comes next?"}})
    (watcher,) = seated(game, None)
    game.forward()
    assert watcher.place == (1, 1)
    assert watcher.send("seek", 2)["error"]
    assert watcher.send("goto", 2)["error"]
    assert len(watcher.ask("moves", 100)["moves"]) == 1
    assert {row[0] for row in watcher.ask("payments", 100)["payments"]} == {1}
    assert not any(word in "".join(watcher.posted) for word in ("surprise", "comes next"))


def test_a_new_game_reaches_a_device_that_was_looking_back():
    game, ana = three_rolls(0)
    ana.do("seek", 1)
    old = ana.frame
    send(game, "again")
    assert (ana.place, ana.frame["game"] != old["game"]) == ((0, 0), True)


def test_a_device_is_sent_the_same_whatever_the_seed():
    def sent(seed):
        game = mj.Game("classic", 2, dice="table", first=0, seed=seed)
        (ana,) = seated(game, 0)
        ana.do("play", "roll 1 2")
        ana.ask("odds", ROLL)
        board = {**ana.state["board"], "guest": None}
        return board, ana.frame, ana.presenter.device.match.setup.key

    assert sent(1) == sent(2)


def test_a_device_is_told_the_time_left_and_not_the_hour(monkeypatch):
    game = trading.start()
    monkeypatch.setattr(clock, "_now", lambda: 1_000)
    send(game, "clock", {"minutes": 5, "now": 777_000})
    monkeypatch.setattr(clock, "_now", lambda: 61_000)
    (ana,) = seated(game, 0)
    assert ana.frame["shared"]["timeLeft"] == 4 * clock.MINUTE


def test_a_bots_mistake_is_said_without_the_hosts_code():
    game = mj.Game("classic", [mj.Bot("Cat", lambda *_: {}["private"]), "Ana"], first=0)
    (ana,) = seated(game, 1)
    with game._live.changing():
        play_bot(game._live)
    assert ana.status == "Cat is stuck, so the game waits for the host."
    assert "private" not in "".join(ana.posted)


def test_a_move_does_not_wait_for_questions_that_are_in_line():
    game, ana, ben = three_rolls(0, 1)
    with ThreadPoolExecutor() as pool:
        with ana.presenter.device.shared.answering:
            asked = pool.submit(ana.ask, "odds", ROLL)
            ben.do("play", "roll 4")
            assert not asked.done()
        assert asked.result() == ask(game, "odds", ROLL)


def test_a_closed_device_hears_no_more():
    game, ana = three_rolls(0)
    ana.presenter.close()
    ana.presenter.device.shared.close()
    game.roll(1)
    assert (ana.place, game._live.watchers) == ((3, 3), [])


@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_whatever_the_host_does_a_device_that_may_move_has_the_hosts_position(edition):
    chance, game = random.Random(4), mj.Game(edition, 2, seed=4, first=0)
    ana, ben = seated(game, 0, 1)
    shared, agreed = ana.presenter.device.shared, 0
    for _ in range(300):
        frame, move = game.widget._frame, chance.choice(game.moves() or ["roll"])
        roll = "roll 1 2" if edition == "classic" else "roll 2"
        actions = [
            *[("play", move)] * 8,
            *[("seek", chance.randint(0, frame["length"])), ("latest", None), ("latest", None)],
            *[("whatIf", roll), ("correct", roll), ("delete", frame["node"]), ("promote", None)],
            *[("fix", how) for how in ("add", "remove", "carry on", "stop", "cancel")],
            *[("undo", None), ("redo", None)],
        ]
        send(game, *chance.choice(actions))
        ben.do("seek", chance.randint(0, ben.frame["length"]))
        if not shared.hold:
            agreed += 1
            host = json.loads(json.dumps(game.widget._frame))
            assert all(ana.frame[part] == host[part] for part in ("node", "scene", "prompt"))
    assert 100 < agreed < 300
