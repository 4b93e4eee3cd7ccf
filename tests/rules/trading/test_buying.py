import pytest

from tests.positions import payments
from tests.trading import asked, assert_refused, held, landing, play, start


def auction(players=3, **stated):
    """Seat 0 has declined Boardwalk."""
    game = landing(39, players, **stated)
    play(game, "decline")
    return game


@pytest.mark.parametrize(("square", "price"), [(39, 400), (5, 200), (12, 150)])
@pytest.mark.parametrize(("edition", "times"), [("classic", 1), ("park", 10)])
def test_a_vacant_deed_is_bought_at_its_price(edition, times, square, price):
    game = landing(square, edition=edition)
    position = game.position
    assert (position.waiting_for, position.deed, position.amount) == ("buy", square, price * times)
    assert game.moves() == ["buy", "decline"]
    assert (play(game, "buy").owners, asked(game)) == ({square: 0}, (1, "roll"))
    assert payments(game) == [(0, "bank", price * times, "purchase")]


def test_only_the_player_who_landed_may_buy():
    assert_refused(landing(39), "buy", "It is Player 1 who must buy or decline", by=1)


def test_the_last_dollar_may_be_spent_on_a_deed():
    position = play(landing(39, cash=[400, 9]), "buy")
    assert (position.cash, position.out, position.waiting_for) == ((0, 9), (), "roll")


def test_a_player_short_of_the_price_may_mortgage_to_buy():
    game = landing(39, cash=[399, 9], owners=held([5]))
    assert_refused(game, "buy", r"has only \$399")
    assert play(game, "mortgage 5", "buy").cash == (99, 9)


def test_a_declined_deed_is_auctioned_at_once_with_no_reserve():
    game = auction()
    assert (asked(game), game.position.deed, game.position.amount) == ((0, "bid"), 39, 0)
    assert play(game, "pass", "bid 1", "pass").owners == {39: 1}
    assert (payments(game), asked(game)) == ([(1, "bank", 1, "auction")], (1, "roll"))


def test_a_deed_that_the_player_cannot_afford_is_auctioned_too():
    game = landing(39, cash=[5, 9])
    assert game.moves() == ["decline"]
    assert play(game, "decline", "bid 5", "pass").owners == {39: 0}


def test_bidding_starts_with_the_player_who_declined_and_goes_in_seat_order():
    game = start(3, squares=[7, 36, 0])
    assert play(game, "roll 1 2", "roll 1 2", "decline").actor == 1
    assert [play(game, f"bid {amount}").actor for amount in (1, 2, 3, 4)] == [2, 0, 1, 2]
    assert_refused(game, "bid 5", "It is Player 3 who must bid", by=0)


def test_a_bid_is_at_least_one_above_the_last_and_within_your_cash():
    game = auction(cash=[500, 120, 500], owners=held([], [5]))
    assert_refused(game, "bid 0", r"more than \$0")
    assert play(game, "bid 100").amount == 100
    assert_refused(game, "bid 100", r"more than \$100")
    assert_refused(game, "bid 121", r"has only \$120")
    assert play(game, "bid 120").amount == 120


def test_a_bidder_may_mortgage_to_bid_more():
    game = auction(cash=[20, 20, 20], owners=held([5]))
    assert play(game, "mortgage 5", "bid 120", "pass", "pass").cash == (0, 20, 20)


def test_a_pass_is_final():
    game = auction()
    play(game, "pass")
    assert [play(game, f"bid {amount}").actor for amount in (1, 2, 3)] == [2, 1, 2]


def test_only_the_winner_pays_and_may_pay_more_than_the_price():
    game = auction()
    position = play(game, "bid 100", "bid 300", "pass", "bid 900", "pass")
    assert (position.owners, position.cash) == ({39: 0}, (600, 1_500, 1_500))


def test_the_last_player_left_in_an_auction_must_still_bid_to_win():
    game = auction()
    assert (play(game, "pass", "pass").owners, asked(game)) == ({}, (2, "bid"))
    assert play(game, "bid 1").owners == {39: 2}


def test_with_no_bid_the_deed_stays_with_the_bank():
    game = auction()
    assert play(game, "pass", "pass", "pass").owners == {}
    assert (payments(game), asked(game)) == ([], (1, "roll"))


def test_one_auction_leaves_nothing_to_the_next():
    game = start(squares=[36, 34])
    play(game, "roll 1 2", "decline", "bid 300", "pass", "roll 1 2", "decline")
    assert play(game, "bid 1", "bid 2", "pass").owners == {37: 0, 39: 0}


def test_the_extra_roll_from_a_double_comes_after_the_auction():
    game = start()
    play(game, "roll 3 3", "decline", "pass", "bid 1")
    assert asked(game) == (0, "roll")


def test_a_decliner_who_is_barred_is_never_asked():
    game = auction(decliner_bids=False)
    assert asked(game) == (1, "bid")
    assert [play(game, f"bid {amount}").actor for amount in (1, 2, 3)] == [2, 1, 2]
    assert play(game, "pass").owners == {39: 1}


def test_a_winner_who_has_traded_cash_away_owes_the_bid_as_a_debt():
    game = auction(2, cash=[300, 9], owners=held([], [5]))
    position = play(game, "bid 300", "offer to=0 give=5 take=$100", "accept", "pass")
    assert (asked(game), position.amount, position.cash) == ((0, "debt"), 300, (200, 109))
    position = play(game, "mortgage 5")
    assert (position.cash, position.owners, asked(game)) == ((0, 109), {5: 0, 39: 0}, (1, "roll"))
