"""Every message that a page sends, with each of its parts spoiled in turn."""

import json
from base64 import b64encode

import pytest

import monojr_widget as mj
from monojr_widget.play.records.writing import to_text
from monojr_widget.presenters.game.actions import ACTIONS
from monojr_widget.presenters.game.topics import PANELS
from monojr_widget.view.game_view import GAME_VIEWS
from tests.positions import saved
from tests.widget.browserless import send

JUNK = [None, True, -1, 10**30, 1.5, "", "x" * 9_000, "\0\ud800", [], [[]], {}, {"x": 1}]
NEVER_RIGHT = [1.5, [[]], {"x": 1}]
START = {"cash": [900, 900], "squares": [0, 0], "owners": {"1": 0, "3": 0, "5": 1}}
SIDES = [{"deeds": [1], "cash": 0, "cards": 0}, {"deeds": [], "cash": 5, "cards": 0}]
PLAYERS = [{"name": "Ana", "kind": "person"}, {"name": "Ben", "kind": "person"}]
NOTE = {"note": "Hm.", "mark": "!", "question": "Why?", "highlights": [1], "arrows": [[1, 2]]}
VALUES = {
    "play": "roll 1 2",
    "deal": [[0, "build 1"], [0, "build 3"]],
    "clock": {"minutes": 5, "now": 0},
    "fix": "remove",
    "seek": 0,
    "goto": 1,
    "jump": {"to": "turn", "limit": 0},
    "annotate": {"node": 1, "changes": NOTE},
    "delete": 1,
    "whatIf": "roll 1 3",
    "correct": "roll 1 3",
    "sample": 0,
    "earlier": 0,
    "resumeClock": 0,
    "dealing": True,
    "new": {"edition": "junior", "options": {"start_cash": 9}, "players": PLAYERS, "dice": "table"},
    "piece": {"seat": 0, "piece": 1},
    "start": {"start": START, "first": 0},
    "open": b64encode(saved(mj.Game(seed=1))).decode(),
    **dict.fromkeys(["time", "end", "bot", "promote", "undo", "redo", "again", "ours"]),
    "latest": None,
}
FORMS = {
    "odds": {
        "until": "turn",
        "turns": 1,
        "policy": "buy",
        "visits": False,
        "square": 3,
        "others": [4],
        "guess": None,
    },
    "money": {"worth": True},
    "simulate": {"question": "roll", "count": 10, "square": 3},
    "review": {"run": False},
    "coach": {"guessFirst": True, "guess": "roll", "puzzle": 1},
    "moves": 5,
    "payments": 5,
    "position": {"start": START, "first": 0},
    "file": "ledger",
    "link": {"game": VALUES["new"] | {"seeded": True}, "young": True},
    "rules": {"edition": "junior", "options": {"start_cash": 9}},
    "share": None,
    "deeds": 0,
    "trade": {"seats": [0, 1], "sides": SIDES},
    "weigh": {"offer": "offer to=1 give=1", "seat": 0, "guessed": False},
    "sale": {"winner": 0, "price": 5},
    "backup": None,
    **dict.fromkeys(["faces", "winBar", "instead", "compare"]),
}
MESSAGES = {name: {"action": name, "value": value} for name, value in VALUES.items()} | {
    f"ask {topic}": {"action": "ask", "value": {"topic": topic, "form": form}}
    for topic, form in FORMS.items()
}


def in_a_variation():
    start = START | {"owners": {1: 0, 3: 0, 5: 1}}
    game = mj.Game(mj.edition("classic", rounds=3), 2, dice="table", seed=1, first=0, start=start)
    send(game, "again")  # so that there is an earlier game
    game.roll(1, 2)
    game.back()
    game.roll(4, 6)
    return game


