"""A learner never reads a move's code, a card's id, a seat's number or an argument's name."""

import json
import random
import re
from base64 import b64encode

import pytest

import monojr_widget as mj
from monojr_widget.core.moves import Refusal, Verb, simple
from monojr_widget.editions.loader import load_edition
from monojr_widget.play.moves.refusals import REASONS
from monojr_widget.view.text.moves import in_words
from monojr_widget.view.text.wording import Wording
from tests.positions import saved
from tests.widget.browserless import ROLL, ask, send

CODE = re.compile(
    r"\b(roll|booth|bid|build|sell|mortgage|redeem) \d(?! (or|and|to) )"  # a move
    r"|\b(to|booth|back|next|go-to|collect|pay)-\w|\b(to|give|take)="  # a card, or an offer
    r"|\b[Ss]eat \d|\w_\w|\w=|\w\[\d|\[\d+,|\w\(\)|\bmj\.|Legal now|Cannot play|\bNone\b"
    r"|(^| )'[a-z ]+'"
)
# These are sent back to Python, name a drawing or choose a layout. They are never shown.
UNSEEN = {"move", "moves", "kind", "type", "picture", "mood", "code", "draft", "backup", "bot"}
TOPICS = {
    "odds": ROLL | {"until": "turn", "square": 7},
    "simulate": {"question": "wins", "count": 2, "square": None},
    "money": {"worth": True},
    "payments": 500,
    **dict.fromkeys(["position", "instead", "compare"]),
}


def shown(value, key=""):
    if isinstance(value, dict):
        for name, part in value.items():
            yield from shown(part, name)
    elif isinstance(value, list | tuple):
        for part in value:
            if key != "moves" or isinstance(part, dict):
                yield from shown(part, key if key != "moves" else "")
    elif isinstance(value, str) and key not in UNSEEN:
        yield value


def assert_plain(value):
    assert [text for text in shown(value) if CODE.search(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "Ben's draw to-0",
        "'booth 18' no longer fits",
        "Legal now: bid 100, pass",
        "Seat 1 is jailed, so squares[1] must be 10",
        "What if roll 3?",
        "play 'reshuffle' first",
        'out_when="cannot-pay"',
    ],
)
def test_the_check_knows_a_code_when_it_sees_one(text):
    with pytest.raises(AssertionError):
        assert_plain({"blocks": [{"text": text}]})


def test_every_refusal():
    assert_plain([re.sub(r"{\w+}", "Ana", reason) for reason in REASONS.values()])


def test_every_kind_of_move_has_words():
    wording = Wording(load_edition("classic"), ["Ana", "Ben"])
    said = {in_words(wording, simple(verb, 0, 1), 3) for verb in Verb}
    assert len(said) == len(Verb)
    assert_plain(list(said))


@pytest.mark.parametrize("edition", ["junior", "junior-1990", "classic", "park"])
def test_all_that_random_presses_bring_to_the_screen(edition):
    pick, game = random.Random(edition), mj.Game(edition, ["Ana", "Ben", mj.Bot()], dice="table")
    dice, tried = game._live.match.setup.edition.board.dice.count, ["roll"]
    for press in range(160):
        roll = "roll " + " ".join(str(pick.randint(1, 6)) for _ in range(dice))
        legal = [roll if move == "roll" else move for move in game.moves() if move != "time"]
        tried += legal
        action, value = pick.choices(
            [
                ("bot", None)
                if game.widget._frame["bot"]
                else ("play", pick.choice(legal or tried)),
                (pick.choice(["play", "correct", "whatIf"]), pick.choice([roll, *tried[1:]])),
                ("fix", pick.choice(["add", "remove", "carry on", "stop"])),
                ("seek", max(0, game.widget._frame["depth"] - 2)),
            ],
            [14, 5, 1, 1],
        )[0]
        assert_plain([send(game, action, value), game.widget._frame])
        if press % 20 == 19:
            for topic, form in TOPICS.items():
                assert_plain(send(game, "ask", {"topic": topic, "form": form}))
                if topic not in ("instead", "compare"):
                    assert_plain(ask(game, topic, form))


@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_a_review(edition):
    game = mj.Game(mj.edition(edition, rounds=6), [mj.Bot("Ana", "random"), mj.Bot()], seed=3)
    game.advance()
    game.review(games=400)
    assert_plain(ask(game, "review", {"run": False}))


@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_any_position_that_can_be_tapped_out(edition):
    pick, game, refusals = random.Random(1), mj.Game(edition, ["Ana", "Ben"]), set()
    size = len(game.widget._board["squares"])
    for _ in range(300):
        lots = pick.sample([1, 3, 5, pick.randrange(size)], pick.randrange(4))
        start = {"cash": [9, pick.choice([0, 9])], "owners": dict.fromkeys(lots, pick.randrange(2))}
        if edition == "classic":
            start |= {
                "squares": [0, pick.choice([0, 10])],
                "buildings": {n: pick.randrange(3) for n in pick.sample([1, 3, 5], 1)},
                "mortgaged": pick.sample([1, 3], pick.randrange(2)),
                "jailed": pick.choice([{}, {1: 0}]),
                "bail_cards": {0: pick.choice([1, 3])},
            }
        draft = json.loads(json.dumps({"start": start, "first": 0}))
        refusals.add(ask(game, "position", draft)["refusal"])
    assert len(refusals) > 5
    assert_plain(list(refusals))


def test_house_rules_that_do_not_go_together():
    players = [{"name": name, "kind": "person"} for name in "AB"]
    options = {"sides": 1, "doubles_to_jail": 0}
    form = {"edition": "classic", "options": options, "players": players, "dice": "table"}
    error = send(mj.Game(), "new", form)["error"]
    assert error.startswith("Doubles to jail: these dice always show a double")


def test_a_saved_game_with_an_illegal_move():
    game = mj.Game(first=0)
    game.roll(2)
    damaged = saved(game).replace(b"roll 2", b"booth 2")
    error = send(game, "open", b64encode(damaged).decode())["error"]
    assert error == "That file cannot be opened: node 1: Player 1 must roll first."


def test_a_refusal_reaches_the_screen_whole_however_it_is_worded(monkeypatch):
    reworded = "Cannot play 'that'. Legal now: nothing."
    monkeypatch.setitem(REASONS, Refusal.NOT_NOW, reworded)
    game = mj.Game(first=0)
    game.roll(2)
    damaged = saved(game).replace(b"roll 2", b"booth 2")
    assert send(game, "open", b64encode(damaged).decode())["error"].endswith(f"1: {reworded}")
