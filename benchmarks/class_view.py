"""How long 300 hand-ins take to read, mark and draw. It needs Chromium.

Run it as `python -m benchmarks.class_view`. Each round is a new process, so nothing is cached.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import monojr_widget as mj
from tests.browser.bare import bare_page
from tests.browser.guard import Guarded
from tests.browser.lab import chromium
from tests.classes import a_class, write

PUPILS, ROUNDS = 300, 5
LESSONS = ("two-dice", "what-is-a-booth-worth", "markov-chain")
TABS = ("grid", "questions", "predictions", "rolls")


def one_round(folder: str) -> tuple[float, float]:
    """Processor time and the clock's, up to every tab's message for the browser."""
    started = process_time(), perf_counter()
    work = mj.read_work(folder)
    if len(work.pupils) != PUPILS or work.problems or not work.marks():
        raise SystemExit("The class was not read whole.")
    view = work._presenter()
    for view.tab in TABS:
        json.dumps(view.update())
    return process_time() - started[0], perf_counter() - started[1]


def in_browser(folder: str) -> float:
    """The processor time that Chromium takes to draw every tab."""
    with chromium() as browser, bare_page(Guarded(browser).context) as host:
        meter = host.page.context.new_cdp_session(host.page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})
        view = host.show(mj.read_work(folder))
        for tab in ("Questions", "Predictions", "Rolls"):
            view.get_by_text(tab, exact=True).click()
            view.locator(f".mj-segments [aria-pressed=true]:text('{tab}')").wait_for()
        metrics = meter.send("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


def main() -> None:
    print("| Lesson | Python, processor | Python, clock | Browser, processor |\n|---|---|---|---|")
    for lesson in LESSONS:
        with TemporaryDirectory() as folder:
            write(a_class(PUPILS, lesson), Path(folder))
            command = [sys.executable, "-m", "benchmarks.class_view", folder]
            rounds = [json.loads(subprocess.check_output(command)) for _ in range(ROUNDS)]
            times = [*map(median, zip(*rounds, strict=True)), in_browser(folder)]
        print(f"| {lesson} |", " | ".join(f"{each:.2f} s" for each in times), "|")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(one_round(sys.argv[1])))
    else:
        main()
