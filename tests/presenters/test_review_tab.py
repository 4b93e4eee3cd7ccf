from monojr_widget.simulation.estimates import Estimate
from monojr_widget.view.panels.review import INVITATION, PROGRESS_STEPS, _give_or_take
from tests.positions import at_table, play
from tests.trading import held, start
from tests.widget.browserless import ask, figure, send


def test_a_review_made_in_python_shows_in_the_tab():
    game = at_table(cash=[3, 30], cards=False)
    play(game, 2, 1, 4)
    assert not ask(game, "review", {"run": False})["current"]
    game.review(games=100)
    chart = figure(ask(game, "review", {"run": False}), "Who was winning")["chart"]
    assert [series["values"][-1] for series in chart["series"]] == [0, 1]


def with_a_what_if():
    game = at_table(cash=[3, 30], cards=False)
    play(game, 2, 3)
    game.goto(0)
    game.what_if("roll 3")
    return game


def shown_review(game):
    answer = ask(game, "review", {"run": False})
    return answer["current"], answer["blocks"][0]["text"]


def test_a_review_is_shown_only_on_its_own_line_and_says_which_that_is():
    game = with_a_what_if()
    game.review(games=100)
    assert shown_review(game) == (True, "This review is of the line “What if Player 1 rolls 3?”.")
    game.goto(1)
    assert shown_review(game) == (False, INVITATION)
    game.review(games=100)
    assert shown_review(game) == (True, "This review is of the line “As played”.")
    game.goto(2)
    game.roll(4)
    assert shown_review(game)[1].endswith("It was made in turn 2, and goes no further.")


def test_a_review_that_was_stopped_is_not_taken_up_on_another_line(monkeypatch):
    game = with_a_what_if()
    with monkeypatch.context() as patch:
        patch.setattr("monojr_widget.presenters.game.topics.SLICE", -1)
        assert send(game, "ask", {"topic": "review", "form": {"run": True}})["more"]
    game.goto(2)
    answer = ask(game, "review", {"run": True})
    moves = [row[1] for row in figure(answer, "Who was winning")["table"]["rows"]]
    assert (answer["current"], moves) == (
        True,
        ["The start", "Player 1 rolls 2", "Player 2 rolls 3"],
    )


def a_blunder():
    """Ben pays all his money for Boardwalk, two rounds from the end."""
    game = start(["Ana", "Ben"], owners=held([39]), cash=[500, 1500], rounds=2)
    game.play("offer to=1 give=39 take=$1500")
    game.play("accept")
    return game


def test_an_early_result_is_only_the_graph_and_says_that_it_is_not_final(monkeypatch):
    monkeypatch.setattr("monojr_widget.presenters.game.topics.SLICE", -1)
    game, early = a_blunder(), []
    while (reply := send(game, "ask", {"topic": "review", "form": {"run": True}}))["more"]:
        early += [reply["answer"]] if "progress" in (reply["answer"] or {}) else []
    final = figure(ask(game, "review", {"run": False}), "Who was winning")
    assert final["title"] == "Who was winning?"
    assert len(early) < 2 * PROGRESS_STEPS
    assert {tuple(answer) for answer in early} == {("blocks", "progress")}
    assert {len(answer["blocks"]) for answer in early} == {1}
    graph = next(answer["blocks"][0] for answer in early if "chart" in answer["blocks"][0])
    assert graph["title"] == "Who was winning? (Not final)"
    assert (graph["chart"]["xs"], graph["chart"]["marks"]) == (final["chart"]["xs"], [])


def test_each_player_has_only_their_own_puzzles_and_the_answers_are_kept_apart():
    game = a_blunder()
    review, answer = game.review(games=100), ask(game, "review", {"run": False})
    for seat, player in enumerate(answer["players"]):
        in_a_cell = [puzzle.node for puzzle in review.puzzles(seat)]
        assert [puzzle["before"] for puzzle in player["puzzles"]] == in_a_cell
    bens = answer["players"][1]
    assert [puzzle["situation"] for puzzle in bens["puzzles"]] == ["Ana has made Ben an offer."]
    assert "refuses" in str(bens["answers"])
    assert "refuses" not in str([answer["blocks"], bens["puzzles"], bens["about"]])


def test_a_player_with_no_mistake_is_told_so():
    game = at_table(cash=[3, 30], cards=False)
    play(game, 2, 1, 4)
    told = "The review found no mistake by Player 1 that cost 1% of a win or more."
    first, _ = ask(game, "review", {"run": True})["players"]
    assert first == {"about": told, "puzzles": [], "answers": []}


def test_a_cost_that_is_close_to_the_noise_does_not_round_into_it():
    assert _give_or_take(Estimate(0.034, 0.007, 0.061))[0] == "3.4% ± 2.7%"
    assert _give_or_take(Estimate(0.24, 0.21, 0.27), "+")[0] == "+24% ± 3%"
