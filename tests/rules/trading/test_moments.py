"""Who may build, redeem, sell, mortgage and trade, at each moment of the game."""

import pytest

import monojr_widget as mj
from tests.trading import BROWN, LIGHT_BLUE, ORANGE, asked, assert_refused, built, held, play

# Seats 0 and 1 can each do all five things. Seat 2 owns what seat 0 lands on.
POSITION = {
    "cash": [400, 400, 400],
    "squares": [33, 0, 0],
    "owners": held([*BROWN, 5, 15], [*ORANGE, 25, 35], [12, 28, 37, 39]),
    "buildings": built(BROWN + ORANGE, 1) | {37: 2, 39: 2},
    "mortgaged": [15, 35, 28],
}
SPENDING = [["build 1", "redeem 15"], ["build 16", "redeem 35"]]
DEALING = [
    ["sell 1", "mortgage 5", "offer to=2 give=5 take=$400"],
    ["sell 16", "mortgage 25", "offer to=2 give=25 take=$400"],
]
TO_A_DEED = ["roll 1 2", "draw to-24"]
# The moves that lead there, what is waited for, who may spend, and who may deal.
MOMENTS = {
    "the first roll of a turn": ([], (0, "roll"), {0, 1}, {0, 1}),
    "the extra roll from a double": (["roll 1 1"], (0, "roll"), set(), {0, 1}),
    "a card": (["roll 1 2"], (0, "card"), set(), set()),
    "the fresh throw": (["roll 1 2", "draw next-utility"], (0, "roll"), set(), set()),
    "a purchase": (TO_A_DEED, (0, "buy"), set(), {0}),
    "one's own bid": ([*TO_A_DEED, "decline"], (0, "bid"), set(), {0}),
    "a rival's bid": ([*TO_A_DEED, "decline", "bid 1"], (1, "bid"), set(), {1}),
    "a debt": (["roll 2 4"], (0, "debt"), set(), {0}),
    "an offer": ([(2, "offer to=0 give=12")], (0, "offer"), set(), set()),
    "a mortgaged deed": ([(2, "offer to=0 give=28"), "accept"], (0, "mortgage"), set(), set()),
}


def check(game, seat, moves, allowed):
    for move in moves:
        if allowed:
            here = game.node
            game.play(move, by=seat)
            assert game.node != here
            game.goto(here)
        else:
            assert_refused(game, move, "before the first roll|before a roll to move", by=seat)


@pytest.mark.parametrize(("moves", "waiting", "spend", "deal"), MOMENTS.values(), ids=MOMENTS)
def test_each_moment_lets_just_these_players_spend_and_deal(moves, waiting, spend, deal):
    game = mj.Game("classic", 3, dice="table", first=0, start=POSITION)
    play(game, *moves)
    assert asked(game) == waiting
    for seat in (0, 1):
        check(game, seat, SPENDING[seat], seat in spend)
        check(game, seat, DEALING[seat], seat in deal)


def test_nobody_spends_or_deals_during_the_opening_roll():
    game = mj.Game("classic", 3, dice="table", start=POSITION)
    for seat in (0, 1):
        check(game, seat, SPENDING[seat] + DEALING[seat], allowed=False)
    play(game, "roll 6 5", "roll 1 2", "roll 1 2")
    check(game, 1, SPENDING[1] + DEALING[1], allowed=True)


def test_nobody_else_spends_or_deals_while_a_building_is_being_placed():
    start = {**POSITION, "owners": POSITION["owners"] | held(LIGHT_BLUE)}
    game = mj.Game(mj.edition("classic", houses=10), 3, dice="table", first=0, start=start)
    play(game, "build 6", "pass", "pass")
    assert asked(game) == (0, "place")
    check(game, 0, ["redeem 15", *DEALING[0]], allowed=False)
    check(game, 1, SPENDING[1] + DEALING[1], allowed=False)


@pytest.mark.parametrize("moves", [moves for moves, *_ in MOMENTS.values()], ids=MOMENTS)
def test_time_may_be_called_and_the_decks_shuffled_at_any_moment(moves):
    game = mj.Game("classic", 3, dice="table", first=0, start=POSITION)
    before = play(game, *moves)
    assert not {"time", "reshuffle"} & set(game.moves())
    assert play(game, (1, "reshuffle")) == before
    assert play(game, (1, "time")).winners == (2,)
