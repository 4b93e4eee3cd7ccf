"""The lessons that the site was built with. scripts/lite/lessons.py packs them."""

import json
from importlib import import_module
from pathlib import Path

from ..classroom.hand_ins.hand_in import LessonId
from ..classroom.lessons.catalogue import notebooks_in
from ..classroom.lessons.notebook import read_lesson
from ..classroom.lessons.running import run_to_quiz
from ..classroom.questions.quiz import Paper

PACKAGE = "monojr_lessons"  # it is fetched when it is first imported, as NumPy is
FOLDERS = BUILT_IN, OWN = "lessons", "our-lessons"
TITLES = "titles.json"  # the lesson's name, for each title of a teacher's own quiz


def notebooks_under(root: Path) -> dict[str, Path]:
    return notebooks_in(*(root / folder for folder in FOLDERS if (root / folder).is_dir()))


def site_notebooks() -> dict[str, Path]:
    return notebooks_under(_root())


def paper_of(title: str) -> Paper | None:
    """A teacher's own quiz, by the title in its hand-ins."""
    notebook = _own_notebook(title)
    return run_to_quiz(read_lesson(notebook)).paper if notebook else None


def key_of(handed_in: LessonId) -> str | None:
    """The key is made when it is asked for, so that a site need not publish it."""
    from ..api.teaching.lesson import lesson, printed_key

    own = _own_notebook(handed_in.title)
    return printed_key(handed_in, lesson(own) if own else None, _root() / BUILT_IN)


def _own_notebook(title: str) -> Path | None:
    name = json.loads((_root() / TITLES).read_text(encoding="utf-8")).get(title)
    return None if name is None else site_notebooks()[name]


def _root() -> Path:
    return Path(import_module(PACKAGE).__path__[0])
