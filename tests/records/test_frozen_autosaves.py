"""Games that earlier commits autosaved. Never regenerate them: each must resume, for good.

A file is named after what made it. In one that ends in "+new", New game then started another
game, so only the digest ties it to its cell or link. A cell's has a note at its cursor.
"""

import json
import shutil
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.editions import loader
from monojr_widget.editions.options import Switch
from monojr_widget.worker.page import open_page
from tests.widget.browserless import send

FILES = sorted(Path(__file__).with_name("autosaved-games").glob("*/*.json"))
CELLS = {
    "junior": lambda **more: mj.Game("junior", 2, **more),
    "junior-rules": lambda **more: mj.Game(mj.edition(pot=True, salary=3), 3, seed=5, **more),
    "junior-2013": lambda **more: mj.Game(mj.edition("junior-2013", ties="shared"), 2, **more),
    "classic": lambda **more: mj.Game("classic", 2, seed=5, **more),
    "classic-rules": lambda **more: mj.Game(mj.edition("classic", fine=7, houses=9), 2, **more),
    "park-rules": lambda **more: mj.Game(mj.edition("park", pot=True, trades=True), 2, **more),
}
LINKS = {
    "link-junior": "players=2&too_dear=out&ties=shared",
    "link-classic": "edition=classic&players=2&go_bonus=200&seed=5",
}


@pytest.fixture(autouse=True, params=["as it is", "with another rule"])
def _rules(request, monkeypatch):
    if request.param == "with another rule":
        for schema in loader.SCHEMAS.values():
            monkeypatch.setitem(schema.options, "another", Switch(True, label="Another"))
    loader._built_in.cache_clear()
    yield
    loader._built_in.cache_clear()


def maker(path):
    return path.stem.removesuffix("+new")


def made_by(makers):
    paths = [path for path in FILES if maker(path) in makers]
    return pytest.mark.parametrize("stored", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


def assert_carried_on(stored, folder):
    before, after = (json.loads(path.read_bytes()) for path in (stored, folder / "game.json"))
    assert {key: after[key] for key in before} == before | {
        "version": 2 if "named_after" in after else 1
    }
    assert [path.name for path in folder.glob("*.json")] == ["game.json"]


@made_by(CELLS)
def test_the_same_cell_resumes_its_game(stored, tmp_path):
    game = CELLS[maker(stored)](autosave=shutil.copy(stored, tmp_path / "game.json"))
    assert game.notes == {game.node: "Ours."} == mj.load(stored).notes
    assert_carried_on(stored, tmp_path)


@made_by(["junior"])
def test_a_resumed_game_keeps_its_names_until_a_pawn_is_picked(stored, tmp_path):
    path = shutil.copy(stored, tmp_path / "game.json")
    game, before = CELLS["junior"](autosave=path), mj.load(stored)._live.match.setup.names
    assert game._live.match.setup.names == before
    send(game, "piece", {"seat": 0, "piece": 2})
    typed = stored.stem.endswith("+new")
    resumed = CELLS["junior"](autosave=path)._live.match.setup.names
    assert resumed == (before if typed else ("Frog", "Player 2"))


@made_by(LINKS)
def test_the_same_link_resumes_its_game(stored, tmp_path):
    shutil.copy(stored, tmp_path / "game.json")
    assert open_page("game", LINKS[maker(stored)], tmp_path, lambda posted: None)
    assert_carried_on(stored, tmp_path)


@made_by(["junior", "classic"])
@pytest.mark.parametrize("change", [{"salary": 1}, {"pot": True}, {"fine": 0}], ids=str)
def test_a_cell_with_another_rule_is_refused_the_file(stored, change, tmp_path):
    path, seed = shutil.copy(stored, tmp_path / "game.json"), {"classic": 5}.get(maker(stored))
    with pytest.raises(mj.RecordError, match="holds another game"):
        mj.Game(mj.edition(maker(stored), **change), 2, seed=seed, autosave=path)
