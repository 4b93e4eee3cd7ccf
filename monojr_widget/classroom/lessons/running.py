"""Running a lesson's cells for one pupil, with no kernel."""

import ast
import builtins
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from contextvars import ContextVar
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

from ...storage.folders import Folder, saving_in
from ..questions.quiz import Paper
from . import ON_A_PAGE
from .notebook import Code, Lesson, LessonError, Text
from .outputs import IPYTHON_DISPLAY, PRINTED, Still, output_of

NEED_A_KERNEL = ("IPython", "anywidget", "ipywidgets")
NOT_ON_A_PAGE = 'Take it out, or put "monojr": {"page": false} in the notebook\'s metadata.'

_PRINTING: ContextVar[StringIO] = ContextVar("printing")


class CellOutput(StringIO):
    """A stdout that gives each thread's words to the cell that it is running, if any."""

    def write(self, text: str) -> int:
        return _PRINTING.get(StringIO()).write(text)


class Ran(NamedTuple):
    code: Code
    outputs: tuple[object, ...]  # each a `Still`, or a game, a lab, a question and so on

    @property
    def number(self) -> int:
        return self.code.number


class Run:
    """It has a namespace of its own, and autosaves in `folder`. Any failure is a `LessonError`."""

    def __init__(
        self, lesson: Lesson, folder: Folder, *, name: str = "", as_far_as_quiz: bool = False
    ) -> None:
        """`name` goes on a quiz that has none, before any later cell can use its questions."""
        self.lesson, self.folder, self._name = lesson, folder, name
        self.steps: list[list[Text | Ran]] = []  # one for each of the lesson's
        self.papers: list[Paper] = []
        self._outputs: list[object] = []
        self._printed = StringIO()
        own = {"display": self._display, "__import__": self._import, "input": _input}
        self._names: dict[str, Any] = {"__name__": "__main__", "__builtins__": vars(builtins) | own}
        with self.active():
            for step in lesson.steps:
                self.steps.append([])
                for cell in step.cells:
                    self.steps[-1].append(self._run(cell) if isinstance(cell, Code) else cell)
                    if as_far_as_quiz and self.papers:
                        return

    @property
    def cells(self) -> list[Text | Ran]:
        return [cell for step in self.steps for cell in step]

    @property
    def paper(self) -> Paper | None:
        """The lesson's quiz."""
        return next(iter(self.papers), None)

    @contextmanager
    def active(self) -> Iterator[None]:
        """For all that calls the lesson's code, as a button does. It finds what is beside it."""
        beside, token = self.lesson.path.parent, ON_A_PAGE.set(True)
        sys.path.append(str(beside))
        try:
            with saving_in(self.folder), chdir(beside):
                yield
        finally:
            sys.path.remove(str(beside))
            ON_A_PAGE.reset(token)

    def _run(self, code: Code) -> Ran:
        self._outputs, token = [], _PRINTING.set(self._printed)
        try:
            with redirect_stdout(CellOutput()):
                self._execute(code)
                self._find_papers()
        except ConnectionError:  # a package that did not download is not the lesson's fault
            raise
        except (Exception, SystemExit) as error:
            raise LessonError(self.lesson.path, _why(error, code), code.number) from error
        finally:
            _PRINTING.reset(token)
        self._take_printed()
        return Ran(code, tuple(self._outputs))

    def _execute(self, code: Code) -> None:
        file = _file(code)
        cell, last = ast.parse(code.source, file), None
        if cell.body and isinstance(end := cell.body[-1], ast.Expr):
            after = code.source.encode().splitlines()[(end.end_lineno or 1) - 1][
                end.end_col_offset :
            ]
            if not after.lstrip().startswith(b";"):
                last = ast.Expression(end.value)
                cell.body.pop()
        exec(compile(cell, file, "exec"), self._names)
        if last and (value := eval(compile(last, file, "eval"), self._names)) is not None:
            self._display(value)

    def _display(self, *values: object) -> None:
        self._take_printed()
        self._outputs += map(output_of, values)

    def _take_printed(self) -> None:
        if text := self._printed.getvalue().rstrip():
            self._outputs.append(Still(PRINTED, text))
        self._printed.seek(0)
        self._printed.truncate()

    def _find_papers(self) -> None:
        """A lone `Question` has a paper too, but that is nobody's and is never saved."""
        for value in (*self._names.values(), *self._outputs):
            paper = vars(value).get("_paper") if hasattr(type(value), "_presenter") else None
            is_quiz = paper and (paper.asks_name or paper.sheet.is_autosaved)
            if paper and is_quiz and all(paper.sheet is not each.sheet for each in self.papers):
                self.papers.append(paper)
                if self._name and not paper.sheet.name:
                    with paper.sheet.changing():
                        paper.give_name(self._name)

    def _import(
        self, name: str, scope: Any = None, _: Any = None, names: Any = (), *rest: Any
    ) -> Any:
        if name.partition(".")[0] not in NEED_A_KERNEL:
            return __import__(name, scope, None, names, *rest)
        offered = {"display": self._display, **IPYTHON_DISPLAY}
        if name == "IPython.display" and names and offered.keys() >= set(names):
            return SimpleNamespace(**offered)
        wanted = ", ".join(f"{name}.{each}" for each in names or () if each not in offered)
        raise ImportError(
            f"A page has no kernel, so it cannot use {wanted or name}. {NOT_ON_A_PAGE}"
        )


def run_to_quiz(lesson: Lesson) -> Run:
    """In a folder of its own, so that no pupil's work is read or changed."""
    with TemporaryDirectory() as scratch:
        return Run(lesson, Folder(Path(scratch)), as_far_as_quiz=True)


def _input(prompt: object = "") -> str:
    raise RuntimeError("A page cannot wait for input(). Ask with quiz.predict(...) instead.")


def _file(code: Code) -> str:
    return f"<cell {code.number}>"


def cell_at_fault(error: BaseException) -> int | None:
    """The number of the cell that was running."""
    files = (each.filename for each in traceback.extract_tb(error.__traceback__))
    return next((int(it[1]) for file in files if (it := re.fullmatch(r"<cell (\d+)>", file))), None)


def _why(error: BaseException, code: Code) -> str:
    lines = code.source.split("\n")
    if isinstance(error, SyntaxError) and error.filename == _file(code):
        line = lines[min(error.lineno or 1, len(lines)) - 1].strip()
        if line.startswith(("%", "!")):
            return f"A page has no kernel, so it cannot run `{line}`. {NOT_ON_A_PAGE}"
        return f"`{line}` is not Python that a page can run ({error.msg})."
    frames = traceback.extract_tb(error.__traceback__)
    number = next((each.lineno for each in frames[::-1] if each.filename == _file(code)), None)
    where = f"`{lines[number - 1].strip()}`" if number else "Showing its result"
    return f"{where} failed with {type(error).__name__}: {error}"
