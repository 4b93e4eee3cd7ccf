"""Which class and lesson are running, and which others she could choose."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Lock

from ...classroom.lessons.catalogue import find_lesson, notebook_files
from ...classroom.lessons.notebook import Lesson
from ...protocol.chooser import ClassAndLesson
from ..host.service import Make, Service
from .classes import classes_in, folder_for, is_class
from .lessons import as_page, id_of, offered
from .memory import Memory

HOME = "monojr-classes"
MEMORY = Path(HOME, ".command", "last.json")


class Chooser:
    """Her notebooks are `here`, and her classes are in a folder below."""

    def __init__(
        self, here: Path, memory: Memory, service: Service, maker: Callable[[Lesson], Make]
    ) -> None:
        self.here, self.home, self.service = here, here / HOME, service
        self._memory, self._maker, self._lock = memory, maker, Lock()
        last = here / memory.folder
        self.folder = last if memory.folder and is_class(last) else None
        self.lesson = memory.lesson
        self.problem: str | None = None

    def start(
        self, folder: Path | None, lesson: Lesson | None, port: int | None, address: str | None
    ) -> None:
        """It begins a lesson if both are given, or if neither differs from last time.

        Otherwise she chooses on screen, where what was given is filled in.
        """
        last = self.folder, self.lesson
        self.folder = folder or self.folder
        self.lesson = id_of(as_page(lesson)) if lesson else self.lesson
        self._first = self.folder, self.lesson  # these stay on offer, wherever they are
        self.look()
        if folder and lesson:
            self.service.show(folder, self._maker(lesson), port, address)
        elif self.folder and (self.folder, self.lesson) == last:
            try:
                self.service.show(self.folder, self._maker(find_lesson(self.lesson)), port, address)
            except ValueError as error:
                self.problem = str(error)
        if not self.service.is_running:
            self.service.start(port, address, self._memory.port)
        self._remember()

    def look(self) -> None:
        """Reading notebooks is too slow to do for every frame."""
        folder, lesson = self._first
        self.classes = [*([folder] if folder else []), *classes_in(self.home)]
        elsewhere = [Path(lesson)] if lesson.lower().endswith(".ipynb") else []
        self.lessons, self.unreadable = offered([*notebook_files(self.here), *elsewhere])

    def choose(self, form: ClassAndLesson) -> None:
        with self._lock:
            self.look()
            folder = folder_for(form["name"], self.classes, self.home)
            if form["lesson"] not in [each["id"] for each in self.lessons]:
                raise ValueError("Choose a lesson from the list.")
            self.service.show(folder, self._maker(find_lesson(form["lesson"])))
            self.folder, self.lesson, self.problem = folder, form["lesson"], None
            self._remember()

    def _remember(self) -> None:
        """A class's path starts from here if it can, so that all can be moved together."""
        self._memory = replace(self._memory, port=self.service.server.port)
        if self.service.room and (folder := self.folder):
            path = folder.relative_to(self.here) if folder.is_relative_to(self.here) else folder
            self._memory = replace(self._memory, folder=str(path), lesson=self.lesson)
        try:
            self._memory.write(self.here / MEMORY)
        except OSError as error:
            raise ValueError(str(error)) from None
