"""Marking an answer. A hint names the slip, and never the answer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from ...core.words import several
from .exercise import Exercise, entries
from .limits import within_limits
from .readings import is_rounded
from .typed_answers import (
    Matrix,
    float_error,
    is_blank,
    is_many,
    number_readings,
    read_word,
    row_readings,
)

Status = Literal["right", "nearly", "wrong", "unreadable", "blank"]


class Mark(NamedTuple):
    status: Status
    hint: str = ""


def mark(question: Exercise, given: object) -> Mark:
    """Never raises, whatever is given: a notebook must run to its end."""
    if is_blank(given):
        return Mark("blank")
    try:
        given = within_limits(given)
        question = replace(question, error=max(question.error, float_error(given)))
        if isinstance(question.answer, str):
            return next(_choice(question, given), Mark("wrong", question.hint))
        if isinstance(question.answer, tuple):
            return _mark_rows(question, question.answer, given)
        return _mark_number(question, question.answer, given)
    except ValueError as error:
        return Mark("unreadable", str(error))


@lru_cache(maxsize=2048)  # a card is drawn again after each change, and a matrix is slow to read
def mark_typed(question: Exercise, typed: str) -> Mark:
    return mark(question, typed)


def _mark_number(question: Exercise, answer: Fraction, given: object) -> Mark:
    """Right if any reading is. Or else a known slip in any, or what is wrong with the nearest."""
    readings = list(number_readings(given, near=answer))
    values = [value for value, refusal in readings if value is not None and not refusal]
    for value in values:
        if found := next(_number(question, answer, value), None):
            return found
    if readings[0].refusal:
        return Mark("unreadable", readings[0].refusal)
    if question.chance and not 0 <= values[0] <= 1:
        return Mark("wrong", "A chance is always from 0 (impossible) to 1 (certain).")
    return Mark("wrong", question.hint)


def _mark_rows(question: Exercise, answer: Matrix, given: object) -> Mark:
    """Right if any reading is. Or else the mark of the one that is nearest to the right size."""
    readings = row_readings(given, near=answer)
    readings.sort(key=lambda rows: abs(len(entries(rows)) - len(entries(answer))))
    marks = [next(_matrix(question, answer, rows)) for rows in readings]
    return min(marks, key=lambda found: found.status != "right")


def _choice(question: Exercise, given: object) -> Iterator[Mark]:
    try:
        word = "" if is_many(given) else read_word(given)
    except ValueError:  # a number with more digits than Python will write
        word = ""
    if word not in map(read_word, question.choices):
        word = {"true": "yes", "false": "no"}.get(word, word)
    if word not in map(read_word, question.choices):
        raise ValueError(f"Write one of these: {', '.join(question.choices)}.")
    if word == read_word(question.answer):
        yield Mark("right")
    yield from _slip(question, (hint for slip, hint in question.slips if read_word(slip) == word))


def _number(question: Exercise, answer: Fraction, given: Fraction) -> Iterator[Mark]:
    """The first that fits is the mark, so the surest come first."""

    def like(value: Fraction, seen: Fraction = given) -> bool:
        return _agrees(question, value, seen) or is_rounded(value, seen, fewest_places=2)

    if _agrees(question, answer, given):
        yield Mark("right")
    slips = [(slip, hint) for slip, hint in question.slips if isinstance(slip, Fraction)]
    yield from _slip(question, (hint for slip, hint in slips if _agrees(question, slip, given)))
    if is_rounded(answer, given, fewest_places=2):
        yield Mark("nearly", _too_rough(question))
    if question.chance and given > 1 and like(answer, given / 100):
        yield Mark("nearly", "That looks like a percentage. Write it as a fraction of 1, or add %.")
    yield from _slip(question, (hint for slip, hint in slips if like(slip)))
    if question.chance:
        yield from _chance_slips(answer, like)
    elif like(-answer):
        yield Mark("nearly", "The size is right. Check the sign: is it a gain or a loss?")
    if is_rounded(answer, given):
        yield Mark("nearly", _too_rough(question))


def _slip(question: Exercise, hints: Iterable[str]) -> Iterator[Mark]:
    """If two slips lead to the same answer, there is no telling which was made."""
    if found := set(hints):
        yield Mark("wrong", found.pop() if len(found) == 1 else question.hint)


def _chance_slips(answer: Fraction, like: Callable[[Fraction], bool]) -> Iterator[Mark]:
    if like(1 - answer):
        yield Mark("nearly", "That is the chance that it does not happen. What is left over?")
    if answer and like(1 / answer):
        yield Mark("nearly", "That is upside down. The ways that work go on top.")
    if answer < 1 and like(answer / (1 - answer)):
        yield Mark("nearly", "You divided by the ways that fail. Divide by all the ways.")


def _matrix(question: Exercise, answer: Matrix, given: Matrix) -> Iterator[Mark]:
    def fits(wanted: Matrix, seen: Matrix, scale: int = 1) -> bool:
        return _shape(wanted) == _shape(seen) and not _misfits(question, wanted, seen, scale)

    turned = tuple(zip(*given, strict=True))
    if fits(answer, given) or (len(answer) == 1 and fits(answer, turned)):
        yield Mark("right")
    slips = [(slip, hint) for slip, hint in question.slips if isinstance(slip, tuple)]
    yield from _slip(question, (hint for slip, hint in slips if fits(slip, given)))
    if fits(answer, turned):
        yield Mark("nearly", "That is transposed: swap your rows and your columns.")
    if _shape(answer) != _shape(given):
        yield Mark("wrong", f"I expected {_shape(answer)}, and this has {_shape(given)}.")
        return
    if question.chance and fits(answer, given, scale=100):
        yield Mark("nearly", "Those look like percentages. Divide each by 100.")
    yield _wrong_entries(question, answer, given)


def _wrong_entries(question: Exercise, answer: Matrix, given: Matrix) -> Mark:
    misfits = _misfits(question, answer, given)
    if all(is_rounded(answer[row][column], given[row][column]) for row, column in misfits):
        return Mark("nearly", _too_rough(question))
    row, column = misfits[0]
    place = f"entry {column + 1}" if len(answer) == 1 else f"row {row + 1}"
    count = f"{len(entries(answer)) - len(misfits)} of the {len(entries(answer))} entries are right"
    should, does = (abs(float(sum(each[row])) - 1) < 0.02 for each in (answer, given))
    unsummed = question.chance and should and not does
    sums = " The chances in a row must add up to 1." if unsummed else ""
    return Mark("wrong", f"{count}. Look again at {place}, counting from 1.{sums}")


def _misfits(
    question: Exercise, answer: Matrix, given: Matrix, scale: int = 1
) -> list[tuple[int, int]]:
    return [
        (row, column)
        for row, wanted in enumerate(answer)
        for column, entry in enumerate(wanted)
        if not _agrees(question, entry, given[row][column] / scale)
    ]


def _shape(matrix: Matrix) -> str:
    rows = "one row" if len(matrix) == 1 else f"{len(matrix)} rows"
    return f"{rows} of {len(matrix[0])}"


def _agrees(question: Exercise, answer: Fraction, given: Fraction) -> bool:
    rounding = 0 if question.places is None else Fraction(1, 2 * 10**question.places)
    return abs(given - answer) <= rounding + question.error * (abs(answer) or question.error)


def _too_rough(question: Exercise) -> str:
    if question.places is not None:
        places = several(question.places, "decimal place")
        return f"Check your rounding: I need it to the nearest, at {places} or more."
    wanted = "Give it exactly, as a fraction." if question.exact else "Keep all the digits."
    return f"That has been rounded. {wanted}"
