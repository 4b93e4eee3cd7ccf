"""The waits that are too long to list still count, or the figure is refused."""

import pickle
from fractions import Fraction as F
from math import inf, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monojr_widget as mj

ALIKE = mj.dice(5).until(lambda *faces: len(set(faces)) == 1)
SIX, HEADS = mj.dice(1).until(6), mj.dice(1, 2).until(1)
MISS = 1295 / 1296


def test_a_rare_wait_counts_the_outcomes_beyond_its_list():
    assert (max(ALIKE), round(ALIKE.chance(lambda n: n > 2_000), 3)) == (1_285, 0.214)
    found = [
        ALIKE.chance(lambda n: 1_000 < n <= 3_000),
        ALIKE.chance(range(2_001, 10**12)),
        ALIKE.chance([1, 2_001]),
        ALIKE.chance(range(2_003, 2_000, -2)),
        ALIKE.chance(lambda n: n > 5_000, given=lambda n: n > 3_000),
        ALIKE[2_001] + ALIKE.get(2_001),
        (ALIKE + 1).chance(lambda n: n > 2_001),
        ALIKE.map(lambda n: n * 0.1).chance(lambda cost: cost > 200.1),
        ALIKE.map(lambda n: "long" if n > 2_000 else "short")["long"],
        pickle.loads(pickle.dumps(ALIKE)).chance(lambda n: n > 2_000),
    ]
    beyond = MISS**2_000
    assert found == pytest.approx(
        [
            *(MISS**1_000 - MISS**3_000, beyond, (1 + beyond) / 1296),
            *(beyond * (1 + MISS**2) / 1296, beyond, 2 * beyond / 1296),
            *(beyond, beyond * MISS, beyond, beyond),
        ],
        rel=1e-11,
    )


@pytest.mark.parametrize("rolls", [80, 113, 114, 200, 10**9])
def test_a_die_has_no_memory_however_long_the_wait_has_been(rolls):
    later = SIX.given(lambda n: n > rolls)
    assert (later.mean, later.variance, later[rolls + 1]) == (rolls + 6, 30, F(1, 6))
    assert later.remainder == 1 - sum(later.values()) < 1e-9


@settings(max_examples=30)
@given(st.integers(0, 60), st.integers(1, 60), st.sampled_from([1, -2, 0.1, F(1, 3)]))
def test_a_wait_between_limits_agrees_with_listing_it(low, length, rate):
    def between(n):
        return low < n <= low + length

    listed = mj.Distribution({n: F(1, 2**n) for n in range(low + 1, low + length + 1)})
    found, true = (each.map(lambda n: rate * n - 3) for each in (HEADS.given(between), listed))
    assert (found.mean, found.variance) == (true.mean, true.variance)
    assert {outcome: found[outcome] for outcome in true} == true


def test_a_function_of_a_wait_has_a_mean_if_it_is_made_of_lines():
    assert SIX.map(lambda n: min(n, 3)) == {1: F(1, 6), 2: F(5, 36), 3: F(25, 36)}
    assert SIX.map(lambda n: min(n, 200)).mean == 6 * (1 - F(5, 6) ** 200)
    assert (SIX.map(lambda n: 10 - 2 * n).mean, SIX.map(lambda n: max(0, n - 1)).mean) == (-2, 5)
    assert HEADS.map(lambda n: 2**40 if n > 40 else 0).mean == 1
    sample = SIX.sum_of(3).map(lambda total: total / 3)
    assert (sample.mean, sample.variance, (SIX + SIX + 1).mean) == (6, 10, 13)


