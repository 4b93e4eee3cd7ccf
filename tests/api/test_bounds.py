"""With a large remainder, nothing claims more than is known."""

import pickle
import re
import warnings
from fractions import Fraction as F

import pytest

from monojr_widget.analysis.odds import walk, working
from monojr_widget.view.figures.chances import at_least, bounds
from tests.positions import at_table, free_booth, home_made, ride, square
from tests.widget.browserless import ROLL, ask, figure

TWO_TURNS = ROLL | {"until": "turn", "turns": 2}


@pytest.fixture(scope="module")
def whole():
    return at_table().odds(turns=2)


@pytest.fixture
def little_work(monkeypatch, whole):
    monkeypatch.setattr(walk, "MOST_WORK", 20_000)


@pytest.fixture
def part(little_work):
    odds = at_table().odds(turns=2)
    assert F(1, 100) < odds.remainder < F(1, 2)
    return odds


def read(text):
    return [F(number) / 100 for number in re.search(r"([\d.]+)% to ([\d.]+)%", text).groups()]


@pytest.mark.parametrize(
    ("least", "doubt", "both", "lower"),
    [
        (F(1, 6), F(1, 6), "16.6% to 33.4%", "≥16.6%"),
        (F(1, 216), F(1, 50), "0.46% to 2.5%", "≥0.46%"),
        (F(1, 4), F(1, 4), "25.0% to 50.0%", "≥25.0%"),
        (F(1, 10**7), F(1), "0% to 100%", ">0%"),
    ],
)
def test_bounds_are_rounded_outwards(least, doubt, both, lower):
    assert (bounds(least, doubt), at_least(least)) == (both, lower)


def test_the_mean_and_spread_warn_at_the_callers_line_and_keep_their_values(part):
    with pytest.warns(RuntimeWarning, match="remainder of") as heard:
        expected, spread = part.expected, part.spread
    assert [each.filename for each in heard] == [__file__] * 2
    assert expected == sum(change * p for change, p in part.cash.items())
    squared = sum(change**2 * p for change, p in part.cash.items())
    assert spread == pytest.approx((squared - expected**2) ** 0.5)


def test_a_remainder_of_just_1_in_100_is_still_overlooked(part, monkeypatch):
    monkeypatch.setattr(walk, "MOST_OVERLOOKED", part.remainder)
    with warnings.catch_warnings(action="error"):
        odds = at_table().odds(turns=2)
        assert f"{abs(float(odds.expected)):.2f}" in repr(odds)
    for table in (odds, odds.squares, odds.cash, odds.why(7)):
        assert "remainder" in table._caption()


def test_no_table_or_text_shows_a_mean_and_each_gives_bounds(part):
    with warnings.catch_warnings(action="error"):
        for table in (part, part.squares, part.visits, part.cash, part.why(7)):
            for text in (repr(table), table._repr_html_()):
                assert re.search(r"% to [\d.]+%", text)
                assert not re.search(r"Expected|deviation|add up|>part<|Fraction", text)


def test_the_printed_bounds_hold_the_true_chances(part, whole):
    for name in ("squares", "visits", "cash"):
        for line in repr(getattr(part, name)).splitlines()[1:]:
            least, most = read(line)
            key = int(line.split()[0].replace("\N{MINUS SIGN}", "-"))
            assert least <= getattr(whole, name)[key] <= most < least + part.remainder + F(1, 400)


def test_a_data_frame_keeps_its_columns_and_gains_the_upper_bounds(part, whole):
    frame = part.to_frame()
    assert list(frame) == [*whole.to_frame(), "ends_at_most", "visits_at_most"]
    assert set(frame.ends_at_most - frame.ends) == {part.remainder}
    assert list(part.cash.to_frame()) == ["change", "chance", "part", "chance_at_most"]


def test_only_the_ways_that_are_cut_short_are_bounds(part, monkeypatch):
    monkeypatch.setattr(working, "MOST_BRANCHES", 20)
    lines = repr(part.why(7)).splitlines()[1:]
    assert {("and so on" in line, bool(re.search("≥|>0%", line))) for line in lines} == {
        (True, True),
        (False, False),
    }


def test_bounds_survive_pickling(part):
    for table in (part.squares, part.cash, part.why(7)):
        assert repr(pickle.loads(pickle.dumps(table))) == repr(table)


def test_a_lap_has_bounds_and_still_no_mean(little_work):
    lap = at_table().odds("lap")
    assert re.search(r"Lunch: [\d.]+% to [\d.]+%", repr(lap))
    with pytest.raises(AttributeError, match=r"'expected'\. A lap gives only visits"):
        _ = lap.expected


def test_the_odds_tab_gives_estimates_everywhere_in_place_of_bounds(part, whole):
    game = at_table()
    game.widget.predict_first = True
    answer = ask(game, "odds", TWO_TURNS | {"square": 7, "guess": 10})
    ahead = game.estimate(turns=2)
    assert "estimates from 100,000 simulated games" in answer["blocks"][0]["text"]
    assert {each["square"]: each["share"] for each in answer["heat"]} == ahead.squares
    assert all(each["text"][0] in "≈<" for each in answer["heat"])
    for bar in figure(answer, "Where will")["chart"]["rows"]:
        assert bar["intervals"] == [list(ahead.intervals["squares"][bar["pick"]["square"]])]
    facts = dict(fact for block in answer["blocks"] for fact in block.get("facts", ()))
    least, most = read(facts["The answer"])
    assert least <= whole.squares[7] <= most
    assert re.fullmatch(r"≈ \S+ ± \$0\.\d\d", facts["Expected change in cash"])


def test_the_simulate_tab_does_not_call_a_bound_exact(monkeypatch):
    monkeypatch.setattr(walk, "DEEPEST", 1)  # so no card is followed
    answer = ask(at_table(), "simulate", {"question": "roll", "count": 5, "square": 2})
    assert figure(answer, "How often")["chart"]["exact"]["name"] == "At least 16.6%"


def test_odds_that_are_all_remainder_can_be_shown():
    squares = [square("chance"), ride("red", 1), ride("red", 1)]
    game = at_table(home_made(squares, [free_booth("red")], sides=1), owners={2: 1, 3: 1})
    assert "remainder of 100%" in repr(game.odds())
    answer = ask(game, "odds", ROLL | {"until": "turn", "square": 1})  # nor can it be estimated
    ways = figure(answer, "Which ways")
    assert (ways["sum"], ways["grid"]) == ("In all, 0% to 100%", None)
    assert not re.search("Expected|Spread|on average", str(answer))
