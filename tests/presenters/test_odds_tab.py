import json
import re

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds import walk
from monojr_widget.presenters.game import topics
from tests import positions, trading
from tests.positions import at_table, play, saved
from tests.trading import start
from tests.widget.browserless import ROLL, ask, figure, send


def test_the_heat_map_has_every_square_that_the_roll_can_end_on():
    heat = ask(at_table(cards=False), "odds", ROLL)["heat"]
    assert heat == [{"square": n, "share": 1 / 6, "text": "16.7%"} for n in range(1, 7)]


def test_choosing_a_square_lights_its_throws_and_opens_the_tree_through_the_cards():
    working = figure(ask(start(), "odds", ROLL | {"square": 10}), "Which ways")
    assert (working["grid"][3][5], working["grid"][2][3], working["grid"][0][1]) == (1, 1 / 16, 0)
    (card,) = working["branches"][1]["branches"]
    assert (card["moves"], card["product"]) == ("Draw “Go to jail”", "6/36 \u00d7 1/16 = 1/96")
    assert working["sum"] == "1/576 + 1/96 + 1/18 + 1/36 = 55/576 ≈ 9.5%"


@pytest.mark.parametrize("until", ["roll", "turn"])
def test_the_parts_of_the_expected_value_add_up_to_it(until):
    game = start()
    table = figure(ask(game, "odds", ROLL | {"until": until}), "What will it cost")["table"]
    assert sum(row[1][1] for row in table["rows"]) == pytest.approx(1)
    assert sum(row[3][1] for row in table["rows"]) == pytest.approx(table["foot"][3][1])
    assert table["foot"][3][1] == float(game.odds(until).expected)


def facts(answer):
    return dict(fact for block in answer["blocks"] for fact in block.get("facts", ()))


@pytest.mark.parametrize(
    ("visits", "title", "in_all"),
    [
        (False, "Which ways end on Go to Jail?", "No roll or card ends there."),
        (True, "Which ways land on Go to Jail?", "4/36 = 1/9 ≈ 11.1%"),
    ],
)
def test_a_square_has_its_chances_of_both_ending_and_landing(visits, title, in_all):
    answer = ask(start(squares=[25, 0]), "odds", ROLL | {"square": 30, "visits": visits})
    assert answer["blocks"][0]["facts"] == [
        ["Ends on Go to Jail", "0"],
        ["Lands on Go to Jail", "4/36 = 1/9 ≈ 11.1%"],
    ]
    assert figure(answer, title)["sum"] == in_all


def test_an_estimate_has_both_chances_too_and_a_lap_has_only_landing():
    game = start(squares=[25, 0], cards=False)
    ahead = facts(ask(game, "odds", ROLL | {"until": "turn", "turns": 20, "square": 30}))
    assert ahead["Games in which it ended there"] == "0 of 100,000"
    assert ahead["Ends on Go to Jail"] != ahead["Lands on Go to Jail"]
    lap = facts(ask(game, "odds", ROLL | {"until": "lap", "square": 30}))
    assert list(lap) == ["Lands on Go to Jail"]


@pytest.fixture
def rare_card(monkeypatch):
    """Only a 1, one roll in 200, reaches Chance; and no card is followed."""
    monkeypatch.setattr(walk, "DEEPEST", 1)
    return at_table(weights=[1, 99, 99, 0, 0, 1])


def test_a_small_remainder_leaves_exact_chances_but_only_an_estimated_mean(rare_card):
    answer = ask(rare_card, "odds", ROLL)
    assert {each["square"]: each["share"] for each in answer["heat"]}[2] == 99 / 200
    assert re.fullmatch(r"≈ \S+ ± \S+", facts(answer)["Expected change in cash"])
    assert not re.search("Spread|on average", str(answer))


def test_a_small_remainder_is_not_called_impossible_nor_divided_by_a_small_chance(rare_card):
    working = figure(ask(rare_card, "odds", ROLL | {"square": 14}), "Which ways")
    assert working["sum"] == "No way that was followed ends there."
    assert "Given that" not in str(ask(rare_card, "odds", ROLL | {"square": 6, "others": [14]}))
    assert figure(ask(rare_card, "odds", ROLL | {"square": 2, "others": [3]}), "Given that")


