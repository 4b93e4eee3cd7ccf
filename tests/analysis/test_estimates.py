"""Estimates ask what the exact odds ask, and their intervals are honest."""

from collections import Counter
from math import comb

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds.horizon import Horizon
from monojr_widget.analysis.odds.trials import Trials
from monojr_widget.analysis.odds.walk import Walk
from monojr_widget.analysis.odds.working import Working
from monojr_widget.simulation import compiled
from monojr_widget.simulation.estimates import share
from monojr_widget.simulation.series import from_here
from tests import positions, trading
from tests.positions import at_table, free_booth, home_made, ride, saved, square
from tests.trading import held, landing, start


def tried(game, horizon, games, engine="compiled", targets=(2, 3)):
    trials = Trials(from_here(game._live.match), horizon, targets)
    assert trials.engine == "compiled"
    trials.engine = engine
    for _ in trials.grow(games):
        pass
    return trials


def test_the_risk_of_ruin_in_20_turns_matches_a_hand_worked_one():
    """Every second square is a fee of $1, so a die of 1 and 2 finds one half the time.

    With $10 and no salary the tenth fee ruins, so the risk is that of 10 heads or more in 20.
    """
    squares = [square("fee", amount=1), square("lunch"), square("fee", amount=1)]
    game = at_table(home_made(squares, sides=2, salary=0), cash=[10, 10])
    low, high = game.estimate(turns=20, seed=1).intervals["out"]
    assert low < sum(comb(20, heads) for heads in range(10, 21)) / 2**20 < high < low + 0.007


def test_with_no_luck_an_estimate_is_the_hand_worked_answer():
    edition = home_made([ride("red", 2), ride("red", 3), square("lunch")], sides=1, salary=1)
    ahead = at_table(edition, cash=[9, 9], owners={2: 1}).estimate(turns=10, games=5)
    # It buys for 2, pays a rent of 3 on three laps, and passes GO twice: out, with nothing.
    assert (ahead.out, ahead.expected, dict(ahead.squares)) == (1, -9, {2: 1})
    assert dict(ahead.visits) == {0: 1, 1: 1, 2: 1, 3: 1}


def test_intervals_cover_the_exact_odds_about_95_times_in_100():
    game = start(cash=[260, 1500], owners=held([], [6, 8, 9, 11]), buildings={6: 3, 8: 3, 9: 3})
    odds, covered, seeds = game.odds(), Counter(), 400
    likely = {
        name: [key for key, p in getattr(odds, name).items() if p > 0.01]
        for name in ("squares", "visits", "cash")
    }
    for seed in range(seeds):
        intervals = game.estimate(turns=1, games=2_000, seed=seed).intervals
        for name in ("expected", "out", "jail"):
            low, high = intervals[name]
            covered[name] += low <= getattr(odds, name) <= high
        for name, keys in likely.items():
            for key in keys:
                low, high = intervals[name][key]
                covered[name] += (low <= getattr(odds, name)[key] <= high) / len(keys)
    # Three standard errors of 400 tries are 3.3%, and the pooled figures vary less.
    for name, count in covered.items():
        assert count / seeds == pytest.approx(0.95, abs=0.015 if name in likely else 0.033), name


ASKED = {
    "the opening roll": (lambda: mj.Game("junior", 3), Horizon()),
    "claims": (lambda: at_table(cash=[4, 9], owners={2: 1, 3: 1}, collect="claim"), Horizon()),
    "no redraw": (lambda: at_table(owners={2: 1, 3: 1, 6: 1}), Horizon(policy="decline")),
    "one roll": (start, Horizon("roll")),
    "a decision first": (lambda: landing(6, cards=False), Horizon(turns=2)),
    "auctions": (lambda: start(3, cards=False), Horizon(policy="decline")),
    "staying in jail": (lambda: start(jailed={0: 1}, cards=False), Horizon(turns=2)),
    "bail": (lambda: start(jailed={0: 1}, cards=False), Horizon(policy="bail")),
    "mortgages": (lambda: start(cash=[10, 9], owners=held([39, 37], [5, 6])), Horizon("roll")),
    "a round limit": (lambda: at_table(rounds=2, cards=False), Horizon(turns=5)),
    "a lap": (lambda: at_table(cash=[1, 1], squares=[22, 0], owners={2: 1, 3: 1}), Horizon("lap")),
    "a lap through jail": (
        lambda: start(cash=[1, 1], squares=[24, 0], cards=False),
        Horizon("lap"),
    ),
}


