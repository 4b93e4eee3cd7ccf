import pytest

from tests.positions import payments
from tests.trading import (
    BROWN,
    DARK_BLUE,
    asked,
    assert_refused,
    built,
    held,
    landing,
    play,
    start,
    stock,
)

# Seat 0 could raise $7 + $225 + $60. Seat 1 has hotels on the dark blues.
ESTATE = {
    "cash": [7, 500, 500],
    "owners": held([*BROWN, 5, 12], DARK_BLUE),
    "buildings": built(BROWN, 4, 5) | built(DARK_BLUE, 5),
    "mortgaged": [5, 12],
    "bail_cards": {0: 2},
}


def bankrupt_to_a_player():
    game = landing(39, 3, **ESTATE)
    play(game, "bankrupt")
    return game


def test_a_player_creditor_gets_everything_as_it_stands_but_the_buildings():
    game = bankrupt_to_a_player()
    position = game.position
    assert (position.out, position.owners) == ((0,), held([], [1, 3, 5, 12, 37, 39]))
    assert (position.mortgaged, position.bail_cards) == ((5, 12), {1: 2})
    assert (position.buildings, stock(game)) == (built(DARK_BLUE, 5), (32, 10))


def test_no_money_is_created_in_a_bankruptcy():
    game = bankrupt_to_a_player()  # which owed $2,000
    assert payments(game) == [("bank", 0, 9 * 25, "sale"), (0, 1, 232, "bankruptcy")]
    assert game.position.cash == (0, 732, 500)


def test_the_creditor_redeems_or_keeps_each_mortgaged_deed():
    game = bankrupt_to_a_player()
    assert (asked(game), game.moves()) == ((1, "mortgage"), ["keep", "redeem 5"])
    assert play(game, "redeem 5", "keep").mortgaged == (12,)
    assert payments(game)[2:] == [(1, "bank", 110, "redemption"), (1, "bank", 8, "interest")]
    assert asked(game) == (1, "roll")


def bankrupt_to_the_bank(**stated):
    """Seat 1, of four, cannot pay Income Tax."""
    owners = held([], [39, 5, 12])
    stated |= {"cash": [500, 7, 500, 500], "owners": owners, "mortgaged": [5, 39]}
    game = start(4, squares=[7, 1, 4, 14], bail_cards={1: 2}, **stated)
    play(game, "roll 1 2", "roll 1 2", "bankrupt")
    return game


@pytest.mark.parametrize("decliner_bids", [True, False])
def test_the_bank_auctions_every_deed_at_once_in_board_order_starting_with_the_next_seat(
    decliner_bids,
):
    game = bankrupt_to_the_bank(decliner_bids=decliner_bids)
    questions = []
    for move in ["bid 10", "pass", "pass", "pass", "pass", "pass", "pass", "pass", "bid 1"]:
        questions.append((game.position.deed, game.position.actor))
        play(game, move)
    assert questions == [(deed, seat) for deed in (5, 12, 39) for seat in (2, 3, 0)]
    assert (game.position.owners, asked(game)) == ({5: 2, 39: 0}, (2, "roll"))


def test_the_bank_takes_the_cash_and_auctions_deeds_free_of_mortgage():
    game = bankrupt_to_the_bank()
    assert play(game, "bid 10", "pass", "pass").mortgaged == ()
    assert payments(game) == [(1, "bank", 7, "bankruptcy"), (2, "bank", 10, "auction")]


def test_the_bank_returns_bail_cards_to_their_decks():
    game = bankrupt_to_the_bank()
    assert play(game, *["pass"] * 9, "reshuffle").bail_cards == {}
    position = play(game, "roll 1 2", "draw jail-free", "roll 1 2", "draw jail-free")
    assert position.bail_cards == {2: 1, 3: 1}


def test_buildings_go_back_to_the_bank_before_it_auctions_their_lots():
    game = landing(4, 3, cash=[0, 9, 9], owners=held(BROWN), buildings=built(BROWN, 2))
    position = play(game, "bankrupt")
    assert (position.buildings, stock(game), position.cash) == ({}, (32, 12), (0, 9, 9))


def test_if_several_players_are_owed_the_bank_pays_them_in_full_and_auctions_the_deeds():
    game = landing(7, 3, cash=[7, 0, 0], owners=held([1]))
    position = play(game, "draw chairman", "bankrupt")
    assert payments(game) == [
        (0, "bank", 7, "bankruptcy"),
        ("bank", 1, 50, "card"),
        ("bank", 2, 50, "card"),
    ]
    assert (position.deed, asked(game)) == (1, (1, "bid"))


