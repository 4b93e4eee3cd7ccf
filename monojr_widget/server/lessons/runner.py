"""The host's side of the child process: it starts it, speaks for it, and starts it again."""

import logging
import os
import subprocess
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from threading import Event, Lock, Thread
from typing import IO, NamedTuple, cast

from ...classroom.lessons.notebook import Lesson, LessonError
from ...classroom.lessons.work import paper_of, read_place
from ...presenters.views import Post
from .. import limits
from ..room.activity import refusal
from ..room.register import Person
from .folder import folder_for, renamed
from .messages import NOT_SAVED, Fault, Orders, Outcome, Progress, received, send

FOR_A_NOTEBOOK = "Pupils edit its code, so each needs a notebook. It cannot be shown as a page."
ENDED_PYTHON = "A cell never finished, or it stopped Python. Run the notebook to see which."
INTERRUPTED = "The lesson had to start again, so that may not have been done. Your work is safe."
PAUSE_SECONDS = 0.5  # before a child is started again

log = logging.getLogger(__name__)


class _Connection(NamedTuple):
    number: int
    post: Post


class _Asked(NamedTuple):
    post: Post  # for its reply
    view: str
    message: object


class _Child:
    def __init__(self, lesson: Lesson, *, is_new: bool) -> None:
        """It is in a group of its own, so that no Ctrl-C or kernel's interrupt reaches it."""
        paths = os.pathsep.join(str(Path(each).resolve()) for each in sys.path)
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": paths, "MPLBACKEND": "agg"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._in = cast(IO[bytes], self.process.stdin)
        self._out = cast(IO[bytes], self.process.stdout)
        self.answers = received(self._out)
        seconds = limits.OPENING_SECONDS, limits.ACTION_SECONDS
        self.send(Orders(lesson, is_new, *seconds, limits.MOST_WORK_BYTES))

    def send(self, message: object) -> None:
        send(self._in, message)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self._out.close()
        with suppress(OSError):
            self._in.close()


class LessonRunner:
    """It tries the lesson, and raises any `LessonError`. Nothing is written until `begin`.

    No other call waits for the child, and any thread may make one.
    """

    def __init__(self, lesson: Lesson, folder: Path) -> None:
        if not lesson.page:
            raise LessonError(lesson.path, FOR_A_NOTEBOOK)
        self.lesson, self._child = lesson, _Child(lesson, is_new=True)
        try:
            if fault := next(self._child.answers, Fault(ENDED_PYTHON)):
                raise LessonError(lesson.path, *fault)
            self.paper = paper_of(lesson)
            self._folder = folder_for(lesson, self.paper.lesson, folder.resolve())
        except BaseException:
            self._child.stop()
            raise
        self.name = self._folder.name
        self._lock, self._ended, self._numbers = Lock(), Event(), count(1)
        self._people: dict[str, Person] = {}
        self._connections: dict[str, _Connection] = {}
        self._unanswered: dict[str, deque[_Asked]] = defaultdict(deque)
        self._warnings: dict[str, str | None] = {}
        self._held: list[int] = []
        self._reader = Thread(target=self._read, name="lesson", daemon=True)
        self._child.send(self._folder)

    def begin(
        self,
        on_progress: Callable[[Person, Progress], None],
        on_warning: Callable[[Person, str | None], None],
    ) -> None:
        """Both are called on one thread, before the reply to whatever caused them is posted."""
        self._on_progress, self._on_warning = on_progress, on_warning
        with suppress(OSError):  # the first pupil's saving meets it too, and reports it
            self._folder.begin(self.lesson, self.paper.lesson)
        self._reader.start()

    @property
    def is_saved(self) -> bool:
        """Otherwise someone's latest work is only in the child."""
        return NOT_SAVED not in list(self._warnings.values())

    def end(self) -> None:
        """All that was acknowledged is on disk already."""
        with self._lock:
            self._ended.set()
            self._child.process.kill()
        if self._reader.ident:
            self._reader.join()
        self._child.stop()

    def kept(self, person: Person) -> Progress | None:
        """From her files, with no cell run."""
        hand_in, place = self._folder.hand_in(person.id), read_place(self._folder.work(person.id))
        if not hand_in or hand_in.lesson != self.paper.lesson:
            return None
        step = min(place.step, len(self.lesson.steps) - 1)
        return Progress(step, renamed(hand_in, person.name))

    def connect(self, person: Person, post: Post) -> None:
        with self._lock:
            self._people[person.id] = person
            self._connections[person.id] = connection = _Connection(next(self._numbers), post)
            self._child.send((person.id, "connect", person.name, connection.number))

    def receive(self, person: Person, view: str, message: object) -> None:
        with self._lock:
            if connection := self._connections.get(person.id):
                self._unanswered[person.id].append(_Asked(connection.post, view, message))
                self._child.send((person.id, "receive", view, message))

    def disconnect(self, person: Person) -> None:
        """Her lesson stays open, so that coming back is quick."""
        with self._lock:
            self._connections.pop(person.id, None)

    def renamed(self, person: Person) -> None:
        with self._lock:
            if person.id in self._people or self._folder.file(person.id).exists():
                self._people[person.id] = person
                self._child.send((person.id, "rename", person.name))

    def hold(self, steps: Collection[int] | None) -> None:
        """Keeps everyone to these steps. Whoever is on another goes to the nearest."""
        with self._lock:
            self._held = sorted(steps or ())
            self._child.send((None, "hold", self._held))
            for person in self._connections:
                self._child.send((person, "refresh"))

    def _read(self) -> None:
        while True:
            for outcome in self._child.answers:
                self._deliver(outcome)
            self._ended.wait(PAUSE_SECONDS)
            with self._lock:
                self._child.stop()
                self._answer_the_rest()
                if not (has_ended := self._ended.is_set()):
                    self._start_again()
            for person in list(self._warnings):
                self._warn(person, None)
            if has_ended:
                return

    def _deliver(self, outcome: Outcome) -> None:
        try:
            if outcome.progress:
                self._on_progress(self._people[outcome.person], outcome.progress)
            self._warn(outcome.person, outcome.warning)
        except Exception:  # or no pupil would be answered again
            log.exception("A pupil's work could not be shown to the teacher.")
        connection = self._connections.get(outcome.person)
        for post in outcome.posts:
            if "reply" in post:
                self._unanswered[outcome.person].popleft().post(post)
            elif connection and connection.number == outcome.connection:
                connection.post(post)

    def _warn(self, person: str, warning: str | None) -> None:
        if warning != self._warnings.get(person):
            self._warnings[person] = warning
            self._on_warning(self._people[person], warning)

    def _answer_the_rest(self) -> None:
        for post, view, message in chain(*self._unanswered.values()):
            post(refusal(view, message, INTERRUPTED))
        self._unanswered.clear()

    def _start_again(self) -> None:
        child = self._child = _Child(self.lesson, is_new=False)
        child.send(self._folder)
        child.send((None, "hold", self._held))
        for id, connection in self._connections.items():
            child.send((id, "connect", self._people[id].name, connection.number))
