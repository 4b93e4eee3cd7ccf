"""`lesson`: a lesson's notebook, to print."""

from functools import cached_property
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...classroom.hand_ins.hand_in import LessonId
from ...classroom.lessons import ON_A_PAGE, notebook
from ...classroom.lessons.catalogue import BUILT_IN, find_lesson, notebooks_in
from ...core.errors import quote
from ...core.files import write_text
from ...storage.folders import Folder
from ..results.targets import read_target


class _Pages(NamedTuple):
    worksheet: str
    key: str


class Lesson:
    """A lesson to print. Get one from `mj.lesson`.

    Its notebook is run once, when it is first printed, so the worksheet and the key agree.

    Attributes:
        title: The notebook's first heading.

    Example:
        >>> mj.lesson("two-dice")
        Lesson: 2. Two dice
    """

    def __init__(self, read: notebook.Lesson) -> None:
        self._lesson, self.title = read, read.title

    def worksheet(self, path: str | PathLike[str]) -> None:
        """Write the pupils' worksheet: one web page to print, which holds no answer.

        It has the text, with room for predictions, bars, tallies and answers. It leaves out
        whatever is folded in `<details>`, and what the cells work out.

        Args:
            path: The file to write, such as "worksheet.html".

        Example:
            >>> mj.lesson("two-dice").worksheet("worksheet.html")
        """
        write_text(_target(path, "worksheet.html"), self._printed.worksheet)

    def key(self, path: str | PathLike[str]) -> None:
        """Write the worksheet's key, with its answers, expected slips and explanations.

        Args:
            path: The file to write, such as "key.html".

        Example:
            >>> mj.lesson("two-dice").key("key.html")
        """
        write_text(_target(path, "key.html"), self._printed.key)

    @cached_property
    def _printed(self) -> _Pages:
        """In a folder of its own, so that no pupil's work is read or changed."""
        from .printout import PaperRun, Printout

        if ON_A_PAGE.get():  # one that printed itself would never end
            raise ValueError(
                f'A lesson cannot print. Give this cell the tag "{notebook.LEFT_OUT}".'
            )
        with TemporaryDirectory() as folder:
            run = PaperRun(self._lesson, Folder(Path(folder)))
            return _Pages(Printout(run, key=False).html(), Printout(run, key=True).html())

    def __repr__(self) -> str:
        return f"Lesson: {self.title}"


def lesson(source: str | PathLike[str]) -> Lesson:
    """Open a lesson, to print its worksheet and its key.

    Args:
        source: A built-in lesson's name, as for `mj.quiz`, or the path of your own notebook.
            Printing a notebook runs its code.

    Returns:
        A `Lesson`, which has `worksheet` and `key`.

    Raises:
        ValueError: There is no such lesson, or the file cannot be read as a notebook.

    Example:
        >>> mj.lesson("two-dice").title
        '2. Two dice'
    """
    return Lesson(find_lesson(source))


def printed_key(quiz: LessonId, own: Lesson | None, folder: Path = BUILT_IN) -> str | None:
    """The key of the teacher's `own` lesson, or else of the one in `folder` that sets the quiz."""
    if not own and (path := notebooks_in(folder).get(quiz.bank)):
        own = lesson(path)
    return own._printed.key if own else None


def _target(path: object, example: str) -> Path:
    target = read_target(path, example)
    if target.suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f'This writes a web page, so give a name such as "{example}"; '
            f"not {quote(target.name)}. For a PDF, open that in a browser and print it."
        )
    return target
