"""The compiled engine, the interpreted one and `Game` all play the same games."""

from random import Random

import pytest

import monojr_widget as mj
from monojr_widget.editions.loader import BUILT_IN, SCHEMAS, load_edition
from monojr_widget.simulation import engines, workers
from monojr_widget.simulation.loop import MOST_AT_ONCE
from monojr_widget.simulation.modules import module_for
from tests import trading
from tests.options import values_by_name
from tests.positions import EDITIONS, home_made, odd_boards, square

HINT, RANDOM = mj.Bot(strategy="hint"), mj.Bot(strategy="random")
EASY, HARD = mj.Bot(strategy="easy"), mj.Bot(strategy="hard")
DICE = [{}, {"dice": 3}, {"sides": 20}, {"sides": 4, "weights": [1, 0, 2, 5]}]


def mixtures(game):
    """Sets of options which, between them, have every value to try of every option."""
    found = [{} for _ in range(12)]
    for name, values in values_by_name(SCHEMAS[game]).items():
        for mixture, value in zip(Random(name).sample(found, len(values)), values, strict=True):
            mixture[name] = value
    return [*DICE, *found]


def assert_same_games(edition, players, **arguments):
    arguments = {"games": 20, "seed": 5, "max_rounds": 60, **arguments}
    fast = mj.simulate(edition, players, engine="compiled", **arguments)
    slow = mj.simulate(edition, players, engine="python", **arguments)
    assert (fast.engine, slow.engine) == ("compiled", "python")
    assert fast.turns.tolist() == slow.turns.tolist()
    assert fast._winners.tolist() == slow._winners.tolist()
    assert fast._tally == slow._tally
    fast.game(1)  # raises unless a `Game` ends as the simulated one did


@pytest.mark.parametrize("edition", [*EDITIONS, "junior-2013"])
@pytest.mark.parametrize("options", mixtures("junior"))
def test_both_engines_play_the_same_games_under_every_option(edition, options):
    assert_same_games(mj.edition(edition, **options), [RANDOM, HINT], first=1)
    assert_same_games(mj.edition(edition, **options), [HINT, RANDOM, EASY, HARD])


@pytest.mark.parametrize("board", odd_boards())
def test_both_engines_play_the_same_games_on_odd_boards(board):
    assert_same_games(odd_boards()[board], [HINT, RANDOM, HARD])


TRADERS = [mj.Bot(style, style) for style in ("trader", "builder", "cautious", "random")]


@pytest.mark.parametrize("edition", ["classic", "park"])
@pytest.mark.parametrize("options", mixtures("trading"))
def test_both_engines_play_the_same_trading_games_under_every_option(edition, options):
    assert_same_games(mj.edition(edition, **options), TRADERS, games=3, max_rounds=40)


@pytest.mark.parametrize("players", [[HARD, EASY], [EASY, HARD, HARD, mj.Bot()]])
@pytest.mark.parametrize("options", [{}, {"rounds": 40}])
def test_both_engines_play_the_same_trading_games_at_each_level(players, options):
    assert_same_games(mj.edition("classic", **options), players, games=3)


@pytest.mark.parametrize("board", trading.odd_boards())
def test_both_engines_play_the_same_trading_games_on_odd_boards(board):
    assert_same_games(trading.odd_boards()[board], TRADERS[:3], games=2, max_rounds=40)


@pytest.mark.parametrize(("size", "name"), [(64, "trading"), (65, "trading-long")])
def test_both_engines_agree_on_either_side_of_the_longest_short_board(size, name):
    streets = [trading.street("red"), trading.street("red")]
    edition = trading.home_made([*[square("free-parking")] * (size - 4), square("jail"), *streets])
    assert (edition._edition.board.size, module_for(edition._edition).name) == (size, name)
    assert_same_games(edition, TRADERS[:3], games=2, max_rounds=60)


@pytest.mark.parametrize("edition", BUILT_IN)
def test_both_engines_play_the_same_games_on_every_edition_with_every_seat_taken(edition):
    assert_same_games(edition, load_edition(edition).players[-1], games=2, max_rounds=30)


def test_a_full_batch_of_eight_seats_fits_and_the_next_goes_on_from_it():
    series = mj.simulate("classic", 8, games=1, seed=1, max_rounds=3)._series
    many = engines.play(series, 0, MOST_AT_ONCE + 2, "compiled")
    last = engines.play(series, MOST_AT_ONCE - 2, 4, "python")
    assert many.cash[:, -4:].tolist() == last.cash.tolist()
    assert many.landings.sum() >= many.turns.sum() == 24 * (MOST_AT_ONCE + 2)


@pytest.mark.parametrize("seed", [0, 2**63, 2**64 - 1])
def test_both_engines_agree_on_the_largest_and_smallest_seeds(seed):
    assert_same_games("junior", 3, seed=seed)


def test_both_engines_give_up_on_a_turn_that_hardly_ever_ends():
    squares = [square("roll-again"), square("lunch"), square("roll-again")]
    edition = home_made(squares, sides=2, weights=[1, 1_000_000])
    runs = mj.simulate(edition, 2, games=2, seed=1, engine="compiled")
    assert runs.unfinished == 2
    assert_same_games(edition, 2, games=2, seed=1)


def test_games_keep_their_numbers_from_chunk_to_chunk(monkeypatch):
    whole = mj.simulate(games=50, seed=1, workers=1)
    monkeypatch.setattr(workers, "LARGEST_CHUNK", 3)
    assert mj.simulate(games=50, seed=1)._tally == whole._tally
    assert_same_games("junior", 2)
