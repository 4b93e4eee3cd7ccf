"""Squares that share a name, and words that a learner should never meet."""

import re

import pytest

import monojr_widget as mj
from monojr_widget.editions.loader import BUILT_IN
from monojr_widget.view.text.wording import told_apart
from tests.positions import at_table, home_made, square
from tests.trading import start
from tests.widget.browserless import ROLL, ask, figure


def labels(edition):
    squares = mj.chain(edition)._squares
    return [told_apart(squares, n) for n in range(len(squares))]


@pytest.mark.parametrize("edition", BUILT_IN)
def test_no_two_squares_have_the_same_label(edition):
    found = labels(edition)
    assert len(set(found)) == len(found)


def test_only_a_shared_name_is_counted():
    found = labels("classic")
    assert [found[n] for n in (6, 7, 17, 36)] == [
        *("Oriental Avenue", "1st Chance", "2nd Community Chest", "3rd Chance")
    ]


def test_the_counts_read_as_in_english():
    found = labels(home_made([square("lunch") | {"name": "Rest"}] * 23, sides=1))
    assert [found[n] for n in (4, 11, 13, 21)] == [
        "4th Rest",
        "11th Rest",
        "13th Rest",
        "21st Rest",
    ]


def test_the_tabs_tell_the_chances_apart():
    game, first = at_table(cards=False), "1st Chance"
    answer = ask(game, "odds", ROLL | {"until": "roll", "square": 1})
    where = figure(answer, "Where will")
    bars = [bar["label"] for bar in where["chart"]["rows"]]
    assert (bars[0], bars[3]) == (first, "2nd Chance")
    assert [row[1] for row in where["table"]["rows"]] == bars
    assert {row[0] for row in figure(answer, "What will it cost")["table"]["rows"]} == set(bars)
    assert figure(answer, f"Which ways end on {first}?")["branches"][0]["reaches"] == first
    for question in ("roll", "landings"):
        shown = ask(game, "simulate", {"question": question, "count": 1, "square": 1})
        assert first in shown["blocks"][0]["title"]


def test_tables_tell_them_apart_and_data_frames_keep_the_plain_name():
    odds, runs = at_table(cards=False).odds("roll"), mj.simulate(games=1, seed=1)
    for table in (odds, odds.squares, runs.landings, mj.chain(), mj.chain().after(1)):
        assert "1st Chance" in table._repr_html_()
        assert table.to_frame().set_index("square")["name"][1] == "Chance"


@pytest.mark.parametrize("policy", ["buy", "bail", "decline"])
def test_what_odds_assume_names_no_argument(policy):
    for game in (at_table(), start()):
        assumed = " ".join(game.odds("roll", policy=policy).assumptions)
        assert "Given a choice, players " in assumed
        assert not re.search(rf"policy|'{policy}'|seat|=", assumed)


def test_a_chain_names_its_owners_without_numbers():
    assumed = " ".join(mj.chain(owners={2: 0, 6: 1, 7: 1, 18: 2}).assumptions)
    assert (
        "The player who moves owns Penny Arcade. A rival owns Safari Cruise and Cartoon Village. "
        "Another rival owns Mystery Mansion."
    ) in assumed
