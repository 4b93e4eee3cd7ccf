import gzip
import re
from base64 import b64decode
from xml.etree import ElementTree

import nbformat
import pytest
from nbconvert import HTMLExporter

import monojr_widget as mj
from monojr_widget.export import page
from tests.positions import odd_boards, play, saved
from tests.widget.browserless import ask


@pytest.fixture
def game():
    game = mj.Game("junior", ["Zoë", "Benedict"], dice="table", first=0)
    play(game, 2, 3)
    game.note("Benedict, not Zoë's rival Benedictine")
    game.goto(1)
    game.question("Will Zoë win?")
    game.what_if("roll 2")
    return game


def test_exporting_changes_nothing_and_the_page_names_no_address(game, tmp_path):
    before = saved(game)
    game.export_html(tmp_path / "game.html")
    html = (tmp_path / "game.html").read_text(encoding="utf-8")
    assert saved(game) == before
    assert "default-src 'none'" in html
    assert set(re.findall(r"https?://([^/]+)", html)) == {"www.w3.org"}


@pytest.mark.parametrize(("names", "second"), [(False, "Player 2"), (["A", "B"], "B")])
def test_names_are_replaced_in_notes_and_questions_too(game, tmp_path, names, second):
    game.export_html(tmp_path / "game.html", names=names)
    html = (tmp_path / "game.html").read_text(encoding="utf-8")
    before, zipped, after = re.split(r'id="recording">([^<]+)', html)
    html = before + gzip.decompress(b64decode(zipped)).decode() + after
    assert not re.search(r"Zoë|Benedict\b", html)
    assert f"{second}, not" in html
    assert "Benedictine" in html


def test_only_whole_names_as_written_are_replaced_and_the_file_has_another_name():
    game = mj.Game("junior", ["Will", "Ren"], first=0)
    game.note("He will pay Will's rent to René, or to Renは")
    named, nameless = (ask(game, "file", kind) for kind in ("page", "nameless"))
    assert "He will pay Player 1&#x27;s rent to René, or to Player 2は" in nameless["text"]
    assert (named["name"], nameless["name"]) == ("game.html", "game-without-names.html")


def test_a_what_ifs_review_is_not_exported_as_the_games(game, tmp_path):
    def exported():
        game.export_html(tmp_path / "game.html")
        zipped = re.search(r'id="recording">([^<]+)', (tmp_path / "game.html").read_text("utf-8"))
        return gzip.decompress(b64decode(zipped[1])).decode()

    game.review(games=100)
    assert "Who was winning?" not in exported()
    game.goto(2)
    game.review(games=100)
    assert "This review is of the line “As played”." in exported()


def test_wrong_names_and_too_long_a_game_are_refused(game, tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="list 2 names"):
        game.export_html(tmp_path / "game.html", names=["A"])
    monkeypatch.setattr(page, "MAX_MOVES", 2)
    with pytest.raises(ValueError, match="at most 2 moves"):
        game.export_html(tmp_path / "game.html")
    assert list(tmp_path.iterdir()) == []


def test_a_transcript_has_each_variation_after_the_move_that_it_replaces(game):
    assert game.transcript().splitlines() == [
        "Junior: Zoë and Benedict",
        "",
        "      The start.  $31 $31",
        "   1  Zoë rolls 2. Zoë pays $1 to put up a booth on Penny Arcade.  $30 $31",
        "      > Question: Will Zoë win?",
        "   2  Benedict rolls 3. Benedict pays $1 to put up a booth on Sweet Treats Snack Shack.  $30 $30",  # noqa: E501
        "      > Benedict, not Zoë's rival Benedictine",
        "          [What if Benedict rolls 2?]",
        "   2      Benedict rolls 2. Zoë owns Penny Arcade, so Benedict pays $1.  $31 $30",
    ]


def test_nbconvert_shows_a_still_board_and_a_summary(game):
    data, _ = game._repr_mimebundle_()
    cell = nbformat.v4.new_code_cell("game", outputs=[nbformat.v4.new_output("display_data", data)])
    html, _ = HTMLExporter().from_notebook_node(nbformat.v4.new_notebook(cells=[cell]))
    assert "data:image/svg+xml;base64" in html
    assert "Zoë: $31, on 2 (Penny Arcade), owns 2" in html


@pytest.mark.parametrize("edition", ["park", "eight-squares", *odd_boards()])
def test_the_still_board_is_sound_svg_with_every_square(edition):
    edition = mj.edition(odd_boards().get(edition, edition))
    html = mj.Game(edition)._repr_mimebundle_()[0]["text/html"]
    svg = ElementTree.fromstring(b64decode(re.search('base64,([^"]+)', html)[1]))
    places = {cell.get("transform") for cell in svg.findall("{*}g")}
    assert len(places) == len(edition._edition.squares)
