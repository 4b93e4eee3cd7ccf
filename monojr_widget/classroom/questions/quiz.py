"""Setting a quiz for one student, and keeping what they answer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from numbers import Integral

from ...core.errors import label
from .limits import MOST_ENTRIES
from .marking import Mark, mark
from .question import Question
from .typed_answers import written
from .variants import Pick
from .worksheet import LONGEST_NAME, Worksheet, read_name

Setter = Callable[[Pick], Question]


def read_student(student: object) -> str | None:
    """A name or a number. Empty text means the version that the teacher's notes answer."""
    if student is None:
        return None
    if isinstance(student, str) and not student.strip():
        return ""
    text = str(student) if isinstance(student, Integral) else student
    return label(text, "student", LONGEST_NAME).strip()


class Paper:
    """With no `student`, the questions follow the name on the worksheet."""

    def __init__(
        self, title: str, setters: Sequence[Setter], student: str | None, seed: int
    ) -> None:
        self._title, self._setters, self._student, self._seed = title, setters, student, seed
        self.sheet = Worksheet()
        self._set: dict[str, list[Question]] = {}
        self.count = len(self.questions)

    @classmethod
    def of_one(cls, question: Question) -> "Paper":
        return cls("", [lambda _: question], "", 0)

    def __getstate__(self) -> dict[str, object]:
        """A teacher's functions may not pickle, so a copy keeps the questions as they are now."""
        fixed = {"_student": self.student, "_set": {self.student: self.questions}, "_setters": ()}
        return vars(self) | fixed

    @property
    def asks_name(self) -> bool:
        return self._student is None

    @property
    def student(self) -> str:
        return self.sheet.name if self._student is None else self._student

    @property
    def questions(self) -> list[Question]:
        return [self._as_answered(*each) for each in enumerate(self._set_for(self.student), 1)]

    @property
    def answers(self) -> dict[int, str]:
        asked = ((number, question.text) for number, question in enumerate(self.questions, 1))
        return {each[0]: self.sheet.answers[each] for each in asked if each in self.sheet.answers}

    @property
    def outdated(self) -> set[int]:
        """The questions that were answered only when they had other numbers."""
        return {n for n, _ in self.sheet.answers if n <= self.count} - set(self.answers)

    def _as_answered(self, number: int, question: Question) -> Question:
        old = question.replaces
        return old if old and (number, old.text) in self.sheet.answers else question

    def _set_for(self, student: str) -> list[Question]:
        """Each question has its own stream, so that adding one at the end changes no other."""
        if student not in self._set:
            self._set[student] = [
                setter(Pick(student, self._seed, self._title, number))
                for number, setter in enumerate(self._setters, 1)
            ]
        return self._set[student]

    def give_name(self, typed: object) -> None:
        name = read_name(typed)
        self._set_for(name)  # first, so that a teacher's function that fails changes nothing
        self.sheet.name = name

    def check(self, number: int, given: object) -> Mark:
        """From a cell. A blank is only a way to see the question, so it erases nothing."""
        if isinstance(given, Iterator):  # it is read twice: to be marked, and to be kept
            given = list(islice(given, MOST_ENTRIES + 1))
        with self.sheet.changing() as sheet:
            question = self.questions[number - 1]
            marked = mark(question, given)
            if marked.status != "blank" and (marked.status != "unreadable" or type(given) is str):
                with suppress(ValueError):  # too long to keep, but it has been marked
                    sheet.answer(number, question.text, written(given))
        return marked
