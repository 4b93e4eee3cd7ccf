"""One pupil's lesson, in the child process. Her calls come one at a time."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from threading import Lock
from time import thread_time

from ...classroom.hand_ins.making import as_it_stands
from ...classroom.lessons.work import LessonWork
from ...classroom.questions.worksheet import read_name
from ...presenters.lesson.presenter import LESSON, LessonPresenter
from ...presenters.replies import WENT_WRONG
from ...protocol.updates import Posted
from ...simulation.workers import TURN
from ..room.activity import refusal
from .folder import LessonFolder
from .messages import NOT_SAVED, Orders, Outcome, Progress
from .saving import HostedFolder, NoRoom
from .turns import Turns
from .watchdog import Result, Stopped, Watchdog

NO_DISK = "The lesson cannot open, since the teacher's computer cannot save. Its disk may be full."
MOVED = "The class's folder has been moved or renamed. The lesson waits until it is put back."
NOT_OPENED = "The lesson could not be opened. Reload the page to try again."
UNSAVED_PRESS = "That was done, but it is not saved yet."
TOO_LONG = "That was taking too long, so it was stopped. Nothing has changed."
HELD = "Your teacher is keeping the class on other steps for now."

QUICK_SECONDS = 0.02  # of the processor, for which nobody need wait for a turn
MANY = {"roll": 1_000, "run": 10}  # a lab's action with a larger value waits for a turn

log = logging.getLogger(__name__)


class Shared:
    """What all the pupils have in common."""

    def __init__(self, orders: Orders) -> None:
        self.orders, self.watchdog = orders, Watchdog()
        # Hundreds of threads that all want the interpreter get far less done than a few.
        self.quick = Turns(3, seconds=0.1)
        self.long = Turns(max(1, (os.cpu_count() or 1) // 2), seconds=1)
        self.held: Sequence[int] = ()  # the only steps that are open, if any
        # Cells run for one pupil at a time, since they may use `random.seed` or pyplot.
        self.opening = Lock()


class Pupil:
    def __init__(self, id: str, folder: LessonFolder, shared: Shared) -> None:
        self.id = id
        self.warning: str | None = None
        self._folder, self._shared = folder, shared
        self._name, self._connection = "", 0
        self._presenter: LessonPresenter | None = None
        self._posts: list[Posted] = []
        self._long: set[tuple[str, str]] = set()  # views, with their actions or topics
        self._progress: Progress | None = None
        self._told: Progress | None = None

    def connect(self, name: str, connection: int) -> Outcome:
        self._name, self._connection = name, connection
        if self._presenter:
            self._act(self._presenter.redraw)
        return self.refresh()

    def rename(self, name: str) -> Outcome:
        self._name = name
        return self.refresh()

    def refresh(self) -> Outcome:
        """Opens her lesson, under her name and at a step that is open, and saves it."""
        if not self._presenter:
            self._open()
        self._act(self._conform)
        return self._outcome()

    def receive(self, view: str, message: object) -> Outcome:
        is_held = self._leaves_held_steps(view, message)
        if error := HELD if is_held else self._act(partial(self._pass_on, view, message)):
            self._posts = [post for post in self._posts if "reply" not in post]
            self._posts.append(refusal(view, message, error))
        return self._outcome()

    def _leaves_held_steps(self, view: str, message: object) -> bool:
        match message:
            case {"action": "go", "value": step} if view == LESSON and self._shared.held:
                return step not in self._shared.held
        return False

    def _pass_on(self, view: str, message: object) -> None:
        """It waits for a turn if it is plainly long, or if it was long the last time."""
        assert self._presenter
        kind, is_long = None, False
        match message:
            case {"action": "test"}:  # an experiment's simulations take a turn for each chunk
                pass
            case {"action": "roll" | "run" as action, "value": int(times)} if times > MANY[action]:
                is_long = True
            case {"action": "ask", "value": {"topic": str(name)}} | {"action": str(name)}:
                kind = view, name
        with self._turn() if is_long or kind in self._long else nullcontext():
            started = thread_time()
            self._presenter.receive(view, message)
        if kind and thread_time() - started > QUICK_SECONDS:
            self._long.add(kind)
        elif kind:
            self._long.discard(kind)

    def _conform(self) -> None:
        assert self._presenter
        work, held = self._presenter.work, self._shared.held
        with work.run.active():
            if work.paper.sheet.name != read_name(self._name):
                self._presenter.rename(self._name)
            if held and work.step not in held:
                self._presenter.go(min(held, key=lambda step: abs(step - work.step)))
            self._presenter.publish()

    def _open(self) -> None:
        """From her files, dropping whatever was in hand."""
        orders = self._shared.orders
        self._presenter, self._posts = None, []
        if self._folder.is_gone:  # it would be made again, with a blank lesson in it
            self.warning = MOVED
            return

        def opened() -> LessonPresenter:
            files = partial(HostedFolder, most_bytes=orders.most_bytes)
            work = LessonWork(orders.lesson, self._folder.work(self.id), self._name, files)
            return LessonPresenter(work, lambda post: self._posts.append(post), guest=True)

        try:
            with self._shared.opening:
                self._presenter = self._limited(opened, orders.opening_seconds)
        except BaseException as error:  # a lesson may raise anything
            before, self._posts = self.warning, []
            self.warning = NO_DISK if _cannot_save(error) else NOT_OPENED
            if self.warning != before:
                log.exception("The lesson could not be opened for a pupil.")

    def _act(self, action: Callable[[], None]) -> str | None:
        """Does it and saves it, or else gives the reason."""
        if not self._presenter:
            return self.warning
        files = self._presenter.work.run.folder
        assert isinstance(files, HostedFolder)
        changes, was_saved = files.changes, self.warning != NOT_SAVED
        if self._folder.is_gone:
            if was_saved:
                self._open()
            return MOVED
        try:
            self._limited(action, self._shared.orders.action_seconds)
            is_saved = self._save(self._presenter.work, files)
        except NoRoom as error:
            self._open()
            return str(error)
        except BaseException as error:
            if not isinstance(error, Stopped):
                log.exception("A pupil's action failed.")
            if was_saved:  # it may be half done
                self._open()
            return TOO_LONG if isinstance(error, Stopped) else WENT_WRONG
        return None if is_saved or files.changes == changes else UNSAVED_PRESS

    def _save(self, work: LessonWork, files: HostedFolder) -> bool:
        hand_in = self._progress.hand_in if self._progress else None
        try:
            files.flush()
            if files.has_news or not hand_in:
                hand_in, last = as_it_stands(work.paper, with_earlier_games=True), hand_in
                self._folder.keep(self.id, hand_in, last)
        except OSError:
            self.warning = NOT_SAVED
            return False
        self.warning, files.has_news = None, False
        self._progress = Progress(work.step, hand_in)
        return True

    def _limited(self, job: Callable[[], Result], seconds: float) -> Result:
        free_until = thread_time() + QUICK_SECONDS

        def turn() -> AbstractContextManager[object]:
            return self._turn() if thread_time() > free_until else nullcontext()

        TURN.set(turn)
        try:
            return self._shared.watchdog.run(job, seconds)
        finally:
            self._shared.long.give_back()  # it may have been stopped as it took one

    @contextmanager
    def _turn(self) -> Iterator[None]:
        turns = self._shared.long
        if turns.is_mine:
            yield
            return
        with self._shared.watchdog.paused():
            self._shared.quick.give_back()
            turns.take()
            self._shared.quick.take()  # so that short actions which are waiting go first
            self._shared.quick.give_back()
        try:
            yield
        finally:
            turns.give_back()

    def _outcome(self) -> Outcome:
        posts, self._posts = self._posts, []
        is_new, self._told = self._progress != self._told, self._progress
        progress = self._progress if is_new else None
        return Outcome(self.id, self._connection, posts, progress, self.warning)


def _cannot_save(error: BaseException) -> bool:
    return isinstance(error, OSError) or isinstance(error.__cause__, OSError)
