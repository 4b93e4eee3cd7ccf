"""An independent simulator, github.com/cgautcher/monopoly_junior, played 10,000 games of each size.

It skips a purchase that would take a player's last dollar, so we should be near it, not equal.
Its own shares have a standard error of up to 0.5 points.
"""

import pytest

import monojr_widget as mj


@pytest.mark.parametrize(
    ("wins", "turns"),
    [([0.548, 0.452], 50), ([0.389, 0.321, 0.290], 63), ([0.310, 0.261, 0.231, 0.198], 75)],
)
def test_wins_by_seat_and_game_length_are_near_an_independent_simulators(wins, turns):
    runs = mj.simulate("junior", len(wins), games=100_000, seed=1, first=0)
    assert runs.wins == pytest.approx(wins, abs=0.015)
    assert runs.turns.mean() == pytest.approx(turns, rel=0.05)


def test_the_opening_roll_gives_every_seat_the_same_chance():
    runs = mj.simulate("junior", 4, games=100_000, seed=1)
    assert runs.wins == pytest.approx([0.25] * 4, abs=0.0055)  # four standard errors
