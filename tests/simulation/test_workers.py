"""However the games are shared out, a seed gives the same results."""

import _thread
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.api.simulating import progress
from monojr_widget.simulation import engines, run, workers

CLAIM = mj.edition(collect="claim", pot=True)


def results(runs):
    return runs._tally, runs.turns.tolist(), runs._winners.tolist()


def simulated(games=3_000, **arguments):
    return results(mj.simulate(CLAIM, 3, games=games, seed=4, **arguments))


@pytest.mark.parametrize("count", [2, 7])
def test_any_number_of_threads_gives_the_same_results(count):
    assert simulated(engine="compiled", workers=count) == simulated(engine="compiled", workers=1)


def test_a_thread_pool_gives_the_same_results_and_is_left_open():
    with ThreadPoolExecutor(3) as pool:
        assert simulated(60, engine="python", executor=pool) == simulated(60, engine="compiled")
        assert pool.submit(int).result() == 0


def test_a_process_pool_gives_the_same_results_on_either_engine():
    alone = simulated(200, engine="compiled", workers=1)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert simulated(200, engine="python", executor=pool) == alone
        assert simulated(200, engine="compiled", executor=pool) == alone


def test_a_process_pool_says_why_it_cannot_take_a_lambda():
    bots = [mj.Bot("Mine", lambda position, moves: moves[0]), mj.Bot()]
    with ProcessPoolExecutor(1) as pool, pytest.raises(ValueError, match="Write it with def"):
        mj.simulate("junior", bots, executor=pool)


def test_a_spawning_pool_says_why_it_cannot_take_a_notebooks_function_and_still_works(monkeypatch):
    def mine(position, moves):
        return moves[0]

    mine.__module__, mine.__qualname__ = "__main__", "mine"
    monkeypatch.setattr(sys.modules["__main__"], "mine", mine, raising=False)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        with pytest.raises(ValueError, match="Mine's strategy cannot be sent"):
            mj.simulate("junior", [mj.Bot("Mine", mine), mj.Bot()], executor=pool)
        assert pool.submit(int).result() == 0


def test_a_dask_cluster_gives_the_same_results_even_with_a_lambda():
    from dask.distributed import Client, LocalCluster

    bots = [mj.Bot("Mine", lambda position, moves: moves[-1]), mj.Bot()]
    alone = simulated(engine="compiled", workers=1)
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # Its health pages are served even with no dashboard, on every interface unless told.
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        assert simulated(engine="compiled", executor=executor) == alone
        mine = mj.simulate(CLAIM, bots, games=8, seed=1, executor=executor)
        paired = mj.compare(games=12, seed=1, first=(0, 1), executor=executor)
        with pytest.raises(ValueError, match="get_executor"):
            mj.simulate(executor=client)
    assert results(mine) == results(mj.simulate(CLAIM, bots, games=8, seed=1))
    assert paired.wins == mj.compare(games=12, seed=1, first=(0, 1)).wins


def test_only_a_few_chunks_are_under_way_however_many_there_are():
    started = []
    jobs = (started.append(number) or int for number in range(1_000))
    done = workers.in_order(jobs, workers.Workers(3))
    next(done)
    done.close()
    assert len(started) == 6


@pytest.mark.parametrize(("engine", "count"), [("python", 1), ("compiled", 2)])
def test_an_interrupt_keeps_the_first_games_and_says_so(engine, count, monkeypatch):
    def play(series, first_game, games, engine):
        if first_game <= 40 < first_game + games:
            _thread.interrupt_main()
        return engines.play(series, first_game, games, engine)

    with monkeypatch.context() as patch:
        patch.setattr(workers, "LARGEST_CHUNK", 2)
        patch.setattr(run, "play", play)
        runs = mj.simulate(CLAIM, 3, games=1_000_000, seed=4, engine=engine, workers=count)
    kept = len(runs.turns)
    assert runs.interrupted
    assert 25 < kept < 60
    assert results(runs) == simulated(kept)
    assert f"Interrupted after {kept} of 1,000,000 games" in repr(runs)


def test_an_interrupt_before_any_game_has_ended_is_passed_on():
    def interrupted(position, moves):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        mj.simulate("junior", [mj.Bot("Mine", interrupted)] * 2)


def test_only_a_long_run_shows_progress(monkeypatch, capsys):
    mj.simulate(games=3, engine="python")
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    mj.simulate(games=30, engine="python")
    assert "/30" in capsys.readouterr().err


BROWSER = """
import sys, threading
sys.modules.update(wasmtime=None, pandas=None)
def refuse(thread): raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
import monojr_widget as mj
from monojr_widget.api.simulating import progress
progress.QUIET_SECONDS = 0
game = mj.Game(seed=1, first=0)
runs, chances = mj.simulate(games=600, seed=1), game.win_chances(50)
print(runs.engine, runs.wins, runs.landings.intervals, chances.wins, game.review(100).players)
"""


def test_with_no_wasmtime_and_no_threads_the_results_are_the_same():
    command = [sys.executable, "-W", "ignore::RuntimeWarning", "-c", BROWSER]
    printed = subprocess.check_output(command, cwd=Path(mj.__file__).parents[1], text=True)
    game, runs = mj.Game(seed=1, first=0), mj.simulate(games=600, seed=1, engine="compiled")
    same = runs.wins, runs.landings.intervals, game.win_chances(50).wins, game.review(100).players
    assert printed.strip() == " ".join(["python", *map(str, same)])


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ({"workers": 0}, "workers must be a whole number from 1"),
        ({"executor": ProcessPoolExecutor}, r"such as ProcessPoolExecutor\(\)"),
    ],
)
def test_a_wrong_argument_says_what_would_be_right(arguments, fix):
    with pytest.raises(ValueError, match=fix):
        mj.simulate(**arguments)


LIMITED = """
import resource
import monojr_widget as mj
resource.setrlimit(resource.RLIMIT_AS, (4_000_000_000, resource.RLIM_INFINITY))
print(mj.simulate("classic", 2, games=500, seed=1, workers=4, engine="compiled").wins)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_a_limit_on_address_space_changes_no_result():
    alone = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # which reserves its own for each core
    said = subprocess.check_output([sys.executable, "-c", LIMITED], env=alone, text=True)
    assert said.strip() == str(mj.simulate("classic", 2, games=500, seed=1).wins)
