"""A chain's shares against simulated play. Each tolerance is on every square's share."""

import pytest

import monojr_widget as mj
from monojr_widget.games import EDITIONS
from tests.positions import card, home_made, ride, square
from tests.widget.browserless import ask, figure

JUNIOR = ["junior", "junior-1990", "junior-2013", "eight-squares"]
RICH = {"start_cash": 100_000}  # so that no game ends


def gap(shares, runs):
    return max(abs(share - runs.landings.shares[square]) for square, share in shares.items())


def test_each_square_that_a_card_offers_is_equally_likely():
    squares = [square("chance"), ride("red", 1), ride("red", 1), square("blank")]
    row = mj.chain(home_made(squares, [card("move-up-to", 3)], sides=1)).after(1, exact=True)
    assert [3 * row[n] for n in (2, 3, 4)] == [1, 1, 1]


def test_the_short_run_is_the_mean_of_the_first_steps():
    shares = mj.chain(mj.ring(4, sides=2)).short_run(2)  # (0, 2, 2, 0)/4 and (1, 0, 1, 2)/4
    assert [shares[n] for n in range(4)] == pytest.approx([1 / 8, 2 / 8, 3 / 8, 2 / 8])


@pytest.mark.parametrize("edition", JUNIOR)
def test_the_short_run_is_within_two_thirds_of_a_point_of_four_bots_games(edition):
    """The long run is out by more. What is left is the bots' choices, and games' varied lengths."""
    runs, chain = mj.simulate(edition, 4, games=10_000, seed=1), mj.chain(edition)
    rolls = round(sum(runs.landings.counts.values()) / (4 * 10_000))
    assert gap(chain.short_run(rolls), runs) < 0.0067 < gap(chain.long_run(), runs)


@pytest.mark.parametrize("edition", ["junior-2013", "eight-squares"])
def test_the_long_run_is_within_a_fifth_of_a_point_of_endless_random_play(edition):
    bots = [mj.Bot(name, "random") for name in "ABCD"]
    runs = mj.simulate(mj.edition(edition, **RICH), bots, games=200, seed=1)
    assert gap(mj.chain(edition).long_run(), runs) < 0.002


@pytest.mark.parametrize("edition", ["junior", "junior-1990"])
def test_with_its_owners_the_long_run_is_within_a_tenth_of_a_point_of_endless_play(edition):
    lots = list(mj.chain(edition).lots())
    owners = {lot: place // 2 % 2 for place, lot in enumerate(lots)}  # whole colours
    runs = mj.simulate(mj.edition(edition, **RICH), games=200, seed=1, start={"owners": owners})
    assert gap(mj.chain(edition, owners=owners).long_run(), runs) < 0.001


@pytest.mark.parametrize("edition", sorted(set(EDITIONS) - set(JUNIOR)))
def test_trading_play_is_within_a_third_of_a_point_of_one_way_to_leave_jail_or_between(edition):
    shares = mj.simulate(edition, 4, games=1_000, seed=1).landings.shares
    pay, stay = (mj.chain(edition, jail=jail).long_run() for jail in ("pay", "stay"))
    for n, share in shares.items():
        assert min(pay[n], stay[n]) - 0.0033 < share < max(pay[n], stay[n]) + 0.0033


@pytest.mark.parametrize(
    ("edition", "reason"),
    [
        ("junior-2013", "players choose where"),
        ("junior", "colours come to be owned"),
        ("eight-squares", "start on GO and end"),
        ("classic", "when to leave jail"),
    ],
)
def test_what_a_chain_cannot_model_stands_beside_each_of_its_figures(edition, reason):
    chain = mj.chain(edition)
    for table in (chain, chain.long_run(), chain.lots(), chain.income(), chain.payback("group")):
        assert reason in table._repr_html_().split("<details>")[0]
    assert reason in repr(chain)
    form = {"question": "landings", "count": 2, "square": 5}
    assert reason in figure(ask(mj.Game(edition, 2, seed=1), "simulate", form), "What")["note"]


def test_a_bare_ring_is_modelled_in_full():
    assert mj.chain(mj.ring(8)).caveat is None
