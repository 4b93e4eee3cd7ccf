"""Machine code on the disk, and compiling in the background."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.simulation import cache, compiled, compiler, warming


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """As on a machine that has never compiled."""
    monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_temporary_folder", lambda: tmp_path)
    monkeypatch.setattr(warming, "LOADED", {})
    monkeypatch.setattr(warming, "_compilers", {})
    return tmp_path / "cache"


def saved(folder):
    cache.write("junior", b"code")
    assert cache.read("junior") == b"code"
    (file,) = folder.iterdir()
    return file


def test_another_process_compiles_while_play_goes_on_and_this_one_only_loads(folder, monkeypatch):
    monkeypatch.delattr(compiler, "compile_for")
    assert warming.readiness("junior") == "cold"
    assert warming.warm_up("junior") == "compiling"
    process = warming._compilers["junior"]
    slow = mj.simulate(games=20, seed=1)
    warming.warm_up("junior")
    assert warming._compilers["junior"] is process
    fast = mj.simulate(games=20, seed=1, engine="compiled")
    assert (slow.engine, fast._tally) == ("python", slow._tally)
    warming.LOADED.clear()
    assert (warming.readiness("junior"), warming.readiness("trading")) == ("ready", "cold")


def test_a_compile_that_fails_in_the_background_is_not_waited_for_for_ever(folder, monkeypatch):
    monkeypatch.setattr(warming, "_SCRIPT", "raise SystemExit(1)")
    warming.warm_up("junior")
    warming.wait_for("junior")
    assert warming.warm_up("junior") == "unavailable"


def test_asking_whether_the_engine_is_ready_does_not_import_numba():
    script = (
        "import sys; from monojr_widget.simulation import warming; warming.readiness('junior'); "
        "sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(mj.__file__).parents[1], check=True)


def test_a_change_to_any_rule_or_bot_changes_the_key(tmp_path):
    copy = shutil.copytree(
        cache._PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("*.pyc")
    )
    keys = {cache.source_hash(copy)}
    for name in ("core/ring.py", "rules/trading/jail.py", "bots/junior.py"):
        (copy / name).write_bytes((copy / name).read_bytes() + b"\n")
        keys.add(cache.source_hash(copy))
    assert len(keys) == 4


def test_code_made_from_other_source_is_not_used(folder, monkeypatch):
    saved(folder)
    monkeypatch.setattr(cache, "_SOURCE", "edited")
    assert cache.read("junior") is None


def test_a_file_that_was_cut_short_is_not_used(folder):
    file = saved(folder)
    file.write_bytes(file.read_bytes()[:-1])
    assert cache.read("junior") is None


def test_code_that_cannot_be_loaded_is_compiled_again(folder, monkeypatch):
    saved(folder)
    monkeypatch.setattr(compiled, "_compile", lambda game: "afresh")
    assert compiled.machine_code("junior") == "afresh"


@pytest.mark.skipif(not hasattr(os, "getuid"), reason="Windows has no such permissions")
def test_a_file_that_others_could_write_or_that_is_theirs_is_not_run(folder, monkeypatch):
    file = saved(folder)
    file.chmod(0o666)
    assert cache.read("junior") is None
    file.chmod(0o600)
    monkeypatch.setattr(cache, "_user", lambda: os.getuid() + 1)
    file.rename(folder / cache._name("junior"))
    assert cache.read("junior") is None


def test_a_read_only_folder_is_still_read_and_new_code_goes_elsewhere(folder, monkeypatch):
    file = saved(folder)
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # chmod would not stop root
    cache.write("trading", b"more")
    assert (cache.read("junior"), cache.read("trading")) == (b"code", b"more")
    assert list(folder.iterdir()) == [file]


def test_a_folder_that_cannot_be_made_is_no_error(folder):
    folder.write_text("a file is in the way")
    cache.write("junior", b"code")
    assert cache.read("junior") == b"code"


def test_old_code_is_cleared_away_and_nothing_else_is(folder, monkeypatch):
    saved(folder)
    (folder / "notes.txt").touch()
    for version in range(20):
        monkeypatch.setattr(cache, "_SOURCE", str(version))
        cache.write("junior", b"code")
    assert len(list(folder.glob("*.code"))) == cache.MOST_FILES
    assert (folder / "notes.txt").exists()
