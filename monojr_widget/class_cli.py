"""`monojr-class`: host a class with no notebook, from a page in the teacher's browser."""

import argparse
import signal
import sys
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

from .api.hosting.activities import lesson_maker
from .classroom.lessons.catalogue import find_lesson
from .core.errors import whole
from .core.files import expand_home
from .server.chooser.chooser import HOME, MEMORY, Chooser
from .server.chooser.memory import Memory
from .server.chooser.presenter import ChooserPresenter
from .server.host.service import Service
from .server.web.addresses import read_address
from .server.web.pages import LOOPBACK
from .server.web.ports import USUAL_PORT


def main(arguments: Sequence[str] | None = None) -> None:
    options, here = _parser().parse_args(arguments), Path.cwd().resolve()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        (here / HOME).mkdir(exist_ok=True)
        (here / MEMORY.parent).mkdir(mode=0o700, exist_ok=True)  # it holds her secret
        with FileLock(here / MEMORY.with_name("lock"), timeout=0), suppress(KeyboardInterrupt):
            _serve(here, options)
    except Timeout:
        last = Memory.read(here / MEMORY)
        link = f"http://{LOOPBACK}:{last.port}/teacher#{last.secret}"
        sys.exit(f"monojr-class is already running in this folder. Your screen is at:\n{link}")
    except OSError as error:
        sys.exit(f"monojr-class: {error.filename or here} cannot be used: {error.strerror}.")
    except ValueError as error:
        sys.exit(f"monojr-class: {error}")
    print("\nStopped. Run this again to carry on.")


def _serve(here: Path, options: argparse.Namespace) -> None:
    lesson = None if options.lesson is None else find_lesson(options.lesson)
    folder = expand_home(options.folder).resolve() if options.folder else None
    port = None if options.port is None else whole(options.port, "--port", 0, 65_535)
    address = None if options.address is None else read_address(options.address)
    memory = Memory.read(here / MEMORY)
    service: Service = Service(lambda _: ChooserPresenter(chooser), memory.secret)
    chooser = Chooser(here, memory, service, lesson_maker)
    try:
        chooser.start(folder, lesson, port, address)
        service.open(options.open)
        print(_welcome(service), flush=True)
        if not options.no_browser:
            webbrowser.open(service.teacher_url)
        _wait_for_interrupt()
        try:
            service.check_saved()
        except ValueError as error:
            print(f"\n{error} Press Ctrl+C again to stop.", flush=True)
            _wait_for_interrupt()
    finally:
        service.close()


def _wait_for_interrupt() -> None:
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(3600)  # on Windows, Ctrl+C would not end a wait for an event


def _welcome(service: Service) -> str:
    server = service.server
    lines = ["Your screen is at this link. Keep it from your pupils.", f"  {service.teacher_url}"]
    if server.address:
        lines.append(f"  {server.address}teacher#{server.secret}")
    if server.is_open:
        lines.append("It is open to the room: any device on this network can join with the code.")
    lines.append("Leave this window open while you teach. Press Ctrl+C to stop.")
    return "\n".join(lines)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="monojr-class",
        description="Host a live class from this computer. Choose the class and the lesson on "
        "screen. Run it again in the same folder to carry on.",
    )
    add = parser.add_argument
    add("lesson", nargs="?", help="a lesson's name, such as two-dice, or your notebook's path")
    add("--folder", help=f"the class's work; one that you name on screen is in {HOME}/")
    add("--open", action="store_true", help="let other devices on this network connect at once")
    add("--port", type=int, help=f"default: the last one, or else {USUAL_PORT}; 0 for any")
    add("--address", help="where pupils reach your HTTPS proxy: https://school.example/maths/")
    add("--no-browser", action="store_true", help="only print the link to your screen")
    add("--version", action="version", version=version("monojr-widget"))
    return parser


if __name__ == "__main__":
    main()
