"""The compiled engine, the interpreted one and `Game` all play the same games."""

import pytest

import monojr_widget as mj
from monojr_widget.simulation import compiled, engines, warming, workers
from tests import trading
from tests.positions import EDITIONS, home_made, odd_boards, square

HINT, RANDOM = mj.Bot(strategy="hint"), mj.Bot(strategy="random")
OPTIONS = [
    {},
    {"start_cash": 5},
    {"salary": 0},
    {"salary": 1_000_000_000},
    {"booths": 2, "booths_for_two": 1},
    {"pot": True},
    {"pot": False},
    {"collect": "claim"},
    {"ending": "last-standing"},
    {"out_when": "cannot-pay"},
    {"rounds": 8},
    {"cards": False},
    {"deck": "replace"},
    {"dice": 3},
    {"sides": 20},
    {"weights": [1, 0, 1, 1, 1, 7]},
    {"collect": "claim", "ending": "last-standing", "out_when": "cannot-pay", "start_cash": 9},
]


def assert_same_games(edition, players, **arguments):
    arguments = {"games": 20, "seed": 5, "max_rounds": 60, **arguments}
    fast = mj.simulate(edition, players, engine="compiled", **arguments)
    slow = mj.simulate(edition, players, engine="python", **arguments)
    assert (fast.engine, slow.engine) == ("compiled", "python")
    assert fast.turns.tolist() == slow.turns.tolist()
    assert fast._winners.tolist() == slow._winners.tolist()
    assert fast._tally == slow._tally
    fast.game(1)  # raises unless a `Game` ends as the simulated one did


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_both_engines_play_the_same_games_under_every_option(edition, options):
    assert_same_games(mj.edition(edition, **options), [RANDOM, HINT], first=1)
    assert_same_games(mj.edition(edition, **options), [HINT, RANDOM, HINT, RANDOM])


def test_the_options_tried_are_all_that_there_are():
    assert {name for options in OPTIONS for name in options} == set(mj.edition().options)


@pytest.mark.parametrize("board", odd_boards())
def test_both_engines_play_the_same_games_on_odd_boards(board):
    assert_same_games(odd_boards()[board], [HINT, RANDOM, HINT])


TRADERS = [mj.Bot(style, style) for style in ("trader", "builder", "cautious", "random")]
TRADING_OPTIONS = [
    {},
    {"start_cash": 400, "salary": 0, "fine": 200},
    {"houses": 5, "hotels": 1, "decliner_bids": False},
    {"rounds": 9, "cards": False, "doubles_to_jail": 1},
    {"deck": "replace", "dice": 3, "sides": 4, "weights": [1, 0, 2, 5]},
]


@pytest.mark.parametrize("edition", ["classic", "park"])
@pytest.mark.parametrize("options", TRADING_OPTIONS, ids=str)
def test_both_engines_play_the_same_trading_games_under_every_option(edition, options):
    assert_same_games(mj.edition(edition, **options), TRADERS, games=3, max_rounds=40)


def test_the_trading_options_tried_are_all_that_there_are():
    tried = {name for options in TRADING_OPTIONS for name in options}
    assert tried == set(mj.edition("classic").options)


@pytest.mark.parametrize("board", trading.odd_boards())
def test_both_engines_play_the_same_trading_games_on_odd_boards(board):
    assert_same_games(trading.odd_boards()[board], TRADERS[:3], games=2, max_rounds=40)


@pytest.mark.parametrize(("size", "build"), [(60, "trading"), (61, "trading-long")])
def test_both_engines_agree_on_either_side_of_the_longest_short_board(size, build):
    streets = [trading.street("red"), trading.street("red")]
    edition = trading.home_made([*[square("free-parking")] * (size - 4), square("jail"), *streets])
    checked = mj.simulate(edition, 2, games=1, max_rounds=1)._series.setup.edition
    assert (checked.board.size, warming.build_for(checked)) == (size, build)
    assert_same_games(edition, TRADERS[:3], games=2, max_rounds=60)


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


def test_another_edition_is_not_compiled_again():
    mj.simulate("junior", 2, games=1, engine="compiled")
    code = warming.LOADED["junior"]
    for edition in odd_boards().values():
        mj.simulate(edition, 2, games=1, engine="compiled")
    assert warming.LOADED["junior"] is code


def test_auto_compiles_only_for_many_games():
    assert mj.simulate(games=10).engine == "python"
    assert mj.simulate(games=20_000).engine == "compiled"


@pytest.fixture
def failing_compiler(monkeypatch):
    attempts = []

    def fail(game):
        attempts.append(game)
        raise AttributeError("no such pass")

    monkeypatch.setattr(compiled, "machine_code", fail)
    monkeypatch.setattr(warming, "FAILED", {})
    monkeypatch.setitem(engines.WORTH_LOADING, "junior", 1)
    monkeypatch.setitem(engines.WORTH_COMPILING, "junior", 1)
    return attempts


def test_if_compiling_fails_auto_warns_and_interprets_and_compiled_raises(failing_compiler):
    for _ in range(2):
        with pytest.warns(RuntimeWarning, match="could not be compiled.*no such pass"):
            runs = mj.simulate(games=5, seed=1)
        assert runs.engine == "python"
        assert runs._tally == mj.simulate(games=5, seed=1, engine="python")._tally
    assert failing_compiler == ["junior"]
    with pytest.raises(AttributeError, match="no such pass"):
        mj.simulate(games=5, engine="compiled")


@pytest.mark.parametrize(
    "ask",
    [
        lambda game: game.win_chances(games=5),
        lambda game: game.review(games=100),
        lambda game: mj.compare("junior", 2, games=2, pot=(True, False)),
    ],
    ids=["win_chances", "review", "compare"],
)
def test_if_compiling_fails_all_that_simulates_still_answers(failing_compiler, ask):
    game = mj.Game(mj.edition("junior", rounds=2), 2, seed=1, first=0)
    game.roll()
    with pytest.warns(RuntimeWarning, match="could not be compiled"):
        ask(game)


def test_without_numba_auto_interprets_and_compiled_says_what_is_missing(monkeypatch):
    monkeypatch.setattr(warming, "find_spec", lambda name: None)
    monkeypatch.setitem(engines.WORTH_COMPILING, "junior", 1)
    assert mj.simulate(games=2).engine == "python"
    with pytest.raises(ValueError, match="needs Numba"):
        mj.simulate(games=2, engine="compiled")
