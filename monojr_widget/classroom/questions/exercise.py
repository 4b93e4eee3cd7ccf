"""A question, with its answer and the slips that it expects."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from numbers import Rational
from typing import TypeAlias, TypeVar

from ...core.errors import one_of, quote, whole
from .limits import within_limits
from .readings import FLOAT_ERROR, MOST_PLACES
from .typed_answers import Matrix, is_many, read_number, read_word, row_readings
from .variants import as_variant, digest
from .worksheet import LONGEST_TEXT, Key, read_typed

Value: TypeAlias = Fraction | Matrix | str
Slips: TypeAlias = Mapping[object, str] | Iterable[tuple[object, str]]

Numbers = TypeVar("Numbers")


@dataclass(frozen=True)
class Exercise:
    text: str
    answer: Value
    exact: bool  # whether the answer was worked out as a fraction
    chance: bool  # whether it must be from 0 to 1
    places: int | None  # how far it may be rounded
    choices: tuple[str, ...]
    slips: tuple[tuple[Value, str], ...]
    hint: str
    error: Fraction = FLOAT_ERROR  # the share by which an answer may miss, as floats do
    replaces: "Exercise | None" = None  # which stays for a pupil who has answered it
    id: str = ""  # a teacher's own
    variant: str = ""  # its numbers, if they are not just what was picked
    key: Key = (0, "")  # a paper sets this

    @property
    def token(self) -> str:
        """Its key, as a page knows it."""
        return digest(repr(self.key))

    @property
    def wants_fraction(self) -> bool:
        """For every chance, and not just 1/6: saying nothing of 1/4 would be a clue."""
        parts = [entry for entry in entries(self.answer) if entry.denominator > 1]
        recurs = any(10**MOST_PLACES % entry.denominator for entry in parts)
        return self.exact and self.places is None and bool(parts) and (self.chance or recurs)


def ask(
    text: str,
    answer: object,
    *,
    chance: bool | None = None,
    places: int | None = None,
    choices: Iterable[str] = (),
    slips: Slips = (),
    hint: str = "",
    id: str | None = None,
) -> Exercise:
    text, words = read_text(text), read_choices(choices)
    value = _value(answer, words, "answer")
    in_range = not words and all(0 <= entry <= 1 for entry in entries(value))
    if chance and not in_range:
        raise ValueError(f"A chance is from 0 to 1, but the answer is {quote(answer)}.")
    return Exercise(
        text,
        value,
        exact=_is_exact(answer),
        chance=in_range if chance is None else bool(chance),
        places=None if places is None else whole(places, "places", 0, MOST_PLACES),
        choices=words,
        slips=_slips(slips, words),
        hint=str(hint),
        id=read_id(id),
    )


def ask_about(
    numbers: Numbers, asking: Callable[[Numbers], Exercise], instead: Mapping[Numbers, Numbers]
) -> Exercise:
    """`instead` has other numbers for those with which a slip would give the right answer."""
    question = replace(asking(numbers), variant=as_variant(numbers))
    if numbers in instead:
        return replace(ask_about(instead[numbers], asking, {}), replaces=question)
    return question


def entries(value: Value) -> list[Fraction]:
    if isinstance(value, tuple):
        return [entry for row in value for entry in row]
    return [] if isinstance(value, str) else [value]


def read_text(text: object) -> str:
    if not isinstance(text, str) or not text.strip():
        raise ValueError(f"A question starts with its text, not {quote(text)}.")
    return read_typed(text)


def read_id(id: object) -> str:
    if id is not None and not (isinstance(id, str) and 0 < len(id.strip()) <= LONGEST_TEXT):
        raise ValueError(f'id is a name, as in "sevens"; not {quote(id)}.')
    return id or ""


def read_choices(choices: object) -> tuple[str, ...]:
    words = tuple(choices) if isinstance(choices, list | tuple) else None
    if words is None or not all(isinstance(word, str) for word in words):
        raise ValueError(f'choices is a list of words, as in ["yes", "no"]; not {quote(choices)}.')
    if len(set(map(read_word, words))) < len(words):
        raise ValueError(f"Two of the choices are the same: {quote(words)}.")
    return words


def _slips(slips: Slips, words: tuple[str, ...]) -> tuple[tuple[Value, str], ...]:
    pairs = slips.items() if isinstance(slips, Mapping) else slips if is_many(slips) else [0]
    read = []
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2 or not isinstance(pair[1], str):
            raise ValueError(f"slips is {{a wrong answer: its hint}}, not {quote(slips)}.")
        read.append((_value(pair[0], words, "slip"), pair[1]))
    return tuple(read)


def _value(value: object, words: tuple[str, ...], what: str) -> Value:
    if words:
        return one_of(value, f"The {what}", words)
    try:
        value = within_limits(value)
        return row_readings(value)[0] if is_many(value) else read_number(value)
    except ValueError as error:
        raise ValueError(f"The {what} is unusable. {error} For a word, give choices=.") from None


def _is_exact(answer: object) -> bool:
    if isinstance(answer, Iterable) and is_many(answer):
        return all(map(_is_exact, answer.values() if isinstance(answer, Mapping) else answer))
    return isinstance(answer, Rational | str)
