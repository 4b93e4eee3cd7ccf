import pytest

from tests.bots.trading.seats import KINDS, against_ben, answers
from tests.trading import BROWN, DARK_BLUE, ORANGE, built, held, landing, play, start

BENS_HOTELS = {"owners": held([], DARK_BLUE), "buildings": built(DARK_BLUE, 5)}
NEAR = {"squares": [0, 11]}  # Ben is a likely roll from the oranges


@pytest.mark.parametrize("kind", KINDS)
def test_a_rich_bot_builds_up_to_hotels_before_it_rolls(kind):
    game = start(against_ben(kind), cash=[5_000, 0], owners=held(ORANGE))
    game.advance()
    assert game.position.buildings == built(ORANGE, 5)


def test_a_bot_builds_first_where_rent_rises_most_for_the_cost():
    game = start(against_ben("builder"), cash=[350, 0], owners=held(BROWN + ORANGE), **NEAR)
    game.advance()
    assert game.position.buildings == built(ORANGE, 1)


def test_facing_a_hotel_the_builder_keeps_least_back_and_the_cautious_bot_most():
    def cash_left(kind):
        stated = {**BENS_HOTELS, "owners": held(ORANGE, DARK_BLUE), **NEAR}
        game = start(against_ben(kind), **stated)
        game.advance()
        return game.position.cash[0]

    assert [cash_left(kind) for kind in KINDS] == [600, 100, 1_500]


@pytest.mark.parametrize(
    ("kind", "moves"),
    [
        ("trader", ["mortgage 5", "build 19"]),
        ("builder", ["mortgage 5", "build 19"]),
        ("cautious", []),
    ],
)
def test_all_but_the_cautious_bot_mortgage_a_spare_deed_to_build(kind, moves):
    game = start(against_ben(kind), cash=[100, 0], owners=held([5, *ORANGE]), **NEAR)
    assert answers(game) == moves


@pytest.mark.parametrize(("bens_square", "moves"), [(11, ["build 19"]), (20, [])])
def test_a_bot_with_little_cash_builds_only_when_a_rival_is_within_reach(bens_square, moves):
    game = start(against_ben(), cash=[200, 0], owners=held(ORANGE), squares=[0, bens_square])
    assert answers(game) == moves


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_redeems_its_group_then_builds_and_redeems_spare_deeds_last(kind):
    stated = {"cash": [5_000, 0], "owners": held([35, *BROWN]), "mortgaged": [1, 35]}
    moves = answers(start(against_ben(kind), **stated))
    assert (moves[0], moves[-1]) == ("redeem 1", "redeem 35")
    assert sorted(moves[1:-1]) == ["build 1"] * 5 + ["build 3"] * 5


@pytest.mark.parametrize(("owned", "move"), [([1], "redeem 3"), ([], "keep")])
def test_a_bot_redeems_a_deed_on_receiving_it_only_if_it_makes_a_group(owned, move):
    game = start(against_ben()[::-1], owners=held([3], owned), mortgaged=[3])
    game.play("offer to=1 give=3")
    assert answers(game) == ["accept", move]


@pytest.mark.parametrize("kind", KINDS)
def test_a_debtor_mortgages_spare_deeds_then_bare_groups_and_sells_buildings_last(kind):
    stated = {"owners": held([*BROWN, *ORANGE, 35]), "buildings": built(ORANGE, 1)}
    game = landing(4, against_ben(kind), cash=[0, 0], **stated)
    assert answers(game) == ["mortgage 35", "mortgage 1", "mortgage 3", "sell 16"]
    assert game.position.cash == (10, 0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_hopeless_debtor_goes_bankrupt_without_stripping_its_estate(kind):
    game = landing(39, against_ben(kind), **{**BENS_HOTELS, "owners": held([5], DARK_BLUE)})
    assert answers(game) == ["bankrupt"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("stated", "moves"),
    [
        ({}, ["bail"]),
        ({"bail_cards": {0: 1}}, ["bail card"]),
        ({"cash": [99, 0]}, []),
        (BENS_HOTELS, []),
        ({**BENS_HOTELS, "bail_cards": {0: 1}}, []),
        ({**BENS_HOTELS, "bail_cards": {0: 1}, "jailed": {0: 2}}, ["bail card"]),
    ],
)
def test_a_bot_leaves_jail_until_rivals_build_and_then_only_to_save_the_fine(kind, stated, moves):
    assert answers(start(against_ben(kind), **{"jailed": {0: 0}, **stated})) == moves


def test_a_bot_does_not_deal_before_the_extra_roll_from_a_double():
    game = start(against_ben(), owners=held(ORANGE))
    play(game, "roll 5 5")
    assert answers(game) == []
