import pytest

import monojr_widget as mj
from tests.bots.trading.seats import answers
from tests.positions import reopened, saved
from tests.trading import BROWN, held, landing, play, start


def scripted(*moves):
    """Players whose first seat plays these moves, and the list of what it is asked."""
    asked, script = [], iter(moves)

    def strategy(position, listed):
        asked.append((position, listed))
        return next(script)

    return [mj.Bot("Mine", strategy), "Ben"], asked


def test_a_function_may_build_before_its_roll_until_it_asks_for_the_dice():
    players, asked = scripted("build 1", "build 3", "roll")
    assert answers(start(players, owners=held(BROWN))) == ["build 1", "build 3"]
    assert [listed for _, listed in asked][1:] == [
        ["roll", "build 3", "sell 1"],
        ["roll", "build 1", "build 3", "sell 1", "sell 3"],
    ]


def test_a_function_is_told_the_deed_and_the_amount_and_may_bid_what_is_not_listed():
    players, asked = scripted("decline", "bid 77")
    assert answers(landing(39, players)) == ["decline", "bid 77"]
    assert [(p.waiting_for, p.deed, p.amount, listed) for p, listed in asked] == [
        ("buy", 39, 400, ["buy", "decline"]),
        ("bid", 39, 0, ["bid 10", "bid 50", "bid 100", "bid 1", "pass"]),
    ]


def test_a_function_may_make_an_offer():
    players, _ = scripted("offer to=1 give=$300 take=5")
    game = start(players, owners=held([], [5]))
    game.advance()
    assert play(game, "accept").owners == {5: 0}


def test_a_function_is_shown_an_offer_out_of_turn():
    players, asked = scripted("reject", "roll")
    game = start(players[::-1], owners=held([5]))
    game.play("offer to=1 give=5 take=$300")
    assert answers(game) == ["reject"]
    ((position, listed),) = asked
    assert (position.offer, listed) == ("offer to=1 give=5 take=$300", ["accept", "reject"])


def test_a_function_raises_money_for_a_debt():
    players, asked = scripted("mortgage 39")
    game = landing(4, players, cash=[0, 0], owners=held([39]))
    assert answers(game) == ["mortgage 39"]
    assert (asked[0][0].waiting_for, asked[0][0].amount) == ("debt", 200)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("time", "no say over"), ("roll 6 6", "no say over"), ("build 1", "does not own")],
)
def test_a_function_cannot_stop_the_clock_choose_its_dice_or_break_a_rule(move, reason):
    game = start(scripted(move)[0])
    with pytest.raises(mj.IllegalMove, match=f"Mine's strategy .*{reason}"):
        game.advance()
    assert game.node == 0


def test_the_first_listed_move_plays_a_whole_game_that_reopens_with_a_person_in_its_seat():
    game = mj.Game("classic", [mj.Bot("Mine", lambda position, moves: moves[0]), mj.Bot()], seed=1)
    game.advance()
    copy = reopened(saved(game))
    assert len(game.position.winners) == 1
    assert copy.position == game.position
    assert b'{"name": "Mine", "strategy": null}' in saved(copy)


def test_two_functions_that_take_the_first_move_get_through_an_auction_in_the_park():
    def first_but_never_buys(position, moves):
        return "decline" if position.waiting_for == "buy" else moves[0]

    game = mj.Game("park", [mj.Bot("Naive", first_but_never_buys)] * 2, seed=1, first=0)
    game.advance(turns=2)
    assert "auction" in {row.reason for row in game.ledger()}
