"""A player whom nobody has named takes the name of the pawn that they pick."""

import json

import pytest

import monojr_widget as mj
from monojr_widget.play.seats import PAWNS
from tests.positions import reopened, saved
from tests.widget.browserless import ask, send


def pick(game, seat, pawn):
    assert send(game, "piece", {"seat": seat, "piece": list(PAWNS).index(pawn)})["error"] is None
    return names(game)


def names(game):
    return [each["name"] for each in game.widget._board["players"]]


def test_the_name_is_in_the_narration_the_ledger_and_the_record():
    game = mj.Game("junior", 2, dice="table", first=0)
    game.roll(2)
    assert "Player 1" in json.dumps([game.widget._frame, ask(game, "money", {"worth": False})])
    assert pick(game, 0, "frog") == ["Frog", "Player 2"]
    told = game.widget._frame, ask(game, "money", {"worth": False}), game.ledger()._repr_html_()
    for text in (*map(json.dumps, told), saved(game).decode()):
        assert "Frog" in text
        assert "Player 1" not in text


def test_the_default_game_names_the_person_and_not_the_bot():
    game = mj.Game()
    assert pick(game, 0, "dinosaur") == ["Dinosaur", "Robot"]
    assert pick(game, 1, "frog") == ["Dinosaur", "Robot"]


def test_a_cell_picks_a_piece_as_a_tap_does():
    tapped, typed = (mj.Game("junior", 2, seed=1) for _ in range(2))
    assert names(typed) == ["Player 1", "Player 2"]
    typed.pick_piece("frog", seat=1)
    assert names(typed) == pick(tapped, 1, "frog") == ["Player 1", "Frog"]
    assert saved(typed) == saved(tapped)
    with pytest.raises(ValueError, match="dinosaur, rocket, frog, duck"):
        typed.pick_piece("owl")


def test_another_pawn_renames_and_so_does_a_swap():
    game = mj.Game("junior", 3)
    pick(game, 0, "duck")
    assert pick(game, 0, "frog") == ["Frog", "Player 2", "Player 3"]
    assert pick(game, 1, "frog") == ["Rocket", "Frog", "Player 3"]


@pytest.mark.parametrize("typed", ["Ana", "Player 1", "Dinosaur"])
def test_a_typed_name_stays_whatever_it_looks_like(typed):
    game = mj.Game("junior", [typed, "Ben"])
    assert pick(game, 0, "frog") == pick(reopened(saved(game)), 0, "duck") == [typed, "Ben"]


def test_new_game_names_a_blank_after_its_pawn_and_never_takes_a_typed_name():
    game = mj.Game()
    seats = [(" ", "person", 2), ("frog", "person", 0), ("", "random", 3)]
    players = [dict(zip(("name", "kind", "piece"), seat, strict=True)) for seat in seats]
    send(game, "new", {"edition": "junior", "options": {}, "players": players, "dice": "table"})
    assert names(game) == ["Frog 2", "frog", "Duck"]
    assert [each["name"] for each in game.widget._board["menu"]["players"]] == ["", "frog", ""]
    assert pick(game, 0, "rocket") == ["Rocket", "frog", "Duck"]


def test_a_saved_game_and_the_next_one_still_know_whom_nobody_named():
    game = mj.Game("junior", 2)
    pick(game, 0, "frog")
    again = reopened(saved(game))
    assert saved(again) == saved(game)
    send(again, "again")
    assert names(again) == ["Frog", "Player 2"]
    assert (pick(again, 0, "dinosaur"), pick(again, 1, "duck"))[-1] == ["Dinosaur", "Duck"]


def test_the_same_cell_resumes_frog(tmp_path):
    game = mj.Game("junior", 2, first=0, autosave=tmp_path / "game.json")
    pick(game, 0, "frog")
    game.roll()
    resumed = mj.Game("junior", 2, first=0, autosave=tmp_path / "game.json")
    assert (names(resumed), resumed.node) == (["Frog", "Player 2"], game.node)
    assert pick(resumed, 0, "duck") == ["Duck", "Player 2"]
