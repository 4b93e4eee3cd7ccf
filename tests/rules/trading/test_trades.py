import pytest

from tests.positions import payments, square
from tests.trading import (
    ORANGE,
    asked,
    assert_refused,
    held,
    home_made,
    landing,
    play,
    start,
    street,
)


def test_a_trade_swaps_deeds_cash_and_bail_cards_once_it_is_accepted():
    game = start(owners=held([39], [5, 12]), bail_cards={1: 1})
    position = play(game, "offer to=1 give=39,$100 take=5,12,card")
    assert (asked(game), game.moves()) == ((1, "offer"), ["accept", "reject"])
    assert (position.owners, position.cash) == (held([39], [5, 12]), (1_500, 1_500))
    position = play(game, "accept")
    assert (position.owners, position.bail_cards) == (held([5, 12], [39]), {0: 1})
    assert (payments(game), asked(game)) == ([(0, 1, 100, "trade")], (0, "roll"))


def test_a_rejected_offer_changes_nothing():
    game = start(owners=held([39], [5]))
    before = game.position
    assert play(game, "offer to=1 give=39,$100 take=5", "reject") == before


def test_only_the_player_asked_may_answer_and_nothing_else_is_done_meanwhile():
    game = start(3, owners=held([39]))
    play(game, "offer to=1 give=39")
    for seat in (0, 2):
        assert_refused(game, "accept", "It is Player 2 who must answer", by=seat)
    assert_refused(game, "roll 1 2", "must answer the offer first", by=0)


def test_the_first_trade_agreed_is_done_first():
    game = start(3, owners=held([39]))
    play(game, (1, "offer to=0 give=$400 take=39"))
    assert_refused(game, "offer to=0 give=$900 take=39", "must answer the offer", by=2)
    play(game, "accept")
    assert_refused(game, "offer to=0 give=$900 take=39", "only its own deeds", by=2)


def test_two_players_may_trade_before_a_thirds_roll():
    game = start(3, owners=held([], [], [5]))
    position = play(game, (1, "offer to=2 give=$1500 take=5"), "accept", "roll 2 3")
    assert position.cash == (1_475, 25, 3_000)


@pytest.mark.parametrize("terms", ["", "give=$100", "take=$100", "give=$100 take=$110"])
def test_an_offer_must_hold_a_deed_or_a_card_so_there_are_no_loans(terms):
    assert_refused(start(), f"offer to=1 {terms}", "must hold a deed or a card")


def test_a_bail_card_alone_can_be_sold_and_then_used():
    game = start(jailed={0: 0}, bail_cards={1: 1})
    position = play(game, "offer to=1 give=$30 take=card", "accept", "bail card")
    assert (position.cash, position.jailed, position.bail_cards) == ((1_470, 1_530), {}, {})


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ("to=0 give=39", "another player"),
        ("to=2 give=39", "another player"),
        ("to=1 give=5", "only its own deeds"),
        ("to=1 take=39", "only its own deeds"),
        ("to=1 take=15", "only its own deeds"),
        ("to=1 give=20", "only its own deeds"),
        ("to=1 give=$1501 take=5", "more cash or cards"),
        ("to=1 give=39 take=$1501", "more cash or cards"),
        ("to=1 give=card", "more cash or cards"),
        ("to=1 take=card,card", "more cash or cards"),
    ],
)
def test_each_side_gives_only_what_it_has(terms, reason):
    assert_refused(start(owners=held([39], [5]), bail_cards={1: 1}), f"offer {terms}", reason)


def test_no_deed_of_a_group_with_buildings_is_traded():
    game = start(owners=held(ORANGE), buildings={19: 1})
    assert_refused(game, "offer to=1 give=16", "must be sold first")
    assert_refused(game, "offer to=0 take=16,18,19", "must be sold first", by=1)
    assert play(game, "sell 19", "offer to=1 give=16", "accept").owners[16] == 1


def given_mortgaged(**stated):
    game = start(owners=held([37], [5]), mortgaged=[37], **stated)
    position = play(game, "offer to=1 give=37", "accept")
    assert (asked(game), position.deed, position.amount) == ((1, "mortgage"), 37, 18)
    return game


