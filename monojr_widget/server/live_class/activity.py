"""A lesson in a room: the pupils' work as they do it, and the teacher's hold on their screens."""

import time
from pathlib import Path
from threading import Lock
from typing import Any

from ...classroom.class_work.work import ClassWork
from ...classroom.hand_ins.gathering import Gathered
from ...classroom.hand_ins.hand_in import HandIn
from ...classroom.lessons.notebook import Lesson
from ...core.errors import quote, switch, whole
from ...core.words import listed
from ...presenters.class_work import FindKey
from ...presenters.lesson.presenter import keeps_text
from ...presenters.views import Post
from ...protocol.class_view import PaceUpdate, SharedChart
from ...view.class_work.rolls import sample_labels, shared_chart
from ..lessons.folder import renamed
from ..lessons.messages import Progress
from ..lessons.runner import LessonRunner
from ..room.activity import Activity, refusal
from ..room.live_room import LiveRoom
from ..room.register import Person
from .pace import PACE_FILE, Pace, read_pace, write_pace
from .presenter import LivePresenter
from .reading import dropped_in

PACE = "pace"  # a view of each pupil's page
HAND_INS = "hand-ins"
SECONDS_FOR_TEXT = 10  # after a pause, for what was being typed to arrive
PAUSED = "Your teacher has paused the class."
NO_ROLLS = "Nobody has rolled yet, so there is no chart to show."
UNSAVED = (
    "Some pupils' work is not saved yet, and stopping would lose it. Make room on the disk, or put "
    "the class's folder back as it was."
)
NOT_SAVED = "That is done, but it could not be saved, so a restart would undo it. {}"


