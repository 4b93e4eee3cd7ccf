"""From a page's address to the first roll, on a first visit and a second. It needs Chromium.

Run it as `python -m benchmarks.first_roll SITE [OTHER]`, on what `scripts/build-site` built.
Two sites take turns, so that both meet the same noise. The server compresses nothing.
"""

import argparse
import threading
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import Any, NamedTuple

from tests.browser.guard import LAPTOP
from tests.browser.lab import chromium
from tests.site.served import Handler, board_on, roll, serve

CHUNK = 64_000
ROUND_TRIP = 0.03
PATIENCE = 300_000


class Line:
    """One connection, which all of a browser's requests share. It counts what it carries."""

    def __init__(self, megabits: float | None) -> None:
        self.megabits, self.carried = megabits, 0
        self._free_at, self._lock = 0.0, threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self.carried += size
            if self.megabits:
                self._free_at = max(self._free_at, perf_counter()) + size * 8e-6 / self.megabits
            until = self._free_at
        sleep(max(0, until - perf_counter()))


class OverLine(Handler):
    server: Any

    def send_head(self) -> Any:
        sleep(ROUND_TRIP if self.server.line.megabits else 0)
        return super().send_head()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(CHUNK):
            self.server.line.carry(len(chunk))
            outputfile.write(chunk)


class Cost(NamedTuple):
    seconds: float
    processor: float  # the browser's seconds, on all cores; other programs disturb this less
    megabytes: float


def see(page: Any, selector: str) -> None:
    """A locator looks only twice a second, which would hide what is being measured."""
    page.wait_for_function("(it) => document.querySelector(it)", arg=selector, polling=10)


def roll_on_sight(page: Any) -> None:
    see(page, ".mj-host:not([data-empty]) .mj-big")
    roll(board_on(page))


def roll_in_the_game(page: Any, root: str) -> None:
    page.goto(f"{root}play.html")
    roll_on_sight(page)


def roll_from_the_front_page(page: Any, root: str) -> None:
    page.goto(root)
    page.locator("a[href='play.html']").first.click()
    roll_on_sight(page)


def roll_in_the_lab(page: Any, root: str) -> None:
    page.goto(f"{root}dice.html")
    see(page, ".mj-lab")
    page.get_by_role("button", name="Roll 1", exact=True).click()
    page.get_by_text("Code to hand in").wait_for()


def roll_in_a_notebook(page: Any, root: str) -> None:
    page.goto(f"{root}lab/index.html?path=play.ipynb")
    page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    roll_on_sight(page)


Way = Callable[[Any, str], None]
WAYS: dict[str, Way] = {
    "game": roll_in_the_game,
    "front": roll_from_the_front_page,
    "lab": roll_in_the_lab,
    "notebook": roll_in_a_notebook,
}
KEPT = "navigator.serviceWorker.controller?.scriptURL.endsWith('offline.js')"
FORGET_WORK = """async () => {
    for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
}"""


def processor_times(browser: Any) -> dict[int, float]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes}


def two_visits(browser: Any, site: Path, way: Way, megabits: float | None) -> list[Cost]:
    """Playwright turns the cache off in a context that has a route, so this one has none."""
    costs = []
    with serve(site, OverLine) as server, browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(PATIENCE)
        root = f"http://127.0.0.1:{server.server_port}/"
        for _ in range(2):
            line = server.line = Line(megabits)
            page = context.new_page()
            before, started = processor_times(browser), perf_counter()
            way(page, root)
            seconds, carried = perf_counter() - started, line.carried
            used = sum(now - before.get(n, 0) for n, now in processor_times(browser).items())
            costs.append(Cost(seconds, used, carried / 1e6))
            line.megabits = None  # the rest is not timed
            if (site / "offline.js").exists():
                page.wait_for_function(KEPT)
            page.goto(f"{root}tally-sheet.html")
            page.evaluate(FORGET_WORK)
            page.close()
    return costs


def report(name: str, rounds: list[list[list[Cost]]]) -> None:
    """Each round has each site's visits."""
    for n, visit in enumerate(("first", "second")):
        costs = [[site[n] for site in each] for each in rounds]
        medians = [map(median, zip(*site, strict=True)) for site in zip(*costs, strict=True)]
        cells = ["{:.2f} s ({:.2f} s of processor), {:.1f} MB".format(*each) for each in medians]
        if len(cells) == 2:
            clock = median(one.seconds / other.seconds for one, other in costs)
            processor = median(one.processor / other.processor for one, other in costs)
            cells.append(f"{clock:.2f} ({processor:.2f})")
        print(f"| {name} | {visit} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the first roll on the site.")
    parser.add_argument("site", type=Path)
    parser.add_argument("other", type=Path, nargs="?", help="a site to compare it with")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=["game", "front", "lab"])
    parser.add_argument("--megabits", nargs="+", type=float, default=[0, 20], help="0 is no limit")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    sites = [site for site in (options.site, options.other) if site]
    print(f"| Way | Visit | {' | '.join(map(str, sites))} |{' Ratio |' * bool(options.other)}")
    with chromium() as browser:
        for megabits in options.megabits:
            for way in options.ways:
                rounds = [
                    [two_visits(browser, site, WAYS[way], megabits) for site in sites]
                    for _ in range(options.rounds)
                ]
                report(f"{way}, {megabits:g} Mbit/s" if megabits else way, rounds)


if __name__ == "__main__":
    main()
