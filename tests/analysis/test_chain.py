"""Chains against published figures and hand-worked cases."""

import csv
from fractions import Fraction as F
from functools import cache
from math import inf
from pathlib import Path

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

import monojr_widget as mj
from tests.positions import at_table, free_booth, home_made, ride, square
from tests.trading import start

# The long-run chance that a roll ends on each square: Bill Butler, durangobill.com/Monopoly.html.
with Path(__file__).with_name("classic_landing_per_roll.csv").open() as file:
    BUTLER = list(csv.DictReader(file))
ROLLS_IN_A_TURN = {"pay": 1.1866239585, "stay": 1.1658963640}  # from the same page


@cache
def classic(per="roll", jail="pay", **options):
    return mj.chain(mj.edition("classic", **options), per=per, jail=jail)


@pytest.mark.parametrize("jail", ["pay", "stay"])
def test_the_long_run_matches_butlers_figures(jail):
    published = {int(row["square"]): float(row[jail]) for row in BUTLER}
    assert classic(jail=jail).long_run() == approx(published, abs=1e-7)


@pytest.mark.parametrize("jail", ["pay", "stay"])
def test_a_turn_earns_as_much_rent_as_butlers_number_of_rolls(jail):
    per_turn, per_roll = (classic(per, jail).income()[39][5] for per in ("turn", "roll"))
    assert per_turn / per_roll == approx(ROLLS_IN_A_TURN[jail], abs=1e-9)


def test_with_only_go_to_jail_on_jail_holds_5_percent_of_rolls():
    assert classic(cards=False, doubles_to_jail=0).long_run()[10] == approx(0.05000, abs=5e-6)


def test_with_both_decks_but_no_three_doubles_rule_jail_holds_5_896_percent():
    assert classic(doubles_to_jail=0).long_run()[10] == approx(0.05896, abs=5e-6)


def test_the_eight_square_ring_matches_its_course_exercise():
    """From mlwright.org, Math 242."""
    published = [0.10836, 0.08734, 0.26017, 0.15134, 0.15180, 0.13216, 0, 0.10883]
    assert list(mj.chain("eight-squares").long_run().values()) == approx(published, abs=5e-6)


def test_a_row_is_the_state_that_is_left_and_is_exact():
    row = mj.chain("eight-squares").matrix(exact=True)[2]  # to 4, 5, the cards at 6, and 7
    card = F(1, 4) * F(1, 16)
    assert list(row) == [card, 0, F(1, 4) + card, F(1, 4) + card, F(1, 4), 13 * card, 0, 0]


@pytest.mark.parametrize("per", ["roll", "turn"])
@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_every_row_sums_to_exactly_1(edition, per):
    chain = classic(per) if edition == "classic" else mj.chain(edition, per=per)
    assert set(chain.matrix(exact=True).sum(axis=1)) == {1}
    assert chain.matrix().shape == (len(chain.states),) * 2


def test_the_exact_long_run_is_left_unchanged_by_a_step():
    chain = mj.chain("junior", per="turn")
    shares = np.array(list(chain.long_run(exact=True).values()))
    assert list(shares @ chain.matrix(exact=True)) == list(shares)
    assert chain.long_run() == approx(dict(enumerate(map(float, shares))))


def test_states_are_the_squares_and_then_jail_and_doubles():
    states = classic(jail="stay").states
    assert [state.square for state in states[:40]] == list(range(40))
    assert list(map(str, states[39:44])) == [
        "39: Boardwalk",
        "10: Jail, in jail",
        "10: Jail, in jail after 1 miss",
        "10: Jail, in jail after 2 misses",
        "0: GO, after 1 double",
    ]


def test_jail_and_visiting_can_be_had_apart():
    chain = classic()
    apart = chain.long_run(merge_jail=False)
    assert (apart["jail"], apart[10]) == approx((0.039500, 0.022695), abs=5e-6)
    assert classic(jail="stay").long_run(merge_jail=False)["jail"] == approx(0.093855, abs=5e-7)
    assert apart["jail"] + apart[10] == approx(chain.long_run()[10])


def test_a_prisoner_who_stays_is_still_there_after_two_misses_25_times_in_36():
    chain = classic(jail="stay", cards=False, doubles_to_jail=0)
    after = chain.after(2, chain.states[40], merge_jail=False, exact=True)
    returned = F(1, 36) * (F(1, 36) + F(3, 36) + F(5, 36))  # by way of 30
    assert after["jail"] == F(25, 36) + returned


def test_one_step_is_the_odds_of_one_roll():
    odds = start(squares=[24, 0], deck="replace").odds("roll").squares
    assert {n: p for n, p in classic().after(1, 24, exact=True).items() if p} == odds


def test_no_steps_leave_the_pawn_at_the_start_and_very_many_reach_the_long_run():
    assert classic().after(0, 5)[5] == 1
    assert classic().after(10**9, 5) == approx(classic().long_run())


