import random

import pytest

import monojr_widget as mj
from tests import trading
from tests.positions import at_table, play, saved


def main_line(game):
    """(seat, move) along the main line, from the start."""
    game.goto(0)
    moves = []
    while game.variations:
        node, move = next(iter(game.variations.items()))
        game.goto(node)
        moves.append((game._live.match.cursor.node.move.seat, move))
    return moves


def moves_of(game):
    return [move for _, move in main_line(game)]


def test_at_the_end_of_a_line_there_is_no_move_to_change():
    with pytest.raises(ValueError, match="Go back to just before"):
        at_table().correct("roll 3")


def test_a_correction_keeps_the_later_moves_and_their_notes_and_is_the_main_line():
    game = at_table(cards=False)
    play(game, 2, 3, 4)
    game.note("Late")
    game.goto(0)
    assert game.correct("roll 3") == (2, 0, None)
    assert (game.position.squares, game.notes[game.node]) == ((7, 3), "Late")
    game.goto(0)
    assert list(game.variations.values()) == ["roll 3", "roll 2"]


def test_a_move_that_is_no_longer_asked_for_is_left_out_and_named():
    game = at_table()
    play(game, 2, 3, 2, "draw to-8", 3)
    game.goto(0)
    kept, left, problem = game.correct("roll 6")
    assert (kept, left, game.position.squares) == (3, 1, (8, 6))
    assert problem.startswith("Player 1's 'draw to-8' in turn 3 no longer fits.")


def test_a_correction_stops_where_a_person_is_asked_something_new():
    game = at_table()
    play(game, 2, 3, 4)
    game.goto(0)
    kept, left, problem = game.correct("roll 1")
    assert (kept, left, game.position.waiting_for) == (0, 2, "card")
    assert "Player 1 must draw a card" in problem


def test_a_correction_can_be_several_moves():
    game = at_table()
    play(game, 2, 3)
    game.goto(0)
    assert game.correct("roll 1", "draw to-14").kept == 1
    assert game.position.squares == (14, 3)


def test_a_booth_card_of_the_wrong_colour():
    game = at_table()
    play(game, 1, "draw booth-red", "booth 18", 3, 2)
    game.goto(1)
    assert game.correct("draw booth-orange", "booth 14")[:2] == (2, 1)
    assert moves_of(game) == ["roll 1", "draw booth-orange", "booth 14", "roll 3", "roll 2"]


def test_a_forgotten_house_goes_in_before_the_recorded_move():
    game = trading.start(owners={1: 0, 3: 0})
    trading.play(game, "roll 4 6", "roll 1 2")
    game.goto(0)
    assert game.correct("build 3", "roll 4 6") == (1, 0, None)
    assert game.position.cash == (1_500 - 50 + 20, 1_500 - 20)


def test_a_roll_entered_twice_is_removed_and_the_later_rolls_move_up():
    game = at_table(cards=False)
    play(game, 2, 3, 3, 4, 6)
    game.goto(1)
    assert game.correct() == (3, 0, None)
    assert main_line(game) == [(0, "roll 2"), (1, "roll 3"), (0, "roll 4"), (1, "roll 6")]


def test_removing_the_last_move_can_be_undone():
    game = at_table(cards=False)
    play(game, 2, 3)
    game.back()
    game.correct()
    assert moves_of(game) == ["roll 2"]
    game.undo()
    assert moves_of(game) == ["roll 2", "roll 3"]


def test_a_double_that_was_none_loses_its_extra_roll_and_nobody_elses():
    game = trading.start(owners={6: 0, 8: 0, 9: 0, 11: 0})
    trading.play(game, "roll 4 4", "roll 1 2", "roll 4 6")
    game.goto(0)
    assert game.correct("roll 4 5")[:2] == (1, 1)
    assert main_line(game) == [(0, "roll 4 5"), (1, "roll 4 6")]


def test_a_throw_for_rent_is_never_taken_for_a_roll_to_move():
    game = trading.start(squares=[3, 0], owners={12: 1})
    trading.play(game, "roll 2 2", "draw next-utility", "roll 6 5", "roll 3 5")
    game.goto(1)
    game.correct("draw to-0")
    assert moves_of(game) == ["roll 2 2", "draw to-0", "roll 3 5"]


