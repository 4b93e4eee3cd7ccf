"""Easy, Normal and Hard: their names in both games, and how Junior's play."""

import json

import pytest

import monojr_widget as mj
from tests.bots.test_built_in import answer
from tests.positions import (
    at_table,
    card,
    free_booth,
    home_made,
    reopened,
    ride,
    saved,
    square,
)

GAMES = [("junior", "hint"), ("classic", "trader")]


def seats(game):
    return game._live.match.setup.seats


def first_is(level, edition="junior", players=2, **position):
    return at_table(edition, [mj.Bot("Cat", level), *"ABC"[: players - 1]], **position)


@pytest.mark.parametrize(("edition", "default"), GAMES)
def test_normal_is_the_default_bot(edition, default):
    games = (
        mj.Game(edition, [mj.Bot("A", name), mj.Bot("B", max, otherwise=name)])
        for name in ("normal", default)
    )
    assert len(set(map(seats, games))) == 1
    wins = mj.compare(edition, strategy=("normal", default), games=5, seed=1, max_rounds=5).wins
    assert wins.difference == 0


@pytest.mark.parametrize(("edition", "default"), GAMES)
@pytest.mark.parametrize(("level", "version"), [("easy", 3), ("normal", 1), ("hard", 3)])
def test_a_record_keeps_the_level_in_the_lowest_version_that_has_it(
    edition, default, level, version
):
    game = mj.Game(edition, ["Ana", mj.Bot("Cat", level)])
    record = json.loads(saved(game))
    assert record["version"] == version
    assert record["players"][1]["strategy"] == (default if level == "normal" else level)
    assert seats(reopened(saved(game))) == seats(game)


def test_a_card_says_the_level_unless_the_bot_has_been_changed():
    bots = [mj.Bot("B", kind) for kind in ("easy", "trader", "hard", "builder", max)]
    game = mj.Game("classic", ["Ana", *bots, mj.Bot("C", "hard", reserve=395)])
    said = [player["bot"] for player in game.widget._board["players"]]
    assert said == [None, "Easy", "Normal", "Hard", "Builder", "Custom", "Custom"]


@pytest.mark.parametrize("edition", ["junior", "junior-2013"])
@pytest.mark.parametrize("levels", [("hard", "normal"), ("normal", "easy")])
def test_each_of_juniors_levels_wins_more_than_the_one_below(edition, levels):
    assert mj.compare(edition, strategy=levels, games=3_000, seed=1).wins.low > 0


@pytest.mark.parametrize(("owners", "move"), [({14: 0, 15: 1}, "keep"), ({}, "booth 14")])
def test_easy_takes_a_free_booth_but_not_a_rivals(owners, move):
    assert answer(first_is("easy", owners=owners), 1, "draw booth-orange") == move


@pytest.mark.parametrize(
    ("owners", "move"),
    [({}, "go 7"), ({7: 1, 8: 0}, "go 22"), ({7: 1, 8: 1, 22: 1, 23: 0}, "go 23")],
)
def test_easy_takes_the_cheapest_gift_and_pays_no_rent_by_choice(owners, move):
    game = first_is("easy", "junior-2013", owners=owners)
    assert answer(game, 3, "draw free-pink-dark-blue") == move


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_no_level_goes_out_by_choice(level):
    game = first_is(level, "junior-2013", cash=[0, 20])
    assert answer(game, 3, "draw up-to-five") == "go 6"


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_no_level_forgets_to_collect(level):
    assert answer(first_is(level, squares=[31, 0], collect="claim"), 1) == "collect"


def test_hard_takes_the_booth_that_a_card_leads_to():
    game = first_is("hard", squares=[0, 10])
    assert answer(game, 1, "draw booth-dark-blue") == "booth 31"


@pytest.mark.parametrize(("rival", "move"), [(12, "go 13"), (13, "go 14")])
def test_hard_takes_the_property_that_a_rival_comes_to_first(rival, move):
    owners = {15 + n: 0 for n in (1, 2, 4, 5)}
    game = first_is("hard", "junior-2013", squares=[0, rival], owners=owners)
    assert answer(game, 3, "draw free-red") == move


@pytest.mark.parametrize(("effect", "move"), [("pay", "keep"), ("collect", "redraw")])
def test_hard_draws_again_only_if_the_card_that_it_saw_go_under_is_good(effect, move):
    ring = [square("chance"), ride("red", 1), ride("red", 1)]
    edition = home_made(ring, [card(effect, 1), free_booth("red")])
    game = first_is("hard", edition, owners={2: 1, 3: 1})
    assert answer(game, 1, f"draw {effect}", 2, 4, "draw booth-red") == move


@pytest.mark.parametrize(("rounds", "move"), [(1, "go 6"), (20, "go 8")])
def test_hard_buys_nothing_in_the_last_round(rounds, move):
    game = first_is("hard", "junior-2013", owners={7: 0}, rounds=rounds)
    assert answer(game, 3, "draw up-to-five") == move
