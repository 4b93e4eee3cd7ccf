import json
import os
import stat

import pytest

import monojr_widget as mj
from tests.positions import JUNIOR_TOML, at_table, play, reopened, saved


def test_a_game_reopens_where_it_was_left_with_its_variations_and_notes():
    game = at_table(players=["Zoë", "小明"])
    play(game, 2, 3)
    game.goto(1)
    play(game, 6, 1)
    game.note('Why "here"?\r\n\u2028🎲')
    game.goto(1)
    copy = reopened(saved(game))
    assert (copy.node, copy.position, copy.notes) == (1, game.position, game.notes)
    assert repr(copy) == repr(game)
    copy.forward()
    assert copy.node == 3


@pytest.mark.parametrize("seed", [None, 0, 2**64 - 1])
def test_a_reopened_game_plays_on_with_the_same_dice_and_bots(seed):
    game = mj.Game("junior-1990", [mj.Bot(), mj.Bot(strategy="random")], seed=seed)
    game.advance(turns=3)
    copy = reopened(saved(game))
    game.advance()
    copy.advance()
    assert saved(copy) == saved(game)


def test_loading_asks_neither_the_seed_nor_the_bots():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
    game.advance()
    other = saved(game).replace(b'"seed": "1"', b'"seed": "2"').replace(b'"hint"', b'"random"')
    assert other != saved(game)
    assert reopened(other).ledger() == game.ledger()


def test_a_learners_function_reopens_as_a_person():
    game = at_table(players=[mj.Bot("Mine", lambda position, moves: moves[0]), "Ben"])
    play(game, 1, "draw booth-red")
    copy = reopened(saved(game))
    copy.advance()
    assert copy.position.waiting_for == "booth"


def test_a_record_needs_no_edition_file(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_bytes(JUNIOR_TOML.read_bytes().replace(b"salary = 2", b"salary = 9"))
    record = saved(at_table(path, squares=[31, 0]))
    path.unlink()
    assert play(reopened(record), 1).cash == (40, 31)


def test_a_record_is_utf8_json_with_a_node_to_a_line():
    game = at_table(players=["Zoë", "Ben"])
    play(game, 2)
    game.note("Cheap")
    text = saved(game).decode()
    assert '"Zoë"' in text
    assert json.loads(text)["version"] == 1
    node = '{"id": 1, "parent": 0, "seat": 0, "move": "roll 2", "note": "Cheap"}'
    assert node in text.split("\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_opens_after_an_editor_has_reformatted_it(encoding):
    game = at_table(players=["Zoë", "Ben"])
    play(game, 2, 3)
    text = json.dumps(json.loads(saved(game)), indent=4, sort_keys=True, ensure_ascii=False)
    copy = reopened(text.replace("\n", "\r\n").encode(encoding))
    assert repr(copy) == repr(game)


def test_a_record_edited_to_open_at_the_start_can_be_stepped_through():
    game = at_table()
    play(game, 2, 3)
    copy = reopened(json.dumps({**json.loads(saved(game)), "cursor": 0, "line": 0}).encode())
    copy.forward()
    assert copy.node == 1


def test_a_failed_save_leaves_the_old_file_whole_and_nothing_beside_it(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    game, path = at_table(), tmp_path / "game.json"
    game.save(path)
    old = path.read_bytes()
    game.roll(2)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        game.save(path)
    assert path.read_bytes() == old
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")
def test_saving_again_keeps_a_link_and_the_files_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    at_table().save(link)
    assert link.is_symlink()
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    assert mj.load(real).node == 0


def test_a_tilde_means_home_only_as_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    at_table().save("~/game.json")
    at_table().save("~draft.json")
    assert {path.name for path in tmp_path.iterdir()} == {"game.json", "~draft.json"}


def test_saving_to_a_folder_or_a_missing_one_says_so(tmp_path):
    with pytest.raises(IsADirectoryError, match="Give a file's name"):
        at_table().save(tmp_path)
    with pytest.raises(FileNotFoundError, match="there is no folder"):
        at_table().save(tmp_path / "missing" / "game.json")


def test_a_path_may_lead_through_a_folder_that_is_not_there(tmp_path):
    mj.Game().save(tmp_path / "nowhere/../game.json")
    assert [each.name for each in tmp_path.iterdir()] == ["game.json"]
