"""A few whole games between bots of each kind."""

from collections import Counter
from itertools import cycle

import pytest

import monojr_widget as mj
from tests.bots.trading.seats import KINDS, against_ben, answers
from tests.positions import moves_played
from tests.trading import held


def simulate(players, games):
    return mj.simulate("classic", players, games=games, seed=1)


def test_98_per_cent_of_games_between_four_default_bots_end_within_1000_rounds():
    assert simulate(4, 500).unfinished <= 10


@pytest.mark.parametrize("kind", ["normal", "easy"])
def test_even_the_easy_bot_beats_the_random_one_in_nine_games_of_ten(kind):
    assert simulate([mj.Bot("Bot", kind), mj.Bot("Dice", "random")], 100).wins[0] >= 0.9


@pytest.mark.parametrize(
    ("kind", "rivals", "least", "most"),
    [
        ("hard", ["trader"], 0.55, 1),
        ("hard", ["builder"], 0.55, 1),
        ("hard", ["trader"] * 3, 0.29, 1),
        ("easy", ["trader"], 0.1, 0.35),
    ],
)
def test_each_level_wins_its_share(kind, rivals, least, most):
    bots = [mj.Bot(strategy=each) for each in [kind, *rivals]]
    assert least < simulate(bots, 2_000).wins[0] < most


@pytest.mark.parametrize("edition", ["classic", "park"])
@pytest.mark.parametrize("players", range(2, 9))
def test_games_end_with_any_number_of_players_at_any_level(edition, players):
    bots = [mj.Bot(strategy=kind) for kind in ["hard", "easy", *["normal"] * 6]]
    assert mj.simulate(edition, bots[:players], games=100, seed=1).unfinished <= 2


def test_the_random_bot_accepts_about_half_of_the_offers_in_whole_games():
    def offering(position, moves):
        """To pass a railroad back or forth, at every other chance."""
        if position.waiting_for == "roll" and moves[1:] and next(chances):
            return "offer to=1 take=5" if position.owners[5] else "offer to=1 give=5"
        return None

    moves, chances = Counter(), cycle([True, False])
    players = [mj.Bot("Mine", offering), mj.Bot("Dice", "random")]
    stated = {"cash": [50_000] * 2, "owners": held([5, 15])}
    for seed in range(3):
        game = mj.Game("classic", players, seed=seed, start=stated)
        game.advance(turns=100)
        moves.update(move for _, move in moves_played(game))
    offers = moves["accept"] + moves["reject"]
    assert offers > 100
    assert abs(moves["accept"] - offers / 2) < 2 * offers**0.5  # four standard deviations


def test_the_default_bot_is_the_trader_and_each_style_plays_other_games():
    default, *named = (
        tuple(simulate([mj.Bot(strategy=kind)] * 3, 2).turns) for kind in [None, *KINDS]
    )
    assert default == named[0]
    assert len(set(named)) == len(KINDS)


def test_the_random_bot_plays_each_listed_move_about_equally_often():
    first_moves, stated = Counter(), {"squares": [16, 0], "owners": held([5])}
    for seed in range(150):
        players = against_ben("random")
        game = mj.Game("classic", players, dice="table", first=0, seed=seed, start=stated)
        game.roll(1, 2)
        first_moves[answers(game)[0]] += 1
    assert set(first_moves) == {"buy", "decline", "mortgage 5"}
    assert all(abs(count - 50) < 23 for count in first_moves.values())  # four standard deviations
