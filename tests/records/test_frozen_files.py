"""Files written for the first release. Never regenerate them: every release must open them."""

from pathlib import Path

import pytest

import monojr_widget as mj
from tests.positions import at_table, moves_played, payments, play

HERE = Path(__file__).parent


@pytest.fixture
def game():
    """Zoë, Cat and Dice start on 30, 0 and 6 with $9, $6 and $7. Dice owns both oranges."""
    return mj.load(HERE / "junior-format-1.json")


def test_the_record_opens_whole_where_it_was_left(game):
    position = game.position
    assert (game.node, position.actor, position.waiting_for) == (22, 2, "card")
    assert (position.cash, position.squares, position.pot) == ((5, 6, 11), (14, 14, 9), 2)
    assert position.owners == {14: 2, 15: 2, 18: 1}
    assert len(moves_played(game)) == 25
    assert game.notes == {0: "Zoë's game 🎲", 10: 'Why "18"?\nTry 19.', 21: "What if Dice forgot?"}


def test_its_main_line_ends_with_dice_the_winner(game):
    game.goto(20)
    assert (game.position.cash, game.position.out, game.position.winners) == (
        (5, 0, 17),
        (1,),
        (2,),
    )
    assert game.ledger() == [
        (11, 2, 2, "pot", 2, "fee", 8),
        (13, 3, "bank", 0, 2, "salary", 0),
        (15, 3, 0, 2, 6, "rent", 14),
        (20, 4, 1, 2, 6, "rent", 14),
    ]


def test_its_variations_are_there(game):
    game.forward()
    game.forward()
    assert (game.node, game.position.turn) == (24, 0)
    game.goto(25)
    assert game.position.owners == {14: 2, 15: 2, 19: 1}


def test_it_plays_on_with_its_own_options_and_bots(game):
    game.goto(25)
    assert play(game, 2, 2).waiting_for == "collect"
    assert play(game, "collect", 3, "draw booth-pink").waiting_for == "booth"
    game.advance()
    assert game.position.waiting_for == "roll"


def test_the_home_made_edition_plays_as_it_was_written():
    game = at_table(HERE / "school-fair.toml")
    play(game, "roll 1 2", "roll 2 3")  # Crêpes; the Raffle
    play(game, "roll 3 1", "roll 3 3", "draw stall")  # the Slide, then past the Gate to Lucky Dip
    play(game, "roll 3 3")  # past the Gate to the Tombola, which is now one of a pair
    position = play(game, "roll 1 1", "roll 3 3")  # the Playground; the Bell
    assert payments(game) == [
        (0, "bank", 3, "purchase"),
        (1, "pot", 4, "fee"),
        ("bank", 0, 1, "salary"),
        ("bank", 1, 1, "salary"),
        (1, 0, 4, "rent"),
        ("pot", 0, 4, "pot"),
        (1, "pot", 1, "fee"),
    ]
    assert (position.cash, position.squares, position.winners) == ((16, 2), (6, 1), (0,))


def test_the_annotated_record_keeps_its_marks_and_its_promoted_variation():
    game = mj.load(HERE / "annotated-format-1.json")
    assert game.annotations[0].question == "Who buys first?"
    assert game.annotations[1] == ("A *good* start.", "lucky", "", "", (2, 3), ((0, 6),))
    assert (game.annotations[game.node].name, game.position.cash) == ("What if roll 6?", (29, 31))
    game.back()
    assert list(game.variations) == [7, 1]
