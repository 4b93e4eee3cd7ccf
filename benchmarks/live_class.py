"""How quickly a live class is answered, over loopback, and in how much memory.

Run it as `python -m benchmarks.live_class`, or give it the numbers of pupils. Each pupil acts every
two seconds, and five more run 200,000 games again and again. The teacher's view is connected.
The pupils are threads of this process, so they use the same cores as the host.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import Any

import psutil

from tests.server.client import join, teacher

LESSON, SIMULATING, EVERY, SECONDS = "is-going-first-fair", 5, 2, 30
PREDICTING, PLAYING, TESTING, ANSWERING = 1, 2, 4, 6  # steps
HOST = """
import json, sys
import monojr_widget as mj
room = mj.host(sys.argv[1], folder=sys.argv[2], port=0)
print(json.dumps([room.url, room.teacher_url]), flush=True)
sys.stdin.read()
room.close()
"""

Message = tuple[str, str, object]  # a view, an action and its value


def working(pupil: Any, number: int) -> Iterator[Message]:
    """Each change is saved: a step, a prediction, a move or an answer."""
    for turn in count(number):
        step = (PREDICTING, PLAYING, ANSWERING)[turn % 3]
        yield "lesson", "go", step
        for attempt in range(4):
            view, typed = f"{step}.1", str(turn + attempt)
            frame = pupil.frame(view)
            if step == PREDICTING:
                yield view, "predict", typed
            elif step == PLAYING:
                yield view, *a_move(frame["prompt"])
            else:
                card = frame["card"]
                yield view, "check", {"number": card["number"], "id": card["id"], "typed": typed}


def a_move(prompt: Any) -> tuple[str, str | None]:
    if not prompt:
        return "again", None
    controls = [*prompt["buttons"], *prompt.get("squares", []), *prompt.get("cards", [])]
    return "play", next(each["move"] for each in controls if not each["refusal"])


def simulating(pupil: Any) -> Iterator[Message]:
    yield "lesson", "go", PREDICTING
    yield f"{PREDICTING}.1", "predict", "50"
    yield "lesson", "go", TESTING
    view = f"{TESTING}.1"
    while True:
        yield view, "test", pupil.frame(view)["card"]["buttons"][-1]["id"]


def waits(
    pupil: Any, messages: Iterator[Message], due: float, end: float, every: float
) -> list[float]:
    """A pupil waits for each reply, so a host that cannot keep up gives fewer of them."""
    found = []
    while (due := max(due, monotonic())) < end:
        sleep(max(0, due - monotonic()))
        if error := pupil.act(*next(messages))["error"]:
            raise SystemExit(f"An action was refused: {error}")
        found.append(monotonic() - due)
        due += every
    return found


def watch(screen: Any, end: float) -> None:
    while monotonic() < end:
        screen.hear()


def processor_time(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def measure(size: int, url: str, teacher_url: str, host: psutil.Process) -> list[str]:
    with ThreadPoolExecutor(size + SIMULATING + 1) as threads:
        screen, began = teacher(teacher_url), monotonic()
        everyone = list(threads.map(lambda n: join(url, f"Pupil {n}"), range(size + SIMULATING)))
        for pupil in everyone:
            pupil.frame("lesson")
        joining, processes = monotonic() - began, [host, *host.children(recursive=True)]
        start, used, memory = monotonic(), processor_time(processes), 0
        end = start + SECONDS
        threads.submit(watch, screen, end)
        long = [threads.submit(waits, it, simulating(it), start, end, 0) for it in everyone[size:]]
        quick = [
            threads.submit(waits, it, working(it, n), start + EVERY * n / size, end, EVERY)
            for n, it in enumerate(everyone[:size])
        ]
        while not all(each.done() for each in quick + long):
            memory = max(memory, sum(each.memory_info().rss for each in processes))
            sleep(0.5)
        cores = (processor_time(processes) - used) / (monotonic() - start)
    replies = [wait for each in quick for wait in each.result()]
    simulations = [wait for each in long for wait in each.result()[3:]]
    return [
        f"{size}",
        f"{joining:.1f} s",
        f"{len(replies) / SECONDS:.0f}",
        f"{1000 * median(replies):,.0f} ms",
        f"{1000 * quantiles(replies, n=20)[-1]:,.0f} ms",
        f"{median(simulations):.1f} s" if simulations else "none",
        f"{cores:.1f}",
        f"{memory / 1e6:.0f} MB",
    ]


def main(*sizes: int) -> None:
    print("| Pupils | All join | Replies/s | Median | 95% | 200,000 games | Cores | Memory |")
    print("|---" * 8 + "|")
    for size in sizes or (40, 400):
        with TemporaryDirectory() as folder:
            command, pipe = [sys.executable, "-c", HOST, LESSON, folder], subprocess.PIPE
            with subprocess.Popen(command, stdin=pipe, stdout=pipe) as host:
                assert host.stdout
                url, teacher_url = json.loads(host.stdout.readline())
                print(
                    "|", " | ".join(measure(size, url, teacher_url, psutil.Process(host.pid))), "|"
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
