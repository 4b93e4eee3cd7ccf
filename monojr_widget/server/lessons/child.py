"""The process that runs a lesson's cells for every pupil, as the host tells it to."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from time import sleep
from typing import IO

from ...classroom.hand_ins.making import as_it_stands
from ...classroom.hand_ins.text import to_text
from ...classroom.lessons.notebook import Lesson, LessonError
from ...classroom.lessons.running import CellOutput, cell_at_fault
from ...classroom.lessons.work import LessonWork
from ...presenters.lesson.checking import A_PUPIL, checked
from ...presenters.lesson.presenter import LessonPresenter
from ..queues import Queues
from .folder import LessonFolder
from .messages import NOT_SAVED, Fault, Outcome, received, send
from .pupil import MOVED, NO_DISK, Pupil, Shared
from .watchdog import Stopped

RETRY_SECONDS, TURN_SECONDS = 1, 0.05  # between looks
# An action gives up the interpreter at each use of a file. By default, another pupil's sum then
# keeps it for 5 ms. With much less than this, a busy class spends its time on switching.
SWITCH_SECONDS = 0.001


class Child:
    def __init__(self, shared: Shared, folder: LessonFolder, answers: IO[bytes]) -> None:
        self._shared, self._folder, self._answers = shared, folder, answers
        self._pupils: dict[str, Pupil] = {}
        self._queues, self._sending = Queues(), Lock()
        Thread(target=self._retry, daemon=True).start()
        Thread(target=self._keep_turns_moving, daemon=True).start()

    def obey(self, person: str | None, order: str, *arguments: object) -> None:
        if person is None:
            self._shared.held = arguments[0]  # type: ignore[assignment]
            return
        if person not in self._pupils:
            self._pupils[person] = Pupil(person, self._folder, self._shared)
        self._put(person, partial(getattr(self._pupils[person], order), *arguments))

    def _put(self, person: str, job: Callable[[], Outcome]) -> None:
        def run() -> None:
            self._shared.quick.take()
            try:
                outcome = job()
            finally:
                self._shared.quick.give_back()
            with self._sending:
                send(self._answers, outcome)

        self._queues.put(person, run)

    def _keep_turns_moving(self) -> None:
        while True:
            sleep(TURN_SECONDS)
            self._shared.quick.admit()
            self._shared.long.admit()

    def _retry(self) -> None:
        while True:
            sleep(RETRY_SECONDS)
            for pupil in list(self._pupils.values()):
                if pupil.warning in (NOT_SAVED, NO_DISK, MOVED):
                    self._put(pupil.id, pupil.refresh)


def _fault(shared: Shared) -> Fault | None:
    """It also loads all that the lesson needs, so that the first pupil does not wait."""
    lesson, seconds = shared.orders.lesson, shared.orders.opening_seconds
    try:
        with TemporaryDirectory() as scratch:
            for trial in (checked, _draw_every_step):
                shared.watchdog.run(partial(trial, lesson, Path(scratch)), seconds)
    except LessonError as error:
        return Fault(error.why, error.cell)
    except Stopped as stop:
        why = (
            f"The lesson was still running after {seconds:g} seconds, and each pupil would wait "
            "for it. Put a long calculation behind a button, with a prediction's experiment(...)."
        )
        return Fault(why, cell_at_fault(stop))
    return None


def _draw_every_step(lesson: Lesson, scratch: Path) -> None:
    work = LessonWork(lesson, scratch, A_PUPIL)
    try:
        presenter = LessonPresenter(work, lambda post: None)
        for step in range(len(lesson.steps)):
            with work.run.active():
                presenter.go(step)
        to_text(as_it_stands(work.paper))
    except Exception as error:
        why = f"It runs, but showing it failed with {type(error).__name__}: {error}"
        raise LessonError(lesson.path, why) from error


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Out of reach of whatever a cell prints, reads or starts."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def main() -> None:
    pipe, answers = _take_pipes()
    messages = received(pipe)
    if not (orders := next(messages, None)):
        return
    shared = Shared(orders)
    # A run changes these for the whole process and puts them back, so let them be so throughout.
    sys.stdout = CellOutput()
    os.chdir(shared.orders.lesson.path.parent)
    sys.setswitchinterval(SWITCH_SECONDS)
    if shared.orders.is_new:
        send(answers, _fault(shared))
    for folder in messages:
        child = Child(shared, folder, answers)
        for message in messages:
            child.obey(*message)
    os._exit(0)  # with no wait for a simulation that nobody will see


if __name__ == "__main__":
    main()
