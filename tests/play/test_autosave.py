import subprocess
import sys
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.positions import saved
from tests.widget.browserless import send


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def cell(path, **arguments):
    return mj.Game("junior", ["Ana", "Ben"], autosave=path, **arguments)


def test_each_change_is_written_and_the_same_cell_resumes(path):
    game = cell(path)
    game.roll()
    assert mj.load(path).node == 1
    game.note("Hello")
    assert saved(cell(path)) == saved(game)


def test_a_resumed_game_has_its_learners_function_back(path):
    asked = []
    players = [mj.Bot("Mine", lambda position, moves: asked.append(1) or moves[0]), mj.Bot()]
    mj.Game("junior", players, first=0, autosave=path).advance(turns=2)
    asked.clear()
    mj.Game("junior", players, first=0, autosave=path).advance(turns=1)
    assert asked


@pytest.mark.parametrize("other", [{"seed": 2}, {"first": 1}, {"dice": "table"}])
def test_another_games_file_is_left_alone(path, other):
    cell(path, seed=1).roll()
    before = path.read_bytes()
    with pytest.raises(mj.RecordError, match="holds another game"):
        cell(path, **{"seed": 1, **other})
    assert path.read_bytes() == before


def test_a_file_that_is_no_game_is_left_alone(path):
    path.write_text("my essay")
    with pytest.raises(mj.RecordError, match="not a saved game"):
        cell(path)
    assert path.read_text() == "my essay"


def test_a_new_game_on_the_board_sets_the_old_one_aside_and_is_the_one_resumed(path):
    game = cell(path)
    game.roll()
    old = saved(game)
    people = [{"name": name, "kind": "person"} for name in "XYZ"]
    send(game, "new", {"edition": "park", "options": {}, "players": people, "dice": "computer"})
    assert path.with_name("game-1.json").read_bytes() == old
    assert cell(path).position.cash == (15_000,) * 3


def test_two_games_on_one_file_do_not_write_over_each_other(path):
    old = cell(path, first=0)
    new = cell(path, first=0)
    new.roll(2)
    with pytest.warns(UserWarning, match="now writes game-1.json"):
        old.roll(3)
    assert mj.load(path).position.squares == (2, 0)
    assert mj.load(path.with_name("game-1.json")).position.squares == (3, 0)


def test_saving_to_the_same_file_is_no_quarrel(path):
    game = cell(path)
    game.save(path)
    game.roll()
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_that_is_missing_is_an_error_at_once(tmp_path):
    with pytest.raises(FileNotFoundError, match="no folder"):
        cell(tmp_path / "nowhere" / "game.json")


def test_a_write_that_fails_later_is_shown_and_the_game_goes_on(path):
    game = cell(path)
    widget = game.widget
    path.unlink()
    path.parent.rmdir()
    with pytest.warns(UserWarning, match="could not be autosaved"):
        game.roll()
    assert (game.node, "could not be autosaved" in widget._frame["warning"]) == (1, True)


STALLING = """
import os, sys, time
import monojr_widget as mj

game = mj.load(sys.argv[1])
game.advance()
os.fsync = lambda file: (print("writing", flush=True), time.sleep(60))
game.save(sys.argv[1])
"""


def test_a_process_killed_during_a_save_leaves_the_old_file_whole(path):
    mj.Game("junior", [mj.Bot(), mj.Bot()]).save(path)
    before, root = path.read_bytes(), Path(mj.__file__).parents[1]
    command = [sys.executable, "-c", STALLING, path]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "writing\n"
        process.kill()
    assert path.read_bytes() == before
