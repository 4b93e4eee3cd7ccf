"""How long a click takes in Python, early and late in a game, and what importing costs."""

import json
import platform
import subprocess
import sys
from statistics import median, quantiles
from time import perf_counter

import monojr_widget as mj

SAMPLES = 300
IMPORT = """
import sys, time
started = time.perf_counter()
import monojr_widget
heavy = [name for name in ("wasmtime", "pandas", "numpy", "anywidget") if name in sys.modules]
print(f"import: {(time.perf_counter() - started) * 1000:.0f} ms; also loads: {heavy or 'none'}")
"""


def click(game: mj.Game) -> tuple[float, int]:
    """Milliseconds from a browser's message to the frame as JSON, and the frame's bytes."""
    widget = game.widget
    message = {"id": "", "revision": widget._frame["revision"], "action": "bot"}
    node, started = game.node, perf_counter()
    widget._route(message, [])
    size = len(json.dumps(widget._frame))
    elapsed = (perf_counter() - started) * 1000
    if game.node == node:
        raise RuntimeError("The click made no move.")
    return elapsed, size


def report(edition: str, turn: int) -> None:
    """Each sample is a new move at this turn or just after, in one of ten games."""
    rich = mj.edition(edition, start_cash=10_000_000)  # so that games last
    clicks = []
    for seed in range(10):
        game = mj.Game(rich, [mj.Bot()] * 4, seed=seed)
        game.advance(turns=turn - 1)
        clicks += [click(game) for _ in range(SAMPLES // 10)]
    times, sizes = zip(*clicks, strict=True)
    print(
        f"| `{edition}` | {turn:,} | {median(times):.1f} ms | "
        f"{quantiles(times, n=20)[-1]:.1f} ms | {median(sizes) / 1000:.1f} kB |"
    )


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}", flush=True)
    subprocess.run([sys.executable, "-c", IMPORT], check=True)
    print("\n| Edition | Turn | Median | 95th percentile | Frame |\n|---|---|---|---|---|")
    for edition in ("junior", "classic"):
        for turn in (5, 500, 5_000):
            report(edition, turn)


if __name__ == "__main__":
    main()
