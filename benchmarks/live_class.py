"""How quickly a live class is answered, over loopback, and in how much memory.

Run it as `python -m benchmarks.live_class`, or give it the numbers of pupils. Each pupil acts every
two seconds, and five more run 200,000 games again and again. The teacher's view is connected.
The pupils are threads of this process, so they use the same cores as the host.
It then opens a pupil's page in Chromium, over plain HTTP, each time with an empty cache.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, pairwise
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic, sleep
from typing import Any

import psutil

from monojr_widget.presenters.game.presenter import TOO_LATE
from tests.browser.lab import chromium
from tests.server.client import join, teacher
from tests.server.devices import Device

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
# These run in the page, so that none of the driver's delay is counted.
DRAWN = "selector => document.querySelector(selector) && performance.now()"
NOTE_ENTER = "addEventListener('keydown', event => (window.pressed = event.timeStamp), true)"
FILES = "performance.getEntries().filter(each => 'transferSize' in each).map(each => each.toJSON())"
VISITS = 5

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


def act(pupil: Any, message: Message) -> None:
    reply = pupil.act(*message)
    if reply["error"] or reply.get("notice") == TOO_LATE:
        raise SystemExit(f"An action was not done: {reply}")


def waits(pupil: Any, number: int, first: float) -> list[float]:
    """Each is from when the action was due, so a late reply counts against the next one too."""
    found, messages = [], working(pupil, number)
    for due in (first + EVERY * turn for turn in range(SECONDS // EVERY)):
        sleep(max(0, due - monotonic()))
        act(pupil, next(messages))
        found.append(monotonic() - due)
    return found


def simulations(pupil: Any, over: Event) -> list[float]:
    """How long each took."""
    act(pupil, ("lesson", "go", PREDICTING))
    act(pupil, (f"{PREDICTING}.1", "predict", "50"))
    act(pupil, ("lesson", "go", TESTING))
    view, times = f"{TESTING}.1", [monotonic()]
    buttons = {each["label"]: each["id"] for each in pupil.frame(view)["card"]["buttons"]}
    while not over.is_set():
        act(pupil, (view, "test", buttons["200,000 games"]))
        times.append(monotonic())
    return gaps(times)


def drawings(screen: Any, over: Event) -> list[float]:
    """The time from each drawing of the teacher's view to the next."""
    times = []
    while not over.is_set():
        if "update" in screen.hear():
            times.append(monotonic())
    return gaps(times)


def gaps(times: list[float]) -> list[float]:
    return [later - earlier for earlier, later in pairwise(times)]


def processor_time(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def measure_class(size: int, url: str, teacher_url: str, host: psutil.Process) -> list[str]:
    with ThreadPoolExecutor(size + SIMULATING + 1) as threads:
        screen, began, over = teacher(teacher_url), monotonic(), Event()
        everyone = list(threads.map(lambda n: join(url, f"Pupil {n}"), range(size + SIMULATING)))
        for pupil in everyone:
            pupil.frame("lesson")
        joining, processes = monotonic() - began, [host, *host.children(recursive=True)]
        screen.until(lambda: screen.frame("host")["here"] == len(everyone))
        start, used, memory = monotonic(), processor_time(processes), 0
        drawn = threads.submit(drawings, screen, over)
        long = [threads.submit(simulations, pupil, over) for pupil in everyone[size:]]
        quick = [
            threads.submit(waits, pupil, n, start + EVERY * n / size)
            for n, pupil in enumerate(everyone[:size])
        ]
        try:
            while not all(each.done() for each in quick):
                memory = max(memory, sum(each.memory_info().rss for each in processes))
                sleep(0.1)
        finally:
            over.set()
        seconds, used = monotonic() - start, processor_time(processes) - used
    if (frame := screen.frame("host"))["warnings"] or frame["here"] != len(everyone):
        raise SystemExit(f"The teacher sees {frame['here']} pupils, and {frame['warnings']}.")
    replies = [wait for each in quick for wait in each.result()]
    return [
        f"{size}",
        f"{joining:.1f} s",
        f"{len(replies) / seconds:.0f}",
        f"{1000 * median(replies):,.0f} ms",
        f"{1000 * quantiles(replies, n=20)[-1]:,.0f} ms",
        f"{median(took for each in long for took in each.result()):.1f} s",
        f"{median(drawn.result()):.1f} s",
        f"{used / seconds:.1f}",
        f"{memory / 1e6:.0f} MB",
    ]


def visit(browser: Any, url: str, name: str) -> tuple[float, ...]:
    """Bytes as sent and unpacked, with the socket's; and milliseconds to each screen."""
    device = Device(browser)
    page, heard = device.page, list[str]()
    page.on("websocket", lambda it: it.on("framereceived", lambda text: heard.append(text)))
    device.visit(url)
    name_box = page.wait_for_function(DRAWN, arg="input").json_value()
    page.evaluate(NOTE_ENTER)
    device.answer("What is your name?", name)
    step = page.wait_for_function(DRAWN, arg=".mj-lesson-step p").json_value()
    step -= page.evaluate("pressed")
    files, messages = page.evaluate(FILES), len("".join(heard).encode())
    device.context.close()
    if device.problems:
        raise SystemExit("\n".join(device.problems))
    sizes = (sum(each[key] for each in files) for key in ("transferSize", "decodedBodySize"))
    return *(size + messages for size in sizes), name_box, step


def measure_page(url: str) -> list[str]:
    with chromium() as browser:
        visits = [visit(browser, url, f"Pupil {n}") for n in range(VISITS)]
    sent, unpacked, *times = map(median, zip(*visits, strict=True))
    return [f"{sent / 1e3:.0f} kB", f"{unpacked / 1e3:.0f} kB", *(f"{it:,.0f} ms" for it in times)]


@contextmanager
def hosting() -> Iterator[tuple[str, str, psutil.Process]]:
    """The pupils' link, the teacher's, and the process."""
    with TemporaryDirectory() as folder:
        command, pipe = [sys.executable, "-c", HOST, LESSON, folder], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe) as host:
            assert host.stdout
            url, teacher_url = json.loads(host.stdout.readline())
            yield url, teacher_url, psutil.Process(host.pid)
    if host.returncode:
        raise SystemExit("The host failed.")


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def main(*sizes: int) -> None:
    heading(
        *("Pupils", "All join", "Replies/s", "Median", "95%", "200,000 games"),
        *("Teacher's view, every", "Cores", "Memory"),
    )
    for size in sizes or (40, 400):
        with hosting() as host:
            row(*measure_class(size, *host))
    print()
    heading("Page, as sent", "Unpacked", "Link to name box", "Name to first step")
    with hosting() as (url, _, _):
        row(*measure_page(url))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
