import pytest

import monojr_widget as mj
from tests.positions import at_table, home_made, moves_played, play, square

BOTS = [mj.Bot(), mj.Bot()]
QUIET = home_made([square("lunch")] * 3)  # one roll a turn, and nobody ever pays


def test_advance_plays_bots_to_the_end_and_then_does_nothing():
    game = mj.Game("junior", BOTS, seed=1)
    game.advance()
    end = game.node
    assert game.position.waiting_for is None
    game.advance()
    assert game.node == end


@pytest.mark.parametrize("turns", [0, 1, 5])
def test_advance_rolls_for_people_for_so_many_turns(turns):
    game = mj.Game(QUIET, 3, seed=1, first=0)
    game.advance(turns=turns)
    assert (game.node, game.position.turn) == (turns, turns % 3)


def test_rolling_again_is_part_of_one_turn():
    game = mj.Game(mj.edition(sides=1), 2, first=0, start={"squares": [4, 0]})
    game.advance(turns=1)
    assert (game.position.squares, game.position.turn) == ((6, 0), 1)


def test_the_opening_roll_is_not_a_turn():
    game = mj.Game(QUIET, 2, seed=1)
    game.advance(turns=1)
    assert len(moves_played(game)) % 2 == 1  # pairs of opening rolls, and one more


def test_advance_stops_when_a_person_must_choose():
    edition = mj.edition(sides=1, collect="claim", cards=False)
    game = mj.Game(edition, ["Ana", mj.Bot()], first=0, start={"squares": [30, 31]})
    game.advance()
    position = game.position
    assert (position.squares, position.cash) == ((0, 0), (26, 33))
    assert (position.actor, position.waiting_for) == (0, "collect")


def test_a_game_that_nobody_can_lose_stops_after_1000_rounds_unless_told():
    game = mj.Game(QUIET, 2, seed=1, first=0)
    game.advance()
    assert (game.node, game.position.waiting_for) == (2_000, "roll")
    game.advance(turns=2_001)
    assert game.node == 4_001


def test_at_a_real_table_advance_plays_a_bots_choice_but_never_its_dice():
    game = at_table(players=BOTS)
    game.advance()
    assert game.node == 0
    play(game, 1, "draw booth-red")
    game.advance()
    assert (game.node, game.position.owners, game.position.actor) == (3, {18: 0}, 1)


def test_a_move_from_python_does_not_set_the_bots_going():
    game = mj.Game(seed=1, first=0)
    game.roll(2)
    assert (game.node, game.position.actor) == (1, 1)