def test_several_squares_have_one_chance_and_a_share_each_given_that():
    answer = ask(start(cards=False), "odds", ROLL | {"square": 6, "others": [8, 9]})
    assert facts(answer)["Ends on any of these 3 squares"] == "14/36 = 7/18 ≈ 38.9%"
    given = [bar["texts"][0] for bar in figure(answer, "Given that")["chart"]["rows"]]
    assert given == ["5/14 ≈ 35.7%", "5/14 ≈ 35.7%", "2/7 ≈ 28.6%"]
    assert sum(map(sum, figure(answer, "Which ways end on any")["grid"])) == 14


def test_landing_on_any_of_several_says_why_their_chances_do_not_add_up():
    game, form = at_table(cards=False), {"until": "lap", "square": 2, "others": [3]}
    answer = ask(game, "odds", ROLL | form)  # 2/6 at once, and 1/6 of 2/6 after a 1
    assert facts(answer)["Lands on any of these 2 squares"] == "7/18 ≈ 38.9%"
    assert "Their own chances add up to 42.1%" in str(answer)


@pytest.mark.parametrize("visits", [False, True])
def test_twenty_turns_are_estimated_for_several_squares_too(visits):
    game, form = at_table(), {"until": "turn", "turns": 20, "square": 2, "others": [3]}
    answer, ahead = ask(game, "odds", ROLL | form | {"visits": visits}), game.estimate(20)
    share = (
        int(
            facts(answer)[f"Games in which it {'landed' if visits else 'ended'} there"]
            .split()[0]
            .replace(",", "")
        )
        / 100_000
    )
    if visits:
        assert max(ahead.visits[2], ahead.visits[3]) < share < ahead.visits[2] + ahead.visits[3]
    else:
        assert share == pytest.approx(ahead.squares.chance([2, 3]))
        first, _ = figure(answer, "Given that")["chart"]["rows"]
        assert first["values"] == [pytest.approx(ahead.squares.chance(2, given=[2, 3]))]


def test_predict_first_sends_no_odds_until_a_guess_and_then_both():
    game = at_table(cards=False)
    game.widget.predict_first = True
    hidden = ask(game, "odds", ROLL | {"square": 3})
    assert (hidden["blocks"], hidden["heat"]) == ([], [])
    assert "%" not in json.dumps(hidden)
    shown = ask(game, "odds", ROLL | {"square": 3, "guess": 50})
    assert [value for _, value in shown["blocks"][0]["facts"]] == ["50%", "1/6 ≈ 16.7%"]
    play(game, 3)
    assert ask(game, "odds", ROLL)["heat"] == []


def test_a_move_is_played_between_the_steps_of_a_long_answer(monkeypatch):
    monkeypatch.setattr(topics, "SLICE", 0)
    game = start(cards=False)
    assert send(game, "ask", {"topic": "odds", "form": ROLL | {"until": "turn"}})["more"]
    assert send(game, "play", "roll 4 6")["error"] is None
    heat = ask(game, "odds", ROLL | {"until": "turn"})["heat"]
    assert {each["square"]: each["share"] for each in heat} == {
        square: float(chance) for square, chance in game.odds().squares.items()
    }


BOARDS = {"junior": "junior", "park": "park", **positions.odd_boards(), **trading.odd_boards()}
SLOW = ("ring-of-120", "six-big-dice", "trading-six-big-dice")  # their cards lead on and on


@pytest.mark.parametrize("board", [name for name in BOARDS if name not in SLOW])
def test_the_odds_and_money_tabs_answer_anywhere_in_any_game(board):
    game = mj.Game(BOARDS[board], [mj.Bot(), mj.Bot("Other", "random")], seed=1)
    game.advance(turns=12)
    for node in range(0, game.node + 1, max(1, game.node // 5)):
        game.goto(node)
        assert ask(game, "odds", ROLL | {"square": 1})["blocks"]
        assert ask(game, "money", {"worth": True})["blocks"]


@pytest.mark.parametrize(
    "form", [None, {}, {"until": "roll", "square": 99}, {"until": "turn", "turns": 101}]
)
def test_a_bad_question_gets_an_error_and_changes_nothing(form):
    game = at_table()
    before = saved(game)
    assert send(game, "ask", {"topic": "odds", "form": form})["error"].endswith(".")
    assert saved(game) == before
