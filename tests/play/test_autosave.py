import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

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
    assert saved(mj.load(path.with_name("game-1.json"))) == old
    assert cell(path).position.cash == (15_000,) * 3


def test_a_resumed_game_with_only_a_note_is_set_aside_too(path):
    cell(path).note("Our plan")
    send(cell(path), "again")
    assert mj.load(path.with_name("game-1.json")).notes == {0: "Our plan"}


def test_a_choice_of_pieces_is_not_set_aside_and_no_game_is_set_aside_twice(path):
    game = cell(path)
    send(game, "piece", {"seat": 0, "piece": 1})
    for _ in range(2):
        send(game, "again")
        game.roll()
    for _ in range(4):
        send(game, "earlier", 0)
    assert sorted(file.stem for file in path.parent.iterdir()) == ["game", "game-1", "game-2"]


def test_young_mode_is_kept(path):
    for young in (True, False):
        cell(path).widget.young = young
        assert cell(path).widget.young is young


def test_a_clock_waits_with_the_time_that_it_had_left(path, monkeypatch):
    timed = partial(mj.Game, "classic", 2, autosave=path)
    game = timed()
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: 0)
    send(game, "clock", {"minutes": 15, "now": 1_000})
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: 4 * 60 * 10**9)
    game.roll()
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: 10**15)
    next_week = timed()
    frame = next_week.widget._frame
    assert (frame["clock"], frame["clockWaits"]) == (None, True)
    assert json.loads(saved(next_week))["clock"] == {"minutes": 15, "left": 660_000, "at": 240_000}
    send(next_week, "resumeClock", 7)
    send(next_week, "resumeClock", 99)  # from a second view
    assert next_week.widget._frame["clock"] == 7 + 11 * 60_000


@pytest.mark.parametrize(("away", "left"), [(2, 3), (6, 0)])
def test_a_clock_runs_on_through_a_reload(path, monkeypatch, away, left):
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: 0)
    send(mj.Game("classic", 2, autosave=path), "clock", {"minutes": 5, "now": 0})
    monkeypatch.setattr("monojr_widget.play.clock.time_ns", lambda: away * 60 * 10**9)
    send(again := mj.Game("classic", 2, autosave=path), "resumeClock", 0)
    assert again.widget._frame["clock"] == left * 60_000


@pytest.mark.parametrize("remove", [mj.Game.delete, mj.Game.undo, lambda game: send(game, "again")])
def test_what_was_deleted_undone_or_replaced_comes_back_after_a_restart(path, remove):
    game = cell(path)
    game.roll()
    game.note("Ours")
    before = saved(game)
    remove(game)
    game = cell(path)
    assert game.notes == {}
    send(game, "earlier", 0)
    assert saved(game) == before


def test_two_games_on_one_file_do_not_write_over_each_other(path):
    old = cell(path, first=0)
    new = cell(path, first=0)
    new.roll(2)
    with pytest.warns(UserWarning, match="now writes game-1.json"):
        old.roll(3)
    assert mj.load(path).position.squares == (2, 0)
    assert mj.load(path.with_name("game-1.json")).position.squares == (3, 0)


def test_a_rerun_that_only_opened_the_file_takes_nothing_from_the_first_game(path):
    bots = partial(mj.Game, "junior", [mj.Bot(), mj.Bot()], seed=1, autosave=path)
    first = bots()
    first.advance(turns=3)
    rerun = bots()
    rerun.back()
    first.advance(turns=9)
    rerun.back()
    assert saved(bots()) == saved(first)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "handle",
    [
        lambda path: os.utime(path, (1, 1)),
        lambda path: path.write_text(json.dumps(json.loads(path.read_text()), indent=4)),
    ],
    ids=["touched", "laid out afresh"],
)
def test_a_file_that_still_holds_the_same_game_has_not_changed(path, handle):
    game = cell(path)
    handle(path)
    game.roll()
    assert (list(path.parent.iterdir()), mj.load(path).node) == ([path], 1)


def test_where_there_are_two_copies_resuming_names_the_other(path):
    old, new = cell(path, first=0), cell(path, first=0)
    new.roll(2)
    with pytest.warns(UserWarning, match="now writes"):
        old.roll(3)
    with pytest.warns(UserWarning, match="another copy, which is in game-1.json"):
        resumed = cell(path, first=0)
    assert resumed.position.squares == (2, 0)
    assert "game-1.json" in resumed.widget._frame["warning"]


def test_saving_by_hand_over_another_copys_work_moves_aside_and_says_so(path):
    old, new = cell(path, first=0), cell(path, first=0)
    new.roll(2)
    with pytest.warns(UserWarning, match="now writes game-1.json"):
        old.save(path)
    assert mj.load(path).position.squares == (2, 0)


