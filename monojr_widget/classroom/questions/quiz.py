"""Setting a quiz for one student, and keeping what they answer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from numbers import Integral
from typing import TYPE_CHECKING

from ...core.errors import label, quote
from ...storage.saveable import Saved
from ..hand_ins.hand_in import Answer, LessonId
from .exercise import Exercise
from .limits import MOST_ENTRIES
from .marking import Mark, mark, mark_typed
from .typed_answers import read_word, written
from .variants import Pick, digest
from .worksheet import LONGEST_NAME, Key, Kind, Worksheet, read_name

if TYPE_CHECKING:
    from .prediction import Prediction

Setter = Callable[[Pick], Exercise]


def read_student(student: object) -> str | None:
    """A name or a number. Empty text means the version that the teacher's notes answer."""
    if student is None:
        return None
    if isinstance(student, str) and not student.strip():
        return ""
    text = str(student) if isinstance(student, Integral) else student
    return label(text, "student", LONGEST_NAME).strip()


def as_title(text: str) -> str:
    return " ".join("".join(each if each >= " " else " " for each in text).split())[:LONGEST_NAME]


class Paper:
    """With no `student`, the questions follow the name on the worksheet."""

    def __init__(
        self, bank: str, setters: Sequence[Setter], student: str | None, seed: int, title: str = ""
    ) -> None:
        """The `bank` is the name of a built-in quiz, or "" for a teacher's own."""
        self._bank, self._setters, self._student, self._seed = bank, setters, student, seed
        self.sheet = Worksheet(bank, self._describe)
        self.claimants: dict[tuple[Kind, str], set[str]] = defaultdict(set)  # to each one's id
        self.written: list[Prediction] = []  # those that were listed with the questions
        self._set: dict[str, list[Exercise]] = {}
        self.count = len(self.questions)
        self.lesson = LessonId(bank, title or bank or as_title(self._set_for("")[0].text))

    @classmethod
    def of_one(cls, question: Exercise) -> "Paper":
        return cls("", [lambda _: question], "", 0)

    def __getstate__(self) -> dict[str, object]:
        """A teacher's functions may not pickle, so a copy keeps the questions as they are now."""
        fixed = {"_student": self.student, "_set": {self.student: self.questions}, "_setters": ()}
        return vars(self) | fixed

    def for_student(self, student: str, seed: int) -> "Paper":
        return Paper(self._bank, self._setters, student, seed, self.lesson.title)

    def use(self, sheet: Worksheet) -> None:
        self.sheet, sheet.describe = sheet, self._describe
        with sheet.changing():
            self._adopt_ids()

    def _describe(self) -> Saved:
        asked = zip(self._keys().values(), self.questions, strict=True)
        questions = [[key, each.text, each.choices] for key, each in asked]
        return {"title": self.lesson.title, "student": self._student, "questions": questions}

    @property
    def arguments(self) -> Saved:
        """By these, a cell knows its own file."""
        student = self._student and read_word(self._student)
        return {"questions": self._bank or None, "student": student, "seed": str(self._seed)}

    @property
    def asks_name(self) -> bool:
        return self._student is None

    @property
    def student(self) -> str:
        sheet = self.sheet
        return sheet.numbers_from or sheet.name if self._student is None else self._student

    @property
    def name(self) -> str:
        """Whose work it is."""
        return self.sheet.name or self.student

    @property
    def questions(self) -> list[Exercise]:
        return self._as_answered(self._answered)

    @property
    def _answered(self) -> set[Key]:
        return self.sheet.answers.keys() | self.sheet.tries.keys()

    @property
    def answers(self) -> dict[int, str]:
        kept = self.sheet.answers
        return {number: kept[key] for number, key in self._keys().items() if key in kept}

    def checked(self, number: int) -> str:
        """The answer, unless it is a draft. Nothing may mark that, or it would be a free try."""
        key = self._keys()[number]
        return "" if key in self.sheet.drafts else self.sheet.answers.get(key, "")

    def take(self, answers: Sequence[Answer]) -> list[tuple[Exercise, Answer | None]]:
        """Each question, with the answer that a hand-in has to those very numbers."""
        given = {each.key: each for each in answers if each.typed or each.tries}
        keys = self._keys_among(given).values()
        return list(zip(self._as_answered(given), map(given.get, keys), strict=True))

    @property
    def outdated(self) -> set[int]:
        """The questions that were answered only when they were different."""
        keys, kept = self._keys(), self.sheet.answers
        hidden = {question for question, _ in kept.keys() - keys.values()}
        return {number for number, key in keys.items() if key not in kept and key[0] in hidden}

    def _as_answered(self, kept: Collection[Key]) -> list[Exercise]:
        return [
            each.replaces if each.replaces and each.replaces.key in kept else each
            for each in self._set_for(self.student)
        ]

    def _keys(self) -> dict[int, Key]:
        return self._keys_among(self._answered)

    def _keys_among(self, kept: Collection[Key]) -> dict[int, Key]:
        """Where each question's answer is kept.

        One that was given with no id follows its text to a new number or a new id, but only if
        no other question and no other answer has that text.
        """
        questions, keys = self._as_answered(kept), {}
        unnamed = [key for key in kept if isinstance(key[0], int)]
        answered = Counter(text for _, text in unnamed)
        asked = Counter(text for each in questions for text in {each.text, each.id})
        sure = {key[1]: key for key in unnamed if answered[key[1]] == asked[key[1]] == 1}
        for number, each in enumerate(questions, 1):
            places = [each.key, (number, each.text), sure.get(each.text), sure.get(each.id)]
            keys[number] = next((key for key in places if key and key in kept), each.key)
        return keys

    def _set_for(self, student: str) -> list[Exercise]:
        if student not in self._set:
            questions = [self._ask(student, *each) for each in enumerate(self._setters, 1)]
            for name, uses in Counter(each.id for each in questions).items():
                if name and uses > 1:
                    raise ValueError(f"Two questions have the id {quote(name)}. Change one.")
            self._set[student] = questions
        return self._set[student]

    def _ask(self, student: str, number: int, setter: Setter) -> Exercise:
        """Each question has its own stream, so that adding one at the end changes no other."""
        pick = Pick(student, self._seed, self._bank, number)

        def keyed(question: Exercise) -> Exercise:
            key: Key = number, question.text
            if self._bank:
                key = setter.__name__, question.variant or pick.variant
            elif question.id:  # what a teacher picks may be long, or hold the answer
                key = question.id, digest(pick.variant)
            return replace(
                question, key=key, replaces=question.replaces and keyed(question.replaces)
            )

        return keyed(setter(pick))

    def _adopt_ids(self) -> None:
        """An answer that was found by its text moves to its question's id, to outlast that text."""
        for question, key in zip(self.questions, self._keys().values(), strict=True):
            if question.id and key != question.key:
                self.sheet.move(key, question.key)

    def give_name(self, typed: object) -> None:
        name = read_name(typed)
        self._set_for(name)  # first, so that a teacher's function that fails changes nothing
        self.sheet.name, self.sheet.numbers_from = name, ""
        self._adopt_ids()

    def correct_name(self, typed: object) -> None:
        """It is the same pupil, so the numbers that she has answered stay."""
        first = self.student if self.asks_name and self._answered else ""
        self.give_name(typed)
        if read_word(first) != read_word(self.name):
            self.sheet.numbers_from = first

    def draft(self, number: int, typed: str) -> None:
        self.sheet.answer(self._keys()[number], typed, checked=False)

    def answer(self, number: int, typed: str) -> None:
        """What cannot be read is no try: its mark says nothing about the answer."""
        key, question = self._keys()[number], self.questions[number - 1]
        self.sheet.answer(key, typed)
        if mark_typed(question, typed).status not in ("blank", "unreadable"):
            self.sheet.add_tries(key, [self.sheet.answers[key]])

    def check(self, number: int, given: object) -> Mark:
        """From a cell. A blank is only a way to see the question, so it erases nothing."""
        if isinstance(given, Iterator):  # it is read twice: to be marked, and to be kept
            given = list(islice(given, MOST_ENTRIES + 1))
        with self.sheet.changing():
            marked = mark(self.questions[number - 1], given)
            if marked.status != "blank" and (marked.status != "unreadable" or type(given) is str):
                with suppress(ValueError):  # too long to keep, but it has been marked
                    self.answer(number, written(given))
        return marked
