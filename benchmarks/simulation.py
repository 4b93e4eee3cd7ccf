"""Prints the simulation figures of docs/performance.md.

    python benchmarks/simulation.py --junior ../monopoly_junior --classic ../monopoly --other PYTHON

The two paths are your own checkouts of the simulators named in `peers`. PYTHON is an interpreter
with another release of this package installed. All are optional.
"""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median, quantiles
from subprocess import PIPE
from time import perf_counter, process_time
from typing import Any

import peers

import monojr_widget as mj

Rate = Callable[[], float]  # plays, and gives the turns a second

REPEATS = 21
REVIEWS = {"junior": 7, "classic": 7}
GAMES = {"junior": 150_000, "classic": 20_000}  # about half a second of each
INTERPRETED = {"junior": 300, "classic": 40}
PEERS = {"junior": (peers.junior, 600), "classic": (peers.classic, 30)}

FIRST_RESULT = """
import sys, time
started = time.perf_counter()
import monojr_widget as mj
mj.simulate(sys.argv[1], 4, games=1_000).wins
print(time.perf_counter() - started)
"""
# For each line that it reads, it plays and says how long that took.
ON_REQUEST = """
import sys, time, monojr_widget as mj
for _ in sys.stdin:
    started = time.process_time()
    runs = mj.simulate(sys.argv[1], 4, games=int(sys.argv[2]), seed=1, engine="compiled", workers=1)
    print(runs.turns.sum() / (time.process_time() - started), flush=True)
"""
REVIEW = """
import sys, time, monojr_widget as mj
edition, seed = sys.argv[1].split()
game = mj.Game(edition, [mj.Bot()] * 4, seed=int(seed))
game.advance()
mj.simulate(edition, 4, games=10)
started = time.perf_counter()
game.review()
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


def in_a_new_process(script: str, argument: object, python: str = sys.executable) -> list[float]:
    command = [python, "-P", "-c", script, str(argument)]
    ran = subprocess.run(command, capture_output=True, check=True)
    return [float(word) for word in ran.stdout.split()]


@contextmanager
def other_release(python: str, edition: str) -> Iterator[Rate]:
    command = [python, "-P", "-c", ON_REQUEST, edition, str(GAMES[edition])]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:

        def rate() -> float:
            assert process.stdout
            print(file=process.stdin, flush=True)
            return float(process.stdout.readline())

        rate()
        yield rate


def ours(edition: str, games: int, engine: Any = "compiled", workers: int = 1) -> peers.Workload:
    play = partial(mj.simulate, edition, 4, games=games, seed=1, engine=engine, workers=workers)
    return peers.Workload(play, int(play().turns.sum()))


def rate_of(load: peers.Workload, clock: Callable[[], float] = process_time) -> Rate:
    return lambda: load.turns / timed(load.play, clock)


def side_by_side(rates: dict[str, Rate]) -> dict[str, list[float]]:
    """By round. They take turns, so that all meet the same noise."""
    rounds = [{name: rate() for name, rate in rates.items()} for _ in range(REPEATS)]
    return {name: [each[name] for each in rounds] for name in rates}


def ratio(these: list[float], those: list[float], style: str) -> str:
    """The median of the rounds' ratios, and their quartiles."""
    low, middle, high = quantiles(a / b for a, b in zip(these, those, strict=True))
    return f"{middle:{style}} times ({low:{style}} to {high:{style}})"


def speeds(edition: str, checkout: Path | None, other: str | None) -> Iterator[tuple[str, str]]:
    waits = [in_a_new_process(FIRST_RESULT, edition)[0] for _ in range(5)]
    yield "From import to the result of 1,000 games", f"{median(waits):.2f} s"
    if other:
        yield (
            "The same, other release",
            f"{in_a_new_process(FIRST_RESULT, edition, other)[0]:.1f} s",
        )
    alone, (peer, games) = ours(edition, GAMES[edition]), PEERS[edition]
    rates = {"Compiled": rate_of(alone)}
    rates["Interpreted"] = rate_of(ours(edition, INTERPRETED[edition], "python"))
    with ExitStack() as stack:
        if other:
            rates["The other release"] = stack.enter_context(other_release(other, edition))
        if checkout:
            rates["The other simulator"] = rate_of(peer(checkout, games))
        found = side_by_side(rates)
    yield from ((f"{name}, turns/s", rounded(each)) for name, each in found.items())
    for name, style in (("The other release", ".2f"), ("The other simulator", ",.0f")):
        if name in found:
            yield f"Compiled against {name.lower()}", ratio(found["Compiled"], found[name], style)
    paired = ours(edition, GAMES[edition], workers=2)
    found = side_by_side(
        {"one": rate_of(alone, perf_counter), "two": rate_of(paired, perf_counter)}
    )
    yield "Two threads against one", ratio(found["two"], found["one"], ".2f")
    pythons = {"Review": sys.executable} | ({"Review, other release": other} if other else {})
    reviews = [
        [in_a_new_process(REVIEW, f"{edition} {seed}", python)[0] for python in pythons.values()]
        for seed in range(REVIEWS[edition])
    ]
    for name, seconds in zip(pythons, zip(*reviews, strict=True), strict=True):
        yield f"{name}: median, longest", f"{median(seconds):.1f} s, {max(seconds):.1f} s"


def rounded(rates: list[float]) -> str:
    return f"{float(f'{median(rates):.3g}'):,.0f}"


def print_tables(checkouts: dict[str, Path | None], other: str | None) -> None:
    junior, classic = (dict(speeds(edition, checkouts[edition], other)) for edition in GAMES)
    print("| Measure | `junior` | `classic` |\n|---|---|---|")
    for measure in junior:
        print(f"| {measure} | {junior[measure]} | {classic.get(measure)} |", flush=True)
    print("\n| Junior games | Time | Peak memory |\n|---|---|---|")
    for games in (100_000, 1_000_000, 10_000_000):
        seconds, megabytes = in_a_new_process(LONG_RUN, games)
        print(f"| {games:,} | {seconds:.2f} s | {megabytes:.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the simulation, beside two others.")
    for edition in GAMES:
        parser.add_argument(f"--{edition}", type=Path, help=PEERS[edition][0].__doc__)
    parser.add_argument("--other", help="a Python that has another release installed")
    checkouts = vars(parser.parse_args())
    tools = f"Python {platform.python_version()}, wasmtime {version('wasmtime')}"
    print(f"{tools}, {os.cpu_count()} cores of {platform.machine()}\n", flush=True)
    os.environ["TQDM_DISABLE"] = "1"
    print_tables(checkouts, checkouts.pop("other"))


if __name__ == "__main__":
    main()