def test_another_opening_roll_leaves_each_player_their_own_rolls():
    game = mj.Game(mj.edition("junior", cards=False), 2, dice="table")
    play(game, 6, 2, 3, 6, 4, 2)
    game.goto(0)
    game.correct("roll 1")
    assert main_line(game)[2:] == [(1, "roll 6"), (0, "roll 3"), (1, "roll 2"), (0, "roll 4")]


def test_undoing_a_correction_keeps_what_was_played_after_it():
    game = at_table(cards=False)
    play(game, 2)
    game.goto(0)
    game.correct("roll 3")
    play(game, 6)
    game.undo()
    assert game.position.squares == (3, 6)
    game.goto(0)
    assert list(game.variations.values()) == ["roll 2", "roll 3"]


def test_a_fix_back_to_an_earlier_line_brings_the_later_moves_and_notes():
    game = mj.Game("junior", 2, dice="table", first=0, seed=1)

    def go_to(depth):
        game.goto(0)
        for _ in range(depth):
            game.goto(next(iter(game.variations)))

    def fix(turn, face):
        line = game._live.match.tree.main_line(game._live.match.tree.nodes[0])
        game.goto(next(node.parent for node in line if node.turn == turn and node.move))
        game.correct(f"roll {face}")

    play(game, 2, 3, 4, 4, 5, 5, 3, 3, 4, 4)
    fix(7, 4)
    go_to(8)
    game.note("Turn 8")
    fix(10, 1)
    play(game, 4, 3)
    fix(7, 3)
    assert moves_of(game) == [f"roll {n}" for n in (2, 3, 4, 4, 5, 5, 3, 3, 4, 1, 4, 3)]
    assert game.position.cash == (16, 20)
    go_to(8)
    assert game.notes[game.node] == "Turn 8"


def test_a_fix_that_repeats_a_what_if_keeps_the_notes_of_both_and_one_undo_parts_them():
    game = at_table(cards=False)
    play(game, 2, 3)
    game.note("Real")
    game.goto(0)
    game.what_if("roll 3")
    game.forward()
    game.note("Imagined")
    game.goto(0)
    before = game.annotations
    game.correct("roll 3")
    assert game.notes[game.node] == "Real\n\nImagined"
    assert "What if" not in game.transcript()
    game.undo()
    assert (game.annotations, moves_of(game)) == (before, ["roll 2", "roll 3"])


def test_a_what_ifs_own_moves_never_join_the_game_but_its_words_stay():
    game = at_table()
    play(game, 2, 3)
    game.goto(0)
    game.what_if("roll 1")
    game.forward()
    game.note("A made-up card")
    game.goto(0)
    game.correct("roll 1")
    assert moves_of(game) == ["roll 1"]
    assert game.notes[game.node] == "On a move that was left out: A made-up card"


def test_a_fix_in_a_variation_deletes_nothing_from_the_game():
    game = at_table(cards=False)
    play(game, 2, 3, 4)
    for moves in ([], ["roll 2"]):
        game.goto(0)
        play(game, 6)
        game.back()
        game.correct(*moves)
        assert moves_of(game) == ["roll 2", "roll 3", "roll 4"]


def test_a_removal_that_would_change_nothing_is_refused():
    game = at_table()
    play(game, 1, "draw to-14", 3)
    game.goto(1)
    with pytest.raises(mj.IllegalMove, match="Give what really happened"):
        game.correct()
    assert (game.node, moves_of(game)) == (1, ["roll 1", "draw to-14", "roll 3"])


@pytest.mark.parametrize("seed", range(12))
def test_between_bots_any_roll_can_be_corrected_and_undone_and_the_old_line_stays(seed):
    pick, edition = random.Random(seed), ["junior", "classic"][seed % 2]
    game = mj.Game(edition, [mj.Bot()] * 3, seed=seed)
    game.advance(turns=40)
    old = moves_of(game)
    depth = pick.choice([n for n, move in enumerate(old) if move.startswith("roll")])
    game.goto(depth)
    before = saved(game)
    kept, left, _ = game.correct(f"{old[depth][:-1]}{int(old[depth][-1]) % 6 + 1}")
    assert (kept + left, game._live.match.cursor.at_end) == (len(old) - depth - 1, True)
    assert game.position.winners or game._live.match.state.turn_number >= 39 or not left
    game.undo()
    game.goto(len(old))
    game.goto(depth)
    assert saved(game) == before