def test_whoever_receives_a_mortgaged_deed_may_redeem_it_at_once_for_one_tenth():
    game = given_mortgaged()
    assert game.moves() == ["keep", "redeem 37"]
    assert (play(game, "redeem 37").mortgaged, asked(game)) == ((), (0, "roll"))
    assert payments(game) == [(1, "bank", 193, "redemption")]


def test_whoever_keeps_it_mortgaged_pays_a_tenth_now_and_again_on_redeeming():
    game = given_mortgaged()
    assert (play(game, "keep").mortgaged, asked(game)) == ((37,), (0, "roll"))
    play(game, (1, "redeem 37"))
    assert payments(game) == [(1, "bank", 18, "interest"), (1, "bank", 193, "redemption")]


def test_a_receiver_without_the_tenth_in_cash_must_raise_it():
    game = given_mortgaged(cash=[0, 17])
    assert game.moves() == ["keep"]
    assert (play(game, "keep").amount, asked(game)) == (18, (1, "debt"))
    assert (play(game, "mortgage 5").cash, asked(game)) == ((0, 99), (0, "roll"))


def test_both_sides_answer_for_each_mortgaged_deed_that_they_receive():
    game = start(owners=held([1, 39], [5]), mortgaged=[1, 5, 39])
    questions = []
    for move in ["offer to=1 give=1,39 take=5", "accept", "keep", "redeem 5", "keep"]:
        questions.append((play(game, move).actor, game.position.deed))
    assert questions[1:] == [(1, 1), (0, 5), (1, 39), (0, None)]
    assert game.position.cash == (1_500 - 110, 1_500 - 3 - 20)


def test_a_mortgaged_deed_is_not_passed_on_before_its_tenth_is_asked_for():
    game = start(cash=[0, 0], owners=held([1, 3], [5]), mortgaged=[1, 3])
    play(game, "offer to=1 give=1,3", "accept", "keep")
    assert_refused(game, "offer to=0 give=3", "redeemed or kept before")


def test_a_trade_is_refused_if_either_side_could_not_then_raise_the_tenth():
    game = start(cash=[1_500, 19], owners=held([39]), mortgaged=[39])
    assert_refused(game, "offer to=1 give=39", "unable to pay")
    assert_refused(game, "offer to=0 take=39", "unable to pay", by=1)
    assert play(game, "offer to=1 give=39,$1", "accept", "keep").cash == (1_499, 0)


def test_a_trade_is_refused_if_the_highest_bidder_could_not_then_raise_the_bid():
    game = landing(39, cash=[300, 9], owners=held([], [5]))
    play(game, "decline", "bid 300")
    assert_refused(game, "offer to=0 give=5 take=$101", "unable to pay")


def test_a_player_asked_to_buy_may_trade_for_the_money():
    game = landing(39, cash=[0, 500], owners=held([5]))
    position = play(game, "offer to=1 give=5 take=$400", "accept", "buy")
    assert (position.owners, position.cash) == ({5: 1, 39: 0}, (0, 100))


def test_deeds_anywhere_on_the_longest_board_can_be_traded():
    edition = home_made([square("jail")] + [street(f"c{n}") for n in range(118)])
    game = start(edition=edition, owners=held([59, 60, 119], [61]))
    position = play(game, "offer to=1 give=59,60,119 take=61", "accept")
    assert position.owners == held([61], [59, 60, 119])


def test_trades_made_to_pay_for_trades_cannot_pile_up_without_end():
    game = start(cash=[0, 0], owners=held([1, 39], [37]), mortgaged=[1])
    for seat in [1, 0] * 5:
        play(game, f"offer to={seat} give=1", "accept", "keep")
    assert_refused(game, "offer to=1 give=1", "Earlier trades must be settled first")
    position = play(game, "mortgage 39", "mortgage 37")
    assert (position.cash, asked(game)) == ((200 - 5 * 3, 175 - 5 * 3), (0, "roll"))
