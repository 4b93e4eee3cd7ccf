"""Marking a hand-in afresh, against the questions that the teacher set for that name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ..hand_ins.hand_in import Answer, Response
from ..questions.exercise import Exercise
from ..questions.marking import Status, mark_typed
from ..questions.quiz import Paper
from ..questions.typed_answers import plainly, read_word

State = Literal[
    "right", "rightAfterTries", "wrong", "unreadable", "unchecked", "notYet", "written", "unmarked"
]
Unmarked = Literal["written", "changed", "unmarked", "unchecked"]

STUCK_AFTER = 3  # tries
_NUMBER = re.compile(r"\d+(?:[.,/]\d+)*")
_STATES: dict[Status | Unmarked, State] = {
    "right": "right",
    "nearly": "wrong",
    "wrong": "wrong",
    "unreadable": "unreadable",
    "blank": "notYet",
    "written": "written",
    "changed": "unmarked",
    "unmarked": "unmarked",
    "unchecked": "unchecked",
}


class Try(NamedTuple):
    typed: str
    status: Status | Unmarked
    hint: str = ""
    is_slip: bool = False  # the hint names a mistake, and is not just the question's usual one

    @property
    def state(self) -> State:
        return _STATES[self.status]


@dataclass(frozen=True)
class Marked:
    """One pupil's go at one question. Its last try is the answer that she handed in."""

    text: str
    choices: tuple[str, ...] = ()
    tries: tuple[Try, ...] = ()
    earlier_text: str = ""  # what she read, if the question has been reworded since

    @property
    def last(self) -> Try:
        return self.tries[-1] if self.tries else Try("", "blank")

    @cached_property
    def state(self) -> State:
        first = next((each.state for each in self.tries if each.state != "unreadable"), None)
        return (
            "rightAfterTries" if (first, self.last.state) == ("wrong", "right") else self.last.state
        )

    @property
    def is_stuck(self) -> bool:
        tries = [each for each in self.tries if each.state != "unchecked"]
        return len(tries) >= STUCK_AFTER and tries[-1].state in ("wrong", "unreadable")

    def unchecked(self) -> "Marked":
        """With no mark for its last try."""
        return replace(self, tries=(*self.tries[:-1], Try(self.last.typed, "unchecked")))


class Marks(NamedTuple):
    questions: tuple[Marked, ...]
    others: tuple[Marked, ...] = ()  # answers to questions that the lesson does not have


def marked(answers: Sequence[Answer], paper: Paper, *, is_built_in: bool) -> Marks:
    """`paper` is this pupil's."""
    taken = paper.take(answers)
    placed = {answer.key for _, answer in taken if answer}
    left = [each for each in answers if each.key not in placed and _typed(each)]
    questions = []
    for question, answer in taken:
        if answer is None:
            answer = next((each for each in left if each.key[0] == question.key[0]), None)
            left = [each for each in left if each is not answer]
        elif is_built_in or _asks_the_same(question, answer):
            tries = tuple(_try(question, typed) for typed in _typed(answer))
            is_reworded = not is_built_in and read_word(question.text) != read_word(answer.text)
            earlier = answer.text if is_reworded else ""
            questions.append(Marked(question.text, question.choices, tries, earlier))
            continue
        changed = answer and _typed(answer) and as_typed(answer, "changed")
        questions.append(changed or Marked(question.text, question.choices))
    return Marks(tuple(questions), tuple(as_typed(each, "changed") for each in left))


def as_typed(answer: Answer, why: Unmarked) -> Marked:
    return Marked(answer.text, answer.choices, tuple(Try(typed, why) for typed in _typed(answer)))


def as_written(response: Response) -> Marked:
    return Marked(response.text, (), (Try(response.typed, "written"),) if response.typed else ())


def _typed(answer: Answer) -> list[str]:
    """What was left in the box is a try too, whether or not it was checked."""
    tries = list(answer.tries)
    if tries and plainly(tries[-1]) == plainly(answer.typed):
        tries.pop()
    return [*tries, answer.typed] if answer.typed else tries


def _asks_the_same(question: Exercise, answer: Answer) -> bool:
    """Its id says so, or its text. But new numbers or choices are more than new wording."""
    now, before = (sorted(_NUMBER.findall(each.text)) for each in (question, answer))
    return now == before and set(question.choices) == set(answer.choices)


def _try(question: Exercise, typed: str) -> Try:
    found = mark_typed(question, typed)
    is_slip = _STATES[found.status] == "wrong" and found.hint not in ("", question.hint)
    return Try(typed, found.status, found.hint, is_slip)
