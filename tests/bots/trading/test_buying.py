import pytest

from tests.bots.trading.seats import KINDS, against_ben, answers
from tests.trading import DARK_BLUE, ORANGE, RAILROADS, built, held, landing, play, start


def highest_bid(kind, square, others=(), **stated):
    """Ben declines the deed, and tops each of the bot's bids by one until it passes."""
    players = [*against_ben(kind)[::-1], *others]
    game = landing(square, players, **{"cash": [9_000, 1_500], **stated})
    play(game, "decline", "bid 1")
    highest = 0
    while answers(game)[0] != "pass":
        play(game, *["pass" for _ in others if game.position.actor != 0])
        highest = game.position.amount
        game.play(f"bid {highest + 1}")
    return highest


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_with_money_to_spare_buys(kind):
    assert answers(landing(19, against_ben(kind))) == ["buy"]


@pytest.mark.parametrize(
    ("kind", "move"), [("builder", "buy"), ("trader", "decline"), ("cautious", "decline")]
)
def test_only_the_builder_buys_with_nothing_kept_back_for_a_hotel(kind, move):
    stated = {"owners": held([], DARK_BLUE), "buildings": built(DARK_BLUE, 5), "cash": [500] * 3}
    assert answers(landing(19, [*against_ben(kind), "Cy"], **stated))[0] == move


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("owners", [held(ORANGE[:2]), held([], ORANGE[:2])])
def test_a_bot_spends_its_last_dollar_to_make_or_block_a_group(kind, owners):
    """For an ordinary deed it would not."""
    players, cash = [*against_ben(kind), "Cy"], [200, 1_500, 1_500]
    assert answers(landing(19, players, cash=cash, owners=owners)) == ["buy"]
    assert answers(landing(19, players, cash=cash))[0] == "decline"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("cash", [200, 400])
def test_with_no_auctions_a_poor_bot_buys_the_deed_that_makes_its_group(kind, cash):
    stated = {"cash": [cash, 1_500], "owners": held(ORANGE[:2]), "auctions": False}
    assert answers(landing(19, against_ben(kind), **stated)) == ["buy"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("auctions", "moves"), [(True, ["decline", "bid 10"]), (False, ["buy"])])
def test_a_bot_gets_a_deed_cheaply_at_auction_if_its_rival_cannot_bid(kind, auctions, moves):
    assert answers(landing(19, against_ben(kind), cash=[1_500, 0], auctions=auctions)) == moves


@pytest.mark.parametrize(
    ("kind", "moves"), [("builder", ["mortgage 1", "buy"]), ("cautious", ["decline"])]
)
def test_the_builder_mortgages_to_make_a_group_and_the_cautious_bot_does_not(kind, moves):
    stated = {"cash": [190, 1_500, 1_500], "owners": held([*ORANGE[:2], 1])}
    game = landing(19, [*against_ben(kind), "Cy"], **stated)
    assert answers(game)[: len(moves)] == moves


def test_the_trader_bids_above_the_price_the_builder_up_to_it_and_the_cautious_bot_below():
    highest = [highest_bid(kind, 39, ["Cy"], cash=[9_000, 1_500, 0]) for kind in KINDS]
    assert highest == [440, 400, 320]


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_bids_more_to_make_or_block_a_group_the_more_its_owner_could_build(kind):
    makes, blocks = held([], [16, 18]), held([16, 18])
    making, blocking = (
        [highest_bid(kind, 19, owners=makes, cash=[9_000, cash]) for cash in (800, 3_000)],
        [highest_bid(kind, 19, owners=blocks, cash=[cash, 3_000]) for cash in (1_200, 3_000)],
    )
    assert highest_bid(kind, 19) < making[0] < making[1]
    assert highest_bid(kind, 19) < blocking[0] < blocking[1]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("cash", "limit"), [(210, 200), (70, 70), (0, 0)])
def test_a_poor_bot_still_bids_what_mortgaging_the_deed_would_return(kind, cash, limit):
    hotels = {"owners": held(ORANGE), "buildings": built(ORANGE, 5)}
    assert highest_bid(kind, 39, cash=[9_000, cash], **hotels) == limit


def test_a_bot_bids_for_a_scarce_house_and_places_it():
    owners = held([*ORANGE, *RAILROADS], DARK_BLUE)
    game = start(against_ben()[::-1], owners=owners, houses=1)
    game.play("build 16")
    assert answers(game)[0].startswith("bid")
    game.play("pass")
    assert answers(game) == ["build 39"]