def test_paying_each_player_with_one_rival_left_is_an_ordinary_debt_to_that_player():
    game = landing(7, cash=[7, 0], owners=held([1]))
    position = play(game, "draw chairman", "bankrupt")
    assert (payments(game), position.owners) == ([(0, 1, 7, "bankruptcy")], {1: 1})


def after_seat_0_is_out(squares):
    game = start(4, cash=[0, 500, 500, 500], squares=[1, *squares])
    play(game, "roll 1 2", "bankrupt")
    return game


def test_a_bankrupt_player_is_not_paid_by_a_card():
    game = after_seat_0_is_out([4, 0, 0])
    assert play(game, "roll 1 2", "draw chairman").cash == (0, 400, 550, 550)


def test_a_bankrupt_player_does_not_pay_for_a_card():
    game = after_seat_0_is_out([14, 0, 0])
    assert play(game, "roll 1 2", "draw birthday").cash == (0, 520, 490, 490)
    assert asked(game) == (2, "roll")


def test_a_bankrupt_player_neither_rolls_nor_bids_nor_trades():
    game = after_seat_0_is_out([0, 0, 36])
    play(game, "roll 4 6", "roll 4 6", "roll 1 2", "decline")
    assert [play(game, move).actor for move in ["bid 1", "pass", "pass"]] == [1, 2, 1]
    assert game.moves(by=0) == []
    assert_refused(game, "offer to=3 take=39", "is bankrupt", by=0)
    assert_refused(game, "offer to=0 give=39", "still in the game", by=3)


def test_bankruptcy_on_a_double_earns_no_extra_roll():
    game = start(3, cash=[0, 9, 9])
    play(game, "roll 2 2", "bankrupt")
    assert asked(game) == (1, "roll")


def test_bankruptcy_on_the_roll_after_a_double_passes_a_fresh_turn_to_the_next_seat():
    game = start(3, cash=[0, 9, 9], squares=[8, 0, 0], owners=held([], [], [14]))
    position = play(game, "roll 1 1", "roll 2 2", "bankrupt")
    assert (position.out, asked(game)) == ((0,), (1, "roll"))
    position = play(game, "roll 5 5")  # their first double, not a third
    assert (position.jailed, asked(game)) == ({}, (1, "roll"))


def test_a_rivals_bankruptcy_on_your_birthday_leaves_the_rest_to_pay_and_your_double_standing():
    game = start(3, cash=[0, 4, 10], squares=[15, 0, 0])
    position = play(game, "roll 1 1", "draw birthday", "bankrupt")
    assert (position.cash, position.out, asked(game)) == ((14, 0, 0), (1,), (0, "roll"))


def test_a_creditor_who_cannot_meet_the_tenth_is_in_debt_in_turn():
    game = landing(6, 3, cash=[0, 0, 9], owners=held([39], [6]), mortgaged=[39])
    assert (play(game, "bankrupt", "keep").amount, asked(game)) == (20, (1, "debt"))
    assert play(game, "mortgage 6").cash == (0, 30, 9)


def test_a_creditor_can_be_ruined_by_the_tenth():
    game = landing(
        6, 4, cash=[0, 0, 9, 9], owners=held([34, 37, 39, 32], [6]), mortgaged=[32, 34, 37, 39]
    )
    play(game, "bankrupt", "keep", "mortgage 6", "keep", "keep", "keep")  # 15, 16, 18, and 20
    assert (game.position.cash[1], game.moves()) == (1, ["bankrupt"])
    position = play(game, "bankrupt")
    assert (position.out, position.owners, position.mortgaged) == ((0, 1), {}, ())
    assert (position.deed, asked(game)) == (6, (2, "bid"))
    play(game, *["pass"] * 10)
    assert asked(game) == (2, "roll")


def test_nobody_pays_for_the_birthday_of_a_player_whom_it_has_just_ruined():
    game = landing(17, 4, cash=[0, 0, 50, 50], owners=held([], [37, 39]), mortgaged=[37, 39])
    position = play(game, "draw birthday", "bankrupt", "keep", "bankrupt", *["pass"] * 4)
    assert (position.cash, position.out, asked(game)) == ((0, 0, 50, 50), (0, 1), (2, "roll"))
