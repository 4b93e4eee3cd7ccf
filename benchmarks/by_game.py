"""Time and peak memory for a million games with a row for each.

    python benchmarks/by_game.py [CASE ...]

A case is a number, from 0. By default it runs them all, each in a new process.
"""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

GAMES = 1_000_000
MOST_MEGABYTES = 500
# The edition, the players and the round limit. Eight players' whole games take the longest.
CASES = [("junior", 4, 1_000), ("classic", 8, 10), ("classic", 8, 1_000)]

# Each step keeps what the last one made, as a notebook would.
STEPS = """
import resource, sys, time, monojr_widget as mj
edition, (players, rounds, games) = sys.argv[1], map(int, sys.argv[2:])

def measured(work):
    started = time.perf_counter()
    result = work()
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(time.perf_counter() - started, peak / 1e6)
    return result

runs = measured(lambda: mj.simulate(edition, players, games=games, seed=1, max_rounds=rounds))
rows = measured(runs.by_game)
frame = measured(rows.to_frame)
measured(lambda: rows.to_csv("games.csv"))
"""


def measure(edition: str, players: int, rounds: int) -> list[tuple[float, ...]]:
    """For each step, its seconds and the process's peak so far in megabytes."""
    command = [sys.executable, "-c", STEPS, edition, *map(str, (players, rounds, GAMES))]
    with TemporaryDirectory() as folder:
        quiet = os.environ | {"TQDM_DISABLE": "1"}
        printed = subprocess.check_output(command, cwd=folder, env=quiet, text=True)
    return [tuple(map(float, line.split())) for line in printed.splitlines()]


def main() -> None:
    print("| Games | `simulate` | `by_game` | `to_frame` | `to_csv` |\n|---|---|---|---|---|")
    for edition, players, rounds in [CASES[int(n)] for n in sys.argv[1:]] or CASES:
        steps = measure(edition, players, rounds)
        cells = " | ".join(f"{seconds:.1f} s, {peak:.0f} MB" for seconds, peak in steps)
        print(f"| `{edition}`, {players} players, {rounds:,} rounds | {cells} |", flush=True)
        if steps[-1][1] >= MOST_MEGABYTES:
            sys.exit(f"That is over {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
