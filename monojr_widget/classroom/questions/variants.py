"""Each student's own numbers: the same on every machine, and in every version of Python."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from ...core.errors import quote
from .typed_answers import read_word

Option = TypeVar("Option")


class Pick:
    """Call it with some options to get one. With no student, that is always the first."""

    def __init__(self, student: str, seed: int, quiz: str, number: int) -> None:
        self._paper = student, seed, quiz
        self._student = read_word(student)
        self._stream = f"{seed}\n{quiz} {number}\n{self._student}"
        self._calls = count()

    def __call__(self, options: Sequence[Option]) -> Option:
        if not isinstance(options, Sequence) or not options:
            raise ValueError(f"pick takes a list or range of options, not {quote(options)}.")
        if not self._student:
            return options[0]
        digest = hashlib.sha256(f"{self._stream}\n{next(self._calls)}".encode()).digest()
        return options[int.from_bytes(digest) % len(options)]


def as_in_question(pick: Pick, number: int) -> Pick:
    """Makes the choices that this student got in another question."""
    return Pick(*pick._paper, number)
