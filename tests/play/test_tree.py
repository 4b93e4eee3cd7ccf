import pytest

import monojr_widget as mj
from tests.positions import at_table, moves_played, payments, play

NO_CARDS = mj.edition("junior", cards=False, start_cash=500)


def test_back_and_forward_go_one_recorded_move():
    game = at_table()
    positions = [game.position, *(play(game, move) for move in (1, "draw to-14", 6))]
    for expected in positions[-2::-1]:
        game.back()
        assert game.position == expected
    for expected in positions[1:]:
        game.forward()
        assert game.position == expected


def test_back_at_the_start_and_forward_at_the_end_stay_put():
    game = at_table()
    game.back()
    assert game.node == 0
    game.roll(2)
    game.forward()
    assert game.node == 1


def test_playing_the_same_move_again_follows_it_and_keeps_what_came_after():
    game = at_table()
    end = play(game, 2, 3)
    game.goto(0)
    game.roll(2)
    game.forward()
    assert (game.node, game.position) == (2, end)
    assert len(moves_played(game)) == 2


def test_another_move_starts_a_variation_and_erases_nothing():
    game = at_table()
    end = play(game, 2, 3)
    game.goto(1)
    assert play(game, 6).owners == {2: 0, 6: 1}
    assert game.node == 3
    game.goto(2)
    assert game.position == end


def test_forward_returns_the_way_that_back_came():
    game = at_table()
    play(game, 2, 3)
    game.goto(0)
    variation = play(game, 6, 2)
    for step in (game.back, game.back, game.forward, game.forward):
        step()
    assert game.position == variation


def test_forward_from_another_branch_follows_its_first_line():
    game = at_table()
    play(game, 2, 3)
    game.back()
    game.roll(6)
    game.goto(0)
    game.roll(3)
    game.goto(1)
    game.forward()
    assert game.node == 2


def test_the_ledger_has_only_the_payments_on_the_way_here():
    game = at_table()
    play(game, 2, 3)
    game.back()
    assert payments(game) == [(0, "bank", 1, "purchase")]
    game.roll(2)
    assert payments(game) == [(0, "bank", 1, "purchase"), (1, 0, 1, "rent")]


def test_going_back_reopens_a_finished_game():
    game = at_table(cash=[2, 9])
    assert play(game, 6).winners == (1,)
    game.back()
    assert play(game, 2).winners == ()


def test_going_back_puts_a_card_back_on_the_deck():
    game = at_table()
    play(game, 1, "draw to-14")
    game.back()
    play(game, "draw to-11", 1)
    assert "draw to-14" in game.moves()


@pytest.mark.parametrize("node", [-1, 2, "1", 1.0, None])
def test_goto_names_the_nodes_that_there_are(node):
    game = at_table()
    game.roll(2)
    with pytest.raises(ValueError, match="from 0 to 1"):
        game.goto(node)
    assert game.node == 1


def test_a_note_stays_with_its_node_until_it_is_replaced_or_emptied():
    game = at_table()
    game.note("The start")
    game.roll(2)
    game.note("Why here?")
    game.back()
    game.roll(3)
    assert game.notes == {0: "The start", 1: "Why here?"}
    game.goto(1)
    game.note("Cheap")
    game.back()
    game.note("")
    assert game.notes == {1: "Cheap"}


@pytest.mark.parametrize("text", [None, 7, "x" * 20_001, "\ud800"], ids=range(4))
def test_a_note_that_could_not_be_saved_is_refused(text):
    with pytest.raises(ValueError, match="A note is text of at most 20,000 characters"):
        at_table().note(text)


@pytest.mark.parametrize("seed", range(5))
def test_undo_cannot_roll_or_draw_again(seed):
    game = mj.Game("junior", [mj.Bot(), mj.Bot(strategy="random")], seed=seed)
    game.advance()
    end, moves = game.node, moves_played(game)
    game.goto(0)
    game.advance()
    assert (game.node, moves_played(game)) == (end, moves)


def test_a_what_if_keeps_each_seats_later_dice():
    game = mj.Game(NO_CARDS, 2, seed=1, first=0)
    game.advance(turns=30)
    played = moves_played(game)
    game.goto(0)
    game.roll(5 if played[0] != (0, "roll 5") else 4)  # one more or one fewer Roll Again
    game.advance(turns=29)
    what_if = moves_played(game)[len(played) :]
    for seat in (0, 1):
        before, after = ([m for by, m in line if by == seat][1:15] for line in (played, what_if))
        assert len(before) == 14
        assert before == after


def test_a_what_if_keeps_the_order_of_the_deck():
    game = mj.Game(mj.edition(start_cash=500), [mj.Bot(), mj.Bot()], seed=1, first=0)
    game.advance(turns=100)
    played = moves_played(game)
    game.goto(0)
    game.roll(2 if played[0] != (0, "roll 2") else 3)
    game.advance(turns=100)
    lines = played, moves_played(game)[len(played) :]
    before, after = ([m for _, m in line if m.startswith("draw")][:10] for line in lines)
    assert len(before) == 10
    assert before == after
