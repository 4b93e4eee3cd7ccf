"""Setting a quiz for one student, and keeping what they answer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from numbers import Integral

from ...core.errors import label, quote
from .exercise import Exercise
from .limits import MOST_ENTRIES
from .marking import Mark, mark
from .typed_answers import written
from .variants import Pick, digest
from .worksheet import LONGEST_NAME, Key, Worksheet, read_name

Setter = Callable[[Pick], Exercise]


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
        self.sheet = Worksheet(title)
        self.claimants: dict[str, set[str]] = defaultdict(set)  # to each prediction's id
        self._set: dict[str, list[Exercise]] = {}
        self.count = len(self.questions)

    @classmethod
    def of_one(cls, question: Exercise) -> "Paper":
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
    def questions(self) -> list[Exercise]:
        return list(map(self._as_answered, self._set_for(self.student)))

    @property
    def answers(self) -> dict[int, str]:
        kept = self.sheet.answers
        return {number: kept[key] for number, key in self._keys().items() if key in kept}

    @property
    def outdated(self) -> set[int]:
        """The questions that were answered only when they were different."""
        keys, kept = self._keys(), self.sheet.answers
        hidden = {question for question, _ in kept.keys() - keys.values()}
        return {number for number, key in keys.items() if key not in kept and key[0] in hidden}

    def _as_answered(self, question: Exercise) -> Exercise:
        old = question.replaces
        return old if old and old.key in self.sheet.answers else question

    def _keys(self) -> dict[int, Key]:
        """Where each question's answer is kept.

        One that was given with no id follows its text to a new number or a new id, but only if
        no other question and no other answer has that text.
        """
        questions, kept, keys = self.questions, self.sheet.answers, {}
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
        pick = Pick(student, self._seed, self._title, number)

        def keyed(question: Exercise) -> Exercise:
            key: Key = number, question.text
            if self._title:
                key = setter.__name__, question.variant or pick.variant
            elif question.id:  # what a teacher picks may be long, or hold the answer
                key = question.id, digest(pick.variant)
            return replace(
                question, key=key, replaces=question.replaces and keyed(question.replaces)
            )

        return keyed(setter(pick))

    def adopt_ids(self) -> None:
        """An answer that was found by its text moves to its question's id, to outlast that text."""
        for question, key in zip(self.questions, self._keys().values(), strict=True):
            if question.id and key != question.key:
                self.sheet.answer(question.key, self.sheet.answers.pop(key))

    def give_name(self, typed: object) -> None:
        name = read_name(typed)
        self._set_for(name)  # first, so that a teacher's function that fails changes nothing
        self.sheet.name = name
        self.adopt_ids()

    def answer(self, number: int, typed: object) -> None:
        self.sheet.answer(self._keys()[number], typed)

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
