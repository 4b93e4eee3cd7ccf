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

STAGES = 5
WEIGH = """import gc, psutil, monojr_widget as mj
from ipywidgets.widgets.widget import _instances
def weigh():
    gc.collect()
    return len(_instances), psutil.Process().memory_info().rss"""


def memory(notebook: Any, games: int) -> None:
    print("| Games | Open widgets | Kernel | Page's heap | Page's nodes |\n|---|---|---|---|---|")
    tools = notebook.context.new_cdp_session(notebook.page)
    notebook.run(WEIGH)
    for stage in range(1, STAGES + 1):
        notebook.clear()
        cell = notebook.run(f"game = {TWO_PEOPLE}\ngame")
        run_again(notebook, cell, games // STAGES - 1)
        widgets, resident = notebook.value("weigh()")
        tools.send("HeapProfiler.collectGarbage")
        heap, nodes = tools.send("Runtime.getHeapUsage"), tools.send("Memory.getDOMCounters")
        print(
            f"| {stage * games // STAGES} | {widgets} | {resident / 1e6:.0f} MB | "
            f"{heap['usedSize'] / 1e6:.0f} MB | {nodes['nodes']:,} |",
            flush=True,
        )


def speed(notebook: Any, edition: str) -> None:
    """From a move of the slider until the board and the tab are both up to date."""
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
        memory(notebook, int(sys.argv[1]) if sys.argv[1:] else 500)
        print(f"\n| Edition | Moves | {' | '.join(TABS)} |\n|{'---|' * (2 + len(TABS))}")
        for edition in ("junior", "classic"):
            speed(notebook, edition)
        notebook.close()


if __name__ == "__main__":
    main()
