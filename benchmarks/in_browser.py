"""Simulation and reviews in JupyterLite, beside the same calls on this desktop.

Run it as `python -m benchmarks.in_browser [folder]`. It needs Chromium. The folder holds what
`scripts/build-site` built; if it does not exist yet, the site is built there and kept.
"""

import argparse
import inspect
import os
import platform
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import monojr_widget as mj
from tests.browser.lab import chromium
from tests.site.served import NOTEBOOK, Visit, built, serve

ROOT = Path(__file__).parents[1]
ROUNDS = 11
REVIEWS = {"junior": 7, "classic": 3}
GAMES = {"junior": 200_000, "classic": 30_000}  # about a second of each


def simulation(edition: str, games: int) -> tuple[float, int]:
    """The seconds taken, and the turns played."""
    started = perf_counter()
    runs = mj.simulate(edition, 4, games=games, seed=1, engine="compiled", workers=1)
    return perf_counter() - started, int(runs.turns.sum())


def review(edition: str, seed: int) -> float:
    """With its defaults, which use every core of a desktop."""
    game = mj.Game(edition, [mj.Bot(name) for name in "ABCD"], seed=seed)
    game.advance()
    started = perf_counter()
    game.review()
    return perf_counter() - started


def slowest_turn(edition: str) -> float:
    """Of hard bots, with all of its moves, in games of two and of four."""
    slowest = 0.0
    for players in (2, 4):
        game = mj.Game(edition, [mj.Bot(strategy="hard")] * players, seed=1)
        for _ in range(200):
            started = perf_counter()
            game.advance(turns=1)
            slowest = max(slowest, perf_counter() - started)
    return slowest


def in_browser(visit: Visit, function: Callable[..., Any], *arguments: object) -> Any:
    """The same source, timed by the kernel's own clock."""
    visit.clear()
    visit.run(f"{inspect.getsource(function)}\nresult = {function.__name__}(*{arguments!r})")
    return visit.value("result")


def simulations(visit: Visit, edition: str) -> Iterator[tuple[str, str]]:
    there, games = partial(in_browser, visit, simulation, edition), GAMES[edition]
    yield "The first 1,000 games in JupyterLite", f"{there(1_000)[0]:.2f} s"
    browser, desktop = [], []
    for _ in range(1 + ROUNDS):  # they take turns, so that both meet the same noise
        away, turns = there(games)
        here, turns_here = simulation(edition, games)
        if turns != turns_here:
            sys.exit("The site plays other games than this checkout does. Build it again.")
        browser.append(turns / away)
        desktop.append(turns / here)
    del browser[0], desktop[0]  # the warm-up
    low, middle, high = quantiles(a / b for a, b in zip(browser, desktop, strict=True))
    yield "JupyterLite, million turns/s", f"{median(browser) / 1e6:.1f}"
    yield "Desktop on one core, million turns/s", f"{median(desktop) / 1e6:.1f}"
    yield "Ratio: median (quartiles)", f"{middle:.2f} ({low:.2f} to {high:.2f})"


def reviews(visit: Visit, edition: str) -> Iterator[tuple[str, str]]:
    there: Callable[[str, int], float] = partial(in_browser, visit, review)
    for place, timed in [("in JupyterLite", there), ("on the desktop", review)]:
        seconds = [timed(edition, seed) for seed in range(REVIEWS[edition])]
        yield f"Review {place}: median, longest", f"{median(seconds):.1f} s, {max(seconds):.1f} s"
    yield "A hard bot's slowest turn there", f"{in_browser(visit, slowest_turn, edition):.3f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the simulation in JupyterLite.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "monojr-site")
    site = built(parser.parse_args().folder)
    os.environ["TQDM_DISABLE"] = "1"
    with serve(site) as server, chromium() as browser:
        tools = f"Python {platform.python_version()}, Chromium {browser.version}"
        print(f"{tools}, {os.cpu_count()} cores of {platform.machine()}\n", flush=True)
        visit = Visit(browser, f"http://127.0.0.1:{server.server_port}/")
        visit.choose(NOTEBOOK)
        visit.clear()
        visit.run("import monojr_widget as mj\nfrom time import perf_counter")
        junior, classic = (dict([*simulations(visit, e), *reviews(visit, e)]) for e in GAMES)
        visit.close()
    print("| Measure | `junior` | `classic` |\n|---|---|---|")
    for measure in junior:
        print(f"| {measure} | {junior[measure]} | {classic[measure]} |")


if __name__ == "__main__":
    main()
