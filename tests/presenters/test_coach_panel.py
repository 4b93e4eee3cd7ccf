import monojr_widget as mj
from monojr_widget.analysis.coach import options
from monojr_widget.core.moves import Verb, simple
from tests.trading import BROWN, held, landing, play, start
from tests.widget.browserless import ask, send

ASK = {"guessFirst": False, "guess": None, "puzzle": None}


def a_bad_offer():
    """Ben, a person, is offered Boardwalk for all his money."""
    game = start(["Ana", "Ben"], owners=held([39]), rounds=6)
    game.play("offer to=1 give=39 take=$1500")
    return game


def labels(answer):
    return [option["label"] for option in answer["options"]]


def test_help_is_offered_only_at_a_persons_decision():
    games = start(), start(owners=held(BROWN)), landing(39), landing(39, [mj.Bot(), "Ben"])
    assert [game.widget._frame["hasChoice"] for game in games] == [False, True, True, False]


def test_the_answer_sharpens_and_a_move_may_come_between_its_steps():
    game, widths = landing(39, rounds=9), []
    while len(widths) < 2:
        reply = send(game, "ask", {"topic": "coach", "form": ASK})
        for figure in (reply["answer"] or {}).get("blocks", []):
            _, _, (_, low), (_, high) = figure["table"]["rows"][0]
            widths.append(high - low)
    assert widths[1] < widths[0]
    assert send(game, "play", "buy")["error"] is None
    assert ask(game, "coach", ASK)["options"] == []


def test_a_guess_comes_first_and_gives_nothing_away():
    game = a_bad_offer()
    asked = ask(game, "coach", ASK | {"guessFirst": True})
    assert (asked["guessing"], asked["verdict"], asked["blocks"]) == (True, "", [])
    assert labels(asked) == ["Accept the offer", "Refuse the offer"]
    assert {option["chance"] + option["reason"] for option in asked["options"]} == {""}
    right, wrong = (ask(game, "coach", ASK | {"guess": move}) for move in ("reject", "accept"))
    assert right["verdict"].startswith("Well guessed! Best: refuse the offer. That wins about")
    assert wrong["verdict"].startswith("There is a better choice than your guess.")


def test_the_order_of_the_options_does_not_single_out_the_bots_own(monkeypatch):
    monkeypatch.setattr(options, "bots_move", lambda *_: simple(Verb.BID, 0, 70))
    game = landing(39)
    game.play("decline")
    bids = [f"Bid ${amount}" for amount in (1, 10, 50, 70, 100)]
    assert labels(ask(game, "coach", ASK | {"guessFirst": True})) == [*bids, "Pass"]


def test_a_teachers_predict_first_asks_for_the_guess_too():
    game = a_bad_offer()
    game.widget.predict_first = True
    assert ask(game, "coach", ASK)["guessing"]


def test_each_mistake_of_a_review_is_a_puzzle_that_changes_no_move():
    game = a_bad_offer()
    play(game, "accept", "roll 1 2")
    (puzzle,) = ask(game, "review", {"run": True})["players"][1]["puzzles"]
    form = ASK | {"puzzle": puzzle["node"]}
    assert ask(game, "coach", form)["options"] == []  # until the board is there
    send(game, "goto", puzzle["before"])
    assert ask(game, "coach", form)["question"] == "Turn 1. What should Ben have done?"
    verdict = ask(game, "coach", form | {"guess": "reject"})["verdict"]
    assert verdict.startswith("Well guessed!")
    assert verdict.endswith("In the game, the choice was to accept the offer.")
    assert len(game._live.match.tree.nodes) == 4


def test_a_mistake_out_of_turn_is_weighed_against_waiting():
    game = start([mj.Bot(), "Ben"], owners=held([], [39]), rounds=3)
    play(game, (1, "offer to=0 give=39"), "accept")
    puzzle, *_ = ask(game, "review", {"run": True})["players"][1]["puzzles"]
    send(game, "goto", puzzle["before"])
    answer = ask(game, "coach", ASK | {"puzzle": puzzle["node"], "guess": "wait"})
    assert labels(answer) == ["Wait", "Offer Robot Boardwalk for nothing"]
