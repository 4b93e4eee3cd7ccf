"""What is said of a square that a card lets a player choose."""

import random
from copy import deepcopy

import pytest

import monojr_widget as mj
from monojr_widget.core.moves import Verb, simple
from monojr_widget.editions.loader import load_edition
from monojr_widget.view.text.moves import as_an_order, in_words
from monojr_widget.view.text.wording import Wording
from tests.positions import at_table, play


def warnings(game):
    squares = game.widget._frame["prompt"]["squares"]
    return {each["square"]: each["warning"] for each in squares if each["warning"]}


@pytest.mark.parametrize(
    ("stated", "marked"),
    [
        ({}, [19, 20]),
        ({"out_when": "zero"}, [16, 17, 19, 20]),
        ({"too_dear": "pass"}, []),
        ({"too_dear": "pass", "owners": {16: 1, 17: 1}}, [16, 17]),
        ({"too_dear": "pass", "owners": {16: 1, 17: 1}, "collect": "claim"}, [16, 17]),
    ],
    ids=str,
)
def test_a_price_or_a_rent_that_would_put_you_out_is_marked(stated, marked):
    game = at_table("junior-2013", cash=[3, 9], squares=[14, 0], **stated)
    play(game, 1, "draw up-to-five")
    assert list(warnings(game)) == marked


def test_in_random_games_a_square_is_marked_just_if_going_there_puts_you_out():
    luck, seen = random.Random(1), set()
    for seed in range(30):
        game = mj.Game(mj.edition("junior-2013", start_cash=6), 2, seed=seed)
        while not game.position.winners:
            if game.position.waiting_for == "go":
                seat, marked = game.position.actor, warnings(game)
                for choice in game.widget._frame["prompt"]["squares"]:
                    match = deepcopy(game._live.match)
                    match.play(choice["move"])
                    out = bool(match.state.players[seat].out)
                    assert out == ("would be out" in marked.get(choice["square"], ""))
                    seen.add(out)
            game.play(luck.choice(game.moves()))
        game.widget.close()
    assert seen == {False, True}


def test_a_hop_to_the_jails_square_is_called_a_visit():
    wording = Wording(load_edition("junior-2013"), ["Ana"])
    hop = simple(Verb.GO, 0, 6)
    assert in_words(wording, hop, 0) == "Ana visits Jail"
    assert as_an_order(wording, hop, 0) == "visit Jail"


@pytest.mark.parametrize(
    ("cash", "cards", "marked"), [(0, {}, True), (0, {0: 1}, False), (1, {}, False)]
)
def test_go_to_jail_is_marked_for_a_child_who_could_not_get_out(cash, cards, marked):
    start = {"cash": [cash, 20], "squares": [12, 0], "bail_cards": cards}
    game = mj.Game("junior-2013", 2, dice="table", start=start)
    play(game, 3, "draw up-to-five")
    assert (18 in warnings(game)) == marked
