import pytest

import monojr_widget as mj
from monojr_widget.view.panels import weighing
from tests.seats import seated
from tests.trading import start
from tests.widget.browserless import ask, send


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(weighing, "FOR_THE_CHANCES", 1)
    monkeypatch.setattr(weighing, "FOR_THE_SUM", 4)


def table():
    return start(["Ana", "Ben"], owners={39: 1}, cash=[1400, 1000], rounds=3)


def offering(cash, guessed=False):
    return {"offer": f"offer to=1 give=${cash} take=39", "seat": 0, "guessed": guessed}


def test_the_figures_follow_the_offer_and_do_not_depend_on_what_was_asked_before():
    game = table()
    cheap, dear = ask(game, "weigh", offering(10)), ask(game, "weigh", offering(1000))
    assert (cheap["verdict"], cheap["favours"]) == ("The trade favours Ana.", 0)
    assert (dear["verdict"], dear["favours"]) == ("The trade favours Ben.", 1)
    assert (cheap["even"], cheap["evenCash"][1]) == (dear["even"], 0)
    assert dear == ask(table(), "weigh", offering(1000))


def test_the_first_figures_are_rough_and_later_ones_sharper(monkeypatch):
    monkeypatch.setattr("monojr_widget.presenters.game.topics.SLICE", -1)
    game, widths, more = table(), [], True
    while more:
        reply = send(game, "ask", {"topic": "weigh", "form": offering(400)})
        if more := reply["more"]:
            for row in (reply["answer"] or {"sides": []})["sides"][:1]:
                low, high = map(float, row["figures"][0][1].split(" to "))
                widths.append(high - low)
    assert widths[-1] < widths[0] / 2


def test_whoever_is_asked_sees_the_same_chance_with_the_trade():
    game = table()
    composed = ask(game, "weigh", offering(10))
    game.play(offering(10)["offer"])
    waiting = ask(game, "weigh", offering(10) | {"offer": None})
    assert [row["figures"][1] for row in waiting["sides"]] == [
        row["figures"][1] for row in composed["sides"]
    ]


def test_a_device_at_a_table_weighs_an_offer_on_dice_that_owe_nothing_to_the_seed():
    def answer(seed):
        edition, stated = mj.edition("classic", rounds=3), {"owners": {39: 1}}
        game = mj.Game(edition, 2, seed=seed, first=0, start=stated)
        game.play(offering(10)["offer"])
        (ben,) = seated(game, 1)
        return ben.ask("weigh", offering(10) | {"offer": None})

    assert answer(1) == answer(2)
    assert answer(1)["favours"] == 0


def test_predicting_first_holds_the_figures_back_until_there_is_a_guess():
    game = table()
    game.widget.predict_first = True
    assert ask(game, "weigh", offering(10))["sides"] == []
    assert ask(game, "weigh", offering(10, guessed=True))["favours"] == 0


def test_a_teachers_question_holds_them_back_until_it_is_answered():
    game = table()
    game.question("Is Boardwalk worth $400?")
    assert ask(game, "weigh", offering(10, guessed=True))["sides"] == []
    game.guess("Yes")
    assert ask(game, "weigh", offering(10))["favours"] == 0
