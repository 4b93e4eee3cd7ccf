"""The lessons that the site was built with. scripts/lite/lessons.py packs them."""

import json
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

from ..classroom.lessons.catalogue import notebooks_in
from ..classroom.lessons.notebook import read_lesson
from ..classroom.lessons.running import Run
from ..classroom.questions.quiz import Paper
from ..storage.folders import Folder

PACKAGE = "monojr_lessons"  # it is fetched when it is first imported, as NumPy is
FOLDERS = BUILT_IN, OWN = "lessons", "our-lessons"
TITLES = "titles.json"  # the lesson's name, for each title of a teacher's own quiz


def notebooks_under(root: Path) -> dict[str, Path]:
    return notebooks_in(*(root / folder for folder in FOLDERS if (root / folder).is_dir()))


def site_notebooks() -> dict[str, Path]:
    return notebooks_under(_root())


def paper_of(title: str) -> Paper | None:
    """A teacher's own quiz, by the title in its hand-ins."""
    name = json.loads((_root() / TITLES).read_text(encoding="utf-8")).get(title)
    if name is None:
        return None
    lesson = read_lesson(site_notebooks()[name])
    return Run(lesson, Folder(Path(mkdtemp())), as_far_as_quiz=True).paper


def _root() -> Path:
    return Path(import_module(PACKAGE).__path__[0])
