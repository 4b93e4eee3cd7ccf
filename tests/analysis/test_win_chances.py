import pytest

import monojr_widget as mj
from monojr_widget.api.playing.game import game_of
from monojr_widget.play.live_game import LiveGame
from monojr_widget.simulation.series import from_here
from tests.positions import at_table, home_made, moves_played, square

# Whoever first rolls a 1 pays their last dollar. A 2 goes round by square 2 and GO.
DUEL = home_made([square("fee", amount=1), square("lunch"), square("fee", amount=1)], sides=2)


@pytest.fixture(autouse=True)
def _fixed_seed(monkeypatch):
    """A game at a table states no seed, and the imagined games follow from the one it is given."""
    monkeypatch.setattr("monojr_widget.play.setup.new_seed", lambda: 1)


def test_the_chances_are_those_worked_by_hand():
    """The first to roll loses with 1/2 + 1/8 + 1/32 + ... = 2/3."""
    chances = at_table(mj.edition(DUEL, salary=0), cash=[1, 1]).win_chances(20_000)
    assert chances.wins == pytest.approx([1 / 3, 2 / 3], abs=0.012)
    assert chances.intervals[0] == pytest.approx(
        [chances.wins[0] + n for n in (-0.0065, 0.0065)], abs=2e-4
    )
    assert (chances.games, chances.unfinished) == (20_000, 0)


def test_a_finished_game_is_exact_and_a_tie_is_split():
    game = at_table(DUEL, 3, cash=[1, 5, 5])
    game.roll(1)
    chances = game.win_chances()
    assert (chances.wins, chances.games) == ((0, 0.5, 0.5), 0)
    assert chances.intervals == ((0, 0), (0.5, 0.5), (0.5, 0.5))
    assert "exact" in repr(chances)


def test_it_says_which_bots_it_assumes_for_people():
    chances = mj.Game("classic", ["Ana", mj.Bot("Cat", "cautious")]).win_chances(2)
    assert chances.assumed == {0: "trader"}
    assert "The Normal bot plays for Ana." in repr(chances)


def test_a_learners_function_plays_its_own_seat_in_python():
    forgetful = mj.Bot("Mine", lambda position, moves: moves[-1])
    chances = mj.Game(mj.edition(collect="claim"), [forgetful, "Ben"], seed=1).win_chances(30)
    assert (chances.engine, chances.assumed) == ("python", {1: "hint"})
    assert chances.wins[0] < 0.2


@pytest.mark.parametrize("seed", [None, 0, 7])
def test_no_imagined_game_has_the_dice_that_the_real_one_has_in_store(seed):
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=7)
    series = from_here(game._live.match, seed)
    game.advance()
    real = [move for _, move in moves_played(game)]
    for number in range(3):
        imagined = game_of(LiveGame(series.reopen(number)))
        assert [move for _, move in moves_played(imagined)][:12] != real[:12]


def test_it_is_of_the_cursors_position_and_changes_nothing():
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=7)
    before = game.win_chances(50).wins
    game.advance()
    game.goto(0)
    assert game.win_chances(50).wins == before != game.win_chances(50, seed=1).wins
    assert game.node == 0


@pytest.mark.parametrize("arguments", [{"games": 0}, {"seed": -1}])
def test_a_wrong_argument_says_what_would_be_right(arguments):
    with pytest.raises(ValueError, match="must be a whole number from"):
        mj.Game().win_chances(**arguments)
