"""`read_work`: what a class has handed in."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ...classroom.class_work.kept import keep_in
from ...classroom.class_work.work import ClassWork
from ...classroom.hand_ins.gathering import Received, gather
from ...classroom.hand_ins.live_folders import classes_in, unzipped
from ...classroom.lessons.work import paper_of
from ...classroom.questions.quiz import Paper
from ...core.errors import DataError, quote
from ...core.files import expand_home, read_path
from ...core.words import several
from ...storage.folders import current_folder
from ...view.class_work import answers, notes
from ...view.class_work.names import Names
from ...view.results.table import Table, summary
from ..results.interactive import Interactive
from ..results.rows import Rows
from ..results.tabular import Tabular
from .handed_in import HandedIn
from .lesson import Lesson, printed_key
from .lesson import lesson as open_lesson
from .quiz import Quiz

Source: TypeAlias = str | os.PathLike[str]

MOST_LISTED = 10
LONGEST_PATH = 200  # of one that is not there; a hand-in is longer
GIVE_THE_LESSON = "Give read_work the lesson's notebook or its quiz, as lesson=."
NOT_KEPT = 'What you add here lasts until the cell runs again. To keep it, give autosave="folder".'


class MarkRow(NamedTuple):
    """One row of a class's `marks()`.

    Attributes:
        pupil: Her name. Two pupils of one name are "Ana (1)" and "Ana (2)".
        question: Its number, counting from 1; or "W1" for the first written question.
        typed: The answer that she handed in.
        status: "right", "nearly", "wrong", "unreadable" or "blank", as for a `Verdict`. Or it
            was not marked: "written"; "changed", if the question or its numbers were not the
            lesson's; or "unmarked", if the lesson is not known.
        tries: How many answers she gave, this one included.

    Example:
        >>> file = mj.quiz("two-dice", student="Ana").hand_in("ana.txt")
        >>> mj.read_work("ana.txt").marks()[0]
        MarkRow(pupil='Ana', question=1, typed='', status='blank', tries=0)
    """

    pupil: str
    question: int | str
    typed: str
    status: str
    tries: int


class WorkProblem(NamedTuple):
    """Something in a class's work that was not read or not marked.

    Attributes:
        source: The name of the file, or of the pupil.
        message: What is wrong.

    Example:
        >>> mj.read_work("Dear teacher,\\nI forgot.").problems[0].source
        'Pasted text'
    """

    source: str
    message: str

    def __str__(self) -> str:
        return notes.sentence(*self)


class Work(Tabular, Interactive):
    """A class's hand-ins for one lesson. Get them from `mj.read_work`.

    Show them in a notebook for the class view, which takes more hand-ins. Their table has a
    row for each pupil, and a column for each question.

    Attributes:
        pupils: Their names, in order.
        problems: Whatever was not read or not marked, each with its `source` and a `message`.

    Example:
        >>> quiz = mj.quiz("two-dice", student="Ana")
        >>> file = quiz.hand_in("ana.txt")
        >>> work = mj.read_work("ana.txt")
        >>> work.pupils, work.problems
        (['Ana'], [])
    """

    def __init__(
        self, work: ClassWork, lesson: Lesson | None = None, folder: Path | None = None
    ) -> None:
        self._work, self._lessons, self._folder = work, {work.chosen: lesson}, folder

    @property
    def _names(self) -> Names:
        return Names(self._work.everyone, hidden=False)

    @property
    def pupils(self) -> list[str]:
        """Their names, in order. Two pupils of one name are "Ana (1)" and "Ana (2)"."""
        return [pupil.name for pupil in self._work.roster.pupils]

    @property
    def problems(self) -> list[WorkProblem]:
        """Whatever was not read or not marked, each with its `source` and a `message`."""
        return list(map(WorkProblem._make, notes.problems(self._work, self._names)))

    def add(self, *sources: Source | Iterable[Source]) -> None:
        """Read more hand-ins. A class view that is on show changes at once.

        Args:
            *sources: Files, folders, zips or pasted text, as for `mj.read_work`.

        Example:
            >>> work = mj.read_work()
            >>> file = mj.quiz("two-dice", student="Ben").hand_in("ben.txt")
            >>> work.add("ben.txt")
            >>> work.pupils
            ['Ben']
        """
        given = list(_sources(sources))
        with self._work.changing():
            for source in given:
                if isinstance(source, str):
                    self._work.add(gather(source))
                else:
                    _add_path(source, self._work)

    def marks(self) -> Rows[MarkRow]:
        """Mark each pupil's latest hand-in, from what she typed and against her own numbers.

        Returns:
            A table with a row for each pupil and question: the `pupil`, the `question`, what
            was `typed`, its `status` and her `tries`. It has `to_frame`, and `to_csv` for a
            spreadsheet, where '1/9 has an apostrophe so that it is not taken for a date.

        Example:
            >>> quiz = mj.quiz("two-dice", student="Ana")
            >>> checked = quiz[1].check("1/11"), quiz[1].check(quiz[1].answer)
            >>> file = quiz.hand_in("ana.txt")
            >>> first = mj.read_work("ana.txt").marks()[0]
            >>> first.pupil, first.question, first.status, first.tries
            ('Ana', 1, 'right', 2)
        """
        rows = answers.mark_rows(self._work.roster)
        return Rows(
            map(MarkRow._make, rows),
            MarkRow._fields,
            f"Marks for {self._title}.",
            answers.marks_csv,
        )

    def mark_book(self) -> Rows[tuple[str | int, ...]]:
        """Give the marks with a row for each pupil, as **Save marks** does.

        Returns:
            A table of each `pupil`, how many she got `right`, and `out of` how many; then how
            each question went, and what she typed. It has `to_csv` and `to_frame`.

        Example:
            >>> quiz = mj.quiz("two-dice", student="Ana")
            >>> checked = quiz[1].check("1/11"), quiz[1].check(quiz[1].answer)
            >>> file = quiz.hand_in("ana.txt")
            >>> mj.read_work("ana.txt").mark_book()[0][:5]
            ('Ana', 1, 3, 'right after 2 tries', 'not yet')
        """
        columns, rows = answers.mark_book(self._work.roster, self._names)
        return Rows(rows, columns, f"Marks for {self._title}.", answers.marks_csv)

    @property
    def _title(self) -> str:
        return f"{notes.title_of(self._work.lesson)}: {several(len(self.pupils), 'pupil')}"

    def __repr__(self) -> str:
        table = self._table()
        rows = (f"{name}: {', '.join(cells)}" for name, *cells in table.texts())
        return summary(table.caption, *rows)

    def _presenter(self) -> Any:
        from ...presenters.class_work import ClassPresenter

        presenter = ClassPresenter(self._work, lambda it: printed_key(it, self._lessons.get(it)))
        presenter.keep = self._keep
        return presenter

    def _keep(self, added: list[Received]) -> str:
        return keep_in(self._folder, added) if self._folder else NOT_KEPT

    def _table(self) -> Table:
        roster, problems = self._work.roster, list(map(str, self.problems))
        said = list(notes.class_notes(roster))
        said += [GIVE_THE_LESSON] if said else []
        said += problems[:MOST_LISTED]
        said += [f"And {len(problems) - MOST_LISTED:,} more."] if problems[MOST_LISTED:] else []
        columns = ["pupil", *(str(answers.label(each)) for each in roster.questions)]
        rows = [
            (pupil.name, *map(answers.in_words, roster.row(pupil.entries[0])))
            for pupil in roster.pupils
        ]
        return Table(" ".join([f"{self._title}.", *said]), columns, rows)


def read_work(
    *sources: Source | Iterable[Source],
    lesson: Source | Lesson | Quiz | None = None,
    autosave: Source | None = None,
) -> Work:
    """Read a class's hand-ins, and mark them afresh.

    A pupil's later hand-in takes the earlier one's place. A file that cannot be read is listed
    in `problems`, and the rest are read. The folder of a live class, or a zip of it, gives its
    latest lesson, unless you name another.

    Args:
        *sources: Paths of files, folders or zips; pasted text; or lists of these. With none,
            the class view starts empty, for you to drop them on.
        lesson: A built-in lesson's name, the path of your own notebook, a `Lesson` or a `Quiz`.
            Your own questions, or a seed of your own, are marked only if you give this. A notebook
            is run as far as its quiz. By default, it is the lesson that most pupils handed in.
        autosave: A folder that keeps whatever is dropped or pasted on the class view, and is
            read with the sources. By default, that work lasts until the cell runs again.

    Returns:
        The `Work`, with its `pupils`, `problems` and `marks()`. Show it in a notebook for the
        class view.

    Raises:
        DataError: A path leads to no file or folder.

    Example:
        >>> file = mj.quiz("two-dice", student="Ana").hand_in("ana.txt")
        >>> mj.read_work("ana.txt")
        Two dice: 1 pupil.
          Ana: not yet, not yet, not yet
    """
    paper, opened = (None, None) if lesson is None else _paper(lesson)
    folder = None if autosave is None else current_folder().place(read_path(autosave, "year-7"))
    if folder and folder.is_file():
        raise ValueError(f"autosave is a folder for hand-ins, but {autosave} is a file.")
    work = Work(ClassWork(paper), opened, folder)
    work.add(*sources, [folder] if folder and any(folder.glob("*.txt")) else [])
    return work


def _paper(lesson: object) -> tuple[Paper, Lesson | None]:
    """With the lesson that sets it, unless it was given as a quiz."""
    if isinstance(lesson, Quiz):
        return lesson._paper, None
    if isinstance(lesson, str | os.PathLike):
        lesson = open_lesson(lesson)
    if not isinstance(lesson, Lesson):
        raise ValueError(
            f"lesson is a name, a notebook's path, a Lesson or a Quiz; not {quote(lesson)}."
        )
    return paper_of(lesson._lesson), lesson


def _add_path(path: Path, work: ClassWork) -> None:
    with unzipped(path) as place:
        if classes := classes_in(place.resolve()):
            from ...server.live_class.reading import read_classes

            read_classes(place.resolve(), classes, work)
        else:
            work.add(gather(path))


def _sources(sources: Iterable[object]) -> Iterator[Path | str]:
    for source in sources:
        if isinstance(source, str | os.PathLike):
            yield _path_or_text(source)
        elif isinstance(source, HandedIn):
            yield source.path
        elif isinstance(source, Iterable) and not isinstance(source, bytes | bytearray):
            yield from _sources(source)
        else:
            raise DataError(f'Give a path such as "hand-ins", or pasted text; not {quote(source)}.')


def _path_or_text(source: Source) -> Path | str:
    if isinstance(source, str) and not (source.strip() and source.isprintable()):
        return source
    if os.path.exists(os.path.expanduser(source)):  # noqa: PTH110, PTH111  (text is no error here)
        return expand_home(source)
    if isinstance(source, str) and len(source) > LONGEST_PATH:
        return source
    raise DataError(f"There is no file or folder {quote(os.fspath(source))} in {Path.cwd()}.")
