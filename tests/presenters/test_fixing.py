"""Fix a slip, on the board."""

import pytest

import monojr_widget as mj
from tests import trading
from tests.play.test_corrections import main_line, moves_of
from tests.positions import at_table, play, saved
from tests.widget.browserless import ask, send


def banner(game):
    correcting = game.widget._frame["correcting"]
    return correcting and correcting["text"]


@pytest.fixture
def onto_chance():
    game = at_table(players=["Ana", "Ben"])
    play(game, 2, 3, 6)
    game.goto(1)
    assert send(game, "correct", "roll 1")["notice"] is None
    return game


def test_a_roll_corrected_onto_chance_asks_for_the_card_then_the_booth(onto_chance):
    game = onto_chance
    assert banner(game) == "Ana must now draw a card. Then the 2 later moves will follow."
    send(game, "play", "draw booth-red")
    assert banner(game).startswith("Ana must now use the Free Ticket Booth card.")
    assert send(game, "play", "booth 19")["notice"] == "Corrected, with 2 later moves kept."
    assert (banner(game), game.position.squares) == (None, (7, 3))
    assert moves_of(game) == ["roll 1", "draw booth-red", "booth 19", "roll 3", "roll 6"]


def test_until_it_is_finished_the_old_line_is_the_main_one(onto_chance):
    assert moves_of(onto_chance) == ["roll 2", "roll 3", "roll 6"]
    assert banner(onto_chance) is None
    onto_chance.goto(4)
    assert banner(onto_chance)


def test_cancelling_puts_all_back(onto_chance):
    send(onto_chance, "play", "draw booth-red")
    send(onto_chance, "fix", "cancel")
    onto_chance.goto(0)
    assert (banner(onto_chance), onto_chance.variations) == (None, {1: "roll 2"})


def test_the_later_moves_can_be_left_out(onto_chance):
    assert "still has the 2 left out" in send(onto_chance, "fix", "stop")["notice"]
    assert moves_of(onto_chance) == ["roll 1"]


def test_one_undo_takes_back_the_whole_fix(onto_chance):
    send(onto_chance, "play", "draw to-14")
    send(onto_chance, "undo")
    onto_chance.goto(0)
    assert onto_chance.variations == {1: "roll 2"}


def test_a_cell_that_plays_on_by_hand_is_not_followed_by_the_later_moves(onto_chance):
    onto_chance.draw("to-14")
    assert (banner(onto_chance), onto_chance.position.squares) == (None, (14, 0))


def test_a_booth_card_of_the_wrong_colour_asks_for_the_booth():
    game = at_table(players=["Ana", "Ben"])
    play(game, 1, "draw booth-red", "booth 18", 3, 2)
    game.goto(2)
    send(game, "correct", "draw booth-orange")
    notice = send(game, "play", "booth 14")["notice"]
    assert notice.startswith("Corrected, with 2 later moves kept. One no longer fits: Ana puts a")
    assert (game.position.owners[14], game.position.squares) == (0, (3, 3))


def test_a_bid_of_130_can_be_made_120():
    game = trading.landing(6)
    trading.play(game, "decline", "bid 130", "pass", "roll 4 6")
    game.goto(3)
    assert ask(game, "instead")["bid"] == 130
    assert send(game, "correct", "bid 120")["notice"] == "Corrected, with 2 later moves kept."
    assert game.position.cash == (1_380, 1_500)


def test_a_bid_that_is_now_too_low_is_asked_for_again():
    game = trading.landing(6)
    trading.play(game, "decline", "bid 30", "bid 40", "pass", "roll 4 6")
    game.goto(3)
    send(game, "correct", "bid 50")
    assert banner(game).startswith("Player 2 must now bid or pass.")
    send(game, "play", "bid 60")
    assert (banner(game), game.position.cash) == (None, (1_500, 1_440))


def test_forgotten_houses_are_built_at_the_desk_while_the_bot_waits():
    start = {"owners": {1: 1, 3: 1}}
    game = mj.Game("classic", [mj.Bot(), "Ana"], first=0, seed=1, start=start)
    game.roll(1, 2)
    game.roll(4, 6)
    game.goto(1)
    send(game, "fix", "add")
    send(game, "deal", [[1, "build 1"], [1, "build 3"]])
    assert (game.widget._frame["bot"], game.position.squares) == ("waits", (0, 0))
    assert send(game, "fix", "carry on")["notice"] == "Corrected, with 2 later moves kept."
    assert game.position.cash == (1_480, 1_420)


def test_a_missed_roll_moves_the_later_ones_along():
    game = at_table(cards=False)
    play(game, 2, 4, 6)
    game.goto(2)
    send(game, "fix", "add")
    send(game, "play", "roll 3")
    send(game, "fix", "carry on")
    assert main_line(game) == [(0, "roll 2"), (1, "roll 3"), (0, "roll 4"), (1, "roll 6")]


def test_a_house_that_was_never_built_is_removed():
    game = trading.start(owners={1: 0, 3: 0})
    trading.play(game, "build 3", "roll 4 6", "roll 1 2")
    game.goto(1)
    send(game, "fix", "remove")
    assert (game.position.cash, game.position.buildings) == ((1_508, 1_492), {})


def test_adding_nothing_changes_nothing():
    game = at_table(cards=False)
    play(game, 2, 3)
    before = saved(game)
    send(game, "fix", "add")
    assert send(game, "fix", "carry on")["notice"] == "Nothing was changed."
    assert saved(game) == before
