"""Saving among scanners, other users and killed programs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from monojr_widget.core import files


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.json").write_text("old")
    return path


def hold(monkeypatch, method, times):
    """As Windows refuses while another program has the file open."""
    usual, refusals = getattr(Path, method), iter(range(times))

    def held(*arguments):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return usual(*arguments)

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr(files, "PAUSES", [0] * len(files.PAUSES))


def test_a_file_that_is_held_for_a_moment_is_saved_and_read(path, monkeypatch):
    hold(monkeypatch, "replace", 3)
    hold(monkeypatch, "read_bytes", 3)
    files.write_text(path, "new")
    assert files.contents(path) == b"new"


def test_a_file_that_stays_held_is_named_and_left_whole(path, monkeypatch):
    hold(monkeypatch, "replace", 100)
    with pytest.raises(PermissionError, match=r"Cannot save \S+game.json: Access is denied\.$"):
        files.write_text(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_a_save_removes_the_drafts_of_killed_saves_and_nothing_else(path):
    names = [".0123456789abcdef.tmp", ".notes.tmp", "0123456789abcdef.tmp"]
    killed, *others = [path.with_name(name) for name in names]
    for file in (killed, *others):
        file.touch()
        os.utime(file, (1, 1))
    (being_written := path.with_name(".fedcba9876543210.tmp")).touch()
    files.write_text(path, "new")
    assert set(path.parent.iterdir()) == {path, being_written, *others}


def test_a_lock_leaves_no_file_for_a_second_user_to_trip_on(path, tmp_path_factory, monkeypatch):
    temporary = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    with files.locked(path):
        assert len(list(path.parent.iterdir())) == 2
    assert [*temporary.iterdir(), *path.parent.iterdir()] == [path]


KILLED = """
import os, pathlib, sys
from monojr_widget.core.files import locked
with locked(pathlib.Path(sys.argv[1])):
    os._exit(0)
"""


@pytest.mark.parametrize("as_it_took_it", [False, True])
def test_the_lock_of_a_killed_program_holds_nobody_up(path, as_it_took_it, monkeypatch):
    subprocess.run([sys.executable, "-c", KILLED, path], check=True)
    (lock,) = set(path.parent.iterdir()) - {path}
    if as_it_took_it:
        lock.write_bytes(b"")
        monkeypatch.setattr(files, "UNSIGNED_SECONDS", 0.1)
    with files.locked(path):
        files.write_text(path, "new")
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_that_takes_no_lock_is_reported_by_the_users_file(path, monkeypatch):
    def refuse(lock, *_, **__):
        raise PermissionError(13, "Permission denied", lock.lock_file)

    monkeypatch.setattr("filelock.SoftFileLease.acquire", refuse)
    said = r"Cannot save \S+game.json: Permission denied\.$"
    with pytest.raises(PermissionError, match=said), files.locked(path):
        pass
