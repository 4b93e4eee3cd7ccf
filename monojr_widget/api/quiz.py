"""`quiz` and `Question`: questions that check themselves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..classroom.questions import question as plain
from ..classroom.questions.marking import Mark, mark
from ..classroom.questions.quiz import read_student, set_quiz
from ..classroom.questions.variants import Pick
from ..core.errors import one_of, quote, whole
from ..view import questions as words
from .tables import Rows
from .tabular import Tabular


class Verdict:
    """True only if the answer is right, so a grader can assert it.

    `status` is "right", "nearly", "wrong", "unreadable" or "blank". `message` has any hint.
    """

    def __init__(self, text: str, marked: Mark) -> None:
        self._text, self._mark = text, marked
        self.status, self.message = marked.status, words.verdict(marked)

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{self._text}\n{self.message}"

    def _repr_html_(self) -> str:
        return words.card(self._text, self._mark)


class Question:
    """A question of your own. Its answer is a number, a list, a matrix or one of the `choices`.

    `places` allows rounding. `slips` is {a wrong answer: its hint}, and `hint` is for any other.
    An answer from 0 to 1 is taken for a chance, unless `chance=False`.
    """

    def __init__(
        self,
        text: str,
        answer: object,
        *,
        places: int | None = None,
        choices: Iterable[str] = (),
        slips: plain.Slips = (),
        hint: str = "",
        chance: bool | None = None,
    ) -> None:
        self._question = plain.ask(
            text, answer, chance=chance, places=places, choices=choices, slips=slips, hint=hint
        )

    @property
    def text(self) -> str:
        return words.wording(self._question)

    @property
    def answer(self) -> Any:
        answer = self._question.answer
        return answer[0] if isinstance(answer, tuple) and len(answer) == 1 else answer

    def check(self, answer: object = None) -> Verdict:
        """Mark a number, or text such as "1 in 6" or "25%". It never raises an error."""
        return Verdict(self.text, mark(self._question, answer))

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return words.card(self.text)


class Answer(NamedTuple):
    number: int
    question: str
    answer: str


class Quiz(Tabular):
    """One student's questions. They count from 1, as on paper: `quiz[1].check("1/6")`."""

    def __init__(self, questions: Sequence[Question], student: str) -> None:
        self._questions, self._student = questions, student

    def key(self) -> Rows[Answer]:
        """The questions with their answers."""
        rows = (Answer(n, q.text, words.answer(q._question)) for n, q in enumerate(self, 1))
        return Rows(rows, Answer._fields, f"Answers for {self._student or 'the whole class'}.")

    def __getitem__(self, number: int) -> Question:
        return self._questions[whole(number, "A question's number", 1, len(self)) - 1]

    def __iter__(self) -> Iterator[Question]:
        return iter(self._questions)

    def __len__(self) -> int:
        return len(self._questions)

    def __repr__(self) -> str:
        return "\n  ".join([self._caption(), *(f"{n}. {text}" for n, text in self._rows())])

    def _caption(self) -> str:
        return f"Questions for {self._student or 'the whole class'}."

    def _columns(self) -> tuple[str, ...]:
        return "number", "question"

    def _rows(self) -> list[tuple[object, ...]]:
        return [(number, question.text) for number, question in enumerate(self, 1)]


def quiz(
    questions: str | Sequence[Question | Callable[[Pick], Question]],
    student: str | int | None = None,
    *,
    seed: int = 0,
) -> Quiz:
    """A lesson's questions by its name, or a list of your own.

    Each `student` gets their own numbers, and another `seed` changes everyone's. Your own may be
    functions that return a `Question`; each is given `pick`, and `pick([7, 8, 9])` gives one.
    """
    who = read_student(student)
    if isinstance(questions, str):
        from ..classroom.questions.bank import BANK

        name = one_of(questions, "The quiz", BANK)
        return Quiz([_face(each) for each in set_quiz(name, BANK[name], who, seed)], who)
    if not isinstance(questions, Sequence) or not questions:
        raise ValueError(f"Give a lesson's name or a list of questions, not {quote(questions)}.")
    return Quiz(set_quiz("", [partial(_own, each) for each in questions], who, seed), who)


def _own(setter: object, pick: Pick) -> Question:
    made = setter(pick) if callable(setter) else setter
    if not isinstance(made, Question):
        raise ValueError(f"Each must be a Question, or a function that returns one: {quote(made)}.")
    return made


def _face(question: plain.Question) -> Question:
    face = Question.__new__(Question)
    face._question = question
    return face