def test_redraws_and_roll_again_are_summed_without_a_remainder():
    owners = {14: 1, 15: 1}
    odds = at_table(owners=owners, deck="replace").odds()
    after = mj.chain("junior", per="turn", owners=owners).after(1, exact=True)
    assert all(0 <= after[n] - odds.squares[n] <= odds.remainder for n in range(32))


def test_who_holds_pairs_changes_juniors_chain():
    assert mj.chain("junior").after(1, exact=True)[23] == F(2, 6 * 24)
    assert mj.chain("junior", owners={14: 3, 15: 3}).after(1, exact=True)[23] == F(2, 6 * 22)
    assert mj.chain("junior", owners={14: 0, 15: 1}).after(1, exact=True)[23] == F(2, 6 * 24)


def plain_ring(size, **options):
    return mj.chain(home_made([square("free-time")] * (size - 1), **options))


def test_a_pawn_that_always_moves_one_square_spends_as_long_on_each():
    chain = plain_ring(4, sides=1)
    assert chain.long_run(exact=True) == dict.fromkeys(range(4), F(1, 4))
    assert (chain.steps_to(3), chain.steps_to(3, start=3)) == (3, 4)


def test_dice_that_never_reach_a_square_give_it_no_share_and_no_time():
    chain = plain_ring(4, sides=2, weights=[0, 1])
    assert chain.long_run() == approx({0: 0.5, 1: 0, 2: 0.5, 3: 0})
    assert (chain.steps_to(1), chain.steps_to(1, start=3)) == (inf, 1)


def test_the_time_to_return_is_one_over_the_share():
    chain = mj.chain("eight-squares")
    assert chain.steps_to(2, start=2) == approx(1 / chain.long_run()[2])
    assert classic().steps_to(30) == inf
    assert classic().steps_to("jail") > classic().steps_to(10)


def test_a_streets_income_is_its_share_times_its_rent_with_the_group_owned():
    share = float(BUTLER[39]["pay"])
    rents = [100, 200, 600, 1_400, 1_700, 2_000]
    assert classic().income()[39] == approx([share * rent for rent in rents], rel=1e-6)
    assert classic().payback()[39][3] == approx((400 + 3 * 200) / (share * 1_400), rel=1e-6)


def test_railroads_and_utilities_earn_more_by_their_cards():
    chain = classic()
    shares, income = chain.long_run(), chain.income()
    drawing = shares[7] * 16 / 6  # of 16 cards, 6 leave the pawn on Chance
    assert income[15][0] == approx(200 * (shares[15] + drawing * 2 / 16))
    assert income[35][0] == approx(200 * shares[35])
    assert 65 < income[12][0] / shares[12] < 75


def test_a_groups_figures_add_up_its_lots():
    income, groups = classic().income(), classic().income("group")
    assert groups["orange"][3] == approx(sum(income[n][3] for n in (16, 18, 19)))
    assert classic().payback("group")["orange"][3] == approx((560 + 900) / groups["orange"][3])


def test_juniors_income_is_double_rent_with_one_level():
    chain = mj.chain("junior")
    assert chain.income()[31] == approx((10 * chain.long_run()[31],))


def test_it_owns_up_to_a_decks_memory_only_when_cards_are_drawn():
    assert "deck remembers" in classic().caveat
    bare = classic(cards=False, doubles_to_jail=0)
    assert "deck remembers" not in bare.caveat
    assert "deck remembers" in classic().income()._repr_html_()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: mj.chain(per="lap"), "roll, turn"),
        (lambda: mj.chain(jail="long"), "pay, stay"),
        (lambda: mj.chain(owners={0: 1}), "cannot be owned"),
        (lambda: mj.chain(owners=[14, 15]), "square: seat"),
        (lambda: classic().after(-1), "from 0"),
        (lambda: classic().after(500, exact=True), "to 100"),
        (lambda: classic().after(1, 119), "from 0 to 118"),
        (lambda: classic().steps_to(40), "from 0 to 39"),
        (lambda: classic().income("street"), "lot, group"),
        (lambda: classic(doubles_to_jail=100, cards=False, sides=2), "over 1,500 states"),
    ],
)
def test_a_wrong_argument_is_named(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_owners_who_make_every_card_a_redraw_are_refused():
    edition = home_made([square("chance"), ride("red", 1), ride("red", 1)], [free_booth("red")])
    with pytest.raises(ValueError, match="never ends"):
        mj.chain(edition, owners={2: 1, 3: 1})


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "3 running send the pawn to jail"),
        ({"doubles_to_jail": 2}, "2 running send the pawn to jail"),
        ({"doubles_to_jail": 1}, "Any double sends"),
        ({"doubles_to_jail": 0}, "however many come running"),
        ({"cards": False}, "No card is drawn."),
        ({"dice": 1}, "One die shows no double"),
    ],
)
def test_the_assumptions_follow_the_options(options, said):
    lines = " ".join(mj.chain(mj.edition("classic", **options), jail="stay").assumptions)
    assert said in lines
    assert ("tries for a double" in lines) == ("dice" not in options)