@pytest.mark.parametrize("case", ASKED)
def test_trials_ask_what_the_exact_odds_ask(case):
    make, horizon = ASKED[case]
    game, targets = make(), (6, 8, 18, 19)
    walk = Walk(game._live.match.setup, game._live.match.state, horizon).finished()
    trials = tried(game, horizon, 50_000, targets=targets)
    pairs = [(walk.jail, trials.jailed)]
    pairs += [(Working(walk, targets, True).finished().chance, trials.on_target)]
    for name in ["visits"] if horizon.until == "lap" else ["visits", "squares", "cash"]:
        exact, counts = getattr(walk, name), getattr(trials, name)
        pairs += [(exact.get(key, 0), counts[key]) for key in {*exact, *counts}]
    assert not walk.doubt
    for chance, count in [*pairs, (walk.out, trials.out)]:
        _, low, high = share(count / trials.done, trials.done, errors=4.5)
        assert low - walk.remainder <= chance <= high


BOARDS = {
    "junior": "junior",
    "classic": "classic",
    **positions.odd_boards(),
    **trading.odd_boards(),
}


@pytest.mark.parametrize("board", BOARDS)
def test_both_engines_give_the_same_trials(board):
    game = mj.Game(BOARDS[board], [mj.Bot(), mj.Bot("Other", "random"), mj.Bot("Third")], seed=1)
    game.advance(turns=30)
    horizons = [Horizon(turns=12), Horizon("turn", 6, "bail"), Horizon("lap", 1, "decline")]
    for part, horizon in enumerate([*horizons, Horizon("roll")], 1):
        game.goto(game.node * (5 - part) // (6 - part))
        fast, slow = (tried(game, horizon, 6, engine) for engine in ("compiled", "python"))
        for name in ("squares", "cash", "out", "visits", "jailed", "on_target", "endless"):
            assert getattr(fast, name) == getattr(slow, name)


def test_without_the_module_it_warns_and_gives_the_same_figures(monkeypatch):
    fast = start().estimate(turns=5, games=60)
    monkeypatch.setattr(compiled, "why_not", lambda *_: "no engine")
    with pytest.warns(RuntimeWarning, match="cannot be used: no engine"):
        slow = start().estimate(turns=5, games=60)
    assert (fast.engine, slow.engine, fast.intervals) == ("compiled", "python", slow.intervals)


def test_a_seed_repeats_and_the_game_does_not_change_nor_does_a_simulation():
    game = mj.Game("classic", 2, seed=1, first=0)
    before, wins = saved(game), game.win_chances(50).wins
    first, again, other = (game.estimate(games=200, seed=seed).cash for seed in (1, 1, 2))
    assert first == again != other
    assert (saved(game), game.win_chances(50).wins) == (before, wins)


def test_a_finished_game_stays_as_it_is():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
    game.advance()
    ahead = game.estimate(games=10)
    assert (ahead.squares, ahead.cash, ahead.out) == (game.odds().squares, {0: 1}, game.odds().out)


def test_each_way_of_showing_it_says_that_it_is_estimated():
    ahead = start().estimate(games=1_000)
    for shown in (ahead, ahead.squares, ahead.visits, ahead.cash):
        assert "Estimate" in shown._repr_html_()
        assert "95% interval" in shown._repr_html_()
    assert ahead.to_frame().visits_high[39] == ahead.intervals["visits"]["Boardwalk"][1]


def test_a_turn_that_never_ends_is_refused():
    squares = [square("chance"), ride("red", 1), ride("red", 1)]
    game = at_table(home_made(squares, [free_booth("red")], sides=1), owners={2: 1, 3: 1})
    with pytest.raises(RuntimeError, match="had not ended after 10,000"):
        game.estimate()
    assert game.estimate(turns=1, games=10, policy="decline").squares == {1: 1}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"turns": 0}, "1 to 10,000"),
        ({"games": 10**8}, "1 to 10,000,000"),
        ({"turns": 10_000}, "ask for up to 20,000 games"),
        ({"policy": "bale"}, "Did you mean 'bail'"),
        ({"seed": -1}, "seed"),
    ],
)
def test_too_much_or_a_slip_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        at_table().estimate(**arguments)
