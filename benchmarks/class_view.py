"""How long 300 hand-ins take to read, mark and draw. Each round is a new process, with no cache."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import monojr_widget as mj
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


def main() -> None:
    print("| Lesson | Processor | Clock |\n|---|---|---|")
    for lesson in LESSONS:
        with TemporaryDirectory() as folder:
            write(a_class(PUPILS, lesson), Path(folder))
            command = [sys.executable, "-m", "benchmarks.class_view", folder]
            rounds = [json.loads(subprocess.check_output(command)) for _ in range(ROUNDS)]
        times = (f"{median(each):.2f} s" for each in zip(*rounds, strict=True))
        print(f"| {lesson} |", " | ".join(times), "|")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(one_round(sys.argv[1])))
    else:
        main()
