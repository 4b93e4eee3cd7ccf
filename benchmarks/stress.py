"""Memory as one cell makes game after game in JupyterLab, and the board's speed in a long game.

Run it as `python -m benchmarks.stress [games]`. It needs Chromium.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from tests.browser.lab import Notebook, chromium, jupyterlab
from tests.browser.table import TWO_PEOPLE
from tests.hosts.stress import TABS, long_game, run_again, scrub

STAGES, CONTROL_RUNS = 5, 40
STILL = f"""from IPython.display import HTML
from monojr_widget.view.still import still_html
HTML(still_html({TWO_PEOPLE}._table.match))"""
WEIGH = """import gc, psutil, monojr_widget as mj
from ipywidgets.widgets.widget import _instances
def weigh():
    gc.collect()
    return len(_instances), psutil.Process().memory_info().rss"""


def weigh(notebook: Any) -> tuple[int, int, int]:
    """Open widgets, and the bytes of the kernel and of the page's heap."""
    widgets, resident = notebook.value("weigh()")
    tools = notebook.context.new_cdp_session(notebook.page)
    tools.send("HeapProfiler.collectGarbage")
    return widgets, resident, tools.send("Runtime.getHeapUsage")["usedSize"]


def control(notebook: Any) -> None:
    """What Jupyter itself keeps of an output that has only the game's still picture."""
    weights = []
    for times in (10, CONTROL_RUNS):
        notebook.run(STILL)
        for _ in range(times - 1):
            notebook.command("notebook:run-cell")
        weights.append(weigh(notebook))
    _, kernel, page = ((b - a) / CONTROL_RUNS / 1000 for a, b in zip(*weights, strict=True))
    print(
        f"With no widget, a run keeps {kernel:.0f} kB in the kernel, {page:.0f} kB in the page.\n"
    )


def memory(notebook: Any, games: int) -> None:
    print("| Games | Open widgets | Kernel | Page's heap |\n|---|---|---|---|")
    for stage in range(1, STAGES + 1):
        notebook.clear()
        cell = notebook.run(f"game = {TWO_PEOPLE}\ngame")
        run_again(notebook, cell, games // STAGES - 1)
        widgets, resident, heap = weigh(notebook)
        print(
            f"| {stage * games // STAGES} | {widgets} | {resident / 1e6:.0f} MB | "
            f"{heap / 1e6:.0f} MB |",
            flush=True,
        )


def speed(notebook: Any, edition: str) -> None:
    """From a move of the slider until the board shows it, while the tab is at work."""
    notebook.clear()
    table, moves = long_game(notebook, edition)
    cells = []
    for tab in TABS:
        table.open(tab)
        times = []
        for back in range(2, 9):
            started = perf_counter()
            scrub(table, [moves - back])
            times.append(perf_counter() - started)
        cells.append(f"{median(times) * 1000:.0f} ms")
    print(f"| `{edition}` | {moves:,} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    with TemporaryDirectory() as home, chromium() as browser, jupyterlab(Path(home)) as lab:
        notebook = Notebook(browser, lab)
        games = int(sys.argv[1]) if sys.argv[1:] else 500
        notebook.run(WEIGH)
        control(notebook)
        if games:
            memory(notebook, games)
        print(f"\n| Edition | Moves | {' | '.join(TABS)} |\n|{'---|' * (2 + len(TABS))}")
        for edition in ("junior", "classic"):
            speed(notebook, edition)
        notebook.close()


if __name__ == "__main__":
    main()
