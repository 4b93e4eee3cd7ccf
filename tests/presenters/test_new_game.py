from xml.etree import ElementTree

import pytest

import monojr_widget as mj
from monojr_widget.editions.loader import BUILT_IN
from tests.positions import at_table, moves_played, odd_boards, saved
from tests.widget.browserless import ask, send


def form(game, **changes):
    """The form as the browser first shows it, with some changes."""
    menu = dict(game.widget._board["menu"])
    (offer,) = (each for each in menu.pop("editions") if each["key"] == menu["edition"])
    return {**menu, "options": offer["options"], **changes}


def test_the_form_sets_the_edition_the_players_and_the_house_rules():
    game = mj.Game()
    players = [{"name": "Ana", "kind": "person"}, *[{"name": "Bo", "kind": "random"}] * 2]
    filled = form(game, edition="junior-1990", players=players, options={"start_cash": 9})
    assert send(game, "new", filled)["error"] is None
    assert game.position.cash == (9, 9, 9)
    assert game.widget._board["name"] == "Junior 1990"
    assert [each["name"] for each in game.widget._board["players"]] == ["Ana", "Bo", "Bo 2"]


def test_a_mistake_in_the_form_is_named_and_the_game_stays():
    game = at_table()
    game.roll(2)
    assert "Salary at GO must be" in send(game, "new", form(game, options={"salary": -1}))["error"]
    assert game.position.owners == {2: 0}


@pytest.mark.parametrize(
    ("changes", "allowed"),
    [({"options": {"sides": 8}}, False), ({"players": [{"name": "Ana", "kind": "person"}]}, True)],
)
def test_the_form_can_tell_whether_a_mistake_is_in_the_house_rules(changes, allowed):
    game = mj.Game(mj.edition(weights=[1, 1, 1, 1, 1, 3]))
    filled = form(game, **changes)
    assert send(game, "new", filled)["error"]
    assert ask(game, "rules", {key: filled[key] for key in ("edition", "options")}) == {
        "allowed": allowed
    }


def test_a_home_made_edition_and_a_learners_bot_carry_over():
    asked = []
    mine = mj.Bot("Mine", lambda position, moves: asked.append(moves) or moves[0])
    game = mj.Game(odd_boards()["ring-of-4"], [mine, "Ana"])
    assert send(game, "new", form(game))["error"] is None
    send(game, "bot")
    assert (len(game.widget._board["squares"]), asked) == (4, [["roll"]])


def test_a_game_replaced_by_mistake_can_be_had_back():
    game = at_table()
    game.roll(2)
    before = saved(game)
    send(game, "new", form(game))
    send(game, "new", form(game))
    assert game.node == 0
    send(game, "earlier", 0)
    assert saved(game) == before


def test_play_again_is_the_seeds_next_game():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=7)
    send(game, "again")
    game.advance()
    assert moves_played(game) == moves_played(mj.simulate(games=2, seed=7).game(1))


def test_an_empty_box_leaves_the_cash_to_depend_on_how_many_play():
    game = mj.Game(mj.edition("junior-2013", start_cash=9), 3)
    assert form(game)["options"]["start_cash"] == 9
    send(game, "new", form(game, options={"start_cash": None}))
    assert (game.position.cash, form(game)["options"]["start_cash"]) == ((18, 18, 18), None)


def test_the_form_sets_a_bots_settings_and_starts_with_them_next_time():
    game = mj.Game("classic")
    players = [{"name": "Ana", "kind": "person"}, {"name": "Bo", "kind": "builder"}]
    players[1]["settings"] = {"reserve": 60, "keenness": 100}
    assert send(game, "new", form(game, players=players))["error"] is None
    assert form(game)["players"][1]["settings"] == {"reserve": 60}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_is_the_same_choice_in_every_edition(level):
    game = mj.Game("junior", ["Ana", mj.Bot("Cat", level)])
    for edition in ("classic", "junior-2013"):
        assert send(game, "new", form(game, edition=edition, options={}))["error"] is None
        assert form(game)["players"][1]["kind"] == level


def test_a_function_keeps_the_bot_behind_it():
    game = mj.Game("classic", [mj.Bot("Mine", max, otherwise="builder", reserve=5), "Ana"])
    before = game._live.match.setup.seats
    assert send(game, "new", form(game))["error"] is None
    assert game._live.match.setup.seats == before


def test_each_edition_has_a_picture_of_its_own():
    boxes = [each["box"] for each in mj.Game(mj.ring(4)).widget._board["menu"]["editions"]]
    assert len({ElementTree.canonicalize(box) for box in boxes}) == len(BUILT_IN) + 1
