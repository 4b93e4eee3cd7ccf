"""Prints the simulation tables of docs/performance.md. It compiles afresh, in a temporary folder.

    python benchmarks/simulation.py --junior ../monopoly_junior --classic ../monopoly

The two paths are your own checkouts of the simulators named in `peers`. Both are optional.
"""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

import peers

import monojr_widget as mj
from monojr_widget.simulation.cache import SETTING

REPEATS = 21
REVIEWS = {"junior": 7, "classic": 3}
GAMES = {"junior": 200_000, "classic": 30_000}  # about a second of each
INTERPRETED = {"junior": 300, "classic": 40}
PEERS = {"junior": (peers.junior, 600), "classic": (peers.classic, 30)}

FIRST_GAME = """
import sys, time, monojr_widget as mj
started = time.perf_counter()
mj.simulate(sys.argv[1], 4, games=1, engine="compiled")
print(time.perf_counter() - started)
"""
LONG_RUN = """
import resource, sys, time, monojr_widget as mj
mj.simulate("junior", 4, games=1, engine="compiled")
started = time.perf_counter()
mj.simulate("junior", 4, games=int(sys.argv[1]), seed=1)
unit = 1 if sys.platform == "darwin" else 1024
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
print(time.perf_counter() - started, peak / 1e6)
"""


def timed(work: Callable[[], object], clock: Callable[[], float] = perf_counter) -> float:
    started = clock()
    work()
    return clock() - started


def in_a_new_process(script: str, argument: object) -> list[float]:
    command = [sys.executable, "-c", script, str(argument)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [float(word) for word in printed.split()]


def ours(edition: str, games: int, engine: Any = "compiled", workers: int = 1) -> peers.Workload:
    play = partial(mj.simulate, edition, 4, games=games, seed=1, engine=engine, workers=workers)
    return peers.Workload(play, int(play().turns.sum()))


def side_by_side(loads: list[peers.Workload], clock: Callable[[], float]) -> list[list[float]]:
    """The turns a second of each, by round. They take turns, so that all meet the same noise."""
    rounds = [[load.turns / timed(load.play, clock) for load in loads] for _ in range(REPEATS)]
    return [list(rates) for rates in zip(*rounds, strict=True)]


def ratio(these: list[float], those: list[float], style: str) -> str:
    """The median of the rounds' ratios, and their quartiles."""
    low, middle, high = quantiles(a / b for a, b in zip(these, those, strict=True))
    return f"{middle:{style}} times ({low:{style}} to {high:{style}})"


def speeds(edition: str, checkout: Path | None) -> Iterator[tuple[str, str]]:
    yield "First compile", f"{in_a_new_process(FIRST_GAME, edition)[0]:.1f} s"
    yield "First game, from the cache", f"{in_a_new_process(FIRST_GAME, edition)[0]:.1f} s"
    alone, (peer, games) = ours(edition, GAMES[edition]), PEERS[edition]
    loads = [alone, ours(edition, INTERPRETED[edition], "python")]
    loads += [peer(checkout, games)] if checkout else []
    compiled, interpreted, *theirs = side_by_side(loads, process_time)
    yield "Compiled, turns/s", rounded(compiled)
    yield "Interpreted, turns/s", rounded(interpreted)
    yield "The other simulator, turns/s", rounded(theirs[0]) if theirs else "not run"
    yield "Compiled against the other", ratio(compiled, theirs[0], ",.0f") if theirs else ""
    one, two = side_by_side([alone, ours(edition, GAMES[edition], workers=2)], perf_counter)
    yield "Two threads against one", ratio(two, one, ".2f")
    seconds = [timed(finished(edition, seed).review) for seed in range(REVIEWS[edition])]
    yield "Review, median and longest", f"{median(seconds):.1f} s, {max(seconds):.1f} s"


def finished(edition: str, seed: int) -> mj.Game:
    game = mj.Game(edition, [mj.Bot()] * 4, seed=seed)
    game.advance()
    return game


def rounded(rates: list[float]) -> str:
    return f"{float(f'{median(rates):.3g}'):,.0f}"


def print_tables(checkouts: dict[str, Path | None]) -> None:
    junior, classic = (dict(speeds(edition, checkouts[edition])) for edition in GAMES)
    print("| Measure | `junior` | `classic` |\n|---|---|---|")
    for measure in junior:
        print(f"| {measure} | {junior[measure]} | {classic[measure]} |", flush=True)
    print("\n| Junior games | Time | Peak memory |\n|---|---|---|")
    for games in (100_000, 1_000_000, 10_000_000):
        seconds, megabytes = in_a_new_process(LONG_RUN, games)
        print(f"| {games:,} | {seconds:.2f} s | {megabytes:.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the simulation, beside two others.")
    for edition in GAMES:
        parser.add_argument(f"--{edition}", type=Path, help=PEERS[edition][0].__doc__)
    checkouts = vars(parser.parse_args())
    tools = f"Python {platform.python_version()}, Numba {version('numba')}"
    print(f"{tools}, {os.cpu_count()} cores of {platform.machine()}\n", flush=True)
    with TemporaryDirectory() as folder:
        os.environ.update({SETTING: folder, "TQDM_DISABLE": "1"})
        print_tables(checkouts)


if __name__ == "__main__":
    main()
