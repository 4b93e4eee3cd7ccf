import pytest

import monojr_widget as mj
from tests.positions import payments
from tests.trading import BROWN, asked, assert_refused, built, held, landing, play, start

REST = "roll 4 6"


def test_the_last_player_solvent_wins_and_nothing_more_can_be_played():
    game = start(3, cash=[0, 0, 0], squares=[1, 1, 1])
    assert play(game, "roll 1 2", "bankrupt").winners == ()
    position = play(game, "roll 1 2", "bankrupt")
    assert (position.winners, asked(game), game.moves()) == ((2,), (None, None), [])
    for move in ["roll 1 2", "time", "reshuffle"]:
        assert_refused(game, move, "The game is over", by=2)


def test_the_game_ends_before_the_last_player_owes_any_tenth():
    game = landing(6, cash=[0, 0], owners=held([32, 34, 37, 39], [6]), mortgaged=[32, 34, 37, 39])
    assert (play(game, "bankrupt").winners, payments(game)) == ((1,), [])


def test_the_game_ends_before_the_bank_auctions_anything():
    position = play(landing(4, cash=[0, 0], owners=held([1])), "bankrupt")
    assert (position.winners, position.waiting_for) == ((1,), None)


@pytest.mark.parametrize(
    ("stated", "worth"),
    [
        ({"owners": held([39])}, 400),
        ({"owners": held([37]), "mortgaged": [37]}, 175),
        ({"owners": held(BROWN), "buildings": built(BROWN, 4, 5)}, 120 + 9 * 50),
        ({"bail_cards": {0: 1}}, 0),
    ],
    ids=["a deed at its price", "half if mortgaged", "buildings at cost", "a card at nothing"],
)
def test_when_time_is_up_the_most_assets_win_and_ties_share(stated, worth):
    games = [start(cash=[10, 10 + worth + more], **stated) for more in (-1, 0, 1)]
    assert [play(game, "time").winners for game in games] == [(0,), (0, 1), (1,)]


def test_a_bankrupt_player_shares_no_win_with_penniless_survivors():
    game = landing(4, 3, cash=[0, 0, 0])
    assert play(game, "bankrupt", "time").winners == (1, 2)


def test_time_may_be_called_during_the_opening_roll():
    assert play(mj.Game("classic", 2), "time").winners == (0, 1)


def test_a_round_limit_gives_everyone_the_same_number_of_turns():
    edition = mj.edition("classic", rounds=2)
    game = mj.Game(edition, 3, dice="table", first=1, start={"cash": [5, 5, 9]})
    assert [play(game, REST).actor for _ in range(6)] == [2, 0, 1, 2, 0, None]
    assert game.position.winners == (2,)


def test_the_last_turn_is_played_to_its_end():
    game = start(rounds=1)
    play(game, REST, "roll 5 5", "roll 1 2", "decline", "bid 1")
    assert asked(game) == (0, "bid")
    assert play(game, "pass").winners == (1,)


def test_rounds_are_still_counted_once_the_first_player_is_out():
    game = start(3, cash=[0, 5, 9], squares=[1, 0, 0], rounds=2)
    play(game, "roll 1 2", "bankrupt")
    assert [play(game, REST).actor for _ in range(4)] == [2, 1, 2, None]
