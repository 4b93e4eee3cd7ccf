import codecs
from fractions import Fraction

import numpy as np
import pytest

import monojr_widget as mj
from tests.positions import JUNIOR_TOML, at_table, play

TEXT = JUNIOR_TOML.read_text(encoding="utf-8").replace('"Junior"', '"Fête à 2 €"')
WINDOWS = TEXT.replace("\n", "\r\n")
SAVED_AS = {
    "UTF-8 with a mark": TEXT.encode("utf-8-sig"),
    "CRLF": WINDOWS.encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "UTF-16": codecs.BOM_UTF16_LE + WINDOWS.encode("utf-16-le"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "no last newline": TEXT.rstrip().encode(),
}


def read(path, content):
    path.write_bytes(content)
    return mj.edition(path)


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_loads_however_an_editor_saved_it(tmp_path, content):
    edition = read(tmp_path / "saved.toml", content)
    assert edition.name == "Fête à 2 €"
    assert edition == read(tmp_path / "plain.toml", TEXT.encode())


def test_a_changed_copy_plays_by_its_changes_and_is_read_afresh(tmp_path):
    path = tmp_path / "ours.toml"
    for fee in (7, 9):
        changed = TEXT.replace('"Fireworks", amount = 2', f'"Fireworks", amount = {fee}')
        path.write_bytes(changed.encode())
        assert play(at_table(str(path), squares=[7, 0]), 1).cash == (31 - fee, 31)


def test_an_edition_with_no_name_takes_its_files(tmp_path):
    nameless = TEXT.replace('name = "Fête à 2 €"', "")
    assert read(tmp_path / "class-4b.toml", nameless.encode()).name == "class-4b"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "game is missing"),
        (b"PK\x03\x04\x00\x00", "Save it as plain text"),
        (b"#" * 1_000_001, "limit of 1 MB"),
        (b"squares = " + b"[" * 5_000, "nested too deeply"),
    ],
    ids=["empty", "word processor", "huge", "nested"],
)
def test_a_file_that_is_no_edition_is_refused(tmp_path, content, reason):
    with pytest.raises(mj.EditionError, match=f"ours.toml: .*{reason}"):
        read(tmp_path / "ours.toml", content)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(mj.EditionError, match="cannot be read"):
        mj.edition(tmp_path)


@pytest.mark.parametrize("name", ["juniour", "missing.toml", "~missing.toml"])
def test_an_unknown_name_lists_the_built_in_editions(name):
    with pytest.raises(
        mj.EditionError, match=r"no edition or file .*junior, junior-2013, junior-1990"
    ):
        mj.edition(name)


def test_options_add_up_and_leave_the_original_alone():
    generous = mj.edition("junior", salary=3)
    both = mj.edition(generous, pot=True)
    assert (both.options["salary"], both.options["pot"]) == (3, True)
    assert generous.options["pot"] is False
    assert mj.edition("junior").options["salary"] == 2


@pytest.mark.parametrize(
    "weights",
    [
        [0.1, 0.1, 0.1, 0.1, 0.1, 0.5],
        [Fraction(1, 10)] * 5 + [Fraction(1, 2)],
        [1 / 3] * 5 + [5 / 3],
        np.array([1, 1, 1, 1, 1, 5]),
        np.array([0.1, 0.1, 0.1, 0.1, 0.1, 0.5]),
    ],
)
def test_weights_become_whole_numbers_in_the_same_proportions(weights):
    assert mj.edition("junior", weights=weights).options["weights"] == (1, 1, 1, 1, 1, 5)


def test_a_file_that_is_not_unicode_is_refused_and_not_guessed_at(tmp_path):
    with pytest.raises(mj.EditionError, match="Save it as plain text in UTF-8"):
        read(tmp_path / "saved.toml", WINDOWS.encode("cp1252"))
