"""One pupil's folder for one lesson: the files that its cells autosave, and the pupil's place."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...core.errors import RecordError
from ...core.files import contents, spare_name, spares, write_text
from ...storage.folders import Folder
from ...storage.saveable import DAMAGE
from ..autosave import autosaved
from ..questions.quiz import Paper, as_title
from .notebook import Lesson, LessonError
from .running import Run, run_to_quiz

FORMAT, VERSION = "monojr-place", 1
PLACE = "_page/place.json"
UNOPENED = "_page/unopened"  # files that the lesson, as it is, cannot open
NO_QUIZ = Path("_name.json")  # at the top, since a hand-in holds what is under its quiz


class RecordingFolder(Folder):
    def __init__(self, base: Path) -> None:
        super().__init__(base)
        self.placed: list[Path] = []

    def place(self, path: Path) -> Path:
        self.placed.append(super().place(path))
        return self.placed[-1]


class Place(NamedTuple):
    step: int = 0
    done: frozenset[int] = frozenset()
    files: frozenset[str] = frozenset()  # all that any version of the lesson has opened
    unopened: tuple[str, ...] = ()


def read_place(folder: Path) -> Place:
    """It holds no work, so a damaged one only means starting at the first step."""
    with suppress(*DAMAGE):
        kept = json.loads(contents(folder / PLACE))
        done, files = frozenset(map(int, kept["done"])), frozenset(map(str, kept["files"]))
        return Place(max(0, int(kept["step"])), done, files, tuple(kept["unopened"]))
    return Place()


def paper_of(lesson: Lesson) -> Paper:
    """The teacher's, to mark by."""
    return run_to_quiz(lesson).paper or _blank_paper(lesson)


def _blank_paper(lesson: Lesson) -> Paper:
    """A lesson with no quiz still has a pupil, and rolls or games to hand in."""
    return Paper("", [], None, 0, as_title(lesson.title))


class LessonWork:
    """`name` goes on the quiz, unless that has one."""

    def __init__(
        self,
        lesson: Lesson,
        folder: Path,
        name: str,
        open_folder: Callable[[Path], RecordingFolder] = RecordingFolder,
    ) -> None:
        self._base, self._open_folder = folder.resolve(), open_folder
        place = read_place(self._base)
        self.step, self.done = place.step, set(place.done)
        self.run, opened = self._run(lesson, name)
        self.paper = self.run.paper or self._paper_for_the_name(name)
        self._files = place.files | opened
        self._unopened = self._find_unopened(opened)
        if set(self._unopened) - set(place.unopened):
            self.step = 0  # where the pupil is told
        self.go(min(self.step, len(lesson.steps) - 1))

    @property
    def has_unopened(self) -> bool:
        return bool(self._unopened)

    def unopened(self) -> dict[str, str]:
        """The text of each file that this version of the lesson cannot open."""
        return {
            name: contents(self._base / name).decode(errors="replace") for name in self._unopened
        }

    def go(self, step: int) -> None:
        self.step = step
        self.run.folder.schedule(self._write_place)

    def mark(self, step: int, *, done: bool) -> None:
        if done != (step in self.done):
            self.done ^= {step}
            self.run.folder.schedule(self._write_place)

    def _run(self, lesson: Lesson, name: str) -> tuple[Run, set[str]]:
        """A file that will not open makes way for one that did so before, or else for none."""
        tried: set[Path] = set()
        while True:
            folder = self._open_folder(self._base)
            try:
                return Run(lesson, folder, name=name), set(map(self._name_of, folder.placed))
            except LessonError as error:
                path = folder.placed[-1] if folder.placed else None
                is_at_fault = path and path.is_file() and path not in folder.open
                if not (path and is_at_fault and isinstance(error.__cause__, RecordError)):
                    raise
            aside = folder.place(Path(UNOPENED, self._name_of(path)))
            tried.add(path.rename(spare_name(aside)))
            if earlier := next((each for each in spares(aside) if each not in tried), None):
                earlier.rename(path)

    def _paper_for_the_name(self, name: str) -> Paper:
        paper = _blank_paper(self.run.lesson)
        with self.run.active():
            paper.use(autosaved(paper.sheet, NO_QUIZ, paper.arguments))
        with paper.sheet.changing():
            paper.give_name(paper.sheet.name or name)
        return paper

    def _find_unopened(self, opened: set[str]) -> list[str]:
        aside = map(self._name_of, (self._base / UNOPENED).rglob("*"))
        names = {*aside, *self._files} - opened
        return sorted(name for name in names if (self._base / name).is_file())

    def _name_of(self, path: Path) -> str:
        return path.relative_to(self._base).as_posix()

    def _write_place(self) -> None:
        steps = {"step": self.step, "done": sorted(self.done)}
        files = {"files": sorted(self._files), "unopened": self._unopened}
        text = json.dumps({"format": FORMAT, "version": VERSION, **steps, **files})
        (self._base / PLACE).parent.mkdir(parents=True, exist_ok=True)
        write_text(self._base / PLACE, text + "\n")
