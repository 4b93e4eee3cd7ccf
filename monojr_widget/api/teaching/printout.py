"""What each cell of a lesson becomes on paper."""

import ast
import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ...classroom.lab import Lab
from ...classroom.lab_part import Part
from ...classroom.lessons.notebook import Code, LessonError, Text
from ...classroom.lessons.outputs import Still
from ...classroom.lessons.running import Ran, Run
from ...classroom.questions.prediction import Prediction
from ...classroom.questions.quiz import Paper
from ...core.words import listed
from ...view.lesson.prose import prose, shown
from ...view.printing import labs, questions, sheet
from ..playing.game import Game
from .dice import Dice
from .lab_part import LabPart
from .prediction import Experiment, Unmarked
from .quiz import Question, Quiz

ASKING = (Quiz, Question, Unmarked, Experiment, LabPart, Dice, Game)


class Failure(NamedTuple):
    why: str


class PaperRun(Run):
    """In a lesson with code to edit, a cell may need a kernel, or fail until it is filled in."""

    def _run(self, code: Code) -> Ran:
        try:
            return super()._run(code)
        except LessonError as error:
            if self.lesson.page:
                raise
            return Ran(code, (Failure(f"{type(error.__cause__).__name__}: {error.__cause__}"),))


class Printout:
    """A worksheet, or its key. What a screen would show twice is printed once."""

    def __init__(self, run: Run, key: bool) -> None:
        self._run, self._key, self._beside = run, key, run.lesson.path.parent
        self._printed: set[Hashable] = set()
        self._quizzes: list[Quiz] = []

    def html(self) -> str:
        with self._run.active():
            body = [self._cell(cell) for cell in self._run.cells]
            # A quiz shows all its questions, though no cell may show them one by one.
            for quiz in self._quizzes:
                body += [*map(self._output, quiz), *map(self._unmarked, quiz._paper.written)]
        return sheet.document(self._run.lesson.title, body, self._key)

    def _cell(self, cell: Text | Ran) -> str:
        lesson = self._run.lesson
        try:
            if isinstance(cell, Text):
                return sheet.text(prose(cell, self._beside), self._key)
            return "".join(self._code(cell))
        except ValueError as error:
            if lesson.page:
                raise LessonError(lesson.path, str(error), cell.number) from None
            return self._output(Failure(str(error)))

    def _code(self, cell: Ran) -> Iterator[str]:
        is_listed = not self._run.lesson.page and _is_to_be_read(cell)
        if is_listed:
            yield sheet.code(cell.code.source)
        for output in cell.outputs:
            if not is_listed or isinstance(output, (*ASKING, Failure)):
                yield self._output(output)

    def _output(self, output: object) -> str:
        match output:
            case Quiz():
                self._quizzes.append(output)
                return ""
            case Question():
                return self._question(output._paper, output._number)
            case Unmarked():
                return self._unmarked(output._prediction)
            case Experiment():
                labels = [f"“{each.label}”" for each in output._experiment.buttons.values()]
                return sheet.on_screen(f"Press {listed(labels, 'or')}.")
            case LabPart():
                return self._lab(output._lab, output._part)
            case Dice():
                return self._lab(output._lab, labs.WHOLE)
            case Game():
                return sheet.on_screen("The board game.")
            case Failure(why):
                told = sheet.remark(f"What this cell shows is left out. {why}") if self._key else ""
                return sheet.on_screen("See this part in the notebook.") + told
            case Still() if self._key:
                return sheet.text(shown(output, self._beside), key=True)
        return sheet.on_screen("Look at the result.")

    def _question(self, paper: Paper, number: int) -> str:
        if not self._is_new((paper, number)):
            return ""
        title = f"Question {number}" if paper.count > 1 else "Question"
        return questions.question(paper.questions[number - 1], title, self._key)

    def _unmarked(self, asked: Prediction) -> str:
        return questions.unmarked(asked, self._key) if self._is_new((asked.kind, asked.id)) else ""

    def _lab(self, lab: Lab, part: Part) -> str:
        done = [n for n in part.names if n in labs.ON_PAPER and not self._is_new((id(lab), n))]
        return labs.lab(lab, [name for name in part.names if name not in done], self._key)

    def _is_new(self, thing: Hashable) -> bool:
        new = thing not in self._printed
        self._printed.add(thing)
        return new


def _is_to_be_read(cell: Ran) -> bool:
    """Not code that holds a question's answer, nor a line that only shows a box or a board."""
    if cell.code.hidden or re.search(r"\bQuestion\s*\(", cell.code.source):
        return False
    only_shows = any(isinstance(output, ASKING) for output in cell.outputs)
    return not (only_shows and len(ast.parse(cell.code.source).body) == 1)
