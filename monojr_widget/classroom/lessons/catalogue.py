"""Which lessons there are. A name is only ever looked up here, and never made into a path."""

from collections.abc import Iterator
from math import inf
from os import PathLike
from pathlib import Path

from ...core.errors import one_of, quote
from ...core.files import expand_home
from .notebook import Lesson, LessonError, name_of, read_lesson

_PACKAGE = Path(__file__).parents[2]
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"
NOTEBOOKS = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT
BUILT_IN = NOTEBOOKS / "lessons"


def notebooks_in(*folders: Path) -> dict[str, Path]:
    """By name, in order. None is read, and none is looked for in a folder further down."""
    found: dict[str, Path] = {}
    for folder in folders:
        for path in notebook_files(folder):
            if (other := found.setdefault(name_of(path), path)) != path:
                why = f"Its link would be {name_of(path)!r}, and so is that of {other}. Rename it."
                raise LessonError(path, why)
    return found


def notebook_files(folder: Path) -> list[Path]:
    return sorted(filter(_is_notebook, folder.iterdir()), key=_order)


def find_lesson(source: object) -> Lesson:
    """A built-in lesson by its name, or a teacher's own by its path."""
    if not isinstance(source, str | PathLike):
        raise ValueError(f"Give a lesson's name or a notebook's path, not {quote(source)}.")
    if isinstance(source, str) and not source.lower().endswith(".ipynb"):
        known = notebooks_in(BUILT_IN)
        return read_lesson(known[one_of(source, "A lesson that is not a notebook's path", known)])
    return read_lesson(expand_home(source))


def built_in() -> dict[str, Lesson]:
    return {name: read_lesson(path) for name, path in notebooks_in(BUILT_IN).items()}


def files_in(folder: Path) -> Iterator[Path]:
    """All that anyone put there on purpose, as paths from it."""
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder)
        if file.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
            yield name


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and path.is_file() and not path.name.startswith(".")


def _order(path: Path) -> tuple[float, str]:
    """Lesson 10 follows lesson 9."""
    digits = len(path.name) - len(path.name.lstrip("0123456789"))
    return int(path.name[:digits]) if digits else inf, path.name.lower()