def spoiled(value):
    """(the value with one part replaced, whether that can never be right)."""
    for junk in JUNK:
        if not (junk is True and isinstance(value, bool)):
            yield junk, junk in NEVER_RIGHT
    if isinstance(value, dict):
        yield value | {"unknown": 1}, True
        for name, part in value.items():
            yield {other: value[other] for other in value if other != name}, False
            yield from ((value | {name: bad}, wrong) for bad, wrong in spoiled(part))
    if isinstance(value, list):
        for n, part in enumerate(value):
            yield from (([*value[:n], bad, *value[n + 1 :]], wrong) for bad, wrong in spoiled(part))


def reply_to(widget, message):
    replies = []
    widget.send = replies.append
    widget._handle_custom_msg(message, [])
    (reply,) = replies
    json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()
    return reply


def assert_plain(error, message):
    """A refusal, and not a crash that was caught."""
    assert error, message
    assert "Error" not in error, message
    assert len(error) < 600, message


def everything(game):
    table = game._live
    return (
        to_text(table.match),
        table.revision,
        table.match.clock,
        table.match,
        list(table.earlier),
        table.simulated,
    )


def test_no_action_or_topic_is_left_out():
    dialogs = {dialog for view in GAME_VIEWS.values() for dialog in view.topics}
    assert (set(VALUES), set(FORMS)) == (set(ACTIONS), {*PANELS, *dialogs, "backup"})


@pytest.mark.parametrize("name", MESSAGES)
def test_a_spoiled_message_gets_a_plain_error_and_changes_nothing(name):
    game, message = in_a_variation(), MESSAGES[name]
    before = everything(game)
    for value, wrong in spoiled(message["value"]):
        sent = message | {"id": "x", "revision": game._live.revision, "value": value}
        error = reply_to(game.widget, sent)["error"]
        if error or wrong:
            assert_plain(error, sent)
        if error or message["action"] == "ask":
            assert everything(game) == before, sent
        before = everything(game)
    if message["value"] is not None:  # so each refusal was for the spoiled part
        assert send(in_a_variation(), **message)["error"] is None


def test_a_spoiled_envelope_gets_a_plain_error_and_changes_nothing():
    game = in_a_variation()
    before = everything(game)
    good = {"id": "x", "revision": game._live.revision, "action": "play", "value": "roll 1 2"}
    fields = [good | {key: junk} for key in ("revision", "action", "unknown") for junk in JUNK]
    for message in [*JUNK, *fields, {"view": 1, "shown": True}, {"view": "x"}]:
        assert_plain(reply_to(game.widget, message)["error"], message)
        assert everything(game) == before


@pytest.mark.parametrize("later", ["build 1", "build 5", "roll", "roll 1 2", "dance"])
def test_a_deal_whose_later_move_is_illegal_plays_none_of_its_moves(later):
    game = in_a_variation()
    before = everything(game)
    assert_plain(send(game, "deal", [[0, "build 1"], [0, later]])["error"], later)
    assert everything(game) == before


def short_game():
    game = mj.Game(mj.edition("junior", start_cash=2), 2, seed=1, first=0)
    game.advance(turns=1)
    return game


@pytest.mark.parametrize(
    ("result", "good"),
    [
        (lambda game: mj.chain("eight-squares"), 1),
        (lambda game: mj.simulate("junior", 2, games=3, seed=1), {"game": 1}),
        (lambda game: game.review(games=100, seed=1), {"node": 1}),
        (lambda game: game.goto(0) or game.what_if("roll 5"), None),
    ],
    ids=["chain", "runs", "review", "what if"],
)
def test_a_sheet_refuses_a_spoiled_choice_and_changes_nothing(result, good):
    game = short_game()
    shown = result(game)
    shown._repr_mimebundle_()
    sheet, before = shown._shown, everything(game)
    choices = [{"id": "x", "value": value} for value, _ in spoiled(good)]
    for message in [*JUNK, *choices, {"id": "x", "value": good, "unknown": 1}]:
        assert_plain(reply_to(sheet, message)["error"], message)
        assert everything(game) == before
    if good:
        assert reply_to(sheet, {"id": "x", "value": good})["error"] is None
