import pytest

import monojr_widget as mj
from tests.positions import reopened, saved, square
from tests.trading import (
    BROWN,
    DARK_BLUE,
    ORANGE,
    START_KEYS,
    assert_refused,
    built,
    held,
    home_made,
    play,
    start,
    stock,
)

STATED = {
    "cash": (0, 900),
    "squares": (10, 34),
    "owners": held([5, *DARK_BLUE], [12]),
    "buildings": {37: 4, 39: 5},
    "mortgaged": (5,),
    "jailed": {0: 2},
    "bail_cards": {1: 1},
}


def test_a_game_and_its_record_start_from_the_stated_position():
    game = start(**STATED)
    for each in (game, reopened(saved(game))):
        assert {key: getattr(each.position, key) for key in START_KEYS} == STATED
        assert each.ledger() == []


def test_stated_buildings_come_out_of_the_banks_stock():
    assert stock(start(**STATED)) == (28, 11)


def test_a_prisoner_is_put_in_jail_with_the_stated_tries_used():
    game = start(jailed={0: 2})
    assert game.position.squares == (10, 0)
    position = play(game, "roll 4 6")
    assert (position.squares, position.cash, position.jailed) == ((20, 0), (1_450, 1_500), {})


def test_a_stated_bail_card_comes_out_of_chance():
    game = start(bail_cards={1: 1})
    game.roll(3, 4)
    assert_refused(game, "draw jail-free", "cannot be on top")


def test_zero_buildings_and_zero_cards_are_the_same_as_none():
    assert start(buildings={1: 0}, bail_cards={0: 0}).position == start().position


@pytest.mark.parametrize(
    ("stated", "fix"),
    [
        ({"owners": {4: 0}}, "(Income Tax) has no deed"),
        ({"buildings": {1: 1}}, "needs an owner"),
        ({"mortgaged": [5]}, "needs an owner"),
        ({"mortgaged": 5}, "a list of squares"),
        ({"mortgaged": [40]}, "from 0 to 39"),
        ({"owners": {5: 0}, "buildings": {5: 1}}, "is not a street"),
        ({"owners": held([1], [3]), "buildings": {1: 1}}, "needs the whole group: [1, 3]"),
        ({"owners": held(BROWN), "buildings": {1: 1}, "mortgaged": [3]}, "none of [1, 3] can"),
        ({"owners": held(BROWN), "buildings": {1: 2}}, "may differ only by one"),
        ({"owners": held(BROWN), "buildings": built(BROWN, 6)}, "from 0 to 5"),
        ({"owners": held(ORANGE), "buildings": built(ORANGE, 4)}, "needs 12 houses"),
        ({"owners": held(ORANGE), "buildings": built(ORANGE, 5)}, "the bank has 11 and 2"),
        ({"jailed": [0]}, "{seat: tries}"),
        ({"jailed": {0: 3}}, "tries of seat 0 must be a whole number from 0 to 2"),
        ({"jailed": {2: 0}}, "a seat in jailed must be a whole number from 0 to 1"),
        ({"jailed": {1: 0}, "squares": [0, 0]}, "squares[1] must be 10"),
        ({"bail_cards": {0: 2, 1: 1}}, "has 3, but the decks have 2"),
    ],
)
def test_a_wrong_start_says_what_would_be_right(stated, fix):
    with pytest.raises(ValueError, match="start") as caught:
        mj.Game(mj.edition("classic", houses=11, hotels=2), 2, start=stated)
    assert fix in str(caught.value)


def test_nobody_starts_in_jail_on_a_board_with_none():
    with pytest.raises(ValueError, match="this board has no jail"):
        start(edition=home_made([square("free-parking")] * 3, dice=1), jailed={0: 0})
