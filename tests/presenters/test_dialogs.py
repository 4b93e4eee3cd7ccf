import pytest

import monojr_widget as mj
from tests.positions import saved
from tests.widget.browserless import ask, send

NOTHING = {"deeds": [], "cash": 0, "cards": 0}


def table(players=("Ana", "Ben", "Cleo"), options=None, **start):
    edition = mj.edition("classic", **options or {})
    return mj.Game(edition, players, dice="table", first=0, start=start)


def test_several_houses_are_planned_evenly_as_far_as_the_cash_goes():
    game = table(cash=[500, 450, 0], owners={16: 1, 18: 1, 19: 1})
    before = saved(game)
    (group,) = ask(game, "deeds", 1)["groups"]
    assert [(plan["levels"], plan["cost"]) for plan in group["plans"]] == [
        ([0, 0, 1], "$100"),
        ([0, 1, 1], "$200"),
        ([1, 1, 1], "$300"),
        ([1, 1, 2], "$400"),
    ]
    assert saved(game) == before
    send(game, "deal", [list(move) for move in group["plans"][-1]["moves"]])
    assert game.position.buildings == {16: 1, 18: 1, 19: 2}


def test_a_plan_stops_at_the_house_that_would_go_to_auction():
    game = table(options={"houses": 2}, owners={1: 0, 3: 0, 37: 1, 39: 1})
    assert [plan["auction"] for plan in ask(game, "deeds", 0)["groups"][0]["plans"]] == [True]


def test_a_trade_is_put_in_words_with_the_interest_that_it_brings():
    game = table(owners={39: 0, 5: 2}, mortgaged=[39])
    sides = [NOTHING | {"deeds": [39]}, NOTHING | {"deeds": [5], "cash": 40}]
    answer = ask(game, "trade", {"seats": [0, 2], "sides": sides})
    assert (answer["move"], answer["refusal"]) == ("offer to=2 give=39 take=5,$40", None)
    assert answer["summary"] == (
        "Ana gives Boardwalk. Cleo gives Reading Railroad and $40. "
        "Cleo also owes $20 on the mortgages."
    )


def test_each_sides_deeds_come_by_group_as_they_would_stand_after_the_trade():
    game = table(owners={16: 0, 18: 0, 12: 0, 5: 0, 19: 1, 37: 1, 39: 1, 28: 1}, mortgaged=[5])
    sides = [NOTHING | {"deeds": [12]}, NOTHING | {"deeds": [19, 39]}]
    answer = ask(game, "trade", {"seats": [0, 1], "sides": sides})
    anas, bens = (each["groups"] for each in answer["holdings"])
    assert [(group["held"], group["size"], group["change"]) for group in anas + bens] == [
        *((3, 3, "made"), (1, 4, None), (0, 2, None)),
        *((0, 3, None), (1, 2, "broken"), (2, 2, "made")),
    ]
    assert [tuple(deed.values()) for group in anas + bens for deed in group["deeds"]] == [
        (16, "$180", "$28", "up", "$90"),
        (18, "$180", "$28", "up", "$90"),
        (5, "$200", "$0", None, "$100"),
        (12, "$150", "10 \N{MULTIPLICATION SIGN} throw", "up", "$75"),
        (19, "$200", "$32", "up", "$100"),
        (37, "$350", "$35", "down", "$175"),
        (39, "$400", "$50", "down", "$200"),
        (28, "$150", "10 \N{MULTIPLICATION SIGN} throw", "up", "$75"),
    ]
    assert answer["changes"] == [
        [16, "Ana gets all the orange lots."],
        [37, "Ben no longer has all the dark blue lots."],
        [12, "Ben gets all the utilities."],
    ]
    game.play(answer["move"])
    waiting = ask(game, "trade")
    for part in ("summary", "holdings", "changes"):
        assert waiting[part] == answer[part]


def test_a_shouted_auction_is_one_bid_and_the_others_passes():
    game = table()
    game.roll(1, 2)
    game.play("decline")
    assert ask(game, "sale", {"winner": 1, "price": 90})["moves"] == [
        [0, "pass"],
        [1, "bid 90"],
        [2, "pass"],
    ]
    assert ask(game, "sale", {"winner": 1, "price": 9_000})["refusal"] == "Ben has only $1,500."


def test_nobody_shouts_for_a_bot():
    game = table(["Ana", mj.Bot()])
    game.roll(1, 2)
    game.play("decline")
    assert not game.widget._frame["prompt"]["auction"]["canBeAloud"]


def test_only_the_person_asked_may_deal_in_mid_turn():
    game = table(["Ana", "Ben", mj.Bot()])
    assert game.widget._frame["dealing"]["dealers"] == [0, 1]
    game.roll(1, 2)
    assert game.widget._frame["dealing"]["dealers"] == [0]


@pytest.mark.parametrize(
    ("action", "value"),
    [
        ("ask", None),
        ("ask", {"topic": "safe"}),
        ("ask", {"topic": "deeds", "form": 7}),
        ("ask", {"topic": "trade", "form": {"seats": [0, 1], "sides": [NOTHING]}}),
        ("ask", {"topic": "trade", "form": {"seats": [0, 1], "sides": [NOTHING, {"deeds": [40]}]}}),
        ("ask", {"topic": "sale", "form": {"winner": 0, "price": "all"}}),
        ("deal", ["build 39"]),
        ("deal", [[9, "build 39"]]),
        ("clock", "soon"),
    ],
)
def test_a_bad_form_gets_a_plain_error_and_changes_nothing(action, value):
    game = table()
    before = saved(game)
    error = send(game, action, value)["error"]
    assert error.endswith(".")
    assert saved(game) == before
