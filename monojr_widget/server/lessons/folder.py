"""A live class's folder.

two-dice/PERSON.txt                 her hand-in, as of her last change
.room/lessons/two-dice/lesson.json  which lesson this is, and when it last began
.room/lessons/two-dice/PERSON/      what her cells autosave, and her place
"""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...classroom.hand_ins.hand_in import HandIn, LessonId
from ...classroom.hand_ins.text import from_text, to_text
from ...classroom.lessons.notebook import Lesson
from ...classroom.questions.typed_answers import read_word
from ...core.files import contents, spare_name, write_text
from ...storage.folders import Folder
from ...storage.saveable import DAMAGE
from ..room.register import FILE
from ..state_file import PRIVATE, StateFormat

FORMAT = StateFormat("monojr-live-lesson", 1)
LESSONS, RECORD = PRIVATE / "lessons", "lesson.json"


class Record(NamedTuple):
    title: str
    quiz: LessonId
    begun: float


class LessonFolder(NamedTuple):
    """One lesson's part of it."""

    root: Path
    name: str

    @property
    def home(self) -> Path:
        return self.root / LESSONS / self.name

    @property
    def is_gone(self) -> bool:
        return not os.access(self.root / FILE, os.F_OK)

    def work(self, person: str) -> Path:
        return self.home / person

    def file(self, person: str) -> Path:
        return self.root / self.name / f"{person}.txt"

    def record(self) -> Record | None:
        with suppress(OSError, *DAMAGE):
            keys = FORMAT.read(self.home / RECORD)
            return Record(keys["title"], LessonId(*keys["quiz"]), float(keys["begun"]))
        return None

    def begin(self, lesson: Lesson, quiz: LessonId) -> None:
        record = Record(lesson.title, quiz, time.time())
        FORMAT.write(Folder().place(self.home / RECORD), record._asdict())

    def hand_in(self, person: str) -> HandIn | None:
        with suppress(OSError, *DAMAGE):
            return from_text(contents(self.file(person)).decode())
        return None

    def keep(self, person: str, hand_in: HandIn, last: HandIn | None) -> None:
        """Other work that is in the file is set aside, as after an edit to the quiz's title."""
        file, last = self.file(person), last or self.hand_in(person)
        file.parent.mkdir(parents=True, exist_ok=True)
        if last and (last.lesson, last.id) != (hand_in.lesson, hand_in.id) and file.exists():
            file.rename(spare_name(file))
        write_text(file, to_text(hand_in))


def folder_for(lesson: Lesson, quiz: LessonId, root: Path) -> LessonFolder:
    """An edited notebook keeps its work. One with another title and quiz is another lesson."""
    for number in count(1):
        folder = LessonFolder(root, lesson.name if number == 1 else f"{lesson.name}-{number}")
        record = folder.record()
        if not record or record.title == lesson.title or record.quiz == quiz:
            break
    return folder


def renamed(hand_in: HandIn, name: str) -> HandIn:
    """Her questions were set for the name that she had."""
    first = hand_in.numbers_from or hand_in.name
    is_set_for_another = hand_in.student is None and read_word(first) != read_word(name)
    return hand_in._replace(name=name, numbers_from=first if is_set_for_another else "")
