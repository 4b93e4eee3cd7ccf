"""A hosted game outlives its kernel, and never takes another game's place."""

import errno
import os
import subprocess
import sys

import pytest

import monojr_widget as mj
from monojr_widget.play import clock
from monojr_widget.play.match import Match
from monojr_widget.presenters.game.actions import ACTIONS
from monojr_widget.server.table.activity import UNSAVED
from monojr_widget.server.table.views import NOT_SAVED
from tests.server.client import join
from tests.server.tables import hosted, panel, play, press, seat_of, sit

CELLS = """
import sys, pathlib, monojr_widget as mj
from tests.server.tables import hosted
with hosted(mj.Game("classic", ["Ana", "Ben"], first=0), pathlib.Path(sys.argv[1])) as table:
    print(table.url, flush=True)
    input()
"""


def cell(players=("Ana", "Ben"), **more):
    return mj.Game("classic", players, dice="table", first=0, **more)


def played(folder, game):
    with hosted(game, folder):
        game.roll(4, 6)
        game.roll(1, 3)
    return game


def saved_moves(folder):
    return sorted(mj.load(path).node for path in folder.glob("*.json"))


def test_after_a_kill_the_same_cells_have_the_same_game_code_and_seats(tmp_path):
    command, pipe = [sys.executable, "-c", CELLS, tmp_path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as kernel:
        try:
            kim = join(url := kernel.stdout.readline().strip(), "Kim")
            kim.act("seats", "take", {"seat": 0, "name": "Ana"})
            assert play(kim, "roll")["error"] is None
        finally:
            kernel.kill()
    before = kim.frame("board")
    game = mj.Game("classic", ["Ana", "Ben"], first=0)
    with hosted(game, tmp_path, port=None) as table:
        assert (table.url, kim.connect(), seat_of(kim)) == (url, "in", 0)
        assert game.node == before["node"] > 0
        assert kim.frame("board")["scene"] == before["scene"]


def test_a_bots_seat_its_speed_and_a_learners_function_carry_on(tmp_path):
    def mine(position, moves):
        return None

    players = ["Ana", "Ben", mj.Bot("Mine", mine)]
    with hosted(game := cell(players), tmp_path) as table:
        game.roll(4, 6)
        table.give_to_bot("Ana")
        table.speed = "slow"
    with hosted(game := cell(players), tmp_path) as table:
        ana, _, bot = game._live.match.setup.seats
        assert (game.node, ana.is_away, bot.strategy, table.speed) == (1, True, mine, "slow")


@pytest.mark.parametrize(
    "other",
    [
        lambda: cell(["Ana", "Cy"]),
        lambda: cell(seed=5),
        lambda: cell(start={"cash": [9, 9]}),
        lambda: mj.Game(mj.edition("classic", salary=1), ["Ana", "Ben"], dice="table", first=0),
    ],
)
def test_another_game_leaves_the_kept_one_alone(tmp_path, other):
    played(tmp_path, cell())
    with hosted(game := other(), tmp_path):
        assert game.node == 0
        game.roll(4, 6)
    with hosted(game := cell(), tmp_path):
        assert game.node == 2
    assert saved_moves(tmp_path) == [1, 2]


def test_a_game_that_was_played_in_stays_and_the_kept_one_is_offered(tmp_path):
    played(tmp_path, cell())
    game = cell()
    game.roll(2, 3)
    with hosted(game, tmp_path) as table:
        assert (game.position.squares, saved_moves(tmp_path)) == ((5, 0), [1, 2])
        assert "Ana, Ben · Classic · 2 moves" in panel(table)["kept"]
        assert press(table, "carryOn") is None
        assert (game.position.squares, panel(table)["kept"]) == ((10, 4), None)
    with hosted(game := cell(), tmp_path):
        assert game.position.squares == (10, 4)
        assert [len(copy.saved["nodes"]) - 1 for copy in game._live.earlier] == [1]


def test_a_new_game_from_the_board_is_not_replaced_and_is_the_one_that_carries_on(tmp_path):
    played(tmp_path, cell())
    game = cell()
    with game._live.changing():
        game._live.replace(Match(cell(["Cy", "Dee"])._live.match.setup))
    for each in (game, cell()):
        with hosted(each, tmp_path) as table:
            assert list(table.seats) == ["Cy", "Dee"]
    assert saved_moves(tmp_path) == [0, 2]


@pytest.mark.parametrize(("moves", "piece"), [(0, 2), (1, 0)])
def test_a_piece_that_a_cell_picks_gives_way_only_to_moves(tmp_path, moves, piece):
    with hosted(game := cell(), tmp_path):
        for _ in range(moves):
            game.roll(4, 6)
    game = cell()
    game.pick_piece("frog")
    with hosted(game, tmp_path):
        assert (game.node, game._live.match.setup.pawns[0]) == (moves, piece)


def test_a_clock_that_ran_out_during_a_restart_ends_the_game(tmp_path, monkeypatch):
    with hosted(game := cell(), tmp_path), game._live.changing():
        ACTIONS["clock"](game._live, {"minutes": 5, "now": 0})
    later = clock._now() + 6 * clock.MINUTE
    monkeypatch.setattr(clock, "_now", lambda: later)
    with hosted(game := cell(), tmp_path) as table:
        gran = sit(table, "Gran")
        assert gran.until(lambda: gran.frame("board")["result"])["winners"] == [0, 1]


def test_the_same_game_is_hosted_again_with_what_was_played_in_between(tmp_path):
    game = played(tmp_path, cell())
    game.roll(4, 6)
    with hosted(game, tmp_path) as table:
        assert (game.node, panel(table)["kept"], saved_moves(tmp_path)) == (3, None, [3])


def test_an_older_object_does_not_write_over_what_a_newer_one_played(tmp_path):
    older = played(tmp_path, cell())
    with hosted(newer := cell(), tmp_path):
        newer.roll(4, 6)
    with hosted(older, tmp_path):
        assert (older.node, saved_moves(tmp_path)) == (2, [2, 3])


def test_a_loaded_game_carries_on_and_its_own_file_is_left_alone(tmp_path):
    first, second, game = tmp_path / "first.json", tmp_path / "second.json", cell()
    game.roll(4, 6)
    game.save(first)
    game.roll(4, 6)
    game.save(second)
    played(tmp_path / "room", mj.load(first))
    for path, moves in ((second, 2), (first, 3)):
        with hosted(game := mj.load(path), tmp_path / "room"):
            assert game.node == moves
    assert saved_moves(tmp_path) == [1, 2]


def test_a_game_with_autosave_is_kept_only_there(tmp_path):
    path = tmp_path / "mine.json"
    waiting, game = cell(autosave=path), cell(autosave=path)
    played(tmp_path / "room", game).roll(4, 6)
    with hosted(waiting, tmp_path / "room"):
        assert (waiting.node, saved_moves(tmp_path), saved_moves(tmp_path / "room")) == (3, [3], [])


@pytest.mark.parametrize("pattern", ["game-*.json", ".room/seats.json"])
def test_a_damaged_file_is_named_and_left_as_it_is(tmp_path, pattern):
    played(tmp_path, cell())
    (path,) = tmp_path.glob(pattern)
    path.write_text(cut := path.read_text()[:-20])
    game = cell()
    with pytest.raises(mj.RecordError, match=path.name), hosted(game, tmp_path):
        pass
    game.roll(4, 6)
    assert (path.read_text(), game._live.is_hosted) == (cut, False)


def test_a_damaged_game_does_not_disturb_the_one_on_the_table(tmp_path):
    played(tmp_path, cell())
    (path,) = tmp_path.glob("game-*.json")
    path.write_text(path.read_text()[:-20])
    with hosted(cell(["Cy", "Di"]), tmp_path) as table:
        cy = sit(table, "Cy")
        with pytest.raises(mj.RecordError, match=path.name):
            mj.host(cell(), folder=tmp_path)
        assert table.room.activity is table
        assert play(cy, "roll 4 6")["error"] is None


@pytest.mark.filterwarnings("ignore:.*could not be")
@pytest.mark.parametrize("change", ["move", "seat"])
def test_a_full_disk_is_said_on_every_screen_until_there_is_room(tmp_path, monkeypatch, change):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    with hosted(cell(), tmp_path) as table:
        ana, gran = sit(table, "Ana"), sit(table, "Gran")
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            if change == "move":
                reply = play(ana, "roll 4 6")
            else:
                reply = gran.act("seats", "take", {"seat": 1, "name": "Ben"})
            assert reply["error"] == NOT_SAVED
            assert seat_of(ana) == 0
            assert [ana.door["problem"]] == table.room.warnings == [UNSAVED]
            assert "No space left" in panel(table)["problems"][0]
        ana.until(lambda: not ana.door["problem"])
        assert (panel(table)["problems"], table.room.warnings) == ([], [])
        assert str(tmp_path) not in "".join(ana.received)
    with hosted(game := cell(), tmp_path) as table:
        assert (game.node, table.seats["Ben"]) == ((1, None) if change == "move" else (0, "Gran"))
