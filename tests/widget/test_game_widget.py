import threading

import ipywidgets
import pytest
from traitlets import TraitError

import monojr_widget as mj
from tests.positions import at_table, reopened, saved
from tests.widget.browserless import ask, send

PEOPLE = [{"name": name, "kind": "person"} for name in "XY"]
NEW_GAME = {"edition": "park", "options": {}, "players": PEOPLE, "dice": "computer"}


def test_a_click_shows_in_python_and_a_move_in_python_shows_in_the_frame():
    game = at_table()
    assert send(game, "play", "roll 2")["error"] is None
    assert game.position.owners == {2: 0}
    game.roll(3)
    assert game.widget._frame["scene"]["owners"][2:4] == [0, 1]


def test_a_game_has_one_widget_and_it_sits_in_a_box():
    game = mj.Game()
    assert ipywidgets.HBox([game.widget]).children == (game.widget,)
    data, _ = game._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == game.widget.model_id
    assert data["text/plain"] == repr(game)


def test_a_closed_widget_is_replaced_and_hears_no_more():
    game = at_table()
    closed = game.widget
    closed.close()
    game.roll(2)
    assert (closed.node, game.widget.node) == (0, 1)


def test_an_observer_of_one_trait_can_trust_the_others():
    game, seen = at_table(), []
    widget = game.widget
    widget.observe(lambda _: seen.append((widget.cash, widget.squares, widget.turn)), "node")
    game.roll(6)
    assert seen == [((29, 31), (6, 0), 1)]
    assert (widget.waiting_for, widget.winners) == ("roll", ())


def test_the_observed_traits_are_read_only():
    with pytest.raises(TraitError):
        mj.Game().widget.cash = (99, 99)


def test_an_observer_may_play_a_move():
    game = at_table()
    game.widget.observe(lambda change: change.new == 1 and game.roll(3), "turn")
    game.roll(2)
    assert (game.widget.squares, game.widget._frame["depth"]) == ((2, 3), 2)


def test_a_second_click_on_the_same_position_does_nothing():
    game = mj.Game("junior", 2, seed=1)
    revision = game.widget._frame["revision"]
    for _ in range(2):
        assert send(game, "play", "roll", revision=revision)["error"] is None
    assert game.node == 1


def test_a_revision_is_not_reused_on_coming_back_to_a_position():
    game = at_table()
    revision = game.widget._frame["revision"]
    game.roll(2)
    game.back()
    send(game, "play", "roll 3", revision=revision)
    assert game.node == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "play", "value": "booth 2"},
        {"action": "play", "value": None},
        {"action": "seek", "value": 99},
        {"action": "bot"},
        {"action": "earlier", "value": 0},
        {"action": "new", "value": []},
        {"action": "new", "value": {"edition": "../junior.toml"}},
        {"action": "dance"},
        {"action": ["play"]},
        {"action": "play", "value": "roll 2", "revision": None},
    ],
)
def test_a_bad_message_gets_an_error_and_changes_nothing(fields):
    game = at_table()
    before = saved(game)
    assert send(game, **fields)["error"]
    assert saved(game) == before


def test_a_press_just_after_typing_is_obeyed():
    game = mj.Game(first=0, seed=1)
    seen = game.widget._frame["revision"]
    send(game, "annotate", {"node": 0, "changes": {"note": "Go on"}})
    assert send(game, "play", "roll", revision=seen)["notice"] is None
    assert game.node > 0


@pytest.mark.parametrize(
    ("action", "value", "obeyed"),
    [
        ("clock", {"minutes": 5, "now": 0}, lambda frame: frame["clock"] == 300_000),
        ("end", None, lambda frame: frame["result"]),
        ("seek", 1, lambda frame: frame["depth"] == 1),
        ("again", None, lambda frame: frame["length"] == 0),
        ("new", NEW_GAME, lambda frame: frame["length"] == 0),
    ],
)
def test_what_does_not_depend_on_the_position_is_obeyed_while_bots_move(action, value, obeyed):
    game = mj.Game("classic", [mj.Bot(), mj.Bot()], first=0, seed=1)
    game.advance(turns=1)
    seen = game.widget._frame["revision"]
    send(game, "bot")
    send(game, action, value, revision=seen)
    assert obeyed(game.widget._frame)


def test_a_move_that_comes_too_late_says_so():
    game = mj.Game(first=0, seed=1)
    seen = game.widget._frame["revision"]
    game.roll()
    assert "had moved on" in send(game, "play", "roll", revision=seen)["notice"]


def raises(position, moves):
    return 1 / 0


@pytest.mark.parametrize(
    ("strategy", "said"),
    [
        (raises, "Mine's strategy raised ZeroDivisionError: division by zero (in raises, line"),
        (lambda position, moves: "booth 99", "was offered ['roll'] and returned 'booth 99'"),
        (lambda position, moves: 0, "returned 0"),
    ],
)
def test_a_learners_mistake_is_shown_and_a_person_can_play_on(strategy, said):
    game = mj.Game("junior", [mj.Bot("Mine", strategy), "Ana"], seed=1, first=0)
    before = saved(game)
    send(game, "bot")
    assert said in game.widget._frame["problem"]
    assert saved(game) == before
    send(game, "play", "roll")
    assert game.node > 0
    assert game.widget._frame["problem"] is None


def test_a_bot_waits_while_someone_looks_back():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
    game.advance(turns=3)
    assert game.widget._frame["bot"] == "plays"
    game.back()
    assert game.widget._frame["bot"] == "waits"


def test_clicks_on_another_thread_never_break_a_game_that_a_cell_is_playing():
    game = mj.Game(mj.edition("junior", start_cash=10_000), [mj.Bot()] * 3, seed=1)
    errors = []
    clicks = threading.Thread(
        target=lambda: errors.extend(send(game, "bot")["error"] for _ in range(200))
    )
    clicks.start()
    for _ in range(200):
        game.advance(turns=1)
    clicks.join()
    straight = mj.Game(mj.edition("junior", start_cash=10_000), [mj.Bot()] * 3, seed=1)
    straight.advance(turns=500)
    straight.goto(game.node)
    assert errors == [None] * 200
    assert game.position == straight.position


def test_chosen_pieces_are_drawn_saved_and_kept_for_the_next_game():
    game = at_table()
    frog = game.widget._board["pieces"]["choice-2"]
    send(game, "piece", {"seat": 0, "piece": 2})
    assert reopened(saved(game)).widget._board["pieces"]["pawn-0"] == frog
    send(game, "again")
    assert game.widget._board["pawns"] == (2, 1)
    assert "from 0 to 3" in send(game, "piece", {"seat": 0, "piece": 4})["error"]


def test_a_young_player_is_shown_which_faces_do_what():
    kinds = ask(at_table(squares=[26, 0], owners={27: 1, 28: 0}), "faces")["kinds"]
    assert [(kind["name"], kind["faces"], kind["chance"]) for kind in kinds] == [
        ("A new booth", [4, 5], "2 of 6"),
        ("Money for you", [6], "1 of 6"),
        ("Roll again", [3], "1 of 6"),
        ("Time to pay", [1], "1 of 6"),
        ("A rest", [2], "1 of 6"),
    ]
