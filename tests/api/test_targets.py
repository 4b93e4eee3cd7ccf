"""What saving and exporting refuse to write over."""

import errno
import os

import pytest

import monojr_widget as mj

WRITERS = {
    "save": lambda path: mj.Game().save(path),
    "export_html": lambda path: mj.Game().export_html(path),
    "to_csv": lambda path: mj.Game().ledger().to_csv(path),
}
each_writer = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)


def assert_refused(write, path, error, why):
    before = path.read_bytes()
    with pytest.raises(error, match=f"{path.name}.* {why}"):
        write(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@each_writer
def test_a_read_only_file(write, tmp_path):
    (path := tmp_path / "kept").write_text("mine")
    path.chmod(0o444)
    assert_refused(write, path, PermissionError, "read-only")


@each_writer
@pytest.mark.parametrize(("name", "text"), [("a.ipynb", ""), ("a.json", '{"nbformat": 4}')])
def test_a_notebook(write, name, text, tmp_path):
    (path := tmp_path / name).write_text(text)
    assert_refused(write, path, FileExistsError, "a notebook")


@each_writer
def test_a_quiz(write, tmp_path):
    mj.quiz("two-dice", "Ana", autosave=(path := tmp_path / "work.json"))
    assert_refused(write, path, FileExistsError, "a quiz")


@each_writer
def test_a_dice_lab(write, tmp_path):
    mj.dice(autosave=(path := tmp_path / "work.json")).roll(3)
    assert_refused(write, path, FileExistsError, "a dice lab")


@each_writer
@pytest.mark.parametrize(("name", "kind"), [("a.toml", "an edition"), ("a.XLSX", "a workbook")])
def test_a_kind_of_file_that_is_only_ever_read(write, name, kind, tmp_path):
    (path := tmp_path / name).write_text("mine")
    assert_refused(write, path, FileExistsError, kind)


@pytest.mark.parametrize("writer", ["export_html", "to_csv"])
def test_a_saved_game(writer, tmp_path):
    mj.Game().save(path := tmp_path / "game.json")
    assert_refused(WRITERS[writer], path, FileExistsError, "a saved game")


@each_writer
def test_its_own_earlier_file_is_replaced(write, tmp_path):
    write(path := tmp_path / "again")
    first = path.stat().st_ino
    write(path)
    assert path.stat().st_ino != first


@each_writer
def test_a_failure_names_the_users_file_and_no_draft(write, tmp_path, monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device", ".1234.tmp")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"Cannot save \S+mine: No space left on device\.$"):
        write(tmp_path / "mine")
