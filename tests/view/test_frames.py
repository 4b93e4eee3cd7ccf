import json
import random

import pytest

import monojr_widget as mj
from monojr_widget.view.game.wallet import fewest_notes, wallet
from tests.positions import at_table, odd_boards, play
from tests.widget.browserless import send

NOTES = {1: 5, 2: 4, 3: 3, 4: 1, 5: 1}
EDITIONS = {
    "junior": mj.edition("junior"),
    "claim": mj.edition("junior-1990", collect="claim", ending="last-standing", start_cash=12),
    "park": mj.edition("park", start_cash=4_000),
    **odd_boards(),
}


def offered(prompt):
    raises = prompt.get("auction", {}).get("raises", [])
    controls = (*prompt.get("squares", []), *prompt["buttons"], *prompt.get("ways", []), *raises)
    return {each["move"] for each in controls if not each["refusal"]}


def in_the_dialog(game):
    if not game.widget._frame["dealing"]:
        return set()
    groups = send(game, "ask", {"topic": "deeds", "form": game.position.actor})["answer"]["groups"]
    controls = (each for group in groups for lot in group["lots"] for each in lot["moves"])
    return {each["move"] for each in controls if not each["refusal"]}


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_animation_ends_on_the_real_position_and_offers_exactly_the_legal_moves(edition):
    game, choose = mj.Game(EDITIONS[edition], 3, seed=5), random.Random(5).choice
    widget = game.widget
    for _ in range(200):
        if not game.moves():
            break
        assert offered(widget._frame["prompt"]) | in_the_dialog(game) == set(game.moves())
        game.play(choose(game.moves()))
        frame = json.loads(json.dumps(widget._frame))
        assert all(move["text"] for move in frame["moves"])
        for key in ("players", "owners", "pot", "faces", "card"):
            assert frame["keyframes"][-1]["scene"][key] == frame["scene"][key]
        assert [player["cash"] for player in frame["scene"]["players"]] == [
            f"{'¥' if edition == 'park' else '$'}{cash:,}" for cash in game.position.cash
        ]


@pytest.mark.parametrize("edition", ["classic", "park"])
def test_through_a_whole_trading_game_every_move_has_words_and_ends_on_the_real_position(edition):
    styles = ["trader", "builder", "cautious", "trader"]
    short_of_houses = mj.edition(edition, houses=12, rounds=60)
    game = mj.Game(short_of_houses, [mj.Bot("Bot", style) for style in styles], seed=2)
    while game.position.actor is not None:
        assert send(game, "bot")["error"] is None
        frame = game.widget._frame
        assert frame["problem"] is None
        assert frame["moves"][-1]["text"]
        last, real = dict(frame["keyframes"][-1]["scene"]), frame["scene"]
        assert last | {key: real[key] for key in ("turn", "sign", "mood", "opening")} == real


def test_a_pawn_hops_square_by_square_and_notes_fly_from_payer_to_payee():
    game = at_table(squares=[30, 0], owners={2: 1, 3: 1})
    widget = game.widget
    play(game, 4)
    keyframes = [
        {k: v for k, v in keyframe.items() if k not in ("scene", "amount", "sums")}
        for keyframe in widget._frame["keyframes"]
    ]
    assert keyframes == [
        {"kind": "roll"},
        {"kind": "hop", "seat": 0, "path": [31, 0, 1, 2]},
        {"kind": "pay", "payer": "bank", "payee": 0, "notes": [2]},
        {"kind": "say"},
        {"kind": "pay", "payer": 0, "payee": 1, "notes": [2]},
    ]


def test_the_opening_shows_each_roll_and_after_a_tie_only_those_who_tied():
    game = mj.Game("junior", 3, dice="table")
    widget, shown = game.widget, []
    for face in (5, 2, 5, 1, 4):
        game.roll(face)
        shown.append(dict(widget._frame["keyframes"][-1]["scene"]["opening"]))
    assert shown[1:] == [
        {0: [5], 1: [2], 2: []},
        {0: [5], 1: [2], 2: [5]},
        {0: [1], 2: []},
        {0: [1], 2: [4]},
    ]
    assert widget._frame["scene"]["opening"] is None


def test_going_back_or_leaping_ahead_is_not_animated():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
    widget = game.widget
    game.advance(turns=20)
    assert widget._frame["keyframes"] == []
    game.back()
    assert widget._frame["keyframes"] == []
    game.forward()
    assert widget._frame["keyframes"]


def test_a_square_that_cannot_be_chosen_says_why():
    game = at_table("junior", ["Ana", "Ben"], owners={18: 0, 19: 1})
    play(game, 1, "draw booth-red")
    squares = game.widget._frame["prompt"]["squares"]
    assert [(each["square"], each["move"], each["refusal"]) for each in squares] == [
        (18, "booth 18", "Ana already has a booth there."),
        (19, "booth 19", None),
    ]


def test_a_frame_is_no_larger_late_in_a_long_game():
    game = mj.Game(mj.edition("junior", start_cash=100_000), [mj.Bot()] * 4, seed=1)
    game.advance(turns=100)
    early = len(json.dumps(game.widget._frame))
    game.advance(turns=3_000)
    assert len(json.dumps(game.widget._frame)) < 1.3 * early


def test_a_wallet_starts_with_the_notes_in_the_box():
    assert wallet(NOTES, 31) == NOTES


@pytest.mark.parametrize("banknotes", [NOTES, {10: 5, 50: 5, 500: 2}])
def test_a_wallet_always_adds_up(banknotes):
    for cash in range(1_500):
        for notes in (wallet(banknotes, cash), fewest_notes(banknotes, cash)):
            assert sum(value * count for value, count in notes.items()) == cash
            assert all(count > 0 for count in notes.values())
