import pytest

import monojr_widget as mj
from tests.positions import EDITIONS, at_table, payments, play


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_on_go_with_31_dollars_and_no_attraction(start, players):
    game = start(players)
    assert game.position.cash == (31,) * players
    assert game.position.squares == (0,) * players
    assert game.position.owners == {}
    assert game.ledger() == []


@pytest.mark.parametrize("players", [1, 5])
def test_a_game_takes_two_to_four_players(start, players):
    with pytest.raises(ValueError, match="2 to 4"):
        start(players)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("rolls", "first"), [((5, 2, 4), 0), ((1, 6, 5), 1), ((3, 3, 4), 2)])
def test_everyone_rolls_and_the_highest_starts(edition, rolls, first):
    position = play(mj.Game(edition, 3, dice="table"), *rolls)
    assert (position.turn, position.actor, position.waiting_for) == (first, first, "roll")


def test_the_opening_roll_moves_nobody_and_the_next_roll_does():
    game = mj.Game("junior", 2, dice="table")
    assert play(game, 2, 6).squares == (0, 0)
    assert game.ledger() == []
    assert play(game, 3).squares == (0, 3)


def test_only_those_tied_for_highest_roll_again():
    game = mj.Game("junior", 4, dice="table")
    assert play(game, 4, 5, 2, 5).actor == 1
    assert play(game, 1).actor == 3
    assert play(game, 2).turn == 3  # though seat 0's 4 was higher than either
    assert play(game, 3).squares == (0, 0, 0, 3)


def test_the_opening_goes_on_for_as_long_as_it_is_tied():
    game = mj.Game("junior", 3, dice="table")
    assert play(game, 6, 6, 6).actor == 0
    assert play(game, 3, 1, 3).actor == 0
    assert play(game, 2).actor == 2
    assert play(game, 2, 5, 4).squares == (0, 0, 0)
    assert play(game, 2).squares == (2, 0, 0)


def test_with_two_dice_the_highest_total_starts():
    game = mj.Game(mj.edition("junior", dice=2), 2, dice="table")
    assert play(game, "roll 6 1", "roll 4 4").turn == 1


def test_a_die_that_could_only_tie_leaves_seat_0_to_start():
    game = mj.Game(mj.edition("junior", weights=[0, 1, 0, 0, 0, 0]), 2, dice="table")
    assert play(game, 2).squares == (2, 0)


def test_play_goes_on_in_seat_order_from_whoever_started():
    game = mj.Game("junior", 4, dice="table")
    assert play(game, 5, 1, 6, 2).turn == 2
    assert [play(game, 3).turn for _ in range(5)] == [3, 0, 1, 2, 3]


def test_naming_the_first_player_skips_the_opening_roll():
    assert play(mj.Game("junior", 3, dice="table", first=1), 2).squares == (0, 2, 0)


@pytest.mark.parametrize(("players", "booths"), [(2, 12), (3, 10), (4, 10)])
def test_each_player_has_ten_booths_or_twelve_with_two_players(start, players, booths):
    rides = [6, 7, 11, 12, 14, 15, 18, 19, 22, 23, 27, 28]
    one_left = start(players, owners=dict.fromkeys(rides[: booths - 1], 0))
    none_left = start(players, owners=dict.fromkeys(rides[:booths], 0))
    assert play(one_left, 2).owners[2] == 0
    assert 2 not in play(none_left, 2).owners


def test_the_bank_never_runs_out():
    game = at_table(squares=[31, 31], salary=1_000_000_000)
    play(game, 1, 1)
    assert payments(game) == [("bank", seat, 1_000_000_000, "salary") for seat in (0, 1)]
