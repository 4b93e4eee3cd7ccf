"""A question on the board: its guess is kept, and no click gets round it."""

import pytest

import monojr_widget as mj
from monojr_widget.export.page import _renamed
from tests.positions import at_table, play
from tests.widget.browserless import ask, send


@pytest.fixture
def game():
    """Node 2 has the question, and the board is at node 1."""
    game = at_table(cards=False)
    play(game, 2, 3)
    game.question("What next?")
    play(game, 4, 6)
    game.goto(1)
    return game


def guess(game, node, text):
    assert send(game, "annotate", {"node": node, "changes": {"guess": text}})["error"] is None


def test_a_guess_outlasts_the_kernel(game, tmp_path):
    game.save(tmp_path / "lesson.json")
    guess(mj.load(tmp_path / "lesson.json", autosave=tmp_path / "mine.json"), 2, "A four")
    again = mj.load(tmp_path / "lesson.json", autosave=tmp_path / "mine.json")
    assert (again.guesses[2], again.widget._frame["questions"]) == ("A four", [])
    assert again.widget._frame["moves"][1]["guess"] == "A four"


def test_a_game_that_is_handed_on_asks_again(game, tmp_path):
    guess(game, 2, "A four")
    game.save(tmp_path / "lesson.json")
    pupils = mj.load(tmp_path / "lesson.json", autosave=tmp_path / "mine.json")
    assert pupils.widget._frame["questions"] == [(2, 2)]
    assert not _renamed(game._live.match, None).tree.nodes[2].annotation.guess
    assert game.guesses[2] == "A four"


def test_a_cell_guesses_only_at_a_question_and_another_question_asks_again(game):
    with pytest.raises(ValueError, match="no question"):
        game.guess("A four")
    game.forward()
    game.guess("A four")
    game.question("What next?")
    assert game.guesses[2] == "A four"
    game.question("Who wins?")
    assert game.guesses == {}


@pytest.mark.parametrize("action", ["goto", "seek"])
def test_a_jump_stops_at_the_question_until_it_has_a_guess(game, action):
    send(game, action, 4)
    assert game.node == 2
    guess(game, 2, "A four")
    send(game, action, 4)
    assert game.node == 4


def test_a_roll_does_not_draw_its_card_past_a_question():
    game = mj.Game(seed=1, first=0)
    game.roll(1)
    game.goto(1)
    game.question("Which card?")
    game.goto(0)
    send(game, "play", "roll 1")
    assert game.node == 1


@pytest.mark.parametrize(
    "message", [("whatIf", "roll 6"), ("correct", "roll 6"), ("fix", "remove")]
)
def test_the_later_moves_are_not_played_again_before_the_guess(game, message):
    assert send(game, *message)["error"] == "Answer the question in turn 2 first."


def test_a_variation_knows_of_the_questions_in_the_line_that_it_is_compared_with(game):
    game.goto(0)
    game.what_if("roll 6")
    frame, asked = game.widget._frame, [(2, "Answer the question in turn 2 first.")]
    assert frame["questions"] == []
    assert frame["unanswered"] == {"compare": asked, "main": asked, "all": asked}
    guess(game, 2, "A four")
    assert game.widget._frame["unanswered"] == {"compare": [], "main": [], "all": []}


def test_a_jump_does_not_say_what_lies_past_the_question(game):
    assert send(game, "jump", {"to": "payment", "limit": 4})["notice"] is None
    assert game.node == 2


def test_a_puzzle_does_not_say_what_was_chosen_after_the_question():
    game = mj.Game(mj.edition("classic", rounds=2), 2, dice="table", seed=1, first=0)
    game.roll(1, 2)
    game.question("Will she buy it?")
    game.play("buy")
    game.review(games=100, seed=1)
    game.goto(1)
    puzzle = {"guessFirst": True, "guess": None, "puzzle": 2}
    assert ask(game, "coach", puzzle)["options"] == []
    guess(game, 1, "Yes")
    assert len(ask(game, "coach", puzzle)["options"]) == 2