class LiveClass(Activity):
    """It tries the lesson, and raises any `LessonError`. Its methods count steps from 1."""

    kind = "lesson"
    room: LiveRoom

    def __init__(self, lesson: Lesson, folder: Path, find_key: FindKey = lambda _: None) -> None:
        self._runner = LessonRunner(lesson, folder)
        self.lesson, self.title, self._folder = lesson, lesson.title, folder.resolve()
        self.work = ClassWork(self._runner.paper)
        self.pace = Pace(self._runner.name)
        self.people: dict[str, Person] = {}  # by their keys in the work
        self.progress: dict[Person, Progress] = {}
        self.chart: SharedChart | None = None  # as the pupils have it
        self._presenter = LivePresenter(self, find_key, self._folder / HAND_INS)
        self._paused_at = 0.0
        self._posts: dict[Person, Post] = {}
        self._posted: PaceUpdate = {}
        self._posting = Lock()  # the work's lock would keep a pupil waiting while it is drawn

    def begin(self, room: LiveRoom) -> None:
        self.room, runner = room, self._runner
        runner.begin(self._heard, room.warn)
        hand_ins, problems = dropped_in(self._folder)
        ours = [each for each in hand_ins if each.hand_in.lesson == self.work.lesson]
        with self.work.changing():
            self.work.add(Gathered(ours, problems))
            for person in [*room.people, *room.removed]:
                if kept := runner.kept(person):
                    self.progress[person] = kept
                self._put(person)
            self._take(read_pace(self._folder / PACE_FILE, runner.name, len(self.lesson.steps)))
        self.work.watchers.append(self._changed)

    def check_saved(self) -> None:
        if not self._runner.is_saved:
            raise ValueError(UNSAVED)

    def end(self) -> None:
        self._runner.end()

    def presenter(self) -> LivePresenter:
        return self._presenter

    def connect(self, person: Person, post: Post) -> None:
        if person not in self.progress:
            self._put(person)
            self._changed()
        with self._posting:
            self._posts[person] = post
            post({"view": PACE, "update": self._posted})
        self._runner.connect(person, post)

    def receive(self, person: Person, view: str, message: object) -> None:
        if self.pace.paused and not self._passes_a_pause(message):
            self._posts[person](refusal(view, message, PAUSED))
        else:
            self._runner.receive(person, view, message)

    def disconnect(self, person: Person) -> None:
        with self._posting:
            self._posts.pop(person, None)
        self._runner.disconnect(person)

    def person_changed(self, person: Person) -> None:
        with self.work.changing():
            self._put(person)
            self._take(self.pace)
        self._runner.renamed(person)

    def refresh(self) -> None:
        with self.work.lock:
            self._publish()
            for watcher in list(self.work.watchers):  # of `room.work`, shown in another cell
                if watcher != self._changed:
                    watcher()

    @property
    def steps(self) -> dict[str, int]:
        """Of each pupil who has begun, by her name."""
        begun = (person for person in self.room.people if person in self.progress)
        return {person.name: self.progress[person].step + 1 for person in begun}

    def pause(self, paused: bool) -> None:
        self.set(paused=switch(paused, "paused"))

    def hold(self, first: object, last: object = None) -> None:
        steps = len(self.lesson.steps)
        start = whole(first, "The first step", 1, steps)
        end = start if last is None else whole(last, "The last step", start, steps)
        self.set(held=(start - 1, end - 1))

    def release(self) -> None:
        self.set(held=None)

    def show_chart(self, rolls: str | None = None) -> None:
        """`rolls` begins a label in the Rolls tab's list. By default, it is that tab's choice."""
        if not (labels := sample_labels(self.work.roster)):
            raise ValueError(NO_ROLLS)
        keys = [key for key, label in labels.items() if label.startswith(str(rolls or ""))]
        if not keys:
            known = listed(list(map(repr, labels.values())))
            raise ValueError(f"No rolls are called {quote(rolls)}. The class has {known}.")
        self.set(chart=self._presenter.sample if self._presenter.sample in keys else keys[0])

    def hide_chart(self) -> None:
        self.set(chart=None)

    def hide_names(self, hidden: bool) -> None:
        self.set(hidden=switch(hidden, "hidden"))

    def set(self, **changes: Any) -> None:
        """Changes the pace. A full disk does not stop her from pausing the class."""
        with self.work.changing():
            if changes.get("paused") and not self.pace.paused:
                self._paused_at = time.monotonic()
            pace = self.pace._replace(**changes)
            try:
                write_pace(self._folder / PACE_FILE, pace)
            except OSError as error:
                raise ValueError(NOT_SAVED.format(error)) from error
            finally:
                self._take(pace)

    def _take(self, pace: Pace) -> None:
        before, self.pace = self.pace, pace
        removed = {key for key, person in self.people.items() if person.is_removed}
        self.work.left_out, self._presenter.hidden = removed.union(pace.left_out), pace.hidden
        self._publish()
        if pace.held != before.held:
            self._runner.hold(range(pace.held[0], pace.held[1] + 1) if pace.held else None)

    def _publish(self) -> None:
        pace, work = self.pace, self.work
        if not pace.chart:
            self.chart = None
        elif work.lesson == self._runner.paper.lesson:  # or she is reading other hand-ins
            self.chart = shared_chart(work.roster, pace.chart, self._presenter.revealed)
        update: PaceUpdate = {"paused": pace.paused, "held": pace.held, "chart": self.chart}
        with self._posting:
            if update != self._posted:
                self._posted = update
                for post in self._posts.values():
                    post({"view": PACE, "update": update})

    def _passes_a_pause(self, message: object) -> bool:
        """A tab's question changes nothing."""
        is_recent = time.monotonic() < self._paused_at + SECONDS_FOR_TEXT
        is_question = isinstance(message, dict) and message.get("action") == "ask"
        return is_question or (is_recent and keeps_text(message))

    def _heard(self, person: Person, progress: Progress) -> None:
        self.progress[person] = progress
        self._put(person)
        self._changed()

    def _put(self, person: Person) -> None:
        progress, paper = self.progress.get(person), self._runner.paper
        if not progress:
            seed = int(paper.arguments["seed"])
            nothing = (), (), (), (), ()
            hand_in = HandIn(person.name, person.id, 0, 0, paper.lesson, seed, None, *nothing)
        elif (hand_in := progress.hand_in).name != person.name:
            hand_in = renamed(hand_in, person.name)
        self.people[self.work.put(person.id, hand_in, has_begun=bool(progress)).key] = person

    def _changed(self) -> None:
        self.room.changed()
