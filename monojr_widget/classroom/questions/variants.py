"""Each student's own numbers: the same on every machine, and in every version of Python."""

import hashlib
import json
from collections.abc import Sequence
from numbers import Number
from typing import TypeVar

from ...core.errors import quote
from .typed_answers import read_word

Option = TypeVar("Option")


class Pick:
    """Call it with some options to get one. With no student, that is always the first."""

    def __init__(self, student: str, seed: int, quiz: str, number: int) -> None:
        self._student, self._seed, self._quiz = read_word(student), seed, quiz
        self._number = number
        self._picked: list[tuple[object, int]] = []  # each option, and its place

    def __call__(self, options: Sequence[Option]) -> Option:
        return self.as_in(self._number, options)

    def as_in(self, number: int, options: Sequence[Option]) -> Option:
        """What this student's pick was, at this same point of another question."""
        if not isinstance(options, Sequence) or not options:
            raise ValueError(f"pick takes a list or range of options, not {quote(options)}.")
        stream = f"{self._seed}\n{self._quiz} {number}\n{self._student}\n{len(self._picked)}"
        luck = int.from_bytes(hashlib.sha256(stream.encode()).digest())
        place = luck % len(options) if self._student else 0
        self._picked.append((options[place], place))
        return options[place]

    @property
    def variant(self) -> str:
        """All that it has picked."""
        return " ".join(as_variant(option, place) for option, place in self._picked)


def as_variant(numbers: object, place: int = 0) -> str:
    """What is not plain data goes by its place, since its repr may differ in the next run."""

    def as_text(part: object) -> str:
        return str(part) if isinstance(part, Number) else f"option {place}"

    return json.dumps(numbers, default=as_text, skipkeys=True)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]
