"""With a large remainder, nothing claims more than is known."""

import pickle
import re
from fractions import Fraction as F

import pytest

import monojr_widget as mj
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


@pytest.fixture(scope="module")
def part():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(walk, "MOST_WORK", 20_000)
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


@pytest.mark.parametrize(
    "figure",
    [
        *("odds.jail", "odds.out", "odds.expected", "odds.spread", "odds.chance(7)"),
        *("odds.visits_any([7, 8])", "odds.why(7)", "odds.squares[7]", "odds.squares['Lunch']"),
        *("odds.visits[7]", "odds.visits[0]", "odds.visits.get(7)", "odds.cash.get(0)"),
        *("dict(odds.visits)", "odds.squares.copy()", "odds.cash.items()", "odds.cash.values()"),
        *("odds.cash.mean", "odds.cash.variance", "odds.cash.sd", "odds.cash.chance(0)"),
    ],
)
def test_a_figure_is_refused_with_the_way_to_it_and_its_known_part_is_not(part, figure):
    with pytest.raises(ValueError, match=r"game\.estimate\(turns=2\).*known_part\(\)"):
        eval(figure, {"odds": part})
    assert eval(figure, {"odds": part.known_part()}) is not None


def test_what_is_made_from_such_a_distribution_refuses_too(part):
    cash = part.cash
    for made in (cash.map(abs), cash.given(range(9)), cash + 1, cash + mj.dice().totals):
        for question in (made.chance, made.__getitem__, lambda _, made=made: made.mean):
            with pytest.raises(ValueError, match=r"game\.estimate"):
                question(2)


def test_the_known_part_counts_only_what_was_followed(part, whole):
    known = part.known_part()
    assert known.expected == known.cash.mean == sum(x * p for x, p in known.cash.items())
    assert known.spread == known.cash.sd
    assert 0 < known.visits[7] < whole.visits[7] < known.visits[7] + part.remainder


def test_five_turns_of_classic_give_no_chance_of_jail_but_the_way_to_one(little_work):
    game = mj.Game("classic", 2, first=0)
    with pytest.raises(ValueError, match=r"game\.estimate\(turns=5\)"):
        _ = game.odds(turns=5).jail
    assert game.estimate(turns=5).jail == pytest.approx(0.2, abs=0.01)


def test_a_small_remainder_bounds_a_chance_but_not_a_mean_or_a_rare_condition(monkeypatch):
    monkeypatch.setattr(walk, "NEGLIGIBLE", F(1, 10**5))
    odds = at_table(deck="replace").odds()
    assert F(1, 10**6) < odds.remainder < F(1, 100)
    assert odds.chance(2) == odds.squares[2] > 0
    rare = min(odds.cash, key=odds.cash.get)
    for question in (
        *(lambda: odds.expected, lambda: odds.spread, lambda: odds.cash.mean),
        lambda: odds.chance(2, given=lambda end: end.change == rare),
        lambda: odds.cash.chance(rare, given=rare),
    ):
        with pytest.raises(ValueError, match="is not known"):
            question()
    for table in (odds, odds.cash):
        assert not re.search("Expected|add up|>part<", table._repr_html_())


def test_an_endless_redraw_leaves_a_mean_for_cash_but_none_for_a_function_of_it():
    odds = at_table(deck="replace").odds()
    assert odds.remainder
    assert (odds.cash.mean, odds.cash.sd) == (odds.expected, odds.spread)
    with pytest.raises(ValueError, match="mean is not known"):
        _ = odds.cash.map(lambda change: 10**change).mean


def test_a_chart_and_its_download_have_both_bounds(part):
    chart, table, facts = part.cash._widget()._result["blocks"]
    assert chart["chart"]["y"]["label"] == "Chance, at least"
    assert table["table"]["columns"] == ["Change", "At least", "At most"]
    _, (_, least), (_, most) = table["table"]["rows"][0]
    assert most - least == pytest.approx(part.remainder)
    assert list(dict(facts["facts"])) == ["Not listed"]


def test_no_table_or_text_shows_a_mean_and_each_gives_bounds(part):
    for table in (part, part.squares, part.visits, part.cash, part.known_part().why(7)):
        for text in (repr(table), table._repr_html_()):
            assert re.search(r"% to [\d.]+%", text)
            assert not re.search(r"Expected|deviation|add up|>part<|Fraction", text)


def test_the_printed_bounds_hold_the_true_chances(part, whole):
    for name in ("squares", "visits", "cash"):
        for cells in getattr(part, name)._table().texts():
            least, most = read(cells[-1])
            key = int(cells[0].replace("\N{MINUS SIGN}", "-"))
            assert least <= getattr(whole, name)[key] <= most < least + part.remainder + F(1, 400)


def test_a_data_frame_has_both_bounds_and_no_column_that_looks_exact(part):
    frame = part.to_frame()
    assert list(frame)[2:] == ["ends_at_least", "ends_at_most", "visits_at_least", "visits_at_most"]
    assert set(frame.ends_at_most - frame.ends_at_least) == {part.remainder}
    assert list(part.cash.to_frame()) == ["change", "chance_at_least", "chance_at_most"]


def test_only_the_ways_that_are_cut_short_are_bounds(part, little_work, monkeypatch):
    monkeypatch.setattr(working, "MOST_BRANCHES", 20)
    lines = repr(part.known_part().why(7)).splitlines()[1:]
    assert {("and so on" in line, bool(re.search("≥|>0%", line))) for line in lines} == {
        (True, True),
        (False, False),
    }


def test_bounds_survive_pickling(part):
    for table in (part.squares, part.visits, part.cash, part.known_part().why(7)):
        assert repr(pickle.loads(pickle.dumps(table))) == repr(table)


def test_a_lap_has_bounds_and_still_no_mean(little_work):
    lap = at_table().odds("lap")
    assert re.search(r"Lunch: [\d.]+% to [\d.]+%", repr(lap))
    with pytest.raises(AttributeError, match=r"'expected'\. A lap gives only visits"):
        _ = lap.expected


def test_the_odds_tab_gives_estimates_everywhere_in_place_of_bounds(little_work, whole):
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
