import json
from copy import deepcopy

import pytest

import monojr_widget as mj
from tests.positions import JUNIOR_TOML, at_table, play, reopened, saved


@pytest.fixture(scope="module")
def good():
    game = at_table(owners={31: 1})
    play(game, 1, "draw booth-red", "booth 18", 2)
    return saved(game)


def changed(record, path, value):
    """A copy with one value replaced, or removed if `value` is `...`."""
    place = copy = deepcopy(record)
    for key in path[:-1]:
        place = place[key]
    if value is ...:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return json.dumps(copy).encode()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a saved game"),
        (b"[1, 2]", "not a saved game"),
        (b'{"cells": [], "nbformat": 4}', "not a saved game"),
        (JUNIOR_TOML.read_bytes(), "not a saved game"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (b"[" * 200_000, "nested too deeply"),
    ],
    ids=["empty", "list", "notebook", "edition", "picture", "nested"],
)
def test_another_kind_of_file_is_refused_by_name(content, reason):
    with pytest.raises(mj.RecordError, match=f"game.json: .*{reason}"):
        reopened(content)


@pytest.mark.parametrize("kept", [0.1, 0.5, 0.99])
def test_a_record_that_was_cut_short_says_so(good, kept):
    with pytest.raises(mj.RecordError, match=r"damaged or cut short \(line \d+"):
        reopened(good[: int(len(good) * kept)])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["version"], 4, "newer release .*Upgrade"),
        (["named_after"], ["pawn"], "named_after must list"),
        (["named_after"], ["pawn", "frog"], "named_after must list"),
        (["rules"], 999, "newer release .*Upgrade"),
        (["edition", "format"], 2, "newer than this release"),
        (["edition"], "junior", "the whole edition"),
        (["edition", "salary"], -1, "edition: salary must be"),
        (["seed"], ..., 'has no "seed"'),
        (["seed"], None, "seed must be"),
        (["players", 0, "strategy"], "os.system", "Use one of: normal, hint, random"),
        (["cursor"], 9, "cursor must be the id"),
        (["nodes", 3, "move"], "booth 14", "node 3: Cannot play 'booth 14'.* colour"),
        (["nodes", 1, "move"], "roll 2", "node 2: Cannot play 'draw booth-red'"),
        (["nodes", 4, "move"], "roll 7", "node 4: .*from 1 to 6"),
        (["nodes", 4, "move"], "roll", "node 4: .*does not say what came up"),
        (["nodes", 4, "seat"], 0, "node 4: .*It is Player 2 who must roll"),
        (["nodes", 2, "parent"], 4, "node 2: parent must be the id of an earlier node"),
        (["nodes", 2], ..., "node 3: parent must be"),
        (["nodes", 4, "id"], 1, "node 1: an earlier node has the same id"),
        (["nodes", 4], {"id": 4, "parent": 0, "seat": 0, "move": "roll 1"}, "repeats node 1"),
        (["nodes", 4, "note"], 7, "node 4: A note is text"),
    ],
)
def test_a_fault_is_named_with_its_place(good, path, value, message):
    with pytest.raises(mj.RecordError, match=f"game.json: .*{message}"):
        reopened(changed(json.loads(good), path, value))


def places(value, path=()):
    """Every place in a record; of a list, only the first three."""
    keys = value if isinstance(value, dict) else range(len(value[:3]))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], dict | list):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("junk", [-1, 1.5, 10**40, "", [[]], {"x": None}], ids=repr)
def test_junk_in_any_place_is_a_record_error_and_never_a_crash(good, junk):
    record = json.loads(good)
    for path in places(record):
        with pytest.raises(mj.RecordError):
            reopened(changed(record, path, junk))


def test_a_missing_file_is_the_usual_error(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"missing\.json"):
        mj.load(tmp_path / "missing.json")