RIVAL = """
import os, sys
import monojr_widget as mj

game = mj.Game("junior", ["Ana", "Ben"], autosave=sys.argv[1])
print("open", flush=True)
input()
sync = os.fsync
os.fsync = lambda file: (print("writing", flush=True), input(), sync(file))
game.note("Theirs")
"""


def test_a_note_made_while_another_process_is_writing_is_not_lost(path, monkeypatch):
    """The rival is held between looking at the file and replacing it."""
    game, command = cell(path), [sys.executable, "-c", RIVAL, path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, **pipes) as rival:
        assert rival.stdout.readline() == "open\n"
        print(file=rival.stdin)
        assert rival.stdout.readline() == "writing\n"
        monkeypatch.setattr("monojr_widget.core.files.LOCK_SECONDS", 0)
        with pytest.warns(UserWarning, match="another program is writing game.json"):
            game.note("Ours")
        print(file=rival.stdin)
    with pytest.warns(UserWarning, match="now writes game-1.json"):
        game.mark("!")
    notes = [mj.load(file).notes for file in sorted(path.parent.iterdir())]
    assert notes == [{0: "Ours"}, {0: "Theirs"}]


def test_saving_to_the_same_file_is_no_quarrel(path):
    game = cell(path)
    game.save(path)
    game.roll()
    assert list(path.parent.iterdir()) == [path]


def test_a_numbered_game_that_was_saved_by_hand_is_offered_and_never_written_over(path):
    theirs = mj.Game("junior", 2, seed=1)
    theirs.note("Saved by hand")
    theirs.save(by_hand := path.with_name("game-1.json"))
    game = cell(path)
    send(game, "earlier", 0)
    game.roll()
    send(game, "again")
    assert by_hand.read_bytes() == saved(theirs)
    send(game := cell(path), "earlier", 0)
    assert (game.node, game.notes) == (1, {0: "Saved by hand"})


def test_a_damaged_earlier_game_is_refused_and_costs_nothing(path):
    (game := cell(path, first=0)).roll(2)
    send(game, "again")
    spare = path.with_name("game-1.json")
    spare.write_text(spare.read_text().replace("roll 2", "roll 9"))
    (game := cell(path, first=0)).roll(3)
    assert "damaged" in send(game, "earlier", 0)["error"]
    assert cell(path, first=0).position.squares == (3, 0)


def test_a_game_can_be_loaded_from_another_as_from_its_file(path):
    story = mj.Game("junior", ["Ana", mj.Bot("Ben", lambda position, moves: moves[0])], seed=1)
    story.note("Who wins?")
    story.save(path.with_name("story.json"))
    mj.load(path.with_name("story.json"), autosave=path).roll()
    assert (mj.load(story, autosave=path).node, story.node) == (1, 0)


STEP = st.sampled_from(["note", "note", "note", "look", "delete", "again", "earlier", "restart"])


@pytest.mark.filterwarnings("ignore:.*(now writes|another copy)")
@settings(max_examples=60)
@example([(1, "note"), (0, "note"), (2, "note"), (0, "note"), (2, "earlier")])
@example([(0, "note"), (1, "restart"), (2, "restart"), (0, "again"), (1, "note"), (2, "again")])
@given(st.lists(st.tuples(st.integers(0, 2), STEP), max_size=12))
def test_whatever_three_tabs_do_every_note_is_in_some_file(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("tabs") / "game.json"
    tabs, notes = [cell(path, first=0) for _ in range(3)], set()
    for note, (number, step) in enumerate(steps):
        game = tabs[number]
        if step == "note":
            game.note(f"{game.notes.get(game.node, '')} {note}")
            notes.add(str(note))
        elif step == "look":
            game.back() if game.node else game.roll()
        elif step == "restart":
            tabs[number] = cell(path, first=0)
        elif step == "delete" and game.node:
            game.delete()
        elif step != "delete":
            send(game, step, 0 if step == "earlier" else None)
    kept = (note for file in path.parent.iterdir() for note in mj.load(file).notes.values())
    assert set(" ".join(kept).split()) == notes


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


@pytest.mark.parametrize(
    ("edition", "origin"), [("junior", "bf26fbb217d19bd9"), ("classic", "ff21f13b645bd263")]
)
def test_a_cell_knows_its_file_by_the_same_digest_in_every_release(edition, origin, tmp_path):
    mj.Game(edition, ["Ana", mj.Bot()], seed=1, autosave=tmp_path / "game.json")
    assert f'"autosave": "{origin}"' in (tmp_path / "game.json").read_text(encoding="utf-8")
