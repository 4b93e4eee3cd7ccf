"""A board for someone who does not own the computer."""

import json
import re

import pytest

import monojr_widget as mj
from monojr_widget.presenters import guests
from monojr_widget.presenters.game.presenter import GamePresenter
from monojr_widget.presenters.replies import WENT_WRONG
from tests.presenters.test_malformed import FORMS, MESSAGES, START, everything

SEED = 8_123_456_789_012_345_678
REFUSED = {"new", "start", "open", "latest", "dealing"} | {
    f"ask {topic}" for topic in ("position", "file", "link", "rules", "share", "backup")
}


def seeded():
    start = START | {"owners": {1: 0, 3: 0, 5: 1}}
    game = mj.Game(
        mj.edition("classic", rounds=3), 2, dice="table", seed=SEED, first=0, start=start
    )
    game.roll(1, 2)
    game.back()
    game.roll(4, 6)
    return game


def all_sent(game, allowed, message):
    presenter = GamePresenter(game._live, allowed)
    sent = [presenter.update()]
    game._live.watchers.append(lambda: sent.append(presenter.update()))
    presenter.receive({"id": "x", "revision": game._live.revision, **message}, sent.append)
    return sent


@pytest.mark.parametrize("name", MESSAGES)
def test_only_the_owner_is_sent_the_seed(name):
    assert str(SEED) in json.dumps(all_sent(seeded(), None, MESSAGES[name]))
    game = seeded()
    before, sent = everything(game), all_sent(game, guests.GAME, MESSAGES[name])
    assert str(SEED) not in json.dumps(sent)
    assert (sent[-1]["error"] == guests.NOT_HERE) == (name in REFUSED)
    assert sent[-1]["error"] != WENT_WRONG
    if name in REFUSED:
        assert everything(game) == before


@pytest.mark.parametrize("topic", sorted(guests.GAME & FORMS.keys()))
def test_no_topic_knows_the_dice_to_come(topic, monkeypatch):
    """Simulations take their own dice from a hash of the seed, which is held still here."""
    monkeypatch.setattr("monojr_widget.simulation.series.game_key", lambda *_: 5)
    form = {"review": {"run": True}, "coach": {"guessFirst": False}}.get(topic, FORMS[topic])

    def answer(seed):
        start = START | {"owners": {1: 0, 3: 0, 5: 1}}
        game = mj.Game(mj.edition("classic", rounds=3), 2, seed=seed, first=0, start=start)
        game.roll(2, 4)
        presenter, replies = GamePresenter(game._live, guests.GAME), [{"more": True}]
        presenter.update()
        while replies[-1].get("more"):
            ask = {"id": "x", "action": "ask", "value": {"topic": topic, "form": form}}
            presenter.receive(ask, replies.append)
        answers = [reply["answer"] for reply in replies if reply.get("answer")]
        return answers[-1] if answers else replies[-1]["error"]

    assert answer(1) == answer(2)


def test_a_strategys_mistake_is_logged_and_its_code_is_not_sent(caplog):
    def broken(position, moves):
        raise ValueError("the teacher's own words")

    game = mj.Game("classic", [mj.Bot("Cat", broken), "Ana"], dice="table", first=0)
    game.roll(1, 2)
    sent = all_sent(game, guests.GAME, {"action": "bot"})
    assert sent[1]["frame"]["problem"] == "Cat's strategy has a mistake, so Cat cannot move."
    assert "own words" not in json.dumps(sent)
    assert "own words" in caplog.text


def sent_before_a_guess(ending, node, message):
    """The games differ only after a question, at node 1. Node 4 begins a variation."""
    game = mj.Game(mj.edition("junior", cards=False), 2, dice="table", seed=1, first=0)
    game.roll(2)
    game.question("What next?")
    for face in ending:
        game.roll(face)
    game.note(f"It ended with {ending}.")
    if message.get("value") in ({"topic": "review", "form": FORMS["review"]}, PUZZLE):
        game.review(games=100, seed=1)
    game.goto(0)
    game.roll(3)
    game.goto(node)
    sent = all_sent(game, guests.GAME, message)
    for each in sent:
        each.get("frame", {}).pop("earlier", None)  # it has the time of day
    return re.sub(r'"work": "\w+"', "", json.dumps(sent))


PUZZLE = {"topic": "coach", "form": {"guessFirst": True, "guess": None, "puzzle": 2}}
REACHING = {
    **{f"{name} 3": {"action": name, "value": 3} for name in ("seek", "goto", "delete")},
    **{to: {"action": "jump", "value": {"to": to, "limit": 3}} for to in ("note", "payment")},
    "puzzle": {"action": "ask", "value": PUZZLE},
}


@pytest.mark.parametrize("node", [0, 1, 4])
def test_nothing_that_is_sent_depends_on_the_moves_after_an_open_question(node, monkeypatch):
    monkeypatch.setattr("monojr_widget.presenters.game.topics.SLICE", 60)
    for name, message in (MESSAGES | REACHING).items():
        if name != "ask winBar":  # it takes long, and is of the position on show
            one, other = (sent_before_a_guess(each, node, message) for each in [(2, 4), (6, 6)])
            assert one == other, name
