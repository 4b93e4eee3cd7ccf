import pytest

import monojr_widget as mj
from monojr_widget import cli


def test_it_copies_the_notebooks_and_editions_that_play(tmp_path):
    cli.main([str(tmp_path / "new" / "folder"), "--copy-only"])
    assert (tmp_path / "new/folder/play.ipynb").is_file()
    assert mj.edition(tmp_path / "new/folder/editions/junior.toml") == mj.edition("junior")


def test_it_never_overwrites_and_puts_back_what_is_missing(tmp_path):
    cli.main([str(tmp_path), "--copy-only"])
    (tmp_path / "play.ipynb").write_text("my work")
    (tmp_path / "editions/junior.toml").unlink()
    cli.main([str(tmp_path), "--copy-only"])
    assert (tmp_path / "play.ipynb").read_text() == "my work"
    assert (tmp_path / "editions/junior.toml").is_file()


def test_the_folder_is_in_the_current_one_unless_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli.main(["--copy-only"])
    assert (tmp_path / "monojr-notebooks/play.ipynb").is_file()


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(SystemExit, match=r"cannot write to .*file"):
        cli.main([str(tmp_path / "file"), "--copy-only"])
