import csv
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

import monojr_widget as mj
from monojr_widget.api.simulating import runs as api
from monojr_widget.simulation import by_game, run
from tests.positions import home_made, square

QUIET = home_made([square("lunch")] * 3, salary=0)  # nobody's cash ever changes


def test_each_row_is_what_its_game_comes_to():
    runs = mj.simulate(mj.edition(start_cash=6), 3, games=60, seed=1)
    rows = runs.by_game()
    assert [row.game for row in rows] == list(range(60))
    assert {row.first for row in rows} == {0, 1, 2}
    for row in rows:
        game = runs.game(row.game)
        assert (row.winners, row.cash) == (game.position.winners, game.position.cash)
        assert (row.turns, row.finished) == (game.ledger()[-1].turn, True)
        game.goto(0)
        while "opening roll" in repr(game):
            game.forward()
        assert row.first == game.position.actor


def test_a_stated_start_is_where_every_game_begins():
    runs = mj.simulate(QUIET, games=2, first=1, start={"cash": [5, 9]}, max_rounds=3)
    assert list(runs.by_game()) == [(0, 1, (), 6, False, (5, 9)), (1, 1, (), 6, False, (5, 9))]
    assert runs.game(1).position.cash == (5, 9)
    assert "from a stated start" in repr(runs)
    assert "stated" not in repr(mj.simulate(games=1))
    with pytest.raises(ValueError, match="start: cash must list a number for each of the 2"):
        mj.simulate(start={"cash": [5]})


def test_both_engines_play_the_same_from_a_built_up_board():
    start = {"owners": {1: 0, 3: 0}, "buildings": {1: 3, 3: 3}, "jailed": {1: 0}}
    compiled, python = (
        mj.simulate("classic", games=3, seed=1, start=start, max_rounds=20, engine=engine)
        for engine in ("compiled", "python")
    )
    assert compiled.cash.counts == python.cash.counts
    assert compiled.by_game()[2].cash == python.game(2).position.cash


def changeable():
    calls = count()
    return [mj.Bot("Mine", lambda _, moves: moves[next(calls) % 7 % len(moves)]), mj.Bot()], calls


def test_a_strategy_that_does_not_repeat_itself_is_not_asked_again():
    bots, calls = changeable()
    with ThreadPoolExecutor(2) as pool:
        runs = mj.simulate("classic", bots, games=6, seed=1, max_rounds=8, executor=pool)
    asked, rows = next(calls), runs.by_game()
    assert next(calls) == asked + 1
    assert [sum(row.cash[seat] for row in rows) / 6 for seat in (0, 1)] == list(runs.cash.means)
    assert list(pickle.loads(pickle.dumps(rows))) == list(rows)


def test_an_interrupted_run_has_rows_for_the_games_that_it_played(monkeypatch):
    def play(series, first_game, *more, real=run.play):
        if first_game:
            raise KeyboardInterrupt
        return real(series, first_game, *more)

    monkeypatch.setattr(run, "play", play)
    for bots in (changeable()[0], 2):
        runs = mj.simulate("junior", bots, games=50, workers=1)
        assert [row.cash for row in runs.by_game()] == [runs.cash.means]
        assert len(runs.by_game().to_frame()) == 1


def test_too_many_games_are_refused_before_any_is_played_again(monkeypatch):
    for module in (api, run):
        monkeypatch.setattr(module, "MAX_ROWS", 3)
    monkeypatch.delattr(by_game, "play")
    for bots in (changeable()[0], 2):
        with pytest.raises(ValueError, match=r"up to 3 games, and these are 12\..*seed=4"):
            mj.simulate("junior", bots, games=12, seed=4).by_game()


@pytest.fixture(scope="module")
def rows():
    """More than are read or written at once, with ties and unfinished games."""
    return mj.simulate(mj.edition(start_cash=6), 3, games=10_050, seed=1, max_rounds=5).by_game()


def test_the_frame_has_every_row_and_is_the_users_own(rows):
    frame = rows.to_frame()
    assert list(frame.itertuples(index=False)) == [(*row[:-1], *row.cash) for row in rows]
    frame.loc[0, ["turns", "cash_0"]] = -1
    assert min(rows[0].turns, *rows[0].cash) >= 0
    assert (frame["first"] - 1).min() == -1


def test_the_file_has_every_row(rows, tmp_path):
    rows.to_csv(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        written = list(csv.DictReader(file))
    assert list(written[0]) == list(rows.to_frame())
    assert [int(line["cash_2"]) for line in written] == [row.cash[2] for row in rows]
    texts = {row.winners: line["winners"] for row, line in zip(rows, written, strict=True)}
    assert (texts[()], texts[(1,)], texts[0, 2]) == ("", "1", "0 and 2")


def test_rows_are_indexed_as_a_list_is(rows):
    listed = list(rows)
    assert (rows[-1], rows[5:1:-2], rows[:0]) == (listed[-1], listed[5:1:-2], [])
    with pytest.raises(IndexError, match="no game 10050"):
        rows[10_050]
    with pytest.raises(TypeError, match=r"to_frame\(\)"):
        rows["turns"]


def test_a_long_table_shows_its_two_ends(rows):
    games = [line.split()[0] for line in repr(rows).splitlines()[2:]]
    assert games == [*map(str, range(10)), "…", *map(str, range(10_040, 10_050))]
