"""A live class's folder.

two-dice/PERSON.txt                 her hand-in, as of her last change
.room/lessons/two-dice/lesson.json  which lesson this is, and when it last began
.room/lessons/two-dice/PERSON/      what her cells autosave, and her place
"""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...classroom.class_work.work import ClassWork
from ...classroom.hand_ins.gathering import Gathered, gather
from ...classroom.hand_ins.hand_in import HandIn, LessonId
from ...classroom.hand_ins.problems import OTHER_FILES
from ...classroom.hand_ins.text import from_text, to_text
from ...classroom.lessons.notebook import Lesson
from ...classroom.questions.typed_answers import read_word
from ...core.files import contents, spare_name, spares, write_text
from ...storage.folders import Folder
from ...storage.saveable import DAMAGE
from ..room.register import FILE, read_register

FORMAT, VERSION = "monojr-live-lesson", 1
LESSONS, RECORD = FILE.with_name("lessons"), "lesson.json"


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

    def work(self, person: str) -> Path:
        return self.home / person

    def file(self, person: str) -> Path:
        return self.root / self.name / f"{person}.txt"

    def record(self) -> Record | None:
        with suppress(OSError, *DAMAGE):
            keys = json.loads(contents(self.home / RECORD))
            return Record(keys["title"], LessonId(*keys["quiz"]), float(keys["begun"]))
        return None

    def begin(self, lesson: Lesson, quiz: LessonId) -> None:
        record = Record(lesson.title, quiz, time.time())
        keys = {"format": FORMAT, "version": VERSION, **record._asdict()}
        write_text(Folder().place(self.home / RECORD), json.dumps(keys) + "\n")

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


def dropped_in(root: Path) -> Gathered:
    """The hand-ins that the teacher has put there."""
    return _read(root, root)[0]


def read_class(folder: Path, work: ClassWork) -> None:
    """Adds the lesson that is chosen, or else the latest, less those who were removed.

    The `folder` is the class's, or one lesson's in it.
    """
    folder = folder.resolve()
    root = folder if (folder / FILE.parent).is_dir() else folder.parent
    names = {each.id: each.name for each in read_register(root).people if not each.is_removed}
    dropped, live = _read(root, folder)
    work.add(dropped)
    if live and not work.chosen:
        work.chosen = live[-1][1].lesson
    for person, hand_in in live:
        if hand_in.lesson == work.chosen and person in names:
            work.put(person, renamed(hand_in, names[person]))


def _read(root: Path, folder: Path) -> tuple[Gathered, list[tuple[str, HandIn]]]:
    """The class's own hand-ins come with their people, and the latest lesson's come last."""
    owners, (hand_ins, problems) = dict(_owners(root)), gather(folder)
    by_file = {folder / source: hand_in for source, hand_in in hand_ins}
    live = [(it, by_file[file]) for file, it in owners.items() if file in by_file]
    dropped = [each for each in hand_ins if folder / each.source not in owners]
    # The teacher may keep her notebook, its pictures and her marks here too.
    unread = [it for it in problems if it.message not in OTHER_FILES or it.source.endswith(".txt")]
    return Gathered(dropped, unread), live


def _owners(root: Path) -> Iterator[tuple[Path, str]]:
    """Each file that the class has written, with its person."""
    folders = [LessonFolder(root, home.name) for home in (root / LESSONS).glob("*/")]
    for folder in sorted(folders, key=lambda it: ((record := it.record()) and record.begun) or 0):
        for work in folder.home.glob("*/"):
            file = folder.file(work.name)
            for each in [*spares(file), file] if file.parent.is_dir() else []:
                yield each, work.name
