from itertools import chain, islice

import pytest

import monojr_widget as mj
from monojr_widget.analysis.coach import sequel
from monojr_widget.analysis.weighing import Chances, Even, EvenFinder, SideChances, read_trade
from monojr_widget.play.moves.notation import read_move
from monojr_widget.simulation.estimates import Estimate
from monojr_widget.view.text.weighing import Weighed
from tests.positions import saved
from tests.trading import held, start

NAMES = ["Ana", "Ben", "Cleo"]


def last_round(players=2, cash=(1400, 1000, 1400)):
    """Nobody can reach Ben's Boardwalk, and most assets win. So it is worth its price, $400."""
    edition = mj.edition("classic", rounds=1, cards=False, auctions=False)
    stated = {"owners": {39: 1}, "cash": cash[:players]}
    return mj.Game(edition, NAMES[:players], seed=1, first=0, start=stated)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    ("offer", "by", "favours", "price"),
    [
        ("offer to=1 give=$100 take=39", 0, 0, 400),
        ("offer to=1 give=$700 take=39,$50", 0, 1, 400),
        ("offer to=0 give=39 take=$100", 1, 0, -400),
    ],
)
def test_a_deed_that_can_earn_nothing_is_even_at_its_price(players, offer, by, favours, price):
    game = last_round(players)
    before = saved(game)
    weighing = game.weigh(offer, by, games=400)
    low, high = weighing.even_interval
    assert weighing.favours == favours
    assert weighing.change[favours].low > 0 > weighing.change[1 - favours].high
    assert price - 60 < low <= price <= high < price + 60
    assert saved(game) == before


def test_the_even_offer_can_be_played_and_favours_nobody():
    game = last_round()
    weighing = game.weigh("offer to=1 give=$10 take=39", games=200)
    assert weighing.even_offer == f"offer to=1 give=${weighing.even} take=39"
    assert game.weigh(weighing.even_offer, games=200).favours is None
    ends = [f"offer to=1 give=${cash} take=39" for cash in weighing.even_interval]
    assert [game.weigh(offer, games=200).favours for offer in ends] == [0, 1]
    game.play(weighing.even_offer)


def test_the_figures_are_those_of_the_win_bar_and_the_coach():
    game = start(NAMES[:2], bail_cards={1: 1}, rounds=12)
    composed = game.weigh("offer to=1 give=$400 take=card", games=200)
    assert [each.value for each in composed.without.values()] == list(game.win_chances(200).wins)
    game.play("offer to=1 give=$400 take=card")
    waiting, hint = game.weigh(games=200), {row.move: row[1:] for row in game.hint(200)}
    assert waiting.accepted == composed.accepted
    assert (waiting.accepted[1], waiting.without[1]) == (hint["accept"], hint["reject"])
    assert waiting.change[1].value == pytest.approx(hint["accept"][0] - hint["reject"][0])
    assert "Without it, no offer is made." in composed._repr_html_()
    assert "Without it, Ben says no." in waiting._repr_html_()


def test_a_deal_that_the_bots_would_make_at_once_is_turned_down(monkeypatch):
    match = start(owners=held([5, 37], [15, 39]))._live.match
    script = [("offer to=1 take=39", 0), ("accept", 1)]
    moves = iter([read_move(match.setup.edition, match.state, *each) for each in script])
    monkeypatch.setattr(sequel, "bots_move", lambda *_: next(moves, None))
    without = read_trade(match, "offer to=1 give=5 take=15", 0).without.moment
    match.play("offer to=1 take=39")
    match.play("reject")
    assert without == match.moment


def test_it_says_when_no_sum_would_do():
    game = last_round(cash=(155, 0))
    weighing = game.weigh("offer to=1 take=39", games=200)
    assert (weighing.even, weighing.even_interval, weighing.even_offer) == (None, (155, None), None)
    assert weighing.verdict == (
        "The trade favours Ana. No sum would make it even. "
        "It favours Ana even at $155, which is all that Ana can pay."
    )
    assert game.weigh("offer to=0 give=39", by=1, games=200).verdict == weighing.verdict


def test_a_search_that_is_left_and_taken_up_again_ends_as_one_that_never_was():
    trade = read_trade(last_round()._live.match, "offer to=1 take=39", 0)
    whole = EvenFinder(trade)
    steps = len(list(whole.sharpen(2)))
    for stop in (5, steps - 3):
        finder = EvenFinder(trade)
        left = finder.sharpen(2)
        list(islice(left, stop))
        list(chain(finder.sharpen(2), left))
        assert finder.even == whole.even


def test_a_debtor_can_pay_only_what_leaves_the_debt_covered():
    game = start(owners={37: 1}, cash=[150, 33], rounds=1)
    game.roll(1, 3)  # a tax of $200. Park Place can be mortgaged for $175.
    finder = EvenFinder(read_trade(game._live.match, "offer to=1 take=37", 0))
    list(finder.grow(2))
    assert (finder.even.least, finder.even.most) == (-33, 150 + 175 - 200)


def test_no_sum_is_named_when_the_game_is_as_good_as_won():
    weighing = last_round(cash=(300, 50_000)).weigh("offer to=1 take=39", games=100)
    assert weighing.even is None


def words():
    match = last_round(3)._live.match
    return Weighed(match.setup, read_trade(match, "offer to=1 take=39", 0))


@pytest.mark.parametrize(
    ("even", "text"),
    [
        ((40, 20, 70), "It is about even with $40 from Ana. The 95% interval is $20 to $70."),
        ((-40, -70, -20), "It is about even with $40 from Ben. The 95% interval is $20 to $70."),
        (
            (0, -9, 9),
            "It is about even with no cash. The 95% interval is $9 from Ben to $9 from Ana.",
        ),
        (
            (None, None, -70),
            "No even sum stands out. With $70 from Ben it favours Ben, "
            "and no sum that can be paid makes it clearly favour Ana.",
        ),
        (
            (None, 10, 20),
            "No even sum was found. The lead changes sides between $10 from Ana and $20 from Ana.",
        ),
        ((None, None, None), "Cash makes too little difference here to find an even sum."),
    ],
)
def test_the_even_sum_in_words(even, text):
    assert words().even(Even(*even, least=-100, most=100, games=100)) == text


@pytest.mark.parametrize(
    ("change", "favours", "text"),
    [
        ((0.2, 0.1, 0.3), 1, "Both sides gain. The trade favours Ben."),
        ((-0.2, -0.3, -0.1), 0, "Both sides lose. The trade favours Ana."),
        ((0.1, -0.1, 0.3), None, "It is too close to call whom the trade favours."),
    ],
)
def test_among_three_players_both_sides_may_gain_or_lose(change, favours, text):
    sides = tuple(SideChances(seat, *[Estimate(*change)] * 3) for seat in (0, 1))
    assert words().verdict(Chances(sides, favours, 100, 0)) == text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "No offer is waiting"),
        ({"offer": "roll"}, "Only an offer can be weighed"),
        ({"offer": "offer to=1 give=39"}, "own"),
        ({"offer": "offer to=1 take=39", "by": 5}, "by, a seat"),
        ({"offer": "offer to=1 take=39", "games": 1}, "games"),
    ],
)
def test_what_cannot_be_weighed_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        last_round().weigh(**arguments)
