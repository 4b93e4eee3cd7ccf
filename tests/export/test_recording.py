"""An exported page holds just what the live panels would answer."""

import gzip
import json
import re
from base64 import b64decode

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds import walk
from monojr_widget.export.packing import Packer
from tests.positions import at_table, play
from tests.trading import start
from tests.widget.browserless import ROLL, ask


def unpack(text):
    """As js/src/page/unpack.ts does."""
    values = []
    for entry in json.loads(gzip.decompress(b64decode(text))):
        if isinstance(entry, list):
            shape, parts = entry[0], [values[place] for place in entry[1:]]
            values.append(parts if shape < 0 else dict(zip(values[shape], parts, strict=True)))
        elif isinstance(entry, float) and entry.is_integer():  # JavaScript has one kind of number
            values.append(int(entry))
        else:
            values.append(entry)
    return values[-1]


def exported(game, folder):
    game.export_html(folder / "game.html")
    text = re.search(r'id="recording">([^<]+)', (folder / "game.html").read_text("utf-8"))[1]
    return dict(unpack(text)["nodes"])


def live(game, topic, form):
    """With floats to as many digits as a page keeps."""
    text = json.dumps(ask(game, topic, form))
    return json.loads(text, parse_float=lambda digits: float(f"{float(digits):.12g}"))


def test_parts_that_python_calls_equal_are_kept_apart():
    packer = Packer()
    parts = [[1, 0], [True, False], {"a": 1, "b": 2}, {"b": 2, "a": 1}, "1", None, [], {}]
    packed = packer.finish([parts, packer.add(parts), [parts * 100]])
    assert json.dumps(unpack(packed)) == json.dumps([parts, parts, [parts * 100]])


@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_each_position_has_the_odds_workings_and_money_of_the_live_tabs(edition, tmp_path):
    game = mj.Game(edition, [mj.Bot()] * 3, seed=2)
    game.advance(turns=12)
    entries = exported(game, tmp_path)
    assert all(sum(bool(entry[tab]) for entry in entries.values()) > 9 for tab in ("odds", "money"))
    for node, entry in entries.items():
        game.goto(node)
        if entry["money"]:
            assert entry["money"] == [live(game, "money", {"worth": w}) for w in (False, True)]
        for visits, odds in zip((False, True), entry["odds"], strict=False):
            assert odds["heat"] == live(game, "odds", ROLL | {"visits": visits})["heat"]
            for square, added in odds["why"]:
                answer = live(game, "odds", ROLL | {"visits": visits, "square": square})
                assert answer["blocks"] == [*added, *odds["blocks"]]


def test_a_page_has_both_chances_of_a_square_that_sends_the_pawn_on(tmp_path):
    ending, landing = exported(start(squares=[25, 0]), tmp_path)[0]["odds"]
    for odds, in_all in [(ending, "No roll or card ends there."), (landing, "4/36 = 1/9 ≈ 11.1%")]:
        chances, working = dict(odds["why"])[30]
        assert [value for _, value in chances["facts"]] == ["0", "4/36 = 1/9 ≈ 11.1%"]
        assert working["sum"] == in_all


def test_a_page_gives_no_expected_gains_past_a_large_remainder(tmp_path, monkeypatch):
    monkeypatch.setattr(walk, "DEEPEST", 1)  # so no card is followed
    game = at_table()
    play(game, 2)
    for answer in exported(game, tmp_path)[game.node]["money"]:
        assert "too many ways" in str(answer)
        assert "better than the odds" not in str(answer)
