"""A record of the trading game's first release. Never regenerate it: every release must open it."""

from pathlib import Path

import pytest

import monojr_widget as mj
from tests.positions import moves_played
from tests.trading import held, play


@pytest.fixture
def game():
    """Zoë, Ben and Cat start with $600, $500 and $300. Ben is in jail, and one house is left."""
    return mj.load(Path(__file__).with_name("classic-format-1.json"))


def test_the_record_opens_whole_at_a_debtors_offer(game):
    position = game.position
    assert (game.node, position.actor, position.offer) == (24, 0, "offer to=0 give=12 take=$350")
    assert (position.cash, position.squares) == ((380, 470, 290), (10, 17, 39))
    assert len(moves_played(game)) == 24
    assert game.notes == {0: "Zoë wants the browns.", 20: "Cat is out.", 23: "What if Ben says no?"}


def test_it_starts_from_its_stated_position(game):
    game.goto(0)
    position = game.position
    assert (position.buildings, position.mortgaged) == ({37: 2, 39: 2}, (5, 25))
    assert (position.jailed, position.bail_cards) == ({1: 1}, {1: 1})


def test_its_main_line_has_a_trade_two_auctions_and_a_bankruptcy_and_ends_on_time(game):
    game.goto(22)
    position = game.position
    assert (position.cash, position.out, position.winners) == ((380, 850, 0), (2,), (1,))
    assert position.owners == held([1, 3, 5], [6, 12, 25, 37, 39])
    assert game.ledger() == [
        (2, 1, 0, 1, 200, "trade", None),
        (3, 1, 0, "bank", 10, "interest", 5),
        (7, 1, 1, "bank", 200, "building", 37),
        (13, 1, 1, "bank", 50, "auction", 6),
        (17, 2, 2, 1, 10, "card", 17),
        (17, 2, 0, 1, 10, "card", 17),
        (19, 3, 2, 1, 290, "bankruptcy", 39),
        (20, 3, 1, "bank", 10, "interest", 25),
        (21, 4, "bank", 1, 100, "sale", 37),
    ]


def test_in_a_variation_the_first_offer_is_refused(game):
    game.goto(23)
    assert (game.position.cash, game.position.owners[3]) == ((600, 500, 300), 1)


def test_it_plays_on_and_the_trade_pays_the_debt(game):
    position = play(game, "accept")
    assert (position.cash, position.owners[12], position.turn) == ((30, 1_070, 40), 0, 0)
