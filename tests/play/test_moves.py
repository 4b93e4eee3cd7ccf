import numpy as np
import pytest

import monojr_widget as mj
from tests.positions import at_table, moves_played, play, saved


def test_only_the_seat_that_is_due_has_moves():
    game = at_table(players=["Ana", "Ben"])
    assert game.moves() == game.moves(by=0) == ["roll"]
    assert game.moves(by=1) == []
    with pytest.raises(mj.IllegalMove, match="It is Ana who must roll, not Ben"):
        game.play("roll 3", by=1)


def test_players_with_one_name_are_told_apart():
    with pytest.raises(mj.IllegalMove, match="It is Ana who must roll, not Ana 2"):
        at_table(players=["Ana", "Ana"]).play("roll 3", by=1)


def test_table_dice_wait_to_be_told_each_roll_and_card():
    game = at_table()
    with pytest.raises(mj.IllegalMove, match="say what was rolled"):
        game.roll()
    game.roll(1)
    with pytest.raises(mj.IllegalMove, match=r"say which card was drawn: .*draw to-24"):
        game.draw()
    game.draw("to-24")
    assert game.position.squares == (24, 0)


def test_computer_dice_also_draw_the_card_even_after_a_typed_roll():
    game = mj.Game("junior", 2, seed=1, first=0)
    game.roll(1)
    assert [move.split()[0] for _, move in moves_played(game)] == ["roll", "draw"]


def test_going_back_to_a_computer_draw_lets_it_be_repeated_or_chosen():
    game = mj.Game("junior", 2, seed=1, first=0)
    game.roll(1)
    game.back()
    assert game.moves() == ["draw"]
    game.draw()
    assert game.node == 2
    game.back()
    game.draw("to-24")
    assert game.position.squares == (24, 0)


def test_reshuffling_makes_a_seen_card_possible_again_and_changes_nothing_else():
    game = at_table()
    before = play(game, 1, "draw to-24", 1)
    assert "draw to-24" not in game.moves()
    assert "reshuffle" not in game.moves()
    assert play(game, "reshuffle") == before
    assert play(game, "draw to-24").squares == (24, 24)


def test_capitals_spare_spaces_and_numpy_integers_are_understood():
    game = at_table()
    game.play("  Roll   2 ")
    game.roll(np.int64(3))
    assert moves_played(game) == [(0, "roll 2"), (1, "roll 3")]


@pytest.mark.parametrize(
    ("move", "fix"),
    [
        ("", 'such as "roll" or "booth 14"'),
        (3, 'such as "roll" or "booth 14"'),
        ("rol", "Did you mean 'roll'?"),
        ("buy", "Use one of: roll"),
        ("roll three", "from 1 to 6"),
        ("roll -1", "from 1 to 6"),
        ("roll 2.0", "from 1 to 6"),
        ("booth", "a square from 0 to 31"),
        ("booth 32", "a square from 0 to 31"),
        ("keep it", "leave out 'it'"),
        ("draw to24", "Did you mean 'to-24'?"),
        ("draw to-24", "must roll first. Legal now: roll."),
        ("booth 14", "must roll first. Legal now: roll."),
    ],
)
def test_a_refused_move_says_what_would_be_right_and_changes_nothing(move, fix):
    game = at_table()
    before = saved(game)
    with pytest.raises(mj.IllegalMove) as caught:
        game.play(move)
    assert fix in str(caught.value)
    assert saved(game) == before


def test_a_ledger_row_says_when_who_how_much_why_and_where():
    game = at_table("junior-1990", squares=[31, 7], owners={2: 1})
    play(game, 3, 1)
    assert game.ledger() == [
        (1, 1, "bank", 0, 2, "salary", 0),
        (1, 1, 0, 1, 1, "rent", 2),
        (2, 2, 1, "pot", 2, "fee", 8),
    ]
    fields = ("node", "turn", "payer", "payee", "amount", "reason", "square")
    assert game.ledger()[0]._fields == fields
