import pytest

from tests.positions import payments
from tests.trading import BROWN, ORANGE, asked, assert_refused, held, play, start


@pytest.mark.parametrize(
    ("edition", "square", "loan", "repaid"),
    [
        ("classic", 39, 200, 220),
        ("classic", 5, 100, 110),
        ("classic", 12, 75, 83),
        ("classic", 37, 175, 193),
        ("park", 12, 750, 825),
    ],
)
def test_a_mortgage_is_half_the_price_and_redeeming_adds_a_tenth_rounded_up(
    edition, square, loan, repaid
):
    game = start(edition=edition, owners=held([square]))
    assert play(game, f"mortgage {square}").mortgaged == (square,)
    assert play(game, f"redeem {square}").mortgaged == ()
    assert payments(game) == [("bank", 0, loan, "mortgage"), (0, "bank", repaid, "redemption")]
    assert asked(game) == (0, "roll")


def test_a_building_anywhere_in_the_group_stops_a_mortgage():
    game = start(owners=held(ORANGE + BROWN), buildings={19: 1})
    assert_refused(game, "mortgage 16", "must be sold first")
    assert play(game, "mortgage 1", "sell 19", "mortgage 16").mortgaged == (1, 16)


def test_a_deed_is_mortgaged_once_and_redeemed_once():
    game = start(owners=held([5, 15]), mortgaged=[5])
    assert_refused(game, "mortgage 5", "already mortgaged")
    assert_refused(game, "redeem 15", "not mortgaged")


@pytest.mark.parametrize("move", ["mortgage 15", "redeem 5", "mortgage 25", "mortgage 0"])
def test_only_the_owner_mortgages_and_redeems(move):
    assert_refused(start(owners=held([], [5, 15]), mortgaged=[5]), move, "does not own")


def test_redeeming_needs_the_whole_sum_in_cash():
    game = start(cash=[109, 110], owners=held([5], [15]), mortgaged=[5, 15])
    assert_refused(game, "redeem 5", r"has only \$109")
    assert play(game, (1, "redeem 15")).cash == (109, 0)


def test_a_redeemed_deed_earns_rent_again():
    game = start(owners=held([], [5]), mortgaged=[5])
    assert play(game, (1, "redeem 5"), "roll 2 3").cash == (1_475, 1_415)
