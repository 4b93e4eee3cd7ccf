import pytest

from tests.positions import payments
from tests.trading import (
    DARK_BLUE,
    ORANGE,
    RAILROADS,
    UTILITIES,
    asked,
    built,
    held,
    landing,
    play,
    start,
)


@pytest.fixture(params=[("classic", 1), ("park", 10)], ids=["classic", "park"])
def rent(request):
    """The rent that seat 0 pays to seat 1, who holds these deeds, in classic's money."""
    edition, times = request.param

    def paid(square, deeds, **stated):
        game = landing(square, edition=edition, cash=[90_000, 0], owners=held([], deeds), **stated)
        assert asked(game) == (1, "roll")
        assert all((row.payer, row.payee, row.reason) == (0, 1, "rent") for row in game.ledger())
        return game.position.cash[1] / times

    return paid


def test_a_bare_lot_costs_its_rent(rent):
    assert (rent(19, [19]), rent(19, [18, 19])) == (16, 16)


def test_a_whole_colour_group_doubles_the_rent_of_its_bare_lots(rent):
    assert rent(19, ORANGE) == 32
    assert rent(19, ORANGE, buildings={16: 1, 18: 1}) == 32


def test_buildings_set_the_rent_and_are_not_doubled(rent):
    rents = [rent(39, DARK_BLUE, buildings=built(DARK_BLUE, level)) for level in range(1, 6)]
    assert rents == [200, 600, 1_400, 1_700, 2_000]


def test_railroad_rent_doubles_with_each_one_owned(rent):
    assert [rent(5, RAILROADS[:count]) for count in (1, 2, 3, 4)] == [25, 50, 100, 200]


def test_utility_rent_is_four_or_ten_times_the_arriving_throw(rent):
    assert (rent(12, [12]), rent(12, UTILITIES)) == (4 * 3, 10 * 3)


@pytest.mark.parametrize("deeds", [ORANGE, RAILROADS, UTILITIES])
def test_no_rent_is_due_on_mortgaged_land(rent, deeds):
    assert rent(deeds[0], deeds, mortgaged=[deeds[0]]) == 0


def test_mortgaged_deeds_still_count_towards_groups_railroads_and_utilities(rent):
    assert rent(19, ORANGE, mortgaged=[16, 18]) == 32
    assert rent(5, RAILROADS, mortgaged=[15, 25, 35]) == 200
    assert rent(12, UTILITIES, mortgaged=[28]) == 30


def test_deeds_of_different_owners_do_not_count_together():
    assert payments(landing(5, 3, owners=held([15], [5], [25]))) == [(0, 1, 25, "rent")]


def test_your_own_deed_costs_nothing():
    game = landing(39, owners=held([39]))
    assert (payments(game), asked(game)) == ([], (1, "roll"))


def test_rent_is_due_to_an_owner_in_jail():
    game = start(squares=[36, 10], jailed={1: 0}, owners=held([], [39]))
    assert play(game, "roll 1 2").cash == (1_450, 1_550)


def test_utility_rent_after_a_double_uses_the_throw_that_arrived():
    game = start(squares=[8, 0], owners=held([12], [28]))
    play(game, "roll 6 6", "roll 5 3")
    assert payments(game) == [(0, 1, 4 * 8, "rent")]


def test_utility_rent_on_leaving_jail_uses_the_throw_that_freed_you():
    game = start(jailed={0: 0}, owners=held([], [12]))
    play(game, "roll 1 1")
    assert payments(game) == [(0, 1, 4 * 2, "rent")]