@pytest.mark.parametrize(
    "made",
    [
        lambda: HEADS.map(lambda n: 2**n),
        lambda: HEADS.map(lambda n: n * n),
        lambda: HEADS.map(sqrt),
        lambda: HEADS.map(lambda n: len(str(n))),
        lambda: HEADS.map(lambda n: 2**n).map(lambda prize: prize + 1),
        lambda: HEADS.map(lambda n: 2**n).sum_of(2),
        lambda: HEADS.map(lambda n: 2**n if isinstance(n, int) and n > 40 else 0),
        lambda: HEADS.given(lambda n: n % 2 == 0),
        lambda: HEADS.given(lambda n: n < 3 or n > 10**6).map(lambda n: 2**n),
        lambda: (HEADS + HEADS).map(lambda n: n % 1),
    ],
)
def test_any_other_has_no_mean_however_small_its_remainder(made):
    prize = made()
    assert prize.remainder < 1e-8
    for figure in ("mean", "variance", "sd"):
        with pytest.raises(ValueError, match=f"The {figure} is not known.*known_part"):
            getattr(prize, figure)
    assert list(dict(prize._facts())) == ["Not listed"]


@pytest.mark.parametrize(
    "ask",
    [
        lambda: ALIKE.chance(lambda n: n % 2 == 0),
        lambda: ALIKE.chance(lambda n: str(n).endswith("0")),
        lambda: ALIKE.chance(lambda n: n in range(2_000, 3_000)),
        lambda: ALIKE.map(lambda n: n % 2)[0],
        lambda: ALIKE.map(lambda n: abs(n - 1_000))[500],
        lambda: SIX.chance(110, given=lambda n: n % 110 == 0),
        lambda: SIX.given(lambda n: n % 200 == 0),
    ],
)
def test_a_chance_that_cannot_be_followed_is_refused_if_it_may_be_far_out(ask):
    with pytest.raises(ValueError, match="only through a list"):
        ask()


def test_a_long_wait_says_how_much_is_not_listed():
    assert all("Not listed: 37.1%" in text for text in (repr(ALIKE), ALIKE._repr_html_()))
    assert ALIKE.map(lambda n: 2**n)._widget()._result["blocks"][0]["chart"]["kind"] == "bars"


def test_a_first_visit_counts_its_longest_waits_too():
    wait = mj.chain(mj.ring(6)).first_visit(2)  # each roll has a chance of 1/6
    later = wait.given(lambda n: n > 200)
    assert (later.mean, later.variance, later[201]) == pytest.approx((206, 30, 1 / 6))
    assert wait[300] == pytest.approx(float(SIX[300]), rel=1e-9, abs=0)
    rare = mj.chain(mj.edition(mj.ring(4, sides=4), weights=[1, 0, 0, 99_999])).first_visit(1)
    assert rare.chance(lambda n: n > 200_000) == pytest.approx(0.99999**200_000)


def test_never_arriving_is_a_wait_longer_than_any_number():
    """A 1 leads back to GO, a 2 arrives, and a 3 falls into a trap: so half of all pawns arrive."""
    trap = mj.edition(mj.ring(7, sides=3, jumps={1: 0, 4: 3, 5: 3, 6: 3}), weights=[2, 1, 1])
    wait = mj.chain(trap).first_visit(2)
    arrives = wait.given(lambda n: n < inf)
    assert (wait.chance(inf), arrives.mean, arrives.variance) == pytest.approx((0.5, 2, 2))
    assert wait.given(lambda n: n > 9).mean == (wait + 1).mean == inf
    assert wait.given(lambda n: 90 < n < inf).mean == pytest.approx(92)
    assert wait.map(lambda n: min(n, 2)) == pytest.approx({1: 0.25, 2: 0.75})


def test_a_distribution_that_is_made_from_a_wait_keeps_its_remainder():
    wait = mj.dice(5).until(lambda *faces: len(set(faces)) == 1)
    again = mj.Distribution(wait)
    assert (again.mean, again.chance(lambda n: n > 2000)) == (1296, wait.chance(lambda n: n > 2000))
    with pytest.raises(ValueError, match="mean is not known"):
        _ = mj.Distribution(mj.dice(1, 2).until(1).map(lambda n: 2**n)).mean
