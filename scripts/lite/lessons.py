"""The site's lessons: the built-in ones, and a teacher's own. Each page is tried first."""

import ast
import json
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from monojr_widget.classroom.lessons.catalogue import files_in, notebooks_in
from monojr_widget.classroom.lessons.notebook import Code, Lesson, LessonError, read_lesson
from monojr_widget.classroom.lessons.running import NOT_ON_A_PAGE, Run
from monojr_widget.core.files import decode
from monojr_widget.presenters.lesson.checking import checked
from monojr_widget.storage.folders import Folder
from monojr_widget.worker.site_lessons import (
    BUILT_IN,
    FOLDERS,
    OWN,
    PACKAGE,
    TITLES,
    notebooks_under,
)

IMPORTABLE = {"monojr_widget", "numpy", "IPython", *sys.stdlib_module_names}
NAMING = (".toml", ".py")  # files that may name others in their turn
PRIVATE = "Of the files beside it, the site has only those that it names in full."


def site_lessons(files: Path) -> list[Lesson]:
    """`files` is JupyterLite's folder of the site."""
    return [read_lesson(path) for path in notebooks_under(files).values()]


def add_own(folder: Path, files: Path) -> list[Path]:
    """Gives what it added. A folder may hold keys and pupils' work, so little else is taken."""
    if not (notebooks := notebooks_in(folder)):
        sys.exit(f"There is no notebook in {folder}.")
    notebooks_in(files / BUILT_IN, folder)  # it refuses a name that is taken
    (files / OWN).mkdir()
    for path in notebooks.values():
        read_lesson(path)
        notebook = _stripped(path)
        name = re.sub(r'[#?%\\:*"<>|]', "-", path.stem) + ".ipynb"
        (files / OWN / name).write_text(json.dumps(notebook, indent=1), encoding="utf-8")
        sources = ("".join(cell["source"]) for cell in notebook["cells"])
        _add_named("\n".join(sources), folder, Path(), files / OWN)
    return list(files_in(files / OWN))


def pack(files: Path, scratch: Path) -> Path:
    """Tries the lessons, and gives a folder that holds the package which pages import."""
    package = scratch / PACKAGE
    _copy_lessons(files, package)
    with TemporaryDirectory() as temporary:  # a cell may write beside its notebook
        _copy_lessons(files, Path(temporary))
        titles = _try_all(site_lessons(Path(temporary)), Path(temporary))
    (package / TITLES).write_text(json.dumps(titles), encoding="utf-8")
    (package / "__init__.py").touch()
    return scratch


def listing(files: Path) -> list[dict[str, object]]:
    """For lesson.html, which must know them before Python starts."""
    return [
        {
            "name": lesson.name,
            "title": lesson.title,
            "page": lesson.page,
            "notebook": lesson.path.relative_to(files.resolve()).as_posix(),
        }
        for lesson in site_lessons(files)
    ]


def _copy_lessons(files: Path, target: Path) -> None:
    for folder in FOLDERS:
        if (files / folder).is_dir():
            shutil.copytree(files / folder, target / folder)


def _stripped(path: Path) -> dict[str, list[dict[str, str]]]:
    """Outputs and widgets' states hold whatever was answered when it was last run."""
    notebook = json.loads(decode(path.read_bytes()))
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return dict(notebook)


def _add_named(text: str, folder: Path, inside: Path, target: Path) -> None:
    """`text` is from a file `inside` the folder. What it autosaves there is the teacher's work."""
    text = re.sub(r"autosave\s*=\s*(['\"]).*?\1", "", text).replace("%20", " ")
    for name in files_in(folder / inside):
        source, copy = folder / inside / name, target / inside / name
        if name.parts[0] == "my-work" or name.suffix.lower() == ".ipynb" or copy.exists():
            continue
        named = rf"""["'(<](\./)?{re.escape(name.as_posix())}(["')>]| ")"""
        if name.suffix == ".py":
            named += rf"|\b(import|from) {re.escape('.'.join(name.with_suffix('').parts))}\b"
        if re.search(named, text):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
            if name.suffix in NAMING:
                words = source.read_text(encoding="utf-8", errors="replace")
                _add_named(words, folder, (inside / name).parent, target)


def _try_all(lessons: list[Lesson], scratch: Path) -> dict[str, str]:
    """Gives the lesson's name for each title of a teacher's own quiz."""
    titles: dict[str, Run] = {}
    autosaves: dict[Path, Lesson] = {}
    for run in _runs(lessons, scratch):
        lesson, paper = run.lesson, run.paper
        for path in run.folder.open:
            file = path.relative_to(run.folder.base or "")
            if (other := autosaves.setdefault(lesson.path.parent / file, lesson)) != lesson:
                why = f"It autosaves to {file.as_posix()}, as {other.path.name} does. Change one."
                raise LessonError(lesson.path, why)
        if paper and paper.lesson.title == paper.lesson.bank:
            if paper.arguments["seed"] != "0" or paper.arguments["student"] is not None:
                why = "Its numbers are not the built-in quiz's, so give mj.quiz a title= too."
                raise LessonError(lesson.path, why)
        else:
            title = paper.lesson.title if paper else lesson.title
            if (first := titles.setdefault(title, run)) is not run:
                why = (
                    f"Its hand-ins could not be told from those of {first.lesson.path.name}, "
                    f"since both are called {title!r}. Give mj.quiz another title=."
                )
                raise LessonError(lesson.path, why)
    return {title: run.lesson.name for title, run in titles.items()}


def _runs(lessons: list[Lesson], scratch: Path) -> Iterator[Run]:
    for lesson in lessons:
        work = Path(mkdtemp(dir=scratch))
        if lesson.page:
            _check_imports(lesson)
            yield _checked(lesson, work)
        else:
            with suppress(LessonError):  # it may need a kernel; its hand-ins then go unmarked
                yield Run(lesson, Folder(work), as_far_as_quiz=True)


def _checked(lesson: Lesson, work: Path) -> Run:
    try:
        return checked(lesson, work)
    except LessonError as error:
        error.args = (f"{error} {PRIVATE}",) if _wants_a_file(error.__cause__) else error.args
        raise


def _wants_a_file(error: BaseException | None) -> bool:
    return bool(error and (isinstance(error, OSError) or _wants_a_file(error.__context__)))


def _check_imports(lesson: Lesson) -> None:
    """This computer has packages that a page lacks, and a button's imports are never run here."""
    beside = {path.stem for path in lesson.path.parent.iterdir()}
    for cell in (cell for step in lesson.steps for cell in step.cells if isinstance(cell, Code)):
        if missing := sorted(set(_imports(cell.source)) - IMPORTABLE - beside):
            why = f"A page has NumPy and Python's own modules, but not {missing[0]}."
            raise LessonError(lesson.path, f"{why} {NOT_ON_A_PAGE}", cell.number)


def _imports(source: str) -> Iterator[str]:
    with suppress(SyntaxError):  # running it will say so
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module.partition(".")[0]
